// Starting Pyodide from parts that are in memory, with the kit imported.

const IMPORT = `import json, sys, zipfile
sys.path.append("/kit.zip")
from shutbox_edu.hosts.site.browser.tab import Tab, warm_up
with zipfile.ZipFile("/kit.zip") as kit:
    contents = json.loads(kit.read("contents.json"))
warm_up(contents)`;

/** With no `snapshot` to start from, it makes one. */
export async function start(parts, lock, snapshot) {
  const [{ loadPyodide }, module] = await Promise.all([parts.loader, parts.module].map(imported));
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide fetches these two itself, and would wait for ever if its code were refused.
    self.fetch = async (address) =>
      new Response(String(address).endsWith(".zip") ? parts.library : null);
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(parts.wasm, imports).catch(reject);
    loadPyodide({
      indexURL: new URL(".", location).href,
      createPyodideModule: module.default,
      lockFileContents: lock,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }).then(resolve, reject);
  });
  pyodide.FS.writeFile("/kit.zip", new Uint8Array(parts.kit)); // A snapshot holds no files.
  if (snapshot) return { pyodide };
  pyodide.runPython(IMPORT);
  return { pyodide, made: pyodide.makeMemorySnapshot() };
}

function imported(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}
