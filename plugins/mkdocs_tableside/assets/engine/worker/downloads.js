// The worker's downloads. They report their progress, so that the page can tell a slow one from a hung one.
import { DOWNLOADS } from "../../lib/build.js";

/** A file did not arrive, or could not be used. The page asks the host why, and `kind` stands if it cannot tell. */
export class BadFile extends Error {
  /**
   * @param {string} address
   * @param {"lost" | "unloaded" | "fault"} kind
   * @param {unknown} cause
   */
  constructor(address, kind, cause) {
    super(`${address}: ${cause}`);
    this.address = address;
    this.kind = kind;
  }
}

/**
 * @param {string} address
 * @param {BadFile["kind"]} kind
 * @returns {(cause: unknown) => never}
 */
const blame = (address, kind) => (cause) => {
  throw new BadFile(address, kind, cause);
};

let underWay = 0;

const reportStage = () => postMessage({ stage: underWay ? "downloading" : "starting" });

/** @param {string} path within the build's downloads */
export const addressOf = (path) => new URL(path, DOWNLOADS).href;

/**
 * Counts a task as a download: if it hangs, the connection is blamed.
 * @template T
 * @param {Promise<T>} task
 */
export async function downloading(task) {
  underWay += 1;
  reportStage();
  try {
    return await task;
  } finally {
    underWay -= 1;
    reportStage();
  }
}

/**
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read runs as the file arrives
 * @param {RequestInit} [how]
 */
export async function download(address, read, how) {
  const response = await downloading(fetch(address, how)).catch(blame(address, "lost"));
  if (!response.ok) throw new BadFile(address, "unloaded", response.status);
  const isOnDevice = response.headers.has("Tableside-Saved");
  const copy = isOnDevice ? null : response.clone().body;
  const result = read(response).catch(blame(address, "fault"));
  result.catch(() => {}); // a broken download fails both, and is the better explanation
  const progress = new WritableStream({ write: reportStage });
  if (copy) await downloading(copy.pipeTo(progress)).catch(blame(address, "lost"));
  return result;
}

/** One of the build's zips, which are gzipped whole. @param {string} path */
export async function archive(path) {
  const address = addressOf(path);
  const packed = await download(address, (response) => response.arrayBuffer());
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer().catch(blame(address, "fault")));
}

/** A script that does not arrive gives a `TypeError`. @param {string} address */
export function script(address) {
  return downloading(import(address)).catch((error) => {
    throw new BadFile(address, error instanceof TypeError ? "unloaded" : "fault", error);
  });
}
