// Opens a sheet over a long page. A modal dialog has the browser restyle all that lies behind it,
// so what is out of view is left out for as long as the sheet is open.
import { all } from "../lib/dom.js";
import { articleOf } from "./parts.js";

const BLOCKS = ".md-content__inner > *";
const MENU = ".md-sidebar--primary";
const LEFT_OUT = "data-left-out";

/** @param {string} selector */
const shown = (selector) => all(document, selector).filter((part) => part.offsetHeight > 0);

/** @param {Element} part */
function isInView(part) {
  const { top, right, bottom } = part.getBoundingClientRect();
  return top < innerHeight && right > 0 && bottom > 0;
}

/** Notes the reader's place, and gives the way back to it. */
function markPlace() {
  const first = shown(BLOCKS).find(isInView);
  const topOfFirst = () => (first?.offsetHeight ? first.getBoundingClientRect().top : undefined);
  const before = topOfFirst() ?? 0;
  return () => {
    const moved = (topOfFirst() ?? before) - before;
    if (moved) scrollBy({ top: moved, behavior: "instant" });
  };
}

/**
 * @param {HTMLDialogElement} sheet
 * @param {() => void} fill is called once the page has been measured
 */
export function openSheet(sheet, fill) {
  if (sheet.open) return fill();
  const article = articleOf(document);
  const { height } = article.getBoundingClientRect();
  const outOfView = shown(`${BLOCKS}, ${MENU}`).filter((part) => !isInView(part) && !part.contains(sheet));
  const backToPlace = markPlace();
  fill();
  for (const part of outOfView) part.toggleAttribute(LEFT_OUT, !sheet.contains(part));
  article.style.height = `${height}px`; // or Material would measure every heading again
  sheet.showModal();
  backToPlace(); // a block that is left out has other margins
  const openedAt = scrollY;

  /** @param {() => void} thenScroll */
  const putBack = (thenScroll) => {
    for (const part of outOfView) part.removeAttribute(LEFT_OUT);
    article.style.height = "";
    thenScroll();
  };
  // The heights that were kept are wrong once the phone is turned.
  const upright = matchMedia("(orientation: portrait)");
  upright.onchange = () => putBack(backToPlace);
  const closed = () => {
    upright.onchange = null;
    putBack(scrollY === openedAt ? backToPlace : markPlace()); // a link may have led elsewhere
  };
  sheet.addEventListener("close", closed, { once: true });
}
