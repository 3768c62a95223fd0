import assert from "node:assert/strict";
import { test } from "node:test";
import { Games } from "../../../plugins/mkdocs_tableside/assets/play/games.js";

function storage() {
  const texts = new Map();
  return {
    load(key, isValid) {
      const data = JSON.parse(texts.get(key) ?? "null");
      return isValid(data) ? data : undefined;
    },
    save: (key, data) => Boolean(texts.set(key, JSON.stringify(data))),
  };
}

const dealt = (seed) => ({ seed, players: 2, variants: [], moves: [] });
const moved = (game, more = {}) => ({ moves: [...game.moves, "a"], over: false, outcome: null, ...more });

test("a game is counted at its first end, at its level, and not again after Undo", () => {
  const games = new Games(storage(), "hive");
  games.start({ ...dealt(1), level: "hard" }, { at: 0 });
  games.advance(games.current, moved(games.current, { over: true, outcome: "lost" }));
  games.advance(games.current, { moves: [], over: false, outcome: null });
  games.advance(games.current, moved(games.current, { over: true, outcome: "won" }));
  assert.deepEqual(games.tally, { hard: { lost: 1 } });
});

test("merely opening a finished game counts nothing", () => {
  const games = new Games(storage(), "hive");
  games.start({ ...dealt(1), moves: ["a"] }, { at: 0 });
  games.advance(games.current, { moves: ["a"], over: true, outcome: "won" });
  assert.deepEqual(games.tally, {});
});

test("a game that there is no room to set aside stays on the table", () => {
  const roomy = storage();
  const full = { ...roomy, save: (key, data) => !key.startsWith("play-aside") && roomy.save(key, data) };
  const games = new Games(full, "hive");
  const begun = { ...dealt(1), moves: ["a"] };
  assert.equal(games.start(begun, { at: 0 }), true);
  assert.equal(games.start(dealt(2), { at: 0 }), false);
  assert.deepEqual(games.current, begun);
});

test("a game that has been resumed and played on is no longer set aside", () => {
  const games = new Games(storage(), "hive");
  const begun = { ...dealt(1), moves: ["a"] };
  for (const game of [begun, dealt(2)]) games.start(game, { at: 0 });
  assert.equal(games.isSetAside(begun), true);
  games.start(begun, { at: 0 });
  games.advance(begun, moved(begun));
  assert.equal(games.isSetAside(begun), false);
});

test("whatever three tabs do, no game in progress loses a move", () => {
  for (let seed = 1; seed <= 100; seed++) {
    let luck = seed;
    const roll = (sides) => {
      luck = (luck * 48271) % 2147483647;
      return luck % sides;
    };
    const shared = storage();
    const tabs = [0, 1, 2].map(() => ({ games: new Games(shared, "hive"), game: undefined }));
    const movesMade = new Map();
    for (let turn = 0; turn < 60; turn++) {
      const tab = tabs[roll(3)];
      const { games } = tab;
      const action = tab.game ? roll(8) : 0;
      if (action <= 1) {
        const { setAside } = games;
        tab.game = action === 1 && setAside.length > 0 ? setAside[roll(setAside.length)].game : dealt(turn);
        games.start(tab.game, { at: turn });
      } else {
        const kept = games.advance(tab.game, moved(tab.game));
        if (kept) movesMade.set(kept.seed, (movesMade.get(kept.seed) ?? 0) + 1);
        tab.game = kept ?? games.current;
      }
      const all = [games.current, ...games.setAside.map(({ game }) => game)].filter(
        (game) => game.moves.length,
      );
      assert.deepEqual(new Map(all.map((game) => [game.seed, game.moves.length])), movesMade, `seed ${seed}`);
      assert.equal(all.length, movesMade.size);
    }
  }
});
