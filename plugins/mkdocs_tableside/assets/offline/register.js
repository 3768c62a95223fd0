// Saves the whole site in the background, and offers updates.

import { SITE } from "../lib/build.js";
import { carry } from "../lib/carried.js";
import { button } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { whenQuiet } from "../lib/quiet.js";
import { isAllSaved, save, stored } from "../lib/storage.js";
import { notice } from "../material/notice.js";
import { addToHeader } from "../material/parts.js";
import { hideWarning, rearmWarning, reasonFor, warn } from "./failure.js";
import { lastReport, report, reportUpdate, sign } from "./status.js";

/** @typedef {import("./failure.js").Failure} Failure */

const WORKER = new URL("sw.js", SITE);
const FIRST_VISIT_DELAY_MS = 1500;
const SILENCE_MS = 45_000; // longer than the worker waits for a stalled download
const NAMES_SHOWN = 3;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** Whether Update was tapped in this tab. */
let agreed = false;
/** Whether a worker serves this tab. */
let controlled = false;
let silence = 0;

const isOff = () => lastReport().state === "off";

/** Starts the service worker, which saves whatever is not saved yet. */
async function register() {
  if (isOff()) return;
  const workers = navigator.serviceWorker;
  if (!workers.controller || lastReport().state === "failed") saving();
  registration = await workers.register(WORKER).catch(() => workers.getRegistration());
  if (registration?.scope !== SITE.href) return failed(await whyNoWorker());
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerUpdate();
  workers.ready.then(({ active }) => active?.postMessage("check"));
}

/** @returns {Promise<Failure>} */
async function whyNoWorker() {
  const response = await fetch(WORKER, { cache: "no-store" }).catch(() => undefined);
  if (!response) return { kind: "dropped" };
  return response.ok ? { kind: "blocked" } : { kind: "refused", path: "sw.js" };
}

const lookForUpdate = () => registration?.active && registration.update().catch(() => {});

/** The reader tapped Save or Retry, and so hears how it ends. */
export async function saveNow() {
  rearmWarning();
  await register();
  if (!registration?.active) return;
  reportUpdate("");
  await registration.update().catch(async () => updateFailed(await whyNoWorker()));
}

function watchInstall() {
  const worker = registration?.installing;
  const fail = registration?.active ? updateFailed : failed;
  if (!worker) return;
  if (registration?.active) reportUpdate("");
  worker.onstatechange = () => {
    worker.onstatechange = null;
    if (worker.state !== "redundant") installed();
    // A worker that fails by itself says why. One that the browser ends cannot.
    else if (!lastReport().canRetry) fail({ kind: "stopped" });
  };
}

function installed() {
  hideWarning();
  rearmWarning();
  reportUpdate("");
  offerUpdate();
}

function reload() {
  try {
    carry();
  } catch {
    // Storage is blocked or full, so a changed example starts afresh.
  }
  location.reload();
}

/** Every tab moves to the new build together, unless that would lose its game. */
function leaveOldBuild() {
  if (controlled && (agreed || isAllSaved())) reload();
}

function offerUpdate() {
  if (isOff() || !registration?.waiting || !registration.active) return;
  const update = () => {
    agreed = true;
    if (registration?.waiting) registration.waiting.postMessage("update");
    else reload();
  };
  const text = isAllSaved()
    ? _("New rules are ready. Your scores will stay.")
    : _("New rules are ready. Finish or export your game first: this device cannot save it.");
  notice(text, button(_("Update"), update, "ts-button ts-primary"));
}

function saving(progress = "") {
  hideWarning();
  report("saving", progress);
  // The browser gives no sign when it ends a worker that is already installed.
  clearTimeout(silence);
  silence = setTimeout(() => lastReport().state === "saving" && failed({ kind: "stopped" }), SILENCE_MS);
}

/** @param {Failure} failure */
function failed(failure) {
  const reason = reasonFor(failure);
  report("failed", reason);
  if (failure.kind === "blocked") return; // as in a private window, where Retry would not help
  warn(_("Could not save for offline use. %(reason)s", { reason }), saveNow);
}

/** @param {Failure} failure */
function updateFailed(failure) {
  const reason = reasonFor(failure);
  const text = _("An update could not be saved, so you still have the earlier rules. %(reason)s", { reason });
  reportUpdate(text, { failed: true });
  warn(text, saveNow);
}

/** @param {string[]} without the files that the host refused, which no page or calculator needs */
function ready(without) {
  const names = without.slice(0, NAMES_SHOWN).join(", ");
  const more = without.length - NAMES_SHOWN;
  const few = _("Not saved: %(names)s.", { names });
  const many = _("Not saved: %(names)s and %(more)s more.", { names, more });
  if (more > 0) report("ready", many);
  else report("ready", names && few);
  askToKeep();
}

/** Firefox puts this to the reader, so it is asked once. Installing the site can change the answer. */
function askToKeep() {
  const key = matchMedia("(display-mode: standalone)").matches ? "asked-to-keep:installed" : "asked-to-keep";
  if (!stored(key) && save(key, true)) navigator.storage?.persist?.();
}

/** @param {MessageEvent} message */
function hear({ data, source }) {
  if (isOff()) return; // the old worker may still be finishing something
  const inUse = registration?.active ?? navigator.serviceWorker.controller;
  const percent = Math.min(Math.floor(data.saving * 100), 99);
  if (data.off) {
    report("off");
    leaveOldBuild();
  } else if (inUse && source !== inUse) {
    if (data.failed) updateFailed(data);
    else if (data.saving) reportUpdate(_("Saving an update: %(percent)s%% so far.", { percent }));
  } else if (data.failed) {
    failed(data);
  } else if (data.saving) {
    saving(_("%(percent)s%% so far.", { percent }));
  } else if (data.ready) {
    ready(data.without ?? []);
  }
}

/** On a connection that saves data, the reader is asked once. */
async function askFirst() {
  const size = await import("./size.js").then(({ downloadSize }) => downloadSize()).catch(() => "");
  report("asking", size);
  if (stored("asked-to-save")) return;
  save("asked-to-save", true);
  notice(_("Save the whole site to use with no signal? %(size)s", { size }), button(_("Save"), saveNow));
}

/** The signal, or the reader, is back. */
function resume() {
  if (document.hidden) return;
  if (lastReport().state === "failed") register();
  lookForUpdate();
}

export function saveForOffline() {
  if (!document.querySelector("link[rel=manifest]")) return report("off");
  if (!("serviceWorker" in navigator)) return report("unavailable");
  const workers = navigator.serviceWorker;
  addToHeader(sign);
  workers.addEventListener("message", hear);
  workers.startMessages();

  controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    leaveOldBuild();
    controlled = true;
  });
  addEventListener("online", resume);
  document.addEventListener("visibilitychange", resume);

  const savesData = /** @type {any} */ (navigator).connection?.saveData;
  const start = () => {
    if (savesData && !controlled) askFirst();
    else register().then(lookForUpdate);
  };
  addEventListener("load", () => {
    setTimeout(() => whenQuiet(start), controlled ? 0 : FIRST_VISIT_DELAY_MS);
  });
}
