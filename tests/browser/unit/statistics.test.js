import assert from "node:assert/strict";
import { test } from "node:test";
import {
  latestNight,
  ofNight,
  statistics,
} from "../../../plugins/mkdocs_tableside/assets/history/model/statistics.js";
import { finished, SITE_GAMES, unfinished } from "./history-samples.js";

process.env.TZ = "America/Los_Angeles";

const records = (...sheets) =>
  statistics(sheets, SITE_GAMES).people.map(({ name, wins, plays }) => `${name} ${wins}/${plays}`);
const bests = (...sheets) =>
  statistics(sheets, SITE_GAMES).games.flatMap((game) =>
    game.bests.map(({ wins, score, names }) => `${wins} ${score} ${names}`),
  );

test("only finished games count, and not ignored ones", () => {
  const ahead = unfinished({
    names: ["Ana", "Ben"],
    standing: { scores: [99, 0], winners: [], over: false },
  });
  const sheets = [
    ahead,
    finished({ Ana: 80, Ben: 1 }, [1], { ignored: true }),
    finished({ Ana: 3, Ben: 5 }, [2]),
  ];
  assert.deepEqual(records(...sheets), ["Ben 1/1", "Ana 0/1"]);
  assert.deepEqual(bests(...sheets), ["high 5 Ben"]);
});

test("a name is one person in any case or spacing", () => {
  const spellings = ["mary ann", " Mary  Ann", "MARY ANN", "Mary Ann\u200f"];
  const [person, ...others] = statistics(
    spellings.map((name) => finished({ [name]: 1 }, [1])),
    [],
  ).people;
  assert.deepEqual([person.wins, person.plays, others], [4, 4, []]);
});

test("an unnamed seat is nobody, but its game was played", () => {
  const sheet = finished({ Ana: 1, "": 9, "Player 3": 2 }, [2]);
  assert.deepEqual(records(sheet), ["Ana 0/1"]);
  assert.equal(statistics([finished({ "": 1 }, [1])], []).games[0].plays, 1);
});

test("everyone in a team gets its win, and a shared win is a win for each", () => {
  const teams = finished({ "Ana & Ben": 310, "Cy & Di": 120 }, [1], { side: "Team" });
  assert.deepEqual(records(teams, finished({ Ana: 5, Cy: 5 }, [1, 2])), [
    "Ana 2/2",
    "Ben 1/1",
    "Cy 1/2",
    "Di 0/1",
  ]);
});

test("someone in two seats played once", () => {
  assert.deepEqual(records(finished({ Ana: 1, ana: 7, Ben: 3 }, [2])), ["ana 1/1", "Ben 0/1"]);
});

test("best is lowest where the lowest wins, in a draw too", () => {
  assert.deepEqual(bests(finished({ Ana: 12, Ben: 30 }, [1]), finished({ Ben: 4, Cy: 4 }, [1, 2])), [
    "low 4 Ben,Cy",
  ]);
  assert.deepEqual(bests(finished({ Ana: 7 }, [1], { own: { wins: "low" } })), ["low 7 Ana"]);
});

test("a house rule that turns the scores round has its own best", () => {
  const turned = finished({ Ana: 12, Ben: 30 }, [2], { variants: ["highest-wins"] });
  assert.deepEqual(bests(finished({ Ana: 9, Ben: 41 }, [1]), turned), ["high 30 Ben", "low 9 Ana"]);
});

test("there is no best where nothing shows which way the scores run", () => {
  assert.deepEqual(bests(finished({ Ana: 4, Ben: 4 }, [1, 2])), []);
  assert.deepEqual(bests(finished({ Ana: 1, Ben: 0 }, [2], { chosen: [2] })), []);
  assert.deepEqual(bests(finished({ Ana: 3, Ben: 17 }, [1], { kind: "counters" })), []);
  assert.deepEqual(bests(finished({ Ana: 3, Ben: 17 }, [2], { game: "", title: "Plain pad" })), []);
});

test("a plain pad's game goes by its title", () => {
  const titled = (title, game = "") => finished({ Ana: 1 }, [1], { game, title });
  const sheets = [
    titled("sushi go"),
    titled("Old name", "sushi-go"),
    titled("Azul"),
    titled("AZUL"),
    titled("Go"),
  ];
  const games = statistics(sheets, SITE_GAMES).games.map(({ name, plays }) => `${name} ${plays}`);
  assert.deepEqual(games, ["Azul 2", "Sushi Go! 2", "Go 1"]);
});

test("an evening that runs past midnight is one night", () => {
  const times = ["2026-12-27T23:00", "2026-12-28T05:59", "2026-12-28T19:00", "2026-12-29T00:40"];
  const sheets = times.map((id) => finished({ Ana: 1 }, [1], { id, started: new Date(id).toISOString() }));
  const night = (now, ago) => ofNight(sheets, new Date(now), ago).map(({ id }) => id);
  assert.deepEqual(night("2026-12-29T01:30", 0), times.slice(2));
  assert.deepEqual(night("2026-12-29T01:30", 1), times.slice(0, 2));
  assert.deepEqual(night("2026-12-29T09:00", 0), []);
});

test("the latest night has every game only if no other night has one that counts", () => {
  const on = (day, changes) =>
    finished({ Ana: 1 }, [1], { started: `2026-12-${day}T20:00-08:00`, ...changes });
  const hasEveryGame = (...sheets) => latestNight(sheets, new Date("2026-12-28T22:00")).hasEveryGame;
  assert.ok(hasEveryGame(on(28), on(28), on(20, { ignored: true }), unfinished()));
  assert.ok(hasEveryGame(on(27)));
  assert.ok(!hasEveryGame(on(28), on(27)));
  assert.ok(!hasEveryGame(on(20)));
});

test("a space within a name can tell two people apart", () => {
  assert.equal(statistics([finished({ "Dan A": 2, Dana: 1 }, [1])], []).people.length, 2);
});
