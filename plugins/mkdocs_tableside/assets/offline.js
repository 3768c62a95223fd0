// Saves the whole site in the background, says when it is ready, and offers updates.
import { button, make, one, Part, SITE } from "./dom.js";
import { notice } from "./notice.js";
import { isAllSaved, save, stored } from "./storage.js";

const root = document.documentElement;
const sign = make("span", { class: "ts-sign", role: "img" });
const WORDS = {
  unavailable: [
    "Not saved for offline use",
    "That needs https. Everything else works while you are connected.",
  ],
  off: ["Not saved for offline use", "This copy of the site was built without it."],
  asking: ["Not saved yet", "Saving takes about 9 MB."],
  saving: ["Saving for offline use…", "Keep this page open for a moment."],
  ready: ["Ready to use offline", "Every page and calculator works on this device with no signal."],
  failed: ["Could not save for offline use", ""],
};
let detail = "";
/** Whether Update was tapped in this tab. */
let agreed = false;

/** @param {keyof typeof WORDS} state */
function report(state, more = "") {
  root.dataset.offline = state;
  detail = more;
  sign.title = sign.ariaLabel = WORDS[state][0] ?? "";
  dispatchEvent(new Event("tableside-offline"));
}

async function register() {
  const workers = navigator.serviceWorker;
  if (!workers.controller) report("saving");
  const registration = await workers.register(new URL("sw.js", SITE)).catch(() => workers.getRegistration());
  if (!registration) return report("failed", "The browser would not start saving.");
  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const update = () => {
      agreed = true;
      if (registration.waiting) registration.waiting.postMessage("update");
      else location.reload();
    };
    const scores = isAllSaved()
      ? "Your scores will stay."
      : "Finish or export your game first: this device cannot save it.";
    notice(`New rules are ready. ${scores}`, button("Update", update, "ts-button ts-primary"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  document.onvisibilitychange = () => !document.hidden && registration.update().catch(() => {});
  if (workers.controller) registration.update().catch(() => {});
  (await workers.ready).active?.postMessage("check");
}

/** @param {MessageEvent} message */
function hear({ data, source }) {
  const workers = navigator.serviceWorker;
  if (workers.controller && source !== workers.controller) {
    // An update is being saved, and the build in use is still whole.
    if (data.failed)
      notice(`An update could not be saved, so you still have the earlier rules. ${data.failed}`);
  } else if (data.failed) report("failed", data.failed);
  else if (data.saving) report("saving", `${Math.round(data.saving * 100)}% so far.`);
  else if (data.ready) {
    report("ready");
    navigator.storage?.persist?.();
  }
}

export function saveForOffline() {
  if (!document.querySelector("link[rel=manifest]")) return report("off");
  if (!("serviceWorker" in navigator)) return report("unavailable");
  const workers = navigator.serviceWorker;
  document.querySelector(".md-header__title")?.after(sign);
  workers.addEventListener("message", hear);
  workers.startMessages();
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // Every tab moves to the new build together, unless that would lose its game.
    if (controlled && (agreed || isAllSaved())) location.reload();
    controlled = true;
  });
  addEventListener("online", () => root.dataset.offline === "failed" && register());
  const frugal = /** @type {any} */ (navigator).connection?.saveData;
  const start = () => {
    if (controlled || !frugal) return register();
    report("asking");
    if (stored("asked-to-save")) return;
    save("asked-to-save", true);
    notice("Save the whole site to use with no signal? It takes about 9 MB.", button("Save", register));
  };
  // Reading, and a calculator that is starting, come first.
  const starting = "[data-state=waiting], .ts-calculator[data-state=static]";
  const whenQuiet = () => (document.querySelector(starting) ? setTimeout(whenQuiet, 500) : start());
  addEventListener("load", () => setTimeout(whenQuiet, controlled ? 0 : 1500));
}

/** <tableside-ready>: the ready check, and the site's QR code. */
export class Ready extends Part {
  async connectedCallback() {
    const draw = () => {
      const state = /** @type {keyof typeof WORDS} */ (root.dataset.offline ?? "saving");
      const [headline = "", hint = ""] = WORDS[state];
      const retry = state === "failed" || state === "asking" ? [button("Save now", register)] : [];
      one(this, ".ts-headline").textContent = headline;
      one(this, ".ts-headline").classList.toggle("ts-refused", state !== "ready");
      one(this, ".ts-hint").replaceChildren(`${hint} ${detail} `, ...retry);
    };
    this.listen(window, "tableside-offline", draw);
    draw();
    const { qrCode } = await import("./share.js");
    one(this, ".ts-code").replaceChildren(qrCode(SITE.href), SITE.href);
  }
}
