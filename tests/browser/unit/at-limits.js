// The largest files and games that the guide allows. `test_units.py` runs this under a cap on memory and time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asCsv, asJson } from "../../../plugins/mkdocs_tableside/assets/history/model/exports.js";
import { contentsOf } from "../../../plugins/mkdocs_tableside/assets/history/model/imports.js";
import { statistics } from "../../../plugins/mkdocs_tableside/assets/history/model/statistics.js";
import { fragmentFor, stateIn } from "../../../plugins/mkdocs_tableside/assets/lib/link-codec.js";
import { newRound } from "../../../plugins/mkdocs_tableside/assets/pad/model/sheet.js";
import { Archive } from "../../../plugins/mkdocs_tableside/assets/pad/store/archive.js";
import { memoryDatabase } from "../../../plugins/mkdocs_tableside/assets/pad/store/memory.js";
import { fileOf, SITE_GAMES, unfinished } from "./history-samples.js";

const sheetsIn = async (content) => (await contentsOf(fileOf(content), SITE_GAMES)).sheets;
const times = (length, make) => Array.from({ length }, (_, n) => make(n));

function newArchive() {
  const database = { ...memoryDatabase(), isDurable: true };
  const open = async () => ({ database, device: "phone" });
  return new Archive({ open, changed() {}, unsaved: () => [], aside: () => ({}) });
}

const bgStats = (plays) => ({
  players: times(500, (id) => ({ id, name: `Guest ${id}` })),
  games: times(2000, (id) => ({ id, name: `Title ${id}` })),
  plays: times(plays, (n) => ({
    uuid: `play-${n}`,
    gameRefId: n % 2000,
    playDate: "2026-03-07 19:30:00",
    playerScores: [
      { playerRefId: n % 500, score: "9", winner: true },
      { playerRefId: (n + 1) % 500, score: "4" },
    ],
  })),
});

test("50,000 games are imported, counted and exported, and one more is refused", async () => {
  const archive = newArchive();
  assert.equal((await archive.take(await sheetsIn(bgStats(50_000)))).added, 50_000);
  const { sheets } = await archive.everything();
  const { people, games } = statistics(sheets, SITE_GAMES);
  assert.deepEqual([people.length, people[0].wins, games.length, games[0].plays], [500, 100, 2000, 25]);
  assert.equal(asCsv(sheets).trim().split("\n").length, 1 + 2 * 50_000);
  assert.equal((await archive.take(await sheetsIn(asJson(sheets, {})))).known, 50_000);
  await assert.rejects(sheetsIn(bgStats(50_001)), /over 50,000 games/);
});

test("a file of 50 MB is read, and one byte more is refused", async () => {
  const games = times(600, (n) => ({ ...fullest(), id: `game-${n}` }));
  const text = asJson(games, {});
  assert.equal((await sheetsIn(text.padEnd(50_000_000))).length, 600);
  await assert.rejects(sheetsIn(text.padEnd(50_000_001)), /over 50 MB/);
});

function fullest({ players = 30, letters = 120, rounds = 200, note = 2000 } = {}) {
  const names = times(players, (n) => `${n}`.padEnd(letters, "x"));
  const round = { ...newRound(names), typed: names.map(() => "12+34") };
  return unfinished({
    names,
    kept: names.map(() => ""),
    rounds: Array(rounds).fill(round),
    note: "x".repeat(note),
  });
}

test("the fullest game goes through a file and a link", async () => {
  const game = fullest();
  assert.deepEqual(await sheetsIn(asJson([game], {})), [game]);
  assert.deepEqual(await stateIn(await fragmentFor({ game })), { game });
});

for (const [past, reason] of [
  [{ players: 31 }, /1 to 30 players/],
  [{ letters: 121 }, /“names” is damaged, or too long/],
  [{ rounds: 201 }, /“rounds” is damaged, or too long/],
  [{ note: 2001 }, /“note” is damaged, or too long/],
]) {
  test(`a game is refused: ${reason.source}`, () =>
    assert.rejects(sheetsIn(asJson([fullest(past)], {})), reason));
}
