// The entry for pages with a score pad. Its history is folded away, so the pad does not wait for those scripts.
import "./tools.js";
import { followDeploy } from "../engine/deploys.js";
import { diagnose, REASONS } from "../lib/diagnosis.js";
import { all, hit } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { whenQuiet } from "../lib/quiet.js";
import { Pad } from "../pad/element.js";

const HISTORY = new URL("history.js", import.meta.url);

/**
 * A browser remembers a failed import, so none is tried unless the host is there.
 * @returns {Promise<keyof typeof REASONS | undefined>} why it failed, if it did
 */
async function loadHistory() {
  if (customElements.get("tableside-history")) return undefined;
  try {
    const cause = await diagnose(HISTORY);
    if (!cause) await import(HISTORY.href);
    return cause;
  } catch {
    return "unloaded";
  }
}

async function showHistory() {
  const cause = await loadHistory();
  if (!cause) return;
  if (cause !== "lost") followDeploy();
  for (const status of all(document, "tableside-history > .ts-status")) {
    status.textContent = _("The history could not be loaded. %(reason)s", { reason: REASONS[cause] });
  }
}

customElements.define("tableside-pad", Pad);
addEventListener("click", (event) => hit(event, "details:has(> tableside-history)") && showHistory());
setTimeout(() => whenQuiet(loadHistory));
