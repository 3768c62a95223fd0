// Draws one game in the history's list.
import { button, make } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { plainName } from "../pad/model/names.js";
import { scoresOf } from "../pad/model/rounds.js";
import { figure, totalOf } from "../pad/model/sums.js";
import { outcome } from "../pad/model/verdict.js";
import { dayOf, hint, isolated } from "./draw.js";
import { totalsOf } from "./model/totals.js";

/** @import {Sheet} from "../pad/model/sheet.js" */

/**
 * @param {Sheet} sheet
 * @param {{isOnPad: boolean, isBeingWorkedOut: boolean, open: (() => void) | null, remove: () => void}} options
 */
export function drawGame(sheet, { isOnPad, isBeingWorkedOut, open, remove }) {
  const marks = [
    isOnPad && !sheet.standing.over ? _("In progress") : "",
    sheet.origin === "bg-stats" ? "BG Stats" : "",
    sheet.ignored ? _("Not counted") : "",
  ];
  const tags = marks
    .filter(Boolean)
    .flatMap((mark) => [" ", make("span", { class: "ts-tag ts-players" }, mark)]);
  const occasion = hint(isolated(sheet.title), `, ${dayOf(sheet.started)}`, ...tags);
  const actions = make("div", { class: "ts-actions" }, button(_("Delete"), remove, "ts-quiet"));
  if (open) actions.append(button(_("Open"), open, "ts-quiet"));
  return make(
    "details",
    { class: "ts-score", "data-key": sheet.id },
    make(
      "summary",
      {},
      make("span", {}, isBeingWorkedOut ? _("Working it out…") : headline(sheet), occasion),
    ),
    make("ol", { class: "ts-steps" }, ...drawSeats(sheet)),
    sheet.note ? make("div", { class: "ts-game-note", dir: "auto" }, sheet.note) : "",
    actions,
  );
}

/** BG Stats names no winner both when the table lost and when none was logged. @param {Sheet} sheet */
const headline = (sheet) =>
  sheet.origin && sheet.standing.winners.length === 0 ? _("No winner") : outcome(sheet);

/** Each seat's rounds and total. @param {Sheet} sheet */
function drawSeats(sheet) {
  const rounds = sheet.rounds.map(scoresOf).filter((scores) => scores.some(Number.isFinite));
  return totalsOf(sheet).map((total, index) => {
    const scores = rounds.map((round) => round[index] ?? NaN);
    const shown = scores.map((score) => (Number.isFinite(score) ? figure(score) : "–")).join(", ");
    // One round that is the total says nothing more.
    const isJustTheTotal = sheet.origin || (scores.length === 1 && scores[0] === total);
    // A game with a last row of counts, such as puddings, adds points for them.
    const added = sheet.closing?.kept.length ? (total ?? 0) - totalOf(scores) : 0;
    const withEnd = added
      ? _("%(rounds)s, and %(points)s at the end", { rounds: shown, points: figure(added) })
      : shown;
    const working = isJustTheTotal ? "" : withEnd;
    const name = make("span", {}, isolated(plainName(sheet, index)), " ", hint(working));
    return make("li", {}, name, make("b", {}, total === null ? "" : figure(total)));
  });
}
