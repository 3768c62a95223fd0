// The entry for pages with a score pad.
import "./tools.js";
import { hit } from "../lib/dom.js";
import { whenQuiet } from "../lib/quiet.js";
import { Pad } from "../pad/element.js";

customElements.define("tableside-pad", Pad);

// A pad's history is folded away, so the pad does not wait for its scripts.
const loadHistory = () => import("./history.js");
addEventListener("click", (event) => hit(event, "details:has(> tableside-history)") && loadHistory());
setTimeout(() => whenQuiet(loadHistory));
