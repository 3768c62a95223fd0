// Carries requests to the one worker that runs Python. It starts on the first request, and outlives navigation.
import { diagnose } from "../lib/diagnosis.js";
import { announce } from "../lib/events.js";
import { Countdown } from "./countdown.js";
import { followDeploy } from "./deploys.js";
import { Outage } from "./failure.js";

/** @import {Engine} from "../lib/configs.js" */
/** @import {Failed} from "./messages.js" */
/** @typedef {object & Partial<Failed>} Reply */

/**
 * @typedef {object} Job a message to the worker
 * @property {string} bundle the game's archive
 * @property {string} [request] as JSON
 * @property {string} [slug] in place of a request, a game to get ready
 * @property {boolean} [distrustSnapshot]
 */

/**
 * @typedef {object} Report a message from the worker
 * @property {keyof typeof SILENCE} [stage]
 * @property {"snapshot" | "compiled" | "plain"} [started]
 * @property {string} [reply] as JSON
 * @property {"lost" | "unloaded" | "fault"} [failure]
 * @property {string} [address] of the file that failed, if one did
 * @property {string} [detail] of the failure
 */

const WORKER = new URL("worker/main.js", import.meta.url).href;

/** How long the worker may be silent at each stage, and what a longer silence means. */
const SILENCE = /** @type {const} */ ({
  downloading: { ms: 45_000, means: "lost" },
  starting: { ms: 45_000, means: "fault" },
  running: { ms: 10_000, means: "slow" },
});

/** A page of calculators starts it from its head. @type {Worker | null} */
let worker = /** @type {{tablesideWorker?: Worker}} */ (self).tablesideWorker ?? null;
/** Whether the last worker was started with no shortcuts. */
let isPlain = false;
/** Whether the last request ended in an outage. */
let isOut = false;
/** The archive that each game was last asked with, by slug. @type {Map<string, string>} */
const bundles = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export const isRunning = () => "python" in document.documentElement.dataset;

/**
 * Sends one request at a time. An `Outage` ends the worker, so the next request starts afresh.
 * @param {Engine} engine
 * @param {string} request
 * @returns {Promise<Reply>}
 */
export function send(engine, request) {
  const reply = queue.then(() => deliver(engine, request));
  // Those waiting behind a failed download share its fate, and do not each try it again.
  queue = reply.catch((error) => {
    if (!error.isDownload) return;
    queue = Promise.resolve();
    throw error;
  });
  queue.catch(() => {});
  return reply;
}

/**
 * Sends a request that the reader did not make. If it fails, the next one starts afresh and finds out why.
 * @param {Engine} engine
 * @param {string} request
 */
export function sendUnasked(engine, request) {
  queue = queue.then(() => withFallback({ bundle: useBundle(engine), request }).catch(() => {}));
  queue.catch(() => {});
}

/**
 * After a deploy a page can name a later archive of a game, and Python would keep the one that it imported.
 * @param {Engine} engine
 */
function useBundle({ slug, bundle }) {
  if ((bundles.get(slug) ?? bundle) !== bundle) stop();
  bundles.set(slug, bundle);
  return bundle;
}

/**
 * @param {Engine} engine
 * @param {string} request
 */
async function deliver(engine, request) {
  const bundle = useBundle(engine);
  try {
    const reply = await withFallback({ bundle, request }).catch((error) => {
      // The host has the file now, and asking for it again has replaced any bad copy in the browser's cache.
      if (error.kind === "unloaded") return withFallback({ bundle, request });
      throw error;
    });
    if (isOut) announce(window, "tableside-recovered");
    isOut = false;
    return reply;
  } catch (error) {
    isOut = true;
    if (error instanceof Outage && error.isDownload && error.kind !== "lost") followDeploy(bundle);
    throw error;
  }
}

/** Tries once more with a plain start, if a shortcut may be to blame. @param {Job} job */
async function withFallback(job) {
  if (typeof WebAssembly !== "object") throw new Outage("unsupported");
  if (typeof DecompressionStream !== "function") throw new Outage("old");
  const current = worker ?? start({ plain: false });
  if (isPlain) return exchange(current, job);
  let faulted = false;
  try {
    const reply = await exchange(current, job);
    if (!reply.error?.missing_module) return reply;
  } catch (error) {
    faulted = error instanceof Outage && error.kind === "fault";
    if (!faulted) throw error;
  }
  return exchange(start({ plain: true }), { ...job, distrustSnapshot: faulted });
}

/** @param {{plain: boolean}} how */
function start({ plain }) {
  stop();
  isPlain = plain;
  worker = new Worker(WORKER, {
    type: "module",
    name: plain ? "plain" : "",
  });
  return worker;
}

function stop() {
  worker?.terminate();
  worker = null;
  delete document.documentElement.dataset.python;
}

/**
 * @param {Worker} current
 * @param {Job} job
 * @returns {Promise<Reply>}
 */
function exchange(current, job) {
  return new Promise((resolve, reject) => {
    const silence = new Countdown();
    const hangUp = () => {
      silence.cancel();
      current.onmessage = null;
    };
    /**
     * @param {Outage["kind"]} kind stands unless the host gives a better reason
     * @param {Pick<Report, "address" | "detail">} [about]
     */
    const fail = async (kind, { address, detail } = {}) => {
      hangUp();
      if (current === worker) stop();
      if (detail) console.warn(detail);
      const cause = address ? await diagnose(address) : undefined;
      reject(new Outage(cause ?? kind));
    };
    /** @param {keyof typeof SILENCE} stage */
    const wait = (stage) => silence.start(SILENCE[stage].ms, () => fail(SILENCE[stage].means));
    current.onerror = (event) => {
      event.preventDefault();
      // A script that did not arrive gives no message.
      if (event.message) fail("fault", { detail: event.message });
      else fail("unloaded", { address: WORKER });
    };
    current.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if (data.stage) wait(data.stage);
      if (data.started) document.documentElement.dataset.python = data.started;
      if (data.failure) fail(data.failure, data);
      if (data.reply) {
        hangUp();
        resolve(JSON.parse(data.reply));
      }
    };
    wait(isRunning() ? "running" : "downloading");
    current.postMessage(job);
  });
}
