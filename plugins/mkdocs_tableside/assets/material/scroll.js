// Where a page opens. Material keeps the reader's place in the history's state, and three things can spoil that.

import { MATERIAL_IS_KNOWN } from "../lib/build.js";
import { hit } from "../lib/dom.js";

/** @typedef {{subscribe(onPage: () => void): void}} Pages */

export function mendScrolling() {
  const pages = /** @type {{document$?: Pages}} */ (window).document$;
  if (!MATERIAL_IS_KNOWN || !pages) return;
  openPagesAtTheirTop(pages);
  goBackToThePlace(pages);
  addEventListener("click", leaveTheSearch, { capture: true });
}

/**
 * Material notes the place 100 ms after scrolling stops. A link tapped within that time would open as far down.
 * @param {Pages} pages
 */
function openPagesAtTheirTop(pages) {
  let followed = "";
  /** @param {Event} click */
  const note = (click) => {
    const link = hit(click, "a[href]");
    if (link instanceof HTMLAnchorElement) followed = link.pathname;
  };
  addEventListener("click", note, { capture: true });
  addEventListener("popstate", () => (followed = ""));
  pages.subscribe(() => {
    if (followed !== location.pathname) return;
    followed = "";
    if (history.state === null) return;
    history.replaceState(null, "");
    scrollTo(0, 0);
    if (location.hash) location.replace(location.hash); // only a `:target` is kept clear of the header
  });
}

/**
 * If the page that is left scrolls while the earlier one is on its way, Material notes that as the earlier one's place.
 * @param {Pages} pages
 */
function goBackToThePlace(pages) {
  /** @type {{path: string, y?: number} | null} */
  let place = null;
  addEventListener("popstate", ({ state }) => (place = { path: location.pathname, y: state?.y }));
  pages.subscribe(() => {
    if (place?.path === location.pathname && place.y !== undefined) scrollTo(0, place.y);
    place = null;
  });
}

/**
 * On a phone, Material holds the page at its top during a search, and scrolls back 100 ms after it.
 * By then the result's page may be there, so the page is let go first.
 * @param {Event} click
 */
function leaveTheSearch(click) {
  const { body } = document;
  if (!body.hasAttribute("data-md-scrolllock") || !hit(click, "a.md-search-result__link")) return;
  const place = -Number.parseInt(body.style.top, 10);
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  scrollTo(0, place);
  dispatchEvent(new Event("scroll")); // so that Material knows of it before it follows the link
}
