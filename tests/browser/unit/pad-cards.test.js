import assert from "node:assert/strict";
import { test } from "node:test";
import { withKept, withRoundConfirmed } from "../../../plugins/mkdocs_tableside/assets/pad/model/entries.js";
import { countsSoFar } from "../../../plugins/mkdocs_tableside/assets/pad/model/kept.js";
import { handToResume } from "../../../plugins/mkdocs_tableside/assets/pad/model/rounds.js";
import { cards, PLANS, played, rows } from "./pad/plans.js";

const EGGS = PLANS["tool, close and kept"]; // a 1 is also an egg
const dealt = (...counts) =>
  counts.flatMap((count, seat) => (count ? cards(0, seat, Array(count).fill(2)) : []));

/** Where entry resumes, with hands of these sizes and a tool that waits for these seats. */
function resumes(counts, { full = Infinity, awaited = [], done = false }) {
  const confirm = done ? [(sheet) => withRoundConfirmed(sheet, 0)] : [];
  const [round] = played(EGGS, ...dealt(...counts), ...confirm).rounds;
  const hands = counts.map((held) => ({ held, full }));
  return handToResume(round && { ...round, last: { ...round.last, awaited } }, hands);
}

test("card entry carries on with the first hand that is short", () => {
  assert.equal(resumes([0, 0, 0], { full: 7 }), 0);
  assert.equal(resumes([3, 0, 0], { full: 7, awaited: [2, 3] }), 0);
  assert.equal(resumes([7, 3, 0], { full: 7, awaited: [2, 3] }), 1);
  assert.equal(resumes([7, 7, 3], { full: 7, awaited: [3] }), 2);
  assert.equal(resumes([7, 7, 3], { full: 7, awaited: [3], done: true }), undefined);
});

test("with no set size, it opens an empty hand, or else one that the tool singles out", () => {
  assert.equal(resumes([4, 0, 1], { awaited: [1, 2, 3] }), 1);
  assert.equal(resumes([4, 2, 1], { awaited: [3] }), 2);
  assert.equal(resumes([4, 2, 1], { awaited: [1, 2, 3] }), undefined);
});

test("what the cards have shown is kept in view once another round is typed", () => {
  const first = [cards(0, 0, [6]), cards(0, 1, [3, 1, 1]), cards(0, 2, [1])];
  const soFar = (...edits) => countsSoFar(played(EGGS, ...edits));
  assert.deepEqual(soFar(...first, rows("||", "4|5|6")), [0, 2, 1]);
  assert.deepEqual(
    soFar(...first, rows("||", "4|5|6"), (sheet) => withKept(sheet, 1, "3")),
    [0, null, 1],
  );
  assert.deepEqual(soFar(...first), [null, null, null]);
  assert.deepEqual(soFar(rows("4|5|6")), [null, null, null]);
});
