// A round's scores, and whether it is empty, in progress or complete. Only what is entered decides that.
import { _ } from "../../lib/messages.js";
import { remembered } from "./fingerprint.js";
import { isStarted, seatsWhere } from "./sheet.js";
import { sum, totalOf } from "./sums.js";

/** @import {PadPlan, PadRules} from "../../lib/configs.js" */
/** @import {Round, Sheet} from "./sheet.js" */

/** Each seat's score: null where there is none yet, NaN where what is typed makes no sense. */
export const scoresOf = remembered((/** @type {Round} */ round) => {
  const scores = round.typed.map((text, n) => sum(text) ?? toolScore(round, n));
  return round.input ? scores : withTheRest(scores, round.addsUpTo);
});

/**
 * @param {Round} round
 * @param {number} index
 */
function toolScore({ last, done }, index) {
  const score = last?.scores?.[index] ?? null;
  const isOnlyADefault = score === 0 && !done && last?.awaited.includes(index + 1);
  return isOnlyADefault ? null : score;
}

/**
 * Where the scores make a known sum, the last one need not be typed.
 * @param {(number | null)[]} scores
 * @param {number | null} addsUpTo
 */
function withTheRest(scores, addsUpTo) {
  const missing = scores.filter((score) => !Number.isFinite(score));
  if (addsUpTo === null || scores.length < 2 || missing.length !== 1) return scores;
  const rest = addsUpTo - totalOf(scores);
  return rest < 0 ? scores : scores.map((score) => score ?? rest);
}

/** The seats whose scores are not known for sure. */
export const seatsAwaited = remembered((/** @type {Round} */ round) => {
  const doubted = round.done ? [] : (round.last?.awaited ?? []);
  return seatsWhere(scoresOf(round), (score, n) => {
    const isTyped = sum(round.typed[n] ?? "") !== null;
    return !Number.isFinite(score) || (!isTyped && doubted.includes(n + 1));
  });
});

/** @type {(round: Round) => "empty" | "in progress" | "complete"} */
export const stateOf = remembered((round) => {
  if (!isStarted(round)) return "empty";
  return seatsAwaited(round).length > 0 ? "in progress" : "complete";
});

/** @param {Round} round */
export const isComplete = (round) => stateOf(round) === "complete";

/** Whether its input waits for the engine. @param {Round} round */
export const isUnscored = (round) => round.input !== null && round.last === null;

/** Whether the players can make it complete just by saying so. @param {Round} round */
export const canConfirm = (round) =>
  !scoresOf(round).some(Number.isNaN) && (!round.input || Boolean(round.last?.scores));

/** Whether its typed scores cannot make what the rules say that they must. @param {Round} round */
export function isMiscounted(round) {
  if (round.addsUpTo === null || round.input) return false;
  const total = totalOf(scoresOf(round));
  return isComplete(round) ? total !== round.addsUpTo : total > round.addsUpTo;
}

/**
 * The index of the first round that holds the game up, or -1. An empty round is skipped; an empty category is not.
 * @param {Sheet} sheet
 */
export function firstUnfinished({ rounds }) {
  if (!rounds.some(isStarted)) return -1;
  return rounds.findIndex((round) => (round.label ? !isComplete(round) : stateOf(round) === "in progress"));
}

/**
 * Each seat's sum over these rounds.
 * @param {Sheet} sheet
 * @param {Round[]} rounds
 */
export function columnSums(sheet, rounds = sheet.rounds) {
  const rows = rounds.map(scoresOf);
  return sheet.names.map((_name, n) => rows.reduce((total, scores) => total + (scores[n] || 0), 0));
}

/**
 * @param {PadPlan} plan
 * @param {PadRules} rules
 * @param {Round | undefined} round
 * @param {number} index
 */
export function roundName(plan, rules, round, index) {
  if (round?.label) return round.label;
  if (rules.rounds === 1) return _("Score");
  return _("%(round)s %(number)s", { round: plan.round, number: index + 1 });
}

/**
 * Whose cards to carry on with: the first hand that is short, or else the first that the tool waits for.
 * @param {Round | undefined} round
 * @param {{held: number, full: number}[]} hands `full` is Infinity where a hand has no set size
 * @returns {number | undefined} the seat, from 0
 */
export function handToResume(round, hands) {
  if (round?.input && isComplete(round)) return undefined;
  const short = seatsWhere(hands, ({ held, full }) => (Number.isFinite(full) ? held < full : held === 0));
  const awaited = round ? seatsAwaited(round) : [];
  // A tool that waits for everyone does not know whose cards are missing.
  const [seat] = short.length > 0 || awaited.length === hands.length ? short : awaited;
  return seat === undefined ? undefined : seat - 1;
}
