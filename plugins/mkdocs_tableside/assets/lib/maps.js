// What a map does beyond its drawing: zooming, the arrow keys, and pieces that are seen to move.
import { all, hit, one } from "./dom.js";

/** @typedef {Map<string, DOMPoint>} Places where each token stands, by its id, in its drawing's units */

const SLIDE = { duration: 450, easing: "ease-in-out" };
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Those on show. @param {ParentNode} root */
const tokensIn = (root) =>
  all(root, ".ts-map [data-id]", SVGGElement).filter((token) => token.getClientRects().length > 0);

/** @param {SVGGElement} token */
function placeOf(token) {
  const { e, f } = token.transform.baseVal.getItem(0).matrix;
  return new DOMPoint(e, f);
}

/** @param {ParentNode} root @returns {Places} */
export const placesIn = (root) =>
  new Map(tokensIn(root).map((token) => [token.dataset.id ?? "", placeOf(token)]));

/**
 * Brings each token from where it stood.
 * @param {Places} places
 * @param {ParentNode} root
 */
export function slideFrom(places, root) {
  if (places.size === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const token of tokensIn(root)) {
    const now = placeOf(token);
    const { x, y } = places.get(token.dataset.id ?? "") ?? now;
    if (x === now.x && y === now.y) continue;
    token.animate({ translate: [`${x - now.x}px ${y - now.y}px`, "0px 0px"] }, SLIDE);
  }
}

/** @param {HTMLElement} map @param {boolean} isZoomed */
export function setZoom(map, isZoomed) {
  map.classList.toggle("ts-zoomed", isZoomed);
  map.querySelector(".ts-zoom")?.setAttribute("aria-pressed", `${isZoomed}`);
}

/** Gives a function that zooms and pans the maps as they are now, once they are redrawn. @param {HTMLElement} root */
export function keepZoom(root) {
  const views = all(root, ".ts-map").map((map) => {
    if (!map.matches(".ts-zoomed")) return null;
    const { scrollLeft, scrollTop } = one(map, ".ts-frame");
    return { left: scrollLeft, top: scrollTop };
  });
  return () => {
    for (const [index, map] of all(root, ".ts-map").entries()) {
      const view = views[index];
      if (!view) continue;
      setZoom(map, true);
      one(map, ".ts-frame").scrollTo(view);
    }
  };
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Pans a map's frame, and not the page.
 * @param {HTMLElement} map
 * @param {Element} target
 */
export function panTo(map, target) {
  const frame = one(map, ".ts-frame");
  const [from, to] = [centreOf(frame), centreOf(target)];
  frame.scrollBy(to.x - from.x, to.y - from.y);
}

/** @param {Event} event */
function zoom(event) {
  const map = hit(event, ".ts-zoom")?.parentElement;
  if (!map) return;
  setZoom(map, !map.matches(".ts-zoomed"));
  const marked =
    map.querySelector("[data-mark=picked]") ?? map.querySelector("[data-mark=bad], [data-mark=good]");
  panTo(map, marked ?? one(map, ".ts-canvas"));
}

/** An arrow key goes to the nearest button that lies that way. @param {KeyboardEvent} event */
function step(event) {
  const here = hit(event, ".ts-spot");
  const direction = DIRECTIONS[event.key];
  if (!here?.parentElement || !direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const from = centreOf(here);
  const ahead = all(here.parentElement, ".ts-spot").flatMap((spot) => {
    const to = centreOf(spot);
    const along = (to.x - from.x) * direction[0] + (to.y - from.y) * direction[1];
    const aside = Math.abs((to.x - from.x) * direction[1] + (to.y - from.y) * direction[0]);
    return along > 1 ? [{ spot, cost: along + 2 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.spot.focus();
}

/** Tab leaves a map from wherever the focus is. @param {Event} event */
function moveTabStop(event) {
  const here = hit(event, ".ts-spot");
  if (!here?.parentElement) return;
  for (const spot of all(here.parentElement, ".ts-spot")) spot.tabIndex = spot === here ? 0 : -1;
}

export function workMaps() {
  addEventListener("click", zoom);
  addEventListener("keydown", step);
  addEventListener("focusin", moveTabStop);
}
