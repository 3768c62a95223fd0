import assert from "node:assert/strict";
import { test } from "node:test";
import { stepped } from "../../../plugins/mkdocs_tableside/assets/pad/model/counters.js";
import { finished } from "../../../plugins/mkdocs_tableside/assets/pad/model/entries.js";
import { Device, idle } from "./pad/device.js";
import { answered, PLANS, played, rows, score } from "./pad/plans.js";

const PLAN = PLANS.typed;
const totals = async (device) => (await device.games()).map(({ standing }) => `${standing.scores}`).sort();

async function scored(device = new Device()) {
  const tab = await device.open(PLAN);
  await tab.enter(rows("1|2|3"));
  return [tab, device];
}

test("the keystrokes in one cell are one step to undo, even after a reload", async () => {
  const [tab, device] = await scored();
  for (const text of ["4", "45", "45+6"]) tab.keeper.change(score(1, 0, text), "a cell");
  await idle();
  await tab.close();
  const next = await device.open(PLAN);
  assert.deepEqual(next.sheet.standing.scores, [52, 2, 3]);
  await next.undo();
  assert.deepEqual(next.sheet.standing.scores, [1, 2, 3]);
});

test("a deleted game stays deleted through a reload, New game and Undo", async () => {
  const [tab, device] = await scored();
  await tab.enter(finished);
  await tab.archive.remove(tab.sheet.id);
  const next = await device.open(PLAN);
  await next.newGame();
  await next.undo();
  await next.undo();
  assert.deepEqual(await totals(device), []);
});

test("a game that cannot be saved stays on the pad, and is saved with the next entry", async () => {
  const [tab, device] = await scored();
  device.isFull = () => true;
  await tab.enter(score(0, 0, 7));
  assert.deepEqual([tab.keeper.isSaved, await tab.newGame()], [false, false]);
  assert.deepEqual(await totals(device), ["1,2,3"]);
  assert.deepEqual((await tab.archive.everything()).sheets[0].standing.scores, [7, 2, 3]);
  device.isFull = () => false;
  await tab.enter(score(0, 1, 8));
  assert.equal(tab.keeper.isSaved, true);
  assert.deepEqual(await totals(device), ["7,8,3"]);
});

test("an import that does not fit stores nothing, and says so", async () => {
  const device = new Device();
  const games = Array.from({ length: 20 }, () => played(PLAN, rows("1|2|3")));
  device.isFull = (key) => key === `game:${games[15].id}`;
  await assert.rejects(device.take(games), /could not save/);
  assert.deepEqual(await totals(device), []);
  device.isFull = () => false;
  assert.equal((await device.take(games)).added, 20);
});

test("with no lasting database an import is refused, but a link opens", async () => {
  const device = new Device("phone", { isDurable: false });
  const game = played(PLAN, rows("1|2|3"));
  await assert.rejects(device.take([game]), /could not save/);
  assert.equal((await device.take([game], { revive: true })).added, 1);
});

test("a late entry goes to its own game, though another tab has begun the next", async () => {
  const [tab, device] = await scored();
  const other = await device.open(PLAN);
  tab.stall();
  await tab.enter(score(0, 0, 7));
  await other.newGame();
  await other.enter(rows("4|5|6"));
  await tab.recover();
  assert.deepEqual(await totals(device), ["4,5,6", "7,2,3"]);
});

test("a tab that closes unsaved loses neither the old game nor the new", async () => {
  const [tab, device] = await scored();
  tab.stall();
  await tab.enter(score(0, 0, 7));
  await tab.newGame();
  await tab.enter(rows("4|5|6"));
  await tab.close();
  assert.deepEqual(await totals(device), ["4,5,6", "7,2,3"]);
  assert.deepEqual((await device.open(PLAN)).sheet.standing.scores, [4, 5, 6]);
});

test("its unsaved entries neither replace another tab's nor give way to them", async () => {
  const [tab, device] = await scored();
  const other = await device.open(PLAN);
  tab.stall();
  await tab.enter(score(0, 0, 7));
  await other.enter(score(0, 1, 8), score(0, 2, 9));
  await tab.close();
  assert.deepEqual(
    (await device.export()).map(({ standing }) => standing.scores),
    [
      [1, 8, 9],
      [7, 2, 3],
    ],
  );
});

test("what is rescued from a hidden tab is not entered again when it wakes", async () => {
  const device = new Device();
  const tab = await device.open(PLANS.counters);
  const star = (sheet) => stepped(sheet, { name: "stars", seat: 0, counter: {} }, 1);
  await tab.enter(star, star);
  tab.stall();
  await tab.undo();
  await tab.newGame();
  await tab.enter(star, star);
  await device.migrate(tab.leftovers());
  await tab.recover();
  assert.deepEqual(await totals(device), ["1,0,0", "2,0,0"]);
  assert.deepEqual(tab.sheet.standing.scores, [2, 0, 0]);
});

test("a tab that is behind does not write over a game that was put away", async () => {
  const [tab, device] = await scored();
  const other = await device.open(PLAN);
  tab.stall();
  await other.enter(score(0, 0, 7));
  await other.newGame();
  await other.close();
  await device.archive.remove(other.sheet.id);
  await tab.recover();
  assert.deepEqual(await totals(device), ["7,2,3"]);
});

test("a tab sees names that another tab's pad took from the group", async () => {
  const device = new Device();
  const [tab, other] = [await device.open(PLAN), await device.open(PLAN)];
  other.keeper.amend((sheet) => ({ ...sheet, names: ["Dee", "Eve", "Flo"] }));
  await idle();
  assert.deepEqual(tab.sheet.names, ["Dee", "Eve", "Flo"]);
});

test("with no lasting database, every game of the tab is left for the next", async () => {
  const [tab] = await scored(new Device("phone", { isDurable: false }));
  await tab.newGame();
  await tab.enter(rows("4|5|6"));
  const next = new Device();
  await next.migrate(tab.leftovers());
  assert.deepEqual(await totals(next), ["1,2,3", "4,5,6"]);
});

test("a game that a later release stored is never written over", async () => {
  const [tab, device] = await scored();
  const later = { version: 3, data: "from a later release" };
  tab.stall();
  await tab.enter(score(0, 0, 7));
  await device.raw(async (records) => {
    records.put(`game:${tab.sheet.id}`, later);
    records.put("revision", later);
  });
  await tab.recover();
  assert.equal(tab.keeper.hasUnreadable, true);
  assert.deepEqual(Object.values((await device.archive.everything()).aside), [JSON.stringify(later)]);
});

test("a game that today's rules end is finished in the history too", async () => {
  const [tab, device] = await scored();
  await tab.close();
  await device.open({ ...PLAN, rules: { rounds: 1 } });
  assert.deepEqual((await device.games())[0].standing.winners, [3]);
});

test("answers worked out away from the pad are kept, but never over a later entry", async () => {
  const plan = PLANS["tool and close"];
  const tab = await new Device().open(plan);
  const stored = async () => (await tab.archive.lookUp(tab.sheet.id)).mine;
  tab.keeper.change(rows("1|2|3"));
  await tab.keeper.sync();
  const early = answered(await stored(), plan);
  tab.keeper.change(score(0, 0, 9));
  await tab.keeper.sync();
  await tab.archive.keepAnswers(early);
  assert.deepEqual(
    [(await stored()).rounds[0].typed, (await stored()).standing.ahead],
    [["9", "2", "3"], []],
  );
  await tab.archive.keepAnswers(answered(await stored(), plan));
  assert.deepEqual((await stored()).standing.ahead, [1]);
});
