// Draws the cards as large as the table has room for, so that nothing scrolls.
import { all } from "../lib/dom.js";

// Few steps, so that cards keep their size from one move to the next.
const HAND_SIZES = [2, 1.7, 1.45, 1.2, 1];
const TABLE_SIZES = [3, 2.4, 2, 1.7, 1.4, 1.2, 1, 0.85, 0.7];
const PHONE_WIDTH = 600; // pixels
const HAND_SHARE = 0.25; // of the table's height

/** @param {Element} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** @param {HTMLElement} row */
const wraps = (row) => new Set(all(row, ":scope > *").map((item) => item.offsetTop)).size > 1;

/**
 * Sets a custom property to the first size that fits, or else the last.
 * @param {HTMLElement} table
 * @param {string} property
 * @param {number[]} sizes
 * @param {(size: number) => boolean} fits
 */
function shrink(table, property, sizes, fits) {
  for (const size of sizes) {
    table.style.setProperty(property, `${size}`);
    if (fits(size)) return;
  }
}

/** @param {HTMLElement} table */
export function fit(table) {
  const hand = table.querySelector(".ts-hand");
  const boxes = all(table, ".ts-middle, .ts-rivals");
  const pictures = all(table, ".ts-middle .ts-row:not(:has(button))");
  const largest = largestOn(table);
  const isRoomy = () => ![table, ...boxes].some(overflows);
  const isHandSmall = () => !hand || hand.getBoundingClientRect().height <= table.clientHeight * HAND_SHARE;
  const handSizes = HAND_SIZES.filter((size) => size <= largest.hand);
  const tableSizes = TABLE_SIZES.filter((size) => size <= largest.table);
  table.style.setProperty("--ts-table-size", "1");
  const crowdsABoard = () => largest.table === 1 && hand instanceof HTMLElement && wraps(hand);
  shrink(table, "--ts-hand-size", handSizes, () => isHandSmall() && isRoomy() && !crowdsABoard());
  // A row is wrapped only once its cards are at their usual size, and never beside a board.
  const mayWrap = (/** @type {number} */ size) => size <= 1 && largest.table > 1;
  shrink(
    table,
    "--ts-table-size",
    tableSizes,
    (size) => isRoomy() && (mayWrap(size) || !pictures.some(wraps)),
  );
}

/** A board wants all the room that it can get. @param {HTMLElement} table */
function largestOn(table) {
  const hasBoard = table.querySelector(".ts-middle .ts-map") !== null;
  if (table.clientWidth < PHONE_WIDTH) return hasBoard ? { hand: 1.2, table: 1 } : { hand: 2, table: 1.7 };
  return { hand: 2, table: hasBoard ? 1 : 3 };
}
