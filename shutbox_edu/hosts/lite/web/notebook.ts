// One open notebook: what Python is told with each cell, Stop, and carrying on after a reload.

import { show } from "./bar.ts";
import type { Kernel, Modules, Panel } from "./jupyter.d.ts";
import { keepSaved } from "./saving.ts";
import { absolute, told } from "./told.ts";

const BETWEEN_CELLS = 1000; // Milliseconds. Python is idle then too, but Stop must stay in reach.

export const opened = { address: "" };

export async function lookAfter(panel: Panel, CodeCell: Modules["@jupyterlab/cells"]["CodeCell"]) {
  const { context, sessionContext } = panel;
  sessionContext.kernelChanged.connect((_, { newValue }) => newValue && adapt(newValue, panel));
  let resting: ReturnType<typeof setTimeout> | undefined;
  sessionContext.statusChanged.connect((_, status) => {
    clearTimeout(resting);
    if (status === "busy") show({ running: true });
    else resting = setTimeout(show, BETWEEN_CELLS, { running: false });
  });
  if (told.app === "notebooks") panel.toolbar.hide();
  await context.ready;
  opened.address = addressOf(panel);
  let resuming = false;
  keepSaved(panel, () => resuming); // A cell that is running is saved as one that never ran.
  const ran = panel.content.widgets.filter(({ model }) => {
    const failed = model.outputs?.toJSON().some((each) => each.output_type === "error");
    return model.executionCount && !failed;
  });
  const counts = ran.map((cell) => cell.model.executionCount);
  await sessionContext.ready;
  await sessionContext.session?.kernel?.info;
  // Python starts with nothing, so what had been run is run again. That brings the boards back.
  resuming = true;
  for (const [n, cell] of ran.entries())
    if (cell.model.executionCount === counts[n])
      await CodeCell.execute(cell, sessionContext, { resuming }).catch(() => {});
  resuming = false;
  show({ ready: true });
}

const addressOf = ({ context }: Panel) => context.model.getMetadata("shutbox")?.address ?? "";

function adapt(kernel: Kernel, panel: Panel) {
  // A busy worker reads no messages, and plain HTTP has no shared memory. But it can see whether
  // this address still answers.
  const newFlag = () => URL.createObjectURL(new Blob(["go"]));
  let flag = newFlag();
  const steadyFlag = newFlag(); // It always answers, in a browser that lets a worker ask.
  const execute = kernel.requestExecute.bind(kernel);
  kernel.requestExecute = (content, disposeOnDone, metadata) => {
    const { visitor } = told;
    const link = visitor && { api: `${absolute(told.root)}api/`, ticket: visitor.ticket };
    const words = { language: told.language.code, catalogues: absolute(told.catalogues).href };
    const shutbox = { flag, steadyFlag, address: addressOf(panel), ...words, ...link };
    return execute(content, disposeOnDone, { ...metadata, shutbox });
  };
  kernel.interrupt = async () => {
    URL.revokeObjectURL(flag);
    flag = newFlag();
  };
}
