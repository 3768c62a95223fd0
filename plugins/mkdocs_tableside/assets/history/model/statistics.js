// Wins, plays and best scores, by person and by game.
import { _ } from "../../lib/messages.js";
import { peopleAt } from "../../pad/model/names.js";
import { nightBegins } from "./days.js";
import { personKey, titleKey } from "./keys.js";
import { gameFinder } from "./titles.js";
import { totalsOf, winsIn } from "./totals.js";

/** @import {Sheet} from "../../pad/model/sheet.js" */
/** @import {SiteGame} from "./titles.js" */
/** @import {Wins} from "./totals.js" */

/**
 * @typedef {{name: string, won: boolean, score: number | null}} Player one person in one game
 * @typedef {{sheet: Sheet, title: string, wins: Wins | null, players: Player[]}} Play
 * @typedef {Player & {play: Play}} Result
 * @typedef {{wins: Wins, score: number, names: string[]}} Best
 * @typedef {{name: string, plays: number, wins: number, bests: Best[]}} Tally one person at one game
 * @typedef {{name: string, plays: number, wins: number, games: Tally[]}} Person
 * @typedef {{name: string, plays: number, bests: Best[], people: Tally[]}} Game
 */

/** @param {Sheet} sheet */
const counts = (sheet) => sheet.standing.over && !sheet.ignored;

/**
 * @param {Sheet[]} sheets
 * @param {SiteGame[]} siteGames
 * @returns {{people: Person[], games: Game[]}} those with the most wins, and the most played, first
 */
export function statistics(sheets, siteGames) {
  const plays = playsIn(sheets.filter(counts), siteGames);
  const games = byGame(plays, (play) => play).map(gameOf);
  const people = byPerson(plays.flatMap(resultsOf)).map(personOf);
  return { people: people.sort(mostWins), games: games.sort(mostPlays) };
}

/**
 * @param {Sheet[]} sheets
 * @param {Date} now
 * @param {number} nightsAgo 0 for tonight
 * @returns {Sheet[]} the games that were begun that night, and count
 */
export function ofNight(sheets, now, nightsAgo) {
  const from = nightBegins(now, nightsAgo).getTime();
  const until = nightBegins(now, nightsAgo - 1).getTime();
  return sheets.filter((sheet) => {
    const started = Date.parse(sheet.started);
    return counts(sheet) && started >= from && started < until;
  });
}

/**
 * Tonight's games, or last night's until one is finished tonight.
 * @param {Sheet[]} sheets
 * @param {Date} now
 */
export function latestNight(sheets, now) {
  const tonight = ofNight(sheets, now, 0);
  const isTonight = tonight.length > 0;
  const played = isTonight ? tonight : ofNight(sheets, now, 1);
  return { played, isTonight, hasEveryGame: played.length === sheets.filter(counts).length };
}

/**
 * @param {Sheet[]} sheets
 * @param {SiteGame[]} siteGames
 * @returns {Play[]}
 */
function playsIn(sheets, siteGames) {
  const titles = new Map(siteGames.map(({ slug, title }) => [slug, title]));
  const find = gameFinder(siteGames);
  const plays = sheets.map((sheet) => ({
    sheet,
    title: titles.get(sheet.game) ?? find(sheet.title)?.title ?? sheet.title,
    // With no title, two games on the plain pad have nothing to compare.
    wins: sheet.title === _("Plain pad") ? null : winsIn(sheet),
    players: playersIn(sheet),
  }));
  const underSameRules = grouped(plays, ({ title, sheet }) => `${title} ${[...sheet.variants].sort()}`);
  for (const alike of underSameRules) shareWins(alike);
  return plays;
}

/** A game that does not show which way its scores run, such as a draw, goes by the others. @param {Play[]} plays */
function shareWins(plays) {
  const [way, ...others] = new Set(plays.flatMap(({ wins }) => wins ?? []));
  if (!way || others.length) return;
  for (const play of plays) if (!play.sheet.origin) play.wins = way;
}

/**
 * @param {Sheet} sheet
 * @returns {Player[]} each person once, even if they held two seats
 */
function playersIn(sheet) {
  /** @type {Map<string, Player>} */
  const players = new Map();
  for (const [index, score] of totalsOf(sheet).entries()) {
    const won = sheet.standing.winners.includes(index + 1);
    const unnamed = personKey(`${sheet.side} ${index + 1}`);
    for (const name of peopleAt(sheet, index)) {
      const key = personKey(name);
      if (key && key !== unnamed && (won || !players.has(key))) players.set(key, { name, won, score });
    }
  }
  return [...players.values()];
}

/**
 * @param {Play} play
 * @returns {Result[]}
 */
const resultsOf = (play) => play.players.map((player) => ({ ...player, play }));

/**
 * @param {Play[]} plays of one game
 * @returns {Game}
 */
function gameOf(plays) {
  const results = plays.flatMap(resultsOf);
  const people = byPerson(results).map((theirs) => tally(nameIn(theirs), theirs));
  const name = plays[0]?.title ?? "";
  return { name, plays: plays.length, bests: bestsIn(results), people: people.sort(mostWins) };
}

/**
 * @param {Result[]} results of one person
 * @returns {Person}
 */
function personOf(results) {
  const games = byGame(results, ({ play }) => play).map((same) => tally(same[0]?.play.title ?? "", same));
  return {
    name: nameIn(results),
    plays: results.length,
    wins: winsAmong(results),
    games: games.sort(mostPlays),
  };
}

/**
 * @param {string} name
 * @param {Result[]} results
 * @returns {Tally}
 */
const tally = (name, results) => ({
  name,
  plays: results.length,
  wins: winsAmong(results),
  bests: bestsIn(results),
});

/** @param {Result[]} results */
const winsAmong = (results) => results.filter(({ won }) => won).length;

/** The first spelling with a capital, if there is one. @param {Result[]} results */
const nameIn = (results) => (results.find(({ name }) => /\p{Lu}/u.test(name)) ?? results[0])?.name ?? "";

/**
 * @param {Result[]} results at one game
 * @returns {Best[]} two, if it has been played both for the highest score and for the lowest
 */
function bestsIn(results) {
  return /** @type {Wins[]} */ (["high", "low"]).flatMap((wins) => {
    const alike = results.filter(({ play }) => play.wins === wins);
    const scores = alike.flatMap(({ score }) => score ?? []);
    if (scores.length === 0) return [];
    const better = wins === "low" ? Math.min : Math.max;
    const score = scores.reduce((a, b) => better(a, b));
    const names = byPerson(alike.filter((result) => result.score === score)).map(nameIn);
    return { wins, score, names };
  });
}

/** @param {Result[]} results */
const byPerson = (results) => grouped(results, ({ name }) => personKey(name));

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Play} playOf
 */
const byGame = (items, playOf) => grouped(items, (item) => titleKey(playOf(item).title));

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @returns {T[][]}
 */
function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return [...groups.values()];
}

/** @type {(a: Person | Tally, b: Person | Tally) => number} */
const mostWins = (a, b) => b.wins - a.wins || a.plays - b.plays || a.name.localeCompare(b.name);

/** @type {(a: Game | Tally, b: Game | Tally) => number} */
const mostPlays = (a, b) => b.plays - a.plays || a.name.localeCompare(b.name);
