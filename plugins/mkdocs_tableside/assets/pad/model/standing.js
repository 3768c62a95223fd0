// Who is ahead in a game, and whether it is over. Only a complete game has a winner, unless the players name one.
import { counted } from "./counters.js";
import { seatsUncounted } from "./kept.js";
import { closingKey, roundKey, standingKey } from "./keys.js";
import { rulesFor } from "./plan.js";
import { columnSums, firstUnfinished, isComplete, isUnscored, scoresOf } from "./rounds.js";
import { NO_STANDING, roundsInUse, seatsWhere } from "./sheet.js";

/** @import {PadPlan, PadRules} from "../../lib/configs.js" */
/** @import {Closing, Round, Sheet, Standing} from "./sheet.js" */

/**
 * What the rules make of a game, before the players have their say.
 * @typedef {object} Position
 * @property {number[]} scores
 * @property {number[]} [ahead] absent while something is half entered
 * @property {boolean} [isAtEnd]
 * @property {boolean} [together] whether those ahead win together, and so are not in a tie
 * @property {boolean} [waits] for the engine
 */

/** @param {Sheet} sheet */
export const isWaiting = ({ standing }) => standing.for === "";

/**
 * A game with its answers brought up to date. A finished one keeps its result until an entry changes.
 * @param {Sheet} sheet
 * @param {PadPlan} plan
 * @returns {Sheet}
 */
export function settled(sheet, plan) {
  if (sheet.standing.over && sheet.standing.for === standingKey(sheet)) return sheet;
  const rules = rulesFor(plan, sheet);
  const rounds = roundsInUse(sheet).map((round) => withHoldingAnswer(round, sheet, rules));
  const holds = sheet.closing?.for === closingKey({ ...sheet, rounds });
  const next = { ...sheet, rounds, closing: holds ? sheet.closing : null };
  return { ...next, standing: standingOf(next, byTheRules(next, plan, rules), rules) };
}

/**
 * A finished game whose result comes from elsewhere, and stands as it is given.
 * @param {Sheet} sheet
 * @param {{scores: number[], winners: number[]}} result
 * @returns {Sheet}
 */
export const recorded = (sheet, { scores, winners }) => ({
  ...sheet,
  standing: { ...NO_STANDING, scores, winners, over: true, for: standingKey(sheet) },
});

/**
 * @param {Round} round
 * @param {Sheet} sheet
 * @param {PadRules} rules
 */
function withHoldingAnswer(round, sheet, { adds_up_to: addsUpTo }) {
  const last = round.last && round.last.for === roundKey(sheet, round) ? round.last : null;
  const isAsItWas = last === round.last && (addsUpTo ?? null) === round.addsUpTo;
  return isAsItWas ? round : { ...round, last, addsUpTo: addsUpTo ?? null };
}

/**
 * @param {Sheet} sheet
 * @param {Position} position
 * @param {PadRules} rules
 * @returns {Standing}
 */
function standingOf(sheet, { scores, ahead, isAtEnd, together, waits }, rules) {
  const open = { ...NO_STANDING, scores, for: standingKey(sheet) };
  if (sheet.chosen) return { ...open, over: true, winners: sheet.chosen };
  if (waits) return { ...open, for: "" };
  if (!ahead) return open;
  if (!isAtEnd) return { ...open, ahead };
  if (ahead.length < 2 || together || rules.ties === "shared") return { ...open, over: true, winners: ahead };
  const { tieBreak } = sheet;
  if (tieBreak && `${tieBreak.among}` === `${ahead}`)
    return { ...open, over: true, winners: tieBreak.winners };
  return { ...open, tied: ahead };
}

/**
 * @param {Sheet} sheet
 * @param {PadPlan} plan
 * @param {PadRules} rules
 * @returns {Position}
 */
function byTheRules(sheet, plan, rules) {
  if (sheet.kind === "counters") {
    const { scores, winners } = counted(sheet, rules);
    return winners ? { scores, ahead: winners, isAtEnd: true } : { scores };
  }
  const scores = columnSums(sheet);
  // Until the engine has counted them, sums must not pass for totals of another kind.
  const meanwhile = rules.total ? [] : scores;
  if (sheet.rounds.some(isUnscored)) return { scores: meanwhile, waits: true };
  if (!sheet.rounds.some(isComplete)) return { scores: meanwhile };
  if (!plan.closes) return summed(sheet, scores, plan, rules);
  if (!sheet.closing) return { scores: meanwhile, waits: true };
  return closed(sheet, sheet.closing, plan, rules) ?? { scores: meanwhile };
}

/**
 * @param {Sheet} sheet
 * @param {Closing} closing
 * @param {PadPlan} plan
 * @param {PadRules} rules
 * @returns {Position | null} null if the engine's totals are not for the game as it stands
 */
function closed(sheet, { scores, winners, over, together }, plan, rules) {
  if (!scores) return null;
  if (firstUnfinished(sheet) >= 0) return rules.total ? { scores } : null;
  const isAtEnd = over || sheet.ended;
  if (isAtEnd && plan.kept && seatsUncounted(sheet).length > 0) return null;
  const isSharedByTheRules = over && rules.ties !== "broken";
  return { scores, ahead: winners, isAtEnd, together: together || isSharedByTheRules };
}

/**
 * @param {Sheet} sheet
 * @param {number[]} scores
 * @param {PadPlan} plan
 * @param {PadRules} rules
 * @returns {Position}
 */
function summed(sheet, scores, plan, rules) {
  if (firstUnfinished(sheet) >= 0) return { scores };
  const played = sheet.rounds.filter(isComplete);
  const ahead = leaders(scores, rules);
  const earlier = earlierEnd(sheet, rules);
  const isAtTarget = reachesTarget(scores, rules) && (!earlier || `${earlier.winner}` === `${ahead}`);
  const hasEveryRow = Boolean(played[0]?.label) || played.length >= (rules.rounds ?? Infinity);
  const isAtEnd = sheet.ended || isAtTarget || hasEveryRow;
  const winners = rules.rounds === 1 && played[0] ? toolWinners(played[0], ahead, rules) : [];
  if (winners.length === 0) return { scores, ahead, isAtEnd };
  // On paper, the tool has been through every tie-break.
  const isSharedByTheRules = Boolean(plan.entry?.paper) && !rules.ties;
  const together = isSharedByTheRules || winners.some((seat) => !ahead.includes(seat));
  return { scores, ahead: winners, isAtEnd, together };
}

/**
 * The tool's winners of a game of one round. None if a typed score has changed who is in front, or made the tie.
 * @param {Round} round
 * @param {number[]} ahead
 * @param {PadRules} rules
 */
function toolWinners(round, ahead, rules) {
  const { last, done } = round;
  if (!last?.scores || `${leaders(last.scores, rules)}` !== `${ahead}`) return [];
  /** @param {number} seat */
  const isAsScored = (seat) =>
    scoresOf(round)[seat - 1] === last.scores?.[seat - 1] && (done || !last.awaited.includes(seat));
  return ahead.length === 1 || ahead.every(isAsScored) ? (last.winners ?? []) : [];
}

/**
 * @param {number[]} scores
 * @param {PadRules} rules
 */
function leaders(scores, { wins } = {}) {
  const best = wins === "low" ? Math.min(...scores) : Math.max(...scores);
  return seatsWhere(scores, (score) => score === best);
}

/**
 * @param {number[]} scores
 * @param {PadRules} rules
 */
const reachesTarget = (scores, { target }) => Math.max(...scores) >= (target ?? Infinity);

/**
 * The round in which the target ended the game, if more were entered after it.
 * @param {Sheet} sheet
 * @param {PadRules} rules
 * @returns {{index: number, winner: number} | null}
 */
export function earlierEnd(sheet, rules) {
  if (!rules.target || sheet.rounds[0]?.label) return null;
  const lastPlayed = sheet.rounds.findLastIndex(isComplete);
  let totals = sheet.names.map(() => 0);
  for (const [index, round] of sheet.rounds.entries()) {
    if (index >= lastPlayed) break;
    const scores = scoresOf(round);
    totals = totals.map((total, n) => total + (scores[n] || 0));
    if (!reachesTarget(totals, rules)) continue;
    const [winner, level] = leaders(totals, rules);
    if (winner && !level) return { index, winner };
  }
  return null;
}
