// Custom elements start and stop themselves, so instant navigation needs few hooks.
import { Ask } from "./ask.js";
import { openLink } from "./links.js";
import { indexOnDemand, mendTheme, widthWatches } from "./material.js";
import { keepNavigationInstant, revealTargets } from "./navigation.js";
import { Ready, saveForOffline } from "./offline.js";
import { Picker } from "./picker.js";
import { Shelf } from "./shelf.js";
import { Switch } from "./switch.js";
import { Tool } from "./tool.js";

// The switch goes first: the others ask it which variants are on.
customElements.define("tableside-switch", Switch);
customElements.define("tableside-picker", Picker);
customElements.define("tableside-tool", Tool);
customElements.define("tableside-shelf", Shelf);
customElements.define("tableside-ask", Ask);
customElements.define("tableside-ready", Ready);
document.documentElement.classList.add("ts-js");
keepNavigationInstant();
revealTargets();
indexOnDemand();
saveForOffline();

function onEachPage() {
  // A script in the head of a page that was navigated to in place does not run by itself.
  for (const script of document.querySelectorAll("script[data-tableside]"))
    import(/** @type {HTMLScriptElement} */ (script).src);
  mendTheme();
  openLink();
}

const pages = /** @type {any} */ (window).document$;
if (pages) {
  pages.subscribe(widthWatches());
  pages.subscribe(() => setTimeout(onEachPage));
} else onEachPage();
addEventListener("hashchange", openLink);
