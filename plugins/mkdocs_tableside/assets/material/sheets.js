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

/** Notes the reader's place. Gives a function that tells how far that has moved since. */
function markPlace() {
  const first = shown(BLOCKS).find(isInView);
  const before = first?.getBoundingClientRect().top ?? 0;
  return () => (first?.offsetHeight ? first.getBoundingClientRect().top - before : 0);
}

/** @param {number} moved */
const follow = (moved) => scrollBy({ top: moved, behavior: "instant" });

/**
 * @param {HTMLDialogElement} sheet
 * @param {() => void} fill is called once the page has been measured
 */
export function openSheet(sheet, fill) {
  if (sheet.open) return fill();
  const article = articleOf(document);
  const { height } = article.getBoundingClientRect();
  const outOfView = shown(`${BLOCKS}, ${MENU}`).filter((part) => !isInView(part) && !part.contains(sheet));
  const movedSinceOpening = markPlace();
  fill();
  for (const part of outOfView) part.toggleAttribute(LEFT_OUT, !sheet.contains(part));
  article.style.height = `${height}px`; // or Material would measure every heading again
  sheet.showModal();
  follow(movedSinceOpening()); // a block that is left out has other margins

  /** @param {() => number} moved */
  const putBack = (moved) => {
    for (const part of outOfView) part.removeAttribute(LEFT_OUT);
    article.style.height = "";
    follow(moved());
  };
  // The heights that were kept are wrong once the phone is turned.
  const upright = matchMedia("(orientation: portrait)");
  upright.onchange = () => putBack(movedSinceOpening);
  const closed = () => {
    upright.onchange = null;
    const isElsewhere = Math.abs(movedSinceOpening()) > 1; // as after a link
    putBack(isElsewhere ? markPlace() : movedSinceOpening);
  };
  sheet.addEventListener("close", closed, { once: true });
}
