// A game's saved matches: the one on the table, those set aside, and the tally. Every change starts from what is
// stored now, so a tab that has fallen behind cannot undo another's work.
import { isRecord, isTexts } from "../lib/data.js";

/** @import {Level, Outcome, StoredGame} from "../engine/messages.js" */

/**
 * @typedef {StoredGame & {over?: boolean, counted?: boolean}} Saved `counted` once its end is in the tally
 * @typedef {{game: Saved, at: number}} SetAside
 * @typedef {Partial<Record<Level, Partial<Record<Outcome, number>>>>} Tally
 * @typedef {{
 *   load<T>(key: string, isValid: (data: any) => data is T): T | undefined,
 *   save(key: string, data: unknown): boolean,
 * }} Storage
 */

/**
 * @param {any} data
 * @returns {data is Saved}
 */
const isSaved = (data) =>
  isRecord(data) &&
  Number.isInteger(data.seed) &&
  Number.isInteger(data.players) &&
  isTexts(data.variants) &&
  isTexts(data.moves) &&
  isTexts(data.names ?? []) &&
  Array.isArray(data.people ?? []) &&
  (data.people ?? []).every(Number.isInteger);

/**
 * @param {any} data
 * @returns {data is SetAside[]}
 */
const isShelf = (data) => Array.isArray(data) && data.every((each) => isRecord(each) && isSaved(each.game));

/** @param {unknown} one @param {unknown} other */
export const isSameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Games {
  #storage;
  #slug;
  /** Whether the last change will outlast the tab. */
  isKept = true;

  /** @param {Storage} storage @param {string} slug */
  constructor(storage, slug) {
    this.#storage = storage;
    this.#slug = slug;
  }

  get key() {
    return `play:${this.#slug}`;
  }

  get current() {
    return this.#storage.load(this.key, isSaved);
  }

  /** The latest first. */
  get setAside() {
    const { current } = this;
    const shelf = this.#storage.load(`play-aside:${this.#slug}`, isShelf) ?? [];
    return shelf.filter(({ game }) => !isSameJson(game, current));
  }

  /** @returns {Tally} */
  get tally() {
    return this.#storage.load(`play-tally:${this.#slug}`, isRecord) ?? {};
  }

  /**
   * Keeps a game's new moves, and counts its first end.
   * @param {Saved} before
   * @param {{moves: string[], over: boolean, outcome: Outcome | null}} now
   * @returns {Saved | undefined} undefined if another tab has changed the game since `before`
   */
  advance(before, { moves, over, outcome }) {
    if (!isSameJson(before, this.current)) return undefined;
    if (isSameJson(moves, before.moves)) return before;
    const game = { ...before, moves, over };
    if (outcome && !game.counted) {
      game.counted = true;
      this.#count(game.level ?? "normal", outcome);
    }
    this.isKept = this.#storage.save(this.key, game);
    return game;
  }

  /**
   * Puts a game on the table. The one that was there is set aside, unless it is `unplayed`.
   * @param {Saved} game
   * @param {{unplayed?: Saved, at: number}} how `unplayed` is a game in which no person has moved
   * @returns {boolean} false, with nothing replaced, if there was no room to set that one aside
   */
  start(game, { unplayed, at }) {
    const replaced = this.current;
    const isWorthKeeping =
      replaced?.moves.length && !isSameJson(replaced, unplayed) && !isSameJson(replaced, game);
    let shelf = this.setAside;
    if (isWorthKeeping) {
      // One finished game is enough to look back at.
      shelf = [{ game: replaced, at }, ...shelf.filter((each) => !(each.game.over && replaced.over))];
    }
    const shelfKey = `play-aside:${this.#slug}`;
    const isShelved = this.#storage.save(shelfKey, shelf);
    // Where nothing at all can be stored, both games last until the tab closes.
    if (isWorthKeeping && !isShelved && this.#storage.save(this.key, replaced)) return false;
    this.isKept = this.#storage.save(this.key, game);
    this.#storage.save(shelfKey, this.setAside); // without a game that has been resumed
    return true;
  }

  /** Another tab may have resumed it since. @param {Saved} game */
  isSetAside(game) {
    return this.setAside.some((each) => isSameJson(each.game, game));
  }

  /** @param {Saved} game one that is set aside */
  remove(game) {
    const others = this.setAside.filter((each) => !isSameJson(each.game, game));
    this.#storage.save(`play-aside:${this.#slug}`, others);
  }

  /** @param {Level} level @param {Outcome} outcome */
  #count(level, outcome) {
    const { tally } = this;
    const counts = { ...tally[level], [outcome]: (tally[level]?.[outcome] ?? 0) + 1 };
    this.#storage.save(`play-tally:${this.#slug}`, { ...tally, [level]: counts });
  }
}
