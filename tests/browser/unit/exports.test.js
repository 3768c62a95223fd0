import assert from "node:assert/strict";
import { test } from "node:test";
import { asCsv, asJson } from "../../../plugins/mkdocs_tableside/assets/history/model/exports.js";
import { contentsOf, reportOf } from "../../../plugins/mkdocs_tableside/assets/history/model/imports.js";
import { fileOf, finished, unfinished } from "./history-samples.js";
import { released } from "./samples.js";

const sheetsIn = async (file, games) => (await contentsOf(file, games)).sheets;

process.env.TZ = "America/Los_Angeles";

const TEXT = released("1-export.json");
const EXPORT = JSON.parse(TEXT);
const read = (content) => sheetsIn(fileOf(content), []);

test("a released export is written again as version 2, with all of its fields", async () => {
  const { games, rulings: _none, ...file } = JSON.parse(asJson(await read(TEXT), EXPORT.aside));
  assert.deepEqual(file, { format: "tableside-history", version: 2, aside: EXPORT.aside });
  assert.equal(games.length, 7);
  for (const [index, { standing, rounds, ...old }] of EXPORT.games.entries()) {
    const game = games[index];
    for (const field of Object.keys(old)) assert.deepEqual(game[field], old[field], field);
    const entered = ({ label, typed, input, last }) => [label, typed, input, last?.scores];
    assert.deepEqual(game.rounds.map(entered), rounds.map(entered));
    assert.deepEqual([game.standing.scores, game.standing.over], [standing.scores, standing.over]);
    assert.deepEqual(game.standing.winners, standing.over ? standing.winners : []);
  }
});

test("an export reads back as the same games", async () => {
  const games = await read(TEXT);
  assert.deepEqual(await read(asJson(games, {})), games);
  assert.deepEqual(await read(asJson([], {})), []);
});

test("CSV has a row for each player, and the day on the device's clock", () => {
  const evening = { started: "2026-12-29T01:13:00.000Z", variants: ["short", "rich"] };
  const sheets = [
    finished({ 'Ana "A", Jr': -3, "": 5 }, [2], evening),
    unfinished({ id: "def", names: ["שרה"] }),
  ];
  assert.deepEqual(asCsv(sheets).split("\r\n"), [
    '\ufeff"id","started","game","variants","seat","name","score","result","date"',
    '"abc123","2026-12-29T01:13:00.000Z","Nests","short rich",1,"Ana ""A"", Jr",-3,"did not win","2026-12-28"',
    '"abc123","2026-12-29T01:13:00.000Z","Nests","short rich",2,"Player 2",5,"won","2026-12-28"',
    '"def","2024-05-01T19:00:00.000Z","Nests","",1,"שרה","","unfinished","2024-05-01"',
    "",
  ]);
});

for (const text of ["=1+1", "+1", "-1", "@A1"]) {
  test(`a spreadsheet does not run the name or title ${text}`, () => {
    assert.ok(asCsv([unfinished({ names: [text], title: text })]).includes(`,"'${text}","",1,"'${text}",`));
  });
}

const utf16 = () => Buffer.from(`\ufeff${TEXT}`, "utf16le");
const AS_SAVED = {
  "with a byte order mark": `\ufeff${TEXT}`,
  "with Windows line ends": TEXT.replaceAll("\n", "\r\n"),
  "as UTF-16": utf16(),
  "as big-endian UTF-16": utf16().swap16(),
};
for (const [how, content] of Object.entries(AS_SAVED)) {
  test(`a file saved ${how} reads the same`, async () =>
    assert.deepEqual(await read(content), await read(TEXT)));
}

const REFUSALS = [
  [TEXT.slice(0, 100), /cut short/],
  [TEXT.padEnd(50_000_001), /over 50 MB/],
  [Buffer.from(TEXT, "latin1"), /not UTF-8/],
  [released("1-export.csv"), /CSV file cannot be imported/],
  ["null", /not a Tableside export/],
  [{ ...EXPORT, format: "other" }, /not a Tableside export/],
  [{ ...EXPORT, version: 3 }, /newer version/],
  [{ ...EXPORT, version: null }, /which version/],
  [{ ...EXPORT, games: {} }, /no list of games/],
  [{ ...EXPORT, games: Array(50_001).fill(0) }, /over 50,000 games/],
  [{ ...EXPORT, games: [EXPORT.games[0], {}] }, /Game 2 in that file is damaged/],
];
for (const [content, reason] of REFUSALS) {
  test(`a file is refused: ${reason.source}`, () => assert.rejects(read(content), reason));
}

test("the report accounts for every game in the file", () => {
  const report = (taken) => reportOf({ added: 0, updated: 0, known: 0, diverged: 0, deleted: [], ...taken });
  assert.equal(report({}), "That file holds no games.");
  assert.equal(report({ added: 7 }), "Imported 7 of 7.");
  assert.equal(report({ added: 1, known: 2 }), "Imported 1 of 3; the rest were already here.");
  assert.equal(
    report({ added: 1, updated: 2, known: 3, diverged: 1, deleted: [unfinished()] }),
    "Imported 3 of 8: 1 new and 2 updated.\n3 were already here.\n1 was left out, as it was deleted here.\n" +
      "1 differs from the copy here: choose below.",
  );
});
