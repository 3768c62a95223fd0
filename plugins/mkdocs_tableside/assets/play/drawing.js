// Puts a table on show: fitted to the screen, with its move seen to happen and its board turned to the action.
import { hit } from "../lib/dom.js";
import { panTo, setZoom } from "../lib/maps.js";
import { showOutput } from "../lib/output.js";
import { fit } from "./fit.js";
import { piecesOn, showMove } from "./motion.js";

const SMALLEST_TO_TAP = 28; // pixels
const ELBOW_ROOM = 40; // pixels of board that must show round what is ringed
const SMALLEST_TO_READ = 20; // pixels to a map's unit

/**
 * @param {HTMLElement} table
 * @param {HTMLElement} output
 * @param {{html: string, mover: number | null}} drawn `mover` is null unless a move has just been made
 */
export function showTable(table, output, { html, mover }) {
  const before = mover ? piecesOn(table) : [];
  const hadBoard = table.querySelector(".ts-middle .ts-map") !== null;
  showOutput(output, html);
  fit(table);
  if (!hadBoard) zoomIfUnreadable(table);
  followTheAction(table);
  if (mover) showMove(table, before, mover);
}

/** A board that is too large to read whole starts close up. @param {HTMLElement} table */
function zoomIfUnreadable(table) {
  const map = table.querySelector(".ts-middle .ts-map");
  if (!(map instanceof HTMLElement)) return;
  const units = Number(map.style.getPropertyValue("--w"));
  if (map.clientWidth / units < SMALLEST_TO_READ) setZoom(map, true);
}

/** Pans a zoomed board, if what is ringed on it is out of its frame. @param {HTMLElement} table */
function followTheAction(table) {
  const map = table.querySelector(".ts-zoomed");
  const ringed = ["good", "bad", "picked"].map((mark) => [
    ...(map?.querySelectorAll(`[data-mark=${mark}]`) ?? []),
  ]);
  const marked = ringed.find((each) => each.length > 0) ?? [];
  if (!(map instanceof HTMLElement) || !marked[0]) return;
  const frame = map.getBoundingClientRect();
  const isInFrame = marked.some((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const toEdge = Math.min(left - frame.left, frame.right - right, top - frame.top, frame.bottom - bottom);
    return toEdge >= ELBOW_ROOM;
  });
  if (!isInFrame) panTo(map, marked[0]);
}

/**
 * A finger on a space that is too small to be sure of zooms in on it.
 * @param {MouseEvent} event
 * @returns {boolean} whether it did
 */
export function zoomsIn(event) {
  const spot = hit(event, ".ts-map:not(.ts-zoomed) .ts-spot");
  const map = spot?.closest(".ts-map");
  const isFinger = "pointerType" in event && event.pointerType === "touch";
  if (!spot || !(map instanceof HTMLElement) || !isFinger) return false;
  if (Math.max(spot.offsetWidth, spot.offsetHeight) >= SMALLEST_TO_TAP) return false;
  setZoom(map, true);
  panTo(map, spot);
  return true;
}
