// The entry for every page. Its elements start and stop themselves, so navigation needs few hooks.

import { Ask } from "../ask/element.js";
import { followDeploy, reloadForNewBuild, SCRIPTS } from "../engine/deploys.js";
import { all, Part } from "../lib/dom.js";
import { workMaps } from "../lib/maps.js";
import { revealTargets } from "../lib/reveal.js";
import { Lookup } from "../lookup/element.js";
import { Entries } from "../lookup/entries.js";
import { returnToPlace } from "../lookup/places.js";
import { Terms } from "../lookup/terms.js";
import { keepNavigationInstant, onEachPage } from "../material/instant.js";
import { mendTheme } from "../material/patches.js";
import { mendScrolling } from "../material/scroll.js";
import { tuneSearch } from "../material/search.js";
import { saveForOffline } from "../offline/register.js";
import { Rulings } from "../rulings/element.js";
import { Setup } from "../setup/element.js";
import { openLink } from "../share/open-link.js";
import { Switch } from "../switch/element.js";
import { Tool } from "../tool/element.js";

document.documentElement.classList.add("ts-js"); // before any element measures the page
// The switch goes first: the others ask it which variants are on.
customElements.define("tableside-switch", Switch);
customElements.define("tableside-picker", class extends Part {}); // a tool's form works it
customElements.define("tableside-setup", Setup);
customElements.define("tableside-tool", Tool);
customElements.define("tableside-ask", Ask);
customElements.define("tableside-entries", Entries);
customElements.define("tableside-terms", Terms);
customElements.define("tableside-term", class extends HTMLElement {}); // its taps go to the one above
customElements.define("tableside-lookup", Lookup);
customElements.define("tableside-rulings", Rulings);
keepNavigationInstant();
mendScrolling();
revealTargets();
workMaps();
tuneSearch();
saveForOffline();

const entriesOfPage = () => all(document, "script[data-tableside]", HTMLScriptElement).map(({ src }) => src);

/**
 * A script in the head of a page that was navigated to in place does not run by itself.
 * Each is taken from the running build, as two builds cannot define the same elements.
 */
function loadEntries() {
  const names = entriesOfPage().map((address) => address.slice(address.lastIndexOf("/") + 1));
  return Promise.all(names.map((name) => import(`./${name}`)));
}

/** A shared link is for a pad or for a tool. */
const loadLinked = () => Promise.all([loadEntries(), import("../tool/waking.js")]);

onEachPage(() => {
  const isOtherBuild = entriesOfPage().some((address) => !address.startsWith(SCRIPTS.href));
  if (isOtherBuild && reloadForNewBuild()) return;
  loadEntries();
  mendTheme();
  returnToPlace();
  openLink(loadLinked);
});
addEventListener("hashchange", () => openLink(loadLinked));
// A script that is loaded on demand may have gone with its build.
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof TypeError) followDeploy();
});
