// The parts of JupyterLab that we use.

interface Signal<Args = unknown> {
  connect(listener: (sender: unknown, args: Args) => void): void;
}

interface Widget {
  hide(): void;
}

export interface Output {
  output_type: string;
  data?: Record<string, unknown>;
}

export interface FileModel {
  content?: { cells?: { outputs?: Output[] }[] } | null;
  version?: string; // These three are our server's own.
  since?: string;
  other_copy?: boolean;
}

export interface Drive {
  get(path: string, options?: { type?: string }): Promise<FileModel>;
  save(path: string, model: FileModel): Promise<FileModel>;
}

export interface Kernel {
  requestExecute(
    content: object,
    disposeOnDone?: boolean,
    metadata?: object,
  ): { done: Promise<unknown> };
  info: Promise<unknown>;
  interrupt(): Promise<void>;
}

export interface Cell {
  model: { executionCount?: number | null; outputs?: { toJSON(): Output[] } };
}

export interface Panel {
  content: { widgets: Cell[] };
  toolbar: Widget;
  context: {
    ready: Promise<void>;
    path: string;
    model: {
      toJSON(): object;
      contentChanged: Signal;
      getMetadata(name: string): { address?: string } | undefined;
    };
    save(): Promise<void>;
  };
  sessionContext: {
    ready: Promise<void>;
    session: { kernel: Kernel | null } | null;
    kernelChanged: Signal<{ newValue: Kernel | null }>;
    statusChanged: Signal<string>;
  };
  disposed: Signal;
}

export interface Tracker {
  widgetAdded: Signal<Panel>;
}

export interface JupyterApp {
  shell: { menu?: Widget }; // JupyterLab keeps its own.
  commands: { execute(name: string, args?: object): Promise<unknown> };
}

export interface Modules {
  "@jupyterlab/services": {
    IDefaultDrive: unknown;
    Drive: new (options: object) => Drive;
    ServerConnection: { makeSettings(options: object): object };
  };
  "@jupyterlab/notebook": { INotebookTracker: unknown };
  "@jupyterlab/cells": {
    CodeCell: { execute(cell: Cell, session: unknown, metadata: object): Promise<unknown> };
  };
}
