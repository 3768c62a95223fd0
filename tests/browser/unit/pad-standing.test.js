import assert from "node:assert/strict";
import { test } from "node:test";
import {
  finished,
  resumed,
  withKept,
  withKeptConfirmed,
  withName,
  withRoundConfirmed,
  withTieBroken,
} from "../../../plugins/mkdocs_tableside/assets/pad/model/entries.js";
import { rulesFor, sidesFor } from "../../../plugins/mkdocs_tableside/assets/pad/model/plan.js";
import { newSheet } from "../../../plugins/mkdocs_tableside/assets/pad/model/sheet.js";
import {
  earlierEnd,
  isWaiting,
  recorded,
  settled,
} from "../../../plugins/mkdocs_tableside/assets/pad/model/standing.js";
import {
  outcome,
  verdict,
  whatIsUnfinished,
} from "../../../plugins/mkdocs_tableside/assets/pad/model/verdict.js";
import { after, answered, aPlan, cards, ENTRY, NAMES, PLANS, played, rows, score } from "./pad/plans.js";

const words = (sheet, plan) => (!sheet.standing.over && whatIsUnfinished(sheet, plan)) || verdict(sheet);

function check(cases) {
  for (const [name, plan, edits, expected] of cases) {
    test(name, () => {
      const sheet = played(plan, ...edits);
      assert.equal(words(sheet, plan), expected);
      assert.equal(sheet.standing.over, /win/.test(expected));
      if (!sheet.standing.over) assert.deepEqual(sheet.standing.winners, []);
    });
  }
}

const OPEN = aPlan();
const ONE = aPlan({ rounds: 1 });
const TWO = aPlan({ rounds: 2 });
const TO_100 = aPlan({ target: 100 });
const lowest = (sheet) => ({ ...sheet, own: { wins: "low" } });
const you = (sheet) => withName(sheet, 0, "You");
const tieTo =
  (...seats) =>
  (sheet) =>
    withTieBroken(sheet, seats);
const named =
  (...seats) =>
  (sheet) =>
    finished(sheet, seats);
const confirmed = (round) => (sheet) => withRoundConfirmed(sheet, round);

// The case, the pad, what is entered, and what the pad then says.
check([
  ["nobody leads before a round", OPEN, [], ""],
  ["rounds add up", OPEN, [rows("1|5|2", "3+4|-1|2")], "Ana leads with 8"],
  ["a player called You leads", OPEN, [you, rows("5|1|2")], "You lead with 5"],
  ["and wins", ONE, [you, rows("5|1|2")], "You win with 5"],
  ["nobody leads in half a round", TWO, [rows("1|5|2", "9||")], "Round 2 is unfinished"],
  ["a level lead is no result", TWO, [rows("5|5|2")], "Ana and Ben are level on 5"],
  ["the last round ends it", TWO, [rows("1|5|2", "0|0|9")], "Cy wins with 11"],
  ["a cleared round is not a round played", TWO, [rows("1|5|2", "0|0|9"), rows("||")], "Cy leads with 9"],
  ["the players end it", OPEN, [rows("1|5|2"), finished], "Ben wins with 5"],
  ["and play on", OPEN, [rows("1|5|2"), finished, resumed], "Ben leads with 5"],
  ["ending an empty game crowns nobody", OPEN, [finished], ""],
  ["the plain pad can have the lowest win", OPEN, [lowest, rows("32|11|-19"), finished], "Cy wins with −19"],
  ["7.5 holds up the result", OPEN, [rows("7.5|3|2"), finished], "Round 1 is unfinished"],
  ["and cannot be counted as 0", OPEN, [rows("7.5|3|2"), confirmed(0), finished], "Round 1 is unfinished"],
  ["empty cells can", ONE, [rows("4||"), confirmed(0)], "Ana wins with 4"],
  ["one short of the target", TO_100, [rows("99|5|2")], "Ana leads with 99"],
  ["the target is reached", TO_100, [rows("60|5|2", "40|0|0")], "Ana wins with 100"],
  ["the higher of two past the target wins", TO_100, [rows("101|120|2")], "Ben wins with 120"],
  ["the round is played out after the target", TO_100, [rows("100||")], "Round 1 is unfinished"],
  [
    "low wins once someone reaches the target",
    aPlan({ target: 100, wins: "low" }),
    [rows("100|5|2")],
    "Cy wins with 2",
  ],
  [
    "a cleared round does not hold up the end",
    aPlan({ target: 300 }),
    [rows("120|0|0", "||", "120|0|0", "100|0|0")],
    "Ana wins with 340",
  ],
  ["an empty category holds up the end", PLANS.categories, [rows("||", "1|2|3")], "Birds is unfinished"],
  ["the last category ends it", PLANS.categories, [rows("5|0|0", "1|2|3")], "Ana wins with 6"],
  ["a tie is asked about", ONE, [rows("80|80|70")], "Ana and Ben are level on 80"],
  ["and settled", ONE, [rows("80|80|70"), tieTo(2)], "Ben wins with 80"],
  ["or shared", ONE, [rows("80|80|70"), tieTo(1, 2)], "Ana and Ben share the win with 80"],
  ["but not by someone behind", ONE, [rows("80|80|70"), tieTo(3)], "Ana and Ben are level on 80"],
  ["nor by nobody", ONE, [rows("80|80|70"), tieTo()], "Ana and Ben are level on 80"],
  ["a correction ends a tie-break", ONE, [rows("80|80|70"), tieTo(2), score(0, 0, 81)], "Ana wins with 81"],
  [
    "another tie is asked about again",
    ONE,
    [rows("80|80|70"), tieTo(2), score(0, 2, 80)],
    "Ana, Ben and Cy are level on 80",
  ],
  [
    "the rules can let a tie stand",
    aPlan({ rounds: 1, wins: "low", ties: "shared" }),
    [rows("-2|7|-2")],
    "Ana and Cy share the win with −2",
  ],
  ["the players can name winners at any time", TWO, [rows("9||"), named(2, 3)], "Ben and Cy share the win"],
  ["or nobody", TWO, [named()], "Nobody wins"],
]);

// A card scores its number, and the fewest cards break a tie.
const TOOL = aPlan({ rounds: 1 }, { entry: ENTRY });
const LEVEL = [cards(0, 0, [4, 5]), cards(0, 1, [9]), cards(0, 2, [1])];
check([
  ["one player's cards are no result", TOOL, [cards(0, 0, [9])], "The scores are unfinished"],
  ["until that is said to be everything", TOOL, [cards(0, 0, [9]), confirmed(0)], "Ana wins with 9"],
  [
    "another card opens it again",
    TOOL,
    [cards(0, 0, [9]), confirmed(0), cards(0, 1, [2])],
    "The scores are unfinished",
  ],
  ["the tool breaks a tie", TOOL, LEVEL, "Ben wins with 9"],
  ["a typed score stands over the tool's", TOOL, [...LEVEL, score(0, 2, 12)], "Cy wins with 12"],
  [
    "the tool does not break a tie of typed scores",
    TOOL,
    [...LEVEL, rows("20|20|")],
    "Ana and Ben are level on 20",
  ],
  [
    "a tie that the tool cannot break is asked about",
    TOOL,
    [cards(0, 0, [9]), cards(0, 1, [9]), cards(0, 2, [1])],
    "Ana and Ben are level on 9",
  ],
]);

// Two rounds. A 1 is also an egg, and at the end each egg is worth 2.
const EGGS = PLANS["tool, close and kept"];
const eggs =
  (...counts) =>
  (sheet) =>
    counts.reduce((now, count, seat) => withKept(now, seat, `${count}`), sheet);
const DEALT = [cards(0, 0, [6]), cards(0, 1, [3, 1, 1]), cards(0, 2, [1])];
check([
  ["eggs do not count in mid-game", EGGS, DEALT, "Ana leads with 6"],
  ["an early finish counts the eggs in the cards", EGGS, [...DEALT, finished], "Ben wins with 9"],
  ["typed rounds need their eggs", EGGS, [rows("6|5|1"), finished], "Eggs are still to count"],
  ["which then count", EGGS, [rows("6|5|1"), finished, eggs(0, 2, 1)], "Ben wins with 9"],
  ["or are said to be none", EGGS, [rows("6|5|1"), finished, withKeptConfirmed], "Ana wins with 6"],
  ["a count is never below 0", EGGS, [rows("6|5|1"), finished, eggs(0, -6, 1)], "Eggs are still to count"],
  ["half of the last round is no result", EGGS, [...DEALT, cards(1, 0, [9])], "Round 2 is unfinished"],
]);

test("a round that the engine has yet to score has no result", () => {
  const sheet = settled(cards(0, 0, [9])(played(TOOL, rows("1|2|3"))), TOOL);
  assert.ok(isWaiting(sheet));
  assert.equal(outcome(sheet), "Waiting for the calculator");
});

test("a refusal, or an answer for other seats, leaves the round unfinished", () => {
  for (const result of [null, { scores: [1, 2] }, { scores: [1, 2, 3], winners: [4] }]) {
    const entered = LEVEL.reduce((sheet, edit) => edit(sheet), played(TOOL));
    const sheet = answered(entered, TOOL, { tool: () => ({ result, warnings: [] }) });
    assert.equal(words(sheet, TOOL), "The scores are unfinished");
  }
});

test("a new simulator scores a running game again, but not a finished one", () => {
  const engine = { by: "engine 2", tool: () => ({ result: { scores: [0, 0, 50] }, warnings: [] }) };
  assert.equal(verdict(answered(played(PLANS.tool, ...LEVEL), PLANS.tool, engine)), "Cy leads with 50");
  assert.equal(verdict(answered(played(TOOL, ...LEVEL), TOOL, engine)), "Ben wins with 9");
});

test("a recorded result stands until a score changes", () => {
  const entered = cards(0, 1, [7])(rows("1||2")(newSheet(TOOL, NAMES, [])));
  const sheet = recorded(entered, { scores: [1, 0, 2], winners: [1] });
  assert.equal(verdict(after(sheet, TOOL, (now) => withName(now, 0, "Anna"))), "Anna wins with 1");
  assert.equal(verdict(after(sheet, TOOL, score(0, 2, 3))), "Ben wins with 7");
});

test("a correction that ends the game earlier is pointed out, and crowns nobody else", () => {
  const sheet = played(TO_100, rows("100|0|0", "-50|120|0"));
  assert.deepEqual(earlierEnd(sheet, TO_100.rules), { index: 0, winner: 1 });
  assert.equal(outcome(sheet), "Unfinished");
  assert.equal(outcome(after(sheet, TO_100, finished)), "Ben wins with 120");
});

test("a player count and a variant change only the settings that they give", () => {
  const players = { 2: { rounds: 9 }, 3: { track: { life: { start: 8 } } } };
  const variants = { short: { rounds: 2, players: { 3: { target: 5 } } }, long: { rounds: 5 } };
  const plan = aPlan({ rounds: 3, track: { life: { start: 10, out: 0 } } }, { players, variants });
  assert.deepEqual(rulesFor(plan, newSheet(plan, NAMES, ["short"])), {
    rounds: 2,
    target: 5,
    track: { life: { start: 8, out: 0 } },
  });
});

test("a player can have two sides", () => {
  const plan = aPlan({}, { players: { 2: { each: 2 } } });
  assert.deepEqual(
    [2, 3, 5, null].map((players) => sidesFor(plan, players)),
    [4, 3, undefined, undefined],
  );
});
