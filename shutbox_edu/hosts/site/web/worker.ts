// Python, off the page's own thread. It answers the page's requests one at a time, in order.

import { keeper } from "./keeping.ts";
import { getParts, NotCome } from "./parts.ts";
import { snapshotName, workName } from "./places.ts";
import { snapshots } from "./snapshots.ts";
import { start } from "./starting.ts";

const { parts: wanted, lock } = self.shutboxSite;
let afterFirstReply = null;
let turn;
let forbidden = false; // The host's content policy has stopped something.
addEventListener("securitypolicyviolation", ({ disposition }) => {
  forbidden ||= disposition === "enforce";
});

async function begin({ base, cacheName }) {
  const kept = snapshots(snapshotName(base), location.pathname);
  const getting = getParts(wanted, base, cacheName, (share) => postMessage({ share }));
  const [parts, snapshot] = await Promise.all([getting, kept.get()]);
  postMessage({ stage: "starting" });
  const afresh = () => start(parts, lock, null);
  const { pyodide, made } = await (snapshot
    ? start(parts, lock, snapshot).catch(afresh)
    : afresh());
  const tab = pyodide.runPython(`Tab(contents, ${JSON.stringify(base)})`);
  afterFirstReply = made && (() => kept.keep(made).then(() => postMessage({ settled: true })));
  postMessage({ stage: "ready", settled: !made });
  return keeper(workName(base), tab, kept.drop);
}

async function reply(answer, { id, request }) {
  postMessage({ id, reply: await answer(request) });
  afterFirstReply?.();
  afterFirstReply = null;
  return answer;
}

self.onmessage = ({ data }) => {
  turn = turn ? turn.then((answer) => answer && reply(answer, data)) : begin(data);
  turn = turn.catch((fault) => {
    console.error(fault);
    const cause = fault instanceof NotCome ? "not come" : "stopped";
    setTimeout(() => postMessage({ fault: forbidden ? "forbidden" : cause }), 100); // For the event.
  });
};
