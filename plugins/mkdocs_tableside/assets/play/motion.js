// Lets each move be seen: a card slides from where it lay, or else comes from whoever moved.
import { all } from "../lib/dom.js";

const FLIGHT = { duration: 400, easing: "ease-out" };
const LOOK_MS = 300; // to take in a move, once it has landed

/** @typedef {{face: HTMLElement, look: string, zone: Element | null, box: DOMRect}} Lying */

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** How long one move stays on show before the computer makes the next. */
export const pace = () => LOOK_MS + (isCalm() ? 0 : FLIGHT.duration + LOOK_MS);

/** @param {Element | null} zone */
const nameOf = (zone) => zone?.getAttribute("data-seat") ?? zone?.className;

/** @param {HTMLElement} table @returns {Lying[]} */
export const piecesOn = (table) =>
  all(table, ".ts-item > .ts-face:not(.ts-chip)").map((face) => ({
    face,
    look: face.outerHTML,
    zone: face.closest(".ts-place, .ts-zone"),
    box: face.getBoundingClientRect(),
  }));

/**
 * @param {HTMLElement} table
 * @param {Lying[]} before
 * @param {number | null} mover the seat that made the move
 */
export function showMove(table, before, mover) {
  const place = table.querySelector(`.ts-place[data-seat="${mover}"]`);
  place?.setAttribute("data-moved", "");
  if (isCalm()) return;
  const left = [...before];
  /** @param {(old: Lying) => boolean} isIt */
  const take = (isIt) => {
    const index = left.findIndex(isIt);
    return index < 0 ? undefined : left.splice(index, 1)[0]?.box;
  };
  // Those that stayed in their zone are matched first, so that a twin elsewhere is not taken for them.
  const pieces = piecesOn(table).map((now) => ({
    now,
    stayedAt: take((old) => old.look === now.look && nameOf(old.zone) === nameOf(now.zone)),
  }));
  for (const { now, stayedAt } of pieces) {
    const isPlayed = now.zone?.matches(".ts-middle *");
    const from =
      stayedAt ?? take((old) => old.look === now.look) ?? (isPlayed && place?.getBoundingClientRect());
    if (from) fly(now, from);
    else now.face.animate({ scale: [0.4, 1], opacity: [0, 1] }, FLIGHT);
  }
}

/** @param {Lying} piece @param {DOMRect} from */
function fly({ face, box }, from) {
  const zoom = box.width / face.offsetWidth || 1;
  const x = (from.x + from.width / 2 - box.x - box.width / 2) / zoom;
  const y = (from.y + from.height / 2 - box.y - box.height / 2) / zoom;
  if (Math.hypot(x, y) > 2) face.animate({ translate: [`${x}px ${y}px`, "0px 0px"] }, FLIGHT);
}
