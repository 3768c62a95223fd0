// A pad's last row, which counts what each player has kept for the end, such as puddings.
import { isComplete } from "./rounds.js";
import { isStarted, seatsWhere } from "./sheet.js";
import { sum } from "./sums.js";

/** @import {Sheet} from "./sheet.js" */

/** @param {Sheet} sheet */
export const typedCounts = (sheet) =>
  sheet.kept.map(sum).map((count) => (count !== null && count < 0 ? NaN : count));

/**
 * Each seat's count: null where it is not known, NaN where what is typed makes no sense.
 * The cards give it only if they were entered for that seat in every round.
 * @param {Sheet} sheet
 */
export function keptCounts(sheet) {
  const played = sheet.rounds.filter(isStarted);
  /** @param {number} n */
  const hasAllCards = (n) =>
    played.length > 0 &&
    played.every(({ last, done }) => last?.scores && (done || !last.awaited.includes(n + 1)));
  return typedCounts(sheet).map(
    (count, n) => count ?? (hasAllCards(n) ? (sheet.closing?.kept[n] ?? null) : null),
  );
}

/** @param {Sheet} sheet */
export const seatsUncounted = (sheet) => seatsWhere(keptCounts(sheet), (count) => !Number.isFinite(count));

/**
 * What the cards have shown so far, for each seat whose whole count is not known. Null for the others.
 * @param {Sheet} sheet
 */
export function countsSoFar(sheet) {
  const hasCards = sheet.rounds.some((round) => round.input && isComplete(round));
  return keptCounts(sheet).map((count, n) =>
    count === null && hasCards ? (sheet.closing?.kept[n] ?? null) : null,
  );
}
