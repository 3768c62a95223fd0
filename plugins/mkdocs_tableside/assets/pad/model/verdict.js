// A game's standing, in words.
import { _, ngettext } from "../../lib/messages.js";
import { seatsUncounted } from "./kept.js";
import { listed, peopleAt } from "./names.js";
import { columnsOf, missing, paperFor } from "./paper.js";
import { rulesFor } from "./plan.js";
import { firstUnfinished, isComplete, roundName } from "./rounds.js";
import { isTouched } from "./sheet.js";
import { isWaiting } from "./standing.js";
import { figure } from "./sums.js";

/** @import {PadPlan} from "../../lib/configs.js" */
/** @import {Sheet} from "./sheet.js" */

/**
 * The score that these seats all have, if they do.
 * @param {Sheet} sheet
 * @param {number[]} seats
 */
function commonScore({ standing }, seats) {
  const [score, ...others] = seats.map((seat) => standing.scores[seat - 1]);
  return score !== undefined && others.every((other) => other === score) ? figure(score) : "";
}

/**
 * Whether these seats are partners, or one seat that holds several people.
 * @param {Sheet} sheet
 * @param {number[]} seats
 */
function isOneTeam(sheet, [first = 0, ...others]) {
  if (others.length === 0) return peopleAt(sheet, first - 1).length > 1;
  const { together, winners } = sheet.closing ?? {};
  return Boolean(together) && `${winners}` === `${[first, ...others]}`;
}

/**
 * A player called "You" takes the same verbs as a team: "You win".
 * @param {Sheet} sheet
 * @param {number[]} seats
 */
const takesPlural = (sheet, seats) => isOneTeam(sheet, seats) || /^you$/i.test(listed(sheet, seats));

/** @param {Sheet} sheet */
function victory(sheet) {
  const { winners } = sheet.standing;
  if (winners.length === 0) return _("Nobody wins");
  const names = listed(sheet, winners);
  // Where the players named the winners, the score was not the reason.
  const score = sheet.chosen ? "" : commonScore(sheet, winners);
  if (takesPlural(sheet, winners)) {
    return score ? _("%(names)s win with %(score)s", { names, score }) : _("%(names)s win", { names });
  }
  if (!score) return ngettext("%(names)s wins", "%(names)s share the win", winners.length, { names });
  return ngettext("%(names)s wins with %(score)s", "%(names)s share the win with %(score)s", winners.length, {
    names,
    score,
  });
}

/** Who won, is level or is ahead; empty if it is too soon to say. @param {Sheet} sheet */
export function verdict(sheet) {
  const { over, tied, ahead } = sheet.standing;
  if (over) return victory(sheet);
  const seats = tied.length > 0 ? tied : ahead;
  if (seats.length === 0) return "";
  const names = listed(sheet, seats);
  const score = commonScore(sheet, seats);
  if (score && takesPlural(sheet, seats)) return _("%(names)s lead with %(score)s", { names, score });
  if (seats.length > 1 && score) return _("%(names)s are level on %(score)s", { names, score });
  if (tied.length > 0) return _("%(names)s are level", { names });
  if (score) return _("%(names)s leads with %(score)s", { names, score });
  const people = takesPlural(sheet, seats) ? 2 : seats.length;
  return ngettext("%(names)s leads", "%(names)s lead", people, { names });
}

/** How a game came out, for a list of games. @param {Sheet} sheet */
export function outcome(sheet) {
  if (isWaiting(sheet)) return _("Waiting for the calculator");
  return sheet.standing.over ? victory(sheet) : _("Unfinished");
}

/**
 * Whether the last row's counts are all that stands between a game and its result.
 * @param {Sheet} sheet
 * @param {PadPlan} plan
 */
export function awaitsCounts(sheet, plan) {
  if (!plan.kept || !sheet.closing) return false;
  const isAllPlayed = sheet.rounds.filter(isComplete).length >= (rulesFor(plan, sheet).rounds ?? Infinity);
  const isAtEnd = sheet.closing.over || sheet.ended || isAllPlayed;
  return isAtEnd && firstUnfinished(sheet) < 0 && seatsUncounted(sheet).length > 0;
}

/**
 * The first row of a paper score sheet that is half entered, which takes no engine to tell.
 * @param {Sheet} sheet
 * @param {PadPlan} plan
 */
export function unfinishedRow(sheet, plan) {
  const paper = paperFor(sheet, plan);
  if (!paper || !plan.entry || !isTouched(sheet) || sheet.standing.over) return "";
  const columns = columnsOf(sheet, plan.entry);
  const row = paper.rows.find(({ asks }) =>
    columns.some((column) => missing(paper, column, asks).length > 0),
  );
  return row ? _("%(round)s is unfinished", { round: row.label }) : "";
}

/**
 * What is half entered; empty if nothing is.
 * @param {Sheet} sheet
 * @param {PadPlan} plan
 */
export function whatIsUnfinished(sheet, plan) {
  if (awaitsCounts(sheet, plan)) return _("%(kept)s are still to count", { kept: plan.kept });
  const index = firstUnfinished(sheet);
  if (index < 0) return "";
  const rules = rulesFor(plan, sheet);
  if (rules.rounds === 1 && !sheet.rounds[index]?.label) return _("The scores are unfinished");
  return _("%(round)s is unfinished", { round: roundName(plan, rules, sheet.rounds[index], index) });
}
