// What a page can ask of the engine. Each call rejects with a `ToolBug` if the game's own code raised.
import { ToolBug } from "./failure.js";
import { send, sendUnasked } from "./transport.js";

/** @import {Engine} from "../lib/configs.js" */
/** @import {Actions, Caption, Lesson, PadRound, PlayStep, QuestionKind, StoredGame} from "./messages.js" */

/**
 * The variants to tell the engine of: those that are on, and can change a result.
 * @param {Engine} engine
 * @param {string[]} on
 */
export const effective = (engine, on) => engine.effective.filter((id) => on.includes(id));

/** A seed for a deal. Chance comes from here, never from Python. */
export const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @typedef {{input: object, variants: string[], onPad?: boolean, caption?: Caption | null, picked?: string}} Table */

/** @param {Engine} engine @param {Table} table */
const runRequest = (engine, { input, variants, onPad = false, caption = null, picked = "" }) => ({
  tool: engine.tool,
  input,
  on_pad: onPad,
  variants: effective(engine, variants),
  rules_url: engine.rulesUrl,
  caption,
  picked,
});

/** Works out a tool's answer. @param {Engine} engine @param {Table} table */
export const run = (engine, table) => ask(engine, "run", runRequest(engine, table));

/** The same, only so that the next answer is quick. It never fails. @param {Engine} engine @param {Table} table */
export const rehearse = (engine, table) =>
  sendUnasked(engine, JSON.stringify({ action: "run", ...runRequest(engine, table) }));

/**
 * Makes up an input for a tool.
 * @param {Engine} engine
 * @param {{seed: number, variants: string[], players: number | null}} request
 */
export const deal = (engine, { seed, variants, players }) =>
  ask(engine, "deal", { tool: engine.tool, seed, players, variants: effective(engine, variants) });

/**
 * Works out a pad's standing from its finished rounds.
 * @param {Engine} engine
 * @param {{names: string[], rounds: PadRound[], variants: string[], ended?: boolean,
 *   kept?: (number | null)[]}} request
 */
export const close = (engine, { names, rounds, variants, ended = false, kept = [] }) =>
  ask(engine, "close", {
    tool: engine.tool,
    names,
    rounds,
    ended,
    kept,
    variants: effective(engine, variants),
    rules_url: engine.rulesUrl,
  });

/**
 * Deals a question.
 * @param {Engine} engine
 * @param {{drill: QuestionKind, seed: number, variants: string[], players: number | null, missed: string[]}} request
 */
export const practise = (engine, { drill, seed, variants, players, missed }) =>
  ask(engine, "practise", {
    drill,
    seed,
    variants: effective(engine, variants),
    players,
    missed,
    rules_url: engine.rulesUrl,
  });

/**
 * Takes one step in a stored game, under the variants that it began with.
 * @param {Engine} engine
 * @param {{game: StoredGame, step: PlayStep}} request
 */
export const play = (engine, { game, step }) =>
  ask(engine, "play", { slug: engine.slug, game, step, rules_url: engine.rulesUrl });

/**
 * Judges a few more moves of a finished game.
 * @param {Engine} engine
 * @param {{game: StoredGame, done: number, found: Lesson[]}} request
 */
export const review = (engine, request) => ask(engine, "review", { slug: engine.slug, ...request });

/**
 * Draws a finished game as it stood after some of its moves.
 * @param {Engine} engine
 * @param {{game: StoredGame, at: number, lesson: Lesson | null, other: boolean}} request
 */
export const lookBack = (engine, request) => ask(engine, "look_back", { slug: engine.slug, ...request });

/**
 * @template {keyof Actions} Action
 * @param {Engine} engine
 * @param {Action} action
 * @param {Parameters<Actions[Action]>[0]} request
 */
async function ask(engine, action, request) {
  const reply = await send(engine, JSON.stringify({ action, ...request }));
  if (reply.error) throw new ToolBug(reply.error);
  return /** @type {ReturnType<Actions[Action]>} */ (reply);
}
