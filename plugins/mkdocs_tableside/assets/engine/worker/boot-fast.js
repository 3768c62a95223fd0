// Starts Pyodide with every shortcut: an early compile, a trimmed library, and the image of an earlier start.
// These rest on Pyodide's private details. If one throws or hangs, the page starts a plain worker instead.
// Import only what main.js imports too: any other module would cost the start a round trip.
import { BOOT } from "../../lib/build.js";
import { OPTIONS, pyodideScripts } from "./boot-plain.js";
import { addressOf, archive, download } from "./downloads.js";
import { findSnapshot, keepSnapshot } from "./snapshots.js";
import { IS_WEBKIT } from "./webkit.js";

/** @import {Python} from "./main.js" */
/** @typedef {{mkdirTree(path: string): void, writeFile(path: string, data: Uint8Array): void}} Files */

const WASM = `${OPTIONS.indexURL}pyodide.asm.wasm`;
const LIBRARY = addressOf(BOOT.library);
/** By this, the service worker knows to try the copy that the browser has compiled before. */
const AS_FAST_START = { headers: { Accept: "application/wasm" } };
const AFTER_FIRST_ANSWER_MS = 300;

/** @returns {Promise<Python>} */
export async function bootFast() {
  const compiled = download(WASM, compile, AS_FAST_START);
  const files = Promise.all([pyodideScripts(), archive(BOOT.core), archive(BOOT.library), findSnapshot()]);
  await Promise.race([files, compiled]); // a failure of either is reported at once
  const [{ loadPyodide, createPyodideModule }, core, library, snapshot] = await files;
  // The same name holds source or bytecode, as the build had Node or not.
  // An image that was made with wasm-gc points into it, so WebKit must not be given one.
  const key = `${BOOT.core} ${core.length} ${BOOT.library} ${library.length} ${IS_WEBKIT}`;
  const image = snapshot?.key === key ? snapshot.image : undefined;
  const pyodide = await withFilesAtHand(compiled, library, () =>
    loadPyodide({
      ...OPTIONS,
      stdLibURL: LIBRARY,
      createPyodideModule,
      env: { PYTHONPATH: "/core.zip" },
      fsInit: (/** @type {Files} */ files) => files.writeFile("/core.zip", core),
      ...(image ? { _loadSnapshot: image } : { _makeSnapshot: true }),
    }),
  );
  if (!image) {
    pyodide.pyimport("tableside.browser").destroy(); // an image can hold no live proxy
    const made = pyodide.makeMemorySnapshot();
    setTimeout(() => keepSnapshot(key, made), AFTER_FIRST_ANSWER_MS);
  }
  return {
    engine: pyodide.pyimport("tableside.browser"),
    unpack: (zip, folder) => unzip(zip, folder, pyodide.FS),
    started: image ? "snapshot" : "compiled",
  };
}

/** Some static hosts do not know the type of a .wasm file. @param {Response} file */
async function compile(file) {
  if (file.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(file);
  return WebAssembly.compile(await file.arrayBuffer());
}

/**
 * While `load` runs, gives Pyodide its two large files when it asks for them. Other callers are passed on.
 * @template T
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Uint8Array<ArrayBuffer>} library
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function withFilesAtHand(compiled, library, load) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const wasmToken = new Response();
  return new Promise((resolve, reject) => {
    self.fetch = async (address, options) => {
      if (`${address}` === WASM) return wasmToken;
      if (`${address}` === LIBRARY) return new Response(library);
      return fetch(address, options);
    };
    WebAssembly.instantiateStreaming = async (source, imports, ...rest) => {
      if ((await source) !== wasmToken) return instantiateStreaming(source, imports, ...rest);
      const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
      instance.catch(reject); // Pyodide would only log it, and wait for ever
      return { instance: await instance, module: await compiled };
    };
    load().then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/**
 * Unpacks one of the build's zips, which are not compressed. Python's `zipfile` would add a tenth to the library.
 * @param {Uint8Array} zip
 * @param {string} folder
 * @param {Files} files
 */
function unzip(zip, folder, files) {
  const FILE_MARK = 0x04034b50;
  const HEADER_BYTES = 30;
  let rest = zip;
  for (;;) {
    const header = new DataView(rest.buffer, rest.byteOffset);
    if (header.getUint32(0, true) !== FILE_MARK) break;
    const method = header.getUint16(8, true);
    const size = header.getUint32(18, true);
    const nameEnd = HEADER_BYTES + header.getUint16(26, true);
    const start = nameEnd + header.getUint16(28, true);
    if (method !== 0) throw new Error("The archive is compressed.");
    const path = `${folder}/${new TextDecoder().decode(rest.subarray(HEADER_BYTES, nameEnd))}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, rest.subarray(start, start + size));
    rest = rest.subarray(start + size);
  }
  if (rest === zip) throw new Error("The archive holds no files.");
}
