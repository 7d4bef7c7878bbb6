// Python, off the page's own thread. It answers the page's requests one at a time, in order.

import { useLanguage } from "#engine/phrases.ts";
import type { FromWorker, Request, Start } from "../messages.ts";
import { snapshotName, workName } from "../storage-names.ts";
import { withCatalogues } from "./catalogues.ts";
import { getParts, NotCome, type Wanted } from "./downloads.ts";
import { type Answer, keeper, type Tab } from "./saved-work.ts";
import { snapshots } from "./snapshots.ts";
import { start } from "./start-pyodide.ts";

declare const shutboxSite: { parts: Wanted; catalogues: Wanted; lock: object }; // From the build.

const PREPARE = `import json, zipfile
from shutbox_edu.hosts.site.browser.tab import opened, warm_up
with zipfile.ZipFile("/kit.zip") as kit:
    contents = json.loads(kit.read("contents.json"))
warm_up(contents)`;

const { parts: wanted, catalogues, lock } = shutboxSite;
const tell = (news: FromWorker) => postMessage(news);
let afterFirstReply: (() => void) | undefined;
let turn: Promise<Answer | undefined>;
let forbidden = false; // The host's content policy has stopped something.
addEventListener("securitypolicyviolation", (event) => {
  forbidden ||= (event as SecurityPolicyViolationEvent).disposition === "enforce";
});

async function begin({ base, cacheName, language, browserLanguages }: Start) {
  useLanguage(language);
  const kept = snapshots(snapshotName(base), location.pathname);
  const catalogue = async (code: string) =>
    (await getParts({ [code]: catalogues[code] }, base, cacheName, () => tell({})))[code];
  const likely = language.code in catalogues && catalogue(language.code).catch(() => null);
  const getting = getParts(wanted, base, cacheName, (share) => tell({ share }));
  const [parts, snapshot] = await Promise.all([getting, kept.get()]);
  tell({ stage: "starting" });
  const afresh = () => start(parts, lock, PREPARE);
  const { pyodide, made } = await (snapshot
    ? start(parts, lock, PREPARE, snapshot).catch(afresh)
    : afresh());
  const tab = pyodide.runPython<Tab>(
    `opened(contents, *${JSON.stringify([base, browserLanguages])})`,
  );
  const early = await likely;
  if (early) tab.learn(language.code, new Uint8Array(early));
  afterFirstReply = made && (() => kept.keep(made).then(() => tell({ settled: true })));
  tell({ stage: "ready", settled: !made });
  return withCatalogues(keeper(workName(base), tab, kept.drop), tab, catalogue);
}

async function reply(answer: Answer, { id, request }: { id: number; request: Request }) {
  tell({ id, reply: await answer(request) });
  afterFirstReply?.();
  afterFirstReply = undefined;
  return answer;
}

self.onmessage = ({ data }) => {
  turn = turn ? turn.then((answer) => answer && reply(answer, data)) : begin(data);
  turn = turn.catch((fault) => {
    console.error(fault);
    const cause = fault instanceof NotCome ? "not come" : "stopped";
    setTimeout(() => tell({ fault: forbidden ? "forbidden" : cause }), 100); // For the event.
    return undefined;
  });
};
