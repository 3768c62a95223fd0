// Runs sitecustomize.py inside Pyodide, as only the browser's own Python can write bytecode for it.
// Usage: node main.mjs PYODIDE_FOLDER ABI JOB_FOLDER. For each NAME.zip or NAME.imports, it writes NAME.bin.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { gzipSync } from "node:zlib";

// Optimising the WebAssembly costs more than so short a run gets back, and takes a core from the build.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");

/** @param {string} name */
const beside = (name) => readFileSync(new URL(name, import.meta.url));
const [runtime = "", abi = "", job = ""] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: runtime,
  lockFileContents: { info: { abi_version: abi }, packages: {} },
  packageCacheDir: job,
  env: { PYTHONPATH: "/start", PYTHONNODEBUGRANGES: "1" },
  /** @param {any} files */
  fsInit(files) {
    for (const folder of ["/start", "/job", "/out"]) files.mkdir(folder);
    files.writeFile("/start/sitecustomize.py", beside("sitecustomize.py"));
    files.writeFile("/start/pyodide.py", beside("stand_in.py"));
    files.writeFile("/start/shortcuts.py", beside("shortcuts.py"));
    files.writeFile("/start/asyncio.py", "");
    for (const name of readdirSync(job)) files.writeFile(`/job/${name}`, readFileSync(join(job, name)));
  },
});
pyodide.pyimport("sitecustomize").main();
for (const name of pyodide.FS.readdir("/out")) {
  if (!name.startsWith("."))
    writeFileSync(join(job, `${name}.bin`), gzipSync(pyodide.FS.readFile(`/out/${name}`), { level: 9 }));
}
