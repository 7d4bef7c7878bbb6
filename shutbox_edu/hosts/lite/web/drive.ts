// Where notebooks are kept. In a class that is the teacher's laptop, and never this device.

import { phrase } from "#engine/phrases.ts";
import type { Visitor } from "#views/hosts/lite/pages";
import { show } from "./bar.ts";
import type { Drive, FileModel, Modules } from "./jupyter.d.ts";
import { absolute, told } from "./told.ts";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const PATIENCE = 30_000; // Milliseconds.

export function classDrive(services: Modules["@jupyterlab/services"], { ticket }: Visitor) {
  const serverSettings = services.ServerConnection.makeSettings({
    baseUrl: absolute(told.root).href,
    token: ticket,
    fetch: untilAnswered,
  });
  const drive = new services.Drive({ serverSettings });
  // The server is told what was being edited, so that it never writes over another device's work.
  const versions = new Map<string, string | undefined>();
  const [get, save] = [drive.get.bind(drive), drive.save.bind(drive)];
  drive.get = async (path, options) => {
    const model = await get(path, options);
    // Only an editor says which type it wants. A download does not.
    if (model.content && options?.type) versions.set(path, model.version);
    return model;
  };
  drive.save = async (path, model) => {
    const saved = await save(path, { ...model, since: versions.get(path) });
    versions.set(path, saved.version);
    if (saved.other_copy) show({ otherCopy: true });
    return saved;
  };
  return drive;
}

async function untilAnswered(request: Request) {
  for (;;) {
    const signal = AbortSignal.timeout(PATIENCE);
    const answer = await fetch(request.clone(), { signal }).catch(() => null);
    const answered = answer && answer.status !== 429 && answer.status < 502;
    show({ offline: !answered });
    if (answered) return answer;
    await new Promise((done) => setTimeout(done, 2000));
  }
}

/** A board lives in Python, so one that was saved could only say "Loading widget" for ever. */
export function withoutDeadBoards(drive: Drive) {
  const [get, save] = [drive.get.bind(drive), drive.save.bind(drive)];
  drive.get = async (path, options) => stripped(await get(path, options));
  drive.save = (path, model) => save(path, stripped(model));
}

function stripped(model: FileModel) {
  if (!model.content?.cells) return model;
  const copy = structuredClone(model);
  for (const output of copy.content?.cells?.flatMap((cell) => cell.outputs ?? []) ?? [])
    if (output.data?.[WIDGET]) output.data = { "text/plain": phrase("Run this cell to see it.") };
  return copy;
}
