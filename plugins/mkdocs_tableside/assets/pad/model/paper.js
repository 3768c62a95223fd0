// A paper score sheet: the players' counts are the input of the game's one round. What is not entered is left out.
import { isStarted, newRound, seatsWhere } from "./sheet.js";
import { sum } from "./sums.js";

/** @import {PadEntry, PadPlan, Paper, PaperInput} from "../../lib/configs.js" */
/** @import {Sheet} from "./sheet.js" */
/** @typedef {number | string | boolean | string[]} Count a number, a typed sum, a switch or some pieces */
/** @typedef {Record<string, Count | undefined>} Column one player's counts, by input */

/**
 * The paper that a game is on. One that began with typed scores, before its pad had paper, goes on as it was.
 * @param {Sheet} sheet
 * @param {PadPlan} plan
 */
export function paperFor({ rounds }, { entry }) {
  const hasOtherScores = rounds.some(
    (round, index) => isStarted(round) && (index > 0 || round.label || round.typed.some(Boolean)),
  );
  return hasOtherScores ? null : (entry?.paper ?? null);
}

/** @type {(sheet: Sheet, entry: PadEntry) => Column[]} */
export const columnsOf = ({ names, rounds }, { field }) =>
  names.map((_name, n) => rounds[0]?.input?.[field]?.[n] ?? {});

/**
 * What a count comes to: null if it is not entered, and NaN if it makes no sense.
 * @param {PaperInput} input
 * @param {Count | undefined} count
 */
export function countValue({ kind, least, most }, count) {
  if (count === undefined) return null;
  if (kind === "switch") return typeof count === "boolean" ? count : NaN;
  if (kind === "pieces") return Array.isArray(count) ? count : NaN;
  const value = sum(`${count}`);
  return value === null || (value >= least && value <= most) ? value : NaN;
}

/**
 * The counts that make sense, as the tool takes them.
 * @param {Paper} paper
 * @param {Column} column
 * @returns {Column}
 */
export function forTheTool({ inputs }, column) {
  const values = Object.values(inputs).map((input) => [input.name, countValue(input, column[input.name])]);
  return Object.fromEntries(values.filter(([_name, value]) => value !== null && !Number.isNaN(value)));
}

/** @type {(paper: Paper, names: string[]) => PaperInput[]} */
export const inputsNamed = ({ inputs }, names) => names.flatMap((name) => inputs[name] ?? []);

/**
 * Those of these inputs that a player has still to enter, or to correct.
 * @param {Paper} paper
 * @param {Column} column
 * @param {string[]} names
 */
export const missing = (paper, column, names) =>
  inputsNamed(paper, names).filter((input) => {
    const value = countValue(input, column[input.name]);
    return value === null ? !input.optional : Number.isNaN(value);
  });

/** @param {Paper} paper */
const askedOfAll = ({ rows }) => rows.flatMap(({ asks }) => asks);

/** @type {(paper: Paper, columns: Column[]) => number[]} */
export const seatsUnfinished = (paper, columns) =>
  seatsWhere(columns, (column) => missing(paper, column, askedOfAll(paper)).length > 0);

/**
 * The tie-breaks that matter so far, each with the seats that it is between. They stop at one that is unanswered.
 * @param {Paper} paper
 * @param {Column[]} columns
 * @param {number[][]} level who the engine found level before each
 * @returns {{asks: string[], seats: number[], awaited: number[]}[]}
 */
export function tieBreaksAsked(paper, columns, level) {
  if (seatsUnfinished(paper, columns).length > 0) return [];
  const ties = level.map((seats, index) => {
    const asks = paper.ties[index] ?? [];
    const awaited = seats.filter((seat) => missing(paper, columns[seat - 1] ?? {}, asks).length > 0);
    return { asks, seats, awaited };
  });
  const unanswered = ties.findIndex(({ awaited }) => awaited.length > 0);
  return unanswered < 0 ? ties : ties.slice(0, unanswered + 1);
}

/** The seats that the verdict waits for. @type {(paper: Paper, columns: Column[], level: number[][]) => number[]} */
export const awaitedOnPaper = (paper, columns, level) => [
  ...seatsUnfinished(paper, columns),
  ...tieBreaksAsked(paper, columns, level).flatMap(({ awaited }) => awaited),
];

/**
 * @param {Sheet} sheet
 * @param {PadEntry} entry
 * @param {(column: Column, seat: number) => Column} change seats count from 0
 * @returns {Sheet}
 */
function withColumns(sheet, entry, change) {
  const columns = columnsOf(sheet, entry).map(change);
  const isEmpty = columns.every((column) => Object.keys(column).length === 0);
  const [first = newRound(sheet.names), ...others] = sheet.rounds.filter(isStarted).length
    ? sheet.rounds
    : [];
  const input = isEmpty ? null : { [entry.field]: columns };
  return { ...sheet, rounds: [{ ...first, input, done: false }, ...others] };
}

/**
 * @param {Sheet} sheet
 * @param {PadEntry} entry
 * @param {{seat: number, name: string, count: Count}} cell its seat is from 0; empty text clears it
 */
export const withCount = (sheet, entry, { seat, name, count }) =>
  withColumns(sheet, entry, (column, n) => {
    if (n !== seat) return column;
    const { [name]: _old, ...others } = column;
    const isANumber = count === `${sum(`${count}`)}` && Number.isFinite(Number(count));
    return count === "" ? others : { ...others, [name]: isANumber ? Number(count) : count };
  });

/** @param {PaperInput} input */
const nothingOf = ({ kind, least, most }) =>
  ({ number: Math.min(Math.max(least, 0), most), switch: false, pieces: [] })[kind];

/**
 * The players say that every empty cell of the rows is nothing.
 * @type {(sheet: Sheet, entry: PadEntry, paper: Paper) => Sheet}
 */
export const withBlanksFilled = (sheet, entry, paper) =>
  withColumns(sheet, entry, (column) => {
    const blanks = missing(paper, column, askedOfAll(paper)).filter(
      (input) => countValue(input, column[input.name]) === null,
    );
    return { ...column, ...Object.fromEntries(blanks.map((input) => [input.name, nothingOf(input)])) };
  });
