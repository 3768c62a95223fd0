// Starts Pyodide with no shortcuts. This is the fallback, so it uses only Pyodide's documented API.
import { BOOT } from "../../lib/build.js";
import { addressOf, archive, download, downloading, script } from "./downloads.js";

/** @import {Python} from "./main.js" */

const indexURL = addressOf(BOOT.pyodide);

/** What every start tells `loadPyodide`. No package is ever loaded, so the lock file lists none. */
export const OPTIONS = { indexURL, lockFileContents: { info: { abi_version: BOOT.abi }, packages: {} } };

/** Pyodide's loader, and the module that it would otherwise look for under a name that ends in `.mjs`. */
export async function pyodideScripts() {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    script(`${indexURL}pyodide.js`),
    script(`${indexURL}pyodide.asm.js`),
  ]);
  return { loadPyodide, createPyodideModule };
}

/** @returns {Promise<Python>} */
export async function bootPlain() {
  // Pyodide reports no progress, and waits for ever on a bad file. So its large files are fetched and
  // checked first, and it then finds them in the browser's cache.
  const [{ loadPyodide, createPyodideModule }, core] = await Promise.all([
    pyodideScripts(),
    archive(BOOT.core),
    downloading(download(`${indexURL}pyodide.asm.wasm`, (file) => WebAssembly.compileStreaming(file))),
    download(`${indexURL}python_stdlib.zip`, (file) => file.arrayBuffer()),
  ]);
  const pyodide = await downloading(loadPyodide({ ...OPTIONS, createPyodideModule }));
  /** @type {Python["unpack"]} */
  const unpack = (zip, folder) => pyodide.unpackArchive(zip, "zip", { extractDir: folder });
  unpack(core, "/core");
  pyodide.runPython("import sys; sys.path.insert(0, '/core')");
  return { engine: pyodide.pyimport("tableside.browser"), unpack, started: "plain" };
}
