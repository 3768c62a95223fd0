// Gets an example ready while it is in view, for a reader who has used a calculator before.
// Nobody has asked for anything yet, so a failure is not shown.
import { diagnose } from "../lib/diagnosis.js";

/** @import {Tool} from "./element.js" */

const SCRIPT = new URL("live.js", import.meta.url);

/** @type {Promise<typeof import("./live.js") | null> | undefined} */
let scripts;

/** A browser remembers a failed import, so none is tried unless the host is there. */
async function loadScripts() {
  return (await diagnose(SCRIPT)) ? null : import("./live.js");
}

function wouldCostData() {
  const savesData = /** @type {any} */ (navigator).connection?.saveData;
  return savesData && document.documentElement.dataset.offline !== "ready";
}

/** @param {Tool} tool */
async function warmUp(tool) {
  scripts ??= loadScripts().catch(() => null);
  const live = await scripts;
  if (live && tool.isConnected) tool.wake(() => new live.LiveTool(tool)).rehearse();
}

/** @param {Tool} tool */
export function warmUpInView(tool) {
  const watcher = new IntersectionObserver((seen) => {
    if (!tool.isConnected) return watcher.disconnect();
    if (!seen.some(({ isIntersecting }) => isIntersecting) || wouldCostData()) return;
    watcher.disconnect();
    warmUp(tool);
  });
  watcher.observe(tool);
  if (!wouldCostData()) return;
  // The page hears that its files are saved only once it has loaded.
  tool.listen(window, "tableside-offline", () => {
    watcher.unobserve(tool);
    watcher.observe(tool);
  });
}
