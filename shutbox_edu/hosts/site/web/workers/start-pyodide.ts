// Starting Pyodide from parts that are in memory, with the kit ready to import.

import type { Parts } from "./downloads.ts";

/** The part of Pyodide that we use. */
interface Pyodide {
  FS: { writeFile(path: string, content: Uint8Array): void };
  runPython<Result>(code: string): Result;
  setInterruptBuffer(buffer: { 0: number }): void;
  makeMemorySnapshot(): Uint8Array;
}

// A worker cannot tell an iPad from a Mac, and every browser on an iPad is WebKit.
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** With no `snapshot` to start from, it runs the code that is to `prepare` one, and makes it. */
export async function start(parts: Parts, lock: object, prepare: string, snapshot?: Uint8Array) {
  const { fetch } = self;
  if (IS_WEBKIT) withoutWasmGc();
  const [{ loadPyodide }, module] = await Promise.all([parts.loader, parts.module].map(imported));
  const pyodide = await new Promise<Pyodide>((resolve, reject) => {
    // Pyodide fetches these two itself, and would wait for ever if its code were refused.
    self.fetch = async (address) =>
      new Response(String(address).endsWith(".zip") ? parts.library : null);
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(parts.wasm, imports).catch(reject) as Promise<never>;
    loadPyodide({
      indexURL: new URL(".", location.href).href,
      async createPyodideModule(settings: object) {
        const created = await module.default(settings);
        // Pyodide does not make room for a snapshot that outgrew the memory it started with.
        if (snapshot) created._emscripten_resize_heap(snapshot.length);
        return created;
      },
      lockFileContents: lock,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }).then(resolve, reject);
  }).finally(() => Object.assign(self, { fetch }));
  pyodide.FS.writeFile("/kit.zip", new Uint8Array(parts.kit)); // A snapshot holds no files.
  if (snapshot) return { pyodide };
  pyodide.runPython(`import sys; sys.path.append("/kit.zip")\n${prepare}`);
  return { pyodide, made: pyodide.makeMemorySnapshot() };
}

/**
 * WebAssembly's garbage collection has crashed the tab on iOS 18. Pyodide uses it only in two tiny
 * modules, which it compiles by these two calls, and it falls back to JavaScript if they fail.
 */
function withoutWasmGc() {
  const refuse = () => {
    throw new WebAssembly.CompileError("Not on WebKit");
  };
  WebAssembly.compile = async () => refuse();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const isTrampoline = new TextDecoder().decode(bytes).includes("trampoline_call");
      return isTrampoline ? refuse() : new Module(bytes);
    },
  });
}

function imported(source: ArrayBuffer) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}
