// Serves one build of the site, whole, from the device. The build fills in FILES.
// Files are stored under their hashes, so an update fetches only what changed and never mixes builds.

/**
 * @typedef {{hash: string, size: number, type: string, needed: boolean}} SavedFile
 * @typedef {[path: string, file: SavedFile]} Entry
 */

/** @type {Record<string, SavedFile>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `tableside:${SCOPE}`;
const AT_ONCE = 4;
const STALL_MS = 30_000;
const REPORT_MS = 250;

/** @param {SavedFile} file */
const keyOf = ({ hash }) => `${SCOPE}?file=${hash}`;

/** @param {object} message */
async function tell(message) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(SCOPE)) page.postMessage(message);
  }
}

// Downloading one file

/** `failure.js` words each kind. A page of an earlier release shows the message as it is. */
class Failure extends Error {
  /**
   * @param {"dropped" | "stalled" | "refused" | "broken" | "changed"} kind
   * @param {string} [path]
   */
  constructor(kind, path) {
    super(path ? `The host did not send ${path} as it was built.` : `The connection ${kind}.`);
    this.kind = kind;
    this.path = path;
  }
}

/** @param {Blob} data */
async function hashOf(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await data.arrayBuffer()));
  return [...digest.slice(0, 10)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes is given the count so far
 */
async function bodyOf(response, onBytes) {
  const reader = response.body?.getReader();
  const chunks = [];
  let bytes = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    bytes += next.value.length;
    onBytes(bytes);
  }
  return new Blob(chunks);
}

/** @param {AbortSignal} signal */
const hostAnswers = (signal) =>
  fetch(worker.location.href, { cache: "no-store", signal }).then(Boolean, () => false);

/** @param {number} status */
const isRefusal = (status) => status >= 400 && status < 500 && status !== 408 && status !== 429;

/**
 * Fetches a file of this build. A host half-way through a deploy has other bytes.
 * @param {Entry} entry
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function download([path, file], signal, onBytes) {
  const address = SCOPE + path.split("/").map(encodeURIComponent).join("/");

  /**
   * @param {string} url
   * @param {RequestCache} cache
   */
  async function attempt(url, cache) {
    const response = await fetch(url, { cache, signal });
    if (!response.ok) throw new Failure(isRefusal(response.status) ? "refused" : "broken", path);
    const data = await bodyOf(response, onBytes);
    if ((await hashOf(data)) !== file.hash) throw new Failure("changed", path);
    const type = typeOf(file, response.headers.get("Content-Type") ?? "");
    return new Response(data, { headers: { "Content-Type": type, "Tableside-Saved": "1" } });
  }

  try {
    // A shared cache may ignore "reload", but it has never seen this address.
    return await attempt(address, "default").catch(() => attempt(`${address}?fresh=${Date.now()}`, "reload"));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw (await hostAnswers(signal)) ? new Failure("refused", path) : new Failure("dropped");
  }
}

// Saving the build

/** @returns {Promise<Entry[]>} */
async function unsaved() {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map(({ url }) => url));
  return Object.entries(FILES).filter(([, file]) => !saved.has(keyOf(file)));
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Stops at the first failure, unless the host refused a file that nothing needs.
 * @param {Entry[]} entries
 * @param {(share: number) => void} onProgress is given the share of the build's bytes that has arrived
 */
async function save(entries, onProgress) {
  const cache = await caches.open(CACHE);
  const queue = [...entries];
  const total = sum(Object.values(FILES).map(({ size }) => size));
  const bytesLeft = new Map(entries.map(([path, { size }]) => [path, size]));
  const stop = new AbortController();

  // One clock for all, as on a weak signal a download may rightly wait for the others.
  const startClock = () => setTimeout(() => stop.abort(new Failure("stalled")), STALL_MS);
  let clock = startClock();

  let hasNews = false;
  const reports = setInterval(() => {
    if (hasNews) onProgress(1 - sum([...bytesLeft.values()]) / total);
    hasNews = false;
  }, REPORT_MS);

  /** @param {Entry} entry */
  async function saveOne(entry) {
    const [path, file] = entry;
    const response = await download(entry, stop.signal, (bytes) => {
      clearTimeout(clock);
      clock = startClock();
      bytesLeft.set(path, Math.max(file.size - bytes, 0));
      hasNews = true;
    });
    await cache.put(keyOf(file), response);
  }

  async function saveRest() {
    for (let entry = queue.pop(); entry && !stop.signal.aborted; entry = queue.pop()) {
      const [, { needed }] = entry;
      await saveOne(entry).catch((error) => {
        if (needed || error.kind !== "refused") stop.abort(error);
      });
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, saveRest));
  clearTimeout(clock);
  clearInterval(reports);
  stop.signal.throwIfAborted();
}

/** Saves files, and tells the pages how that goes. @param {(file: SavedFile) => boolean} isWanted */
async function saveAndTell(isWanted) {
  try {
    const wanted = (await unsaved()).filter(([, file]) => isWanted(file));
    await save(wanted, (saving) => tell({ saving }));
  } catch (error) {
    const { name, message, kind, path } = /** @type {Failure} */ (error);
    await tell({ failed: message || name, kind: name === "QuotaExceededError" ? "full" : kind, path });
    throw error;
  }
}

/** The browser may have evicted files, and the host may now serve one that it refused. */
async function check() {
  const tellReady = async () => {
    const left = await unsaved();
    if (left.some(([, file]) => file.needed)) await tell({ failed: "The device has no room.", kind: "full" });
    else await tell({ ready: true, without: left.map(([path]) => path) });
    return left;
  };
  await saveAndTell((file) => file.needed);
  const left = await tellReady();
  if (left.length) await save(left, () => {}).finally(tellReady);
}

async function dropOtherBuilds() {
  const cache = await caches.open(CACHE);
  const ours = new Set(Object.values(FILES).map(keyOf));
  for (const key of await cache.keys()) {
    if (!ours.has(key.url)) await cache.delete(key);
  }
}

// Serving

/**
 * The extension decides, as a host's wrong type would outlast every rebuild. Its charset is kept.
 * @param {SavedFile} file
 * @param {string} given by the host
 */
const typeOf = (file, given) => (file.type ? given.replace(/^[^;]*/, file.type) : given);

/**
 * Safari plays audio and video only if it gets the part that it asks for.
 * @param {Response} whole
 * @param {string} range
 */
async function partOf(whole, range) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!first && !last) return whole;
  const data = await whole.blob();
  const start = first ? Number(first) : Math.max(data.size - Number(last), 0);
  const end = first && last ? Math.min(Number(last) + 1, data.size) : data.size;
  if (start >= end) {
    return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${data.size}` } });
  }
  const headers = new Headers(whole.headers);
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${data.size}`);
  headers.set("Content-Length", `${end - start}`);
  return new Response(data.slice(start, end), { status: 206, headers });
}

/**
 * @param {Request} request
 * @param {SavedFile} file
 */
async function serve(request, file) {
  const saved = await caches.match(keyOf(file), { cacheName: CACHE }).catch(() => undefined);
  if (!saved) return fetch(request);
  // An earlier release saved the host's type.
  const savedType = saved.headers.get("Content-Type") ?? "";
  const headers = new Headers(saved.headers);
  headers.set("Content-Type", typeOf(file, savedType));
  const whole = headers.get("Content-Type") === savedType ? saved : new Response(saved.body, { headers });
  return partOf(whole, request.headers.get("Range") ?? "");
}

/**
 * The browser keeps compiled WebAssembly only with the copy in its own cache, so a fast start asks for that first.
 * If that copy is bad, the plain start gets the saved one.
 * @param {Request} request
 * @param {SavedFile} file
 */
async function serveCompiled(request, file) {
  const kept = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
  return kept?.ok && kept.headers.get("Content-Type") === file.type ? kept : serve(request, file);
}

/** @param {string} path */
const fileAt = (path) => (Object.hasOwn(FILES, path) ? FILES[path] : undefined);

worker.addEventListener("install", (event) => event.waitUntil(saveAndTell(() => true)));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "update") worker.skipWaiting();
  if (event.data === "check") event.waitUntil(check().catch(() => {})); // the pages have been told
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = decodeURIComponent(address.slice(SCOPE.length)).replace(/(^|\/)$/, "$1index.html");
  const file = fileAt(path) ?? fileAt(`${path}.html`); // some hosts drop ".html" from an address
  const isFastStart = request.headers.get("Accept") === "application/wasm";
  if (file) event.respondWith(isFastStart ? serveCompiled(request, file) : serve(request, file));
  else if (fileAt(`${path}/index.html`)) event.respondWith(Response.redirect(`${address}/${url.search}`));
});
