// Every game on the device. Each method is one transaction, and rejects in words for the reader if that fails.
import { _ } from "../../lib/messages.js";
import { entriesPrint, hasSeen, having, isFromVersion1, relation, revised } from "../model/copies.js";
import { isSame } from "../model/fingerprint.js";
import { isTouched, padKey } from "../model/sheet.js";
import { isWaiting } from "../model/standing.js";
import { idApart, rivalKey, takeIn, twinKey } from "./intake.js";
import { putOnPad } from "./pad.js";
import { Records } from "./records.js";

/** @import {Sheet} from "../model/sheet.js" */
/** @import {Database} from "../../database/types.js" */

/**
 * @typedef {object} Home where the games are kept
 * @property {Database} database
 * @property {string} device its name in a game's `edits`
 */

/**
 * @typedef {object} Surroundings
 * @property {() => Promise<Home>} open
 * @property {(writer: unknown) => void} changed called after each stored change
 * @property {() => Sheet[]} unsaved what the pads could not store
 * @property {() => Record<string, string>} aside what earlier releases stored, but cannot be read
 */

export class Archive {
  device = "";
  isDurable = true;
  #around;

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
  }

  /**
   * @template T
   * @param {(records: Records) => Promise<T>} work
   * @param {unknown} [writer] who need not be told of the change
   * @returns {Promise<T>}
   */
  async transact(work, writer) {
    const { database, device } = await this.#around.open();
    this.device = device;
    this.isDurable = database.isDurable;
    const { result, hasChanged } = await database
      .transact(async (transaction) => {
        const records = new Records(transaction);
        return { result: await work(records), hasChanged: records.hasChanged };
      })
      .catch((cause) => {
        throw new Error(_("This device could not save. Its storage may be full."), { cause });
      });
    if (hasChanged) this.#around.changed(writer);
    return result;
  }

  /** Games come newest first. */
  everything() {
    return this.transact(async (records) => {
      const [games, rivals, aside] = await Promise.all([
        records.sheets("game:"),
        records.sheets("rival:"),
        records.sheets("aside:"),
      ]);
      const byId = new Map([...games.sheets.values()].map((game) => [game.id, game]));
      for (const sheet of this.#around.unsaved()) {
        const stored = byId.get(sheet.id);
        const isNews = stored ? !hasSeen(stored, sheet.edits) : !(await records.isDeleted(sheet.id));
        if (isNews) byId.set(sheet.id, sheet);
      }
      const unread = [...games.unread, ...rivals.unread, ...aside.unread];
      return {
        sheets: [...byId.values()]
          .filter(isTouched)
          .sort((a, b) => Date.parse(b.started) - Date.parse(a.started)),
        /** @type {Set<string>} */
        onPads: new Set((await records.list("pad:")).values()),
        rivals: [...rivals.sheets.values()].filter((rival) => isStillRival(byId.get(rival.id), rival)),
        /** @type {Record<string, string>} */
        aside: {
          ...this.#around.aside(),
          ...Object.fromEntries(unread.map(([key, value]) => [key, JSON.stringify(value)])),
        },
      };
    });
  }

  /**
   * Version 1 gave a new id to a game that came back to a device. The moment at which it started still tells it.
   * @param {Sheet} sheet
   */
  underIdHere(sheet) {
    return this.transact(async (records) => {
      if (!isFromVersion1(sheet) || (await records.has(`game:${sheet.id}`))) return sheet;
      const games = [...(await records.sheets("game:")).sheets.values()];
      const twin = games.find(({ game, started }) => game === sheet.game && started === sheet.started);
      return { ...sheet, id: twin?.id ?? sheet.id };
    });
  }

  /**
   * What the device has of one game.
   * @param {string} id
   */
  lookUp(id) {
    return this.transact(async (records) => {
      const mine = await records.game(id);
      const { sheets } = await records.sheets(`rival:${id}:`);
      const rivals = [...sheets.values()].filter((rival) => isStillRival(mine, rival));
      return { mine, rivals, isDeleted: await records.isDeleted(id) };
    });
  }

  /**
   * @param {Sheet[]} sheets
   * @param {{revive?: boolean, alongside?: (records: Records) => Promise<unknown>}} how
   *   with `revive`, a deleted game comes back; `alongside` is more work for the same transaction
   */
  take(sheets, { revive = false, alongside } = {}) {
    return this.transact(async (records) => {
      // An import must not seem to be stored when it ends with the tab. A game that the reader asks for can still open.
      if (!this.isDurable && !revive) throw new Error("The database is only in memory");
      const fates = await takeIn(records, sheets, { revive });
      await alongside?.(records);
      /** @param {string} fate */
      const count = (fate) => fates.filter((each) => each === fate).length;
      return {
        added: count("added"),
        updated: count("updated"),
        known: count("known"),
        diverged: count("diverged"),
        deleted: sheets.filter((_sheet, n) => fates[n] === "deleted"),
      };
    });
  }

  /**
   * Stores a waiting game that has been worked out away from its pad, unless it has changed meanwhile.
   * @param {Sheet} answered
   */
  keepAnswers(answered) {
    return this.transact(async (records) => {
      const stored = await records.game(answered.id);
      const isAsItWas = stored && isWaiting(stored) && isSame(stored.edits, answered.edits);
      if (isAsItWas && !isWaiting(answered)) records.putGame(answered);
    });
  }

  /** Leaves a note of the game's id, so that no copy brings it back unasked. @param {string} id */
  remove(id) {
    return this.transact(async (records) => {
      const sheet = await records.game(id);
      records.delete(`game:${id}`);
      records.put(`deleted:${id}`, sheet ? twinKey(sheet) : true);
      for (const rest of (await records.list(`rival:${id}:`)).keys()) records.delete(`rival:${id}:${rest}`);
      if (!sheet) return;
      const past = await records.past(padKey(sheet));
      const others = past.filter((state) => state.id !== id);
      records.put(`undo:${padKey(sheet)}`, others);
    });
  }

  /** @param {string} id */
  putOnPad(id) {
    return this.transact((records) => putOnPad(records, id));
  }

  /**
   * The reader's choice between two copies. What they keep is then later than both.
   * @param {Sheet} rival
   * @param {"mine" | "theirs" | "both"} choice
   * @returns {Promise<string>} the id of the game that holds the rival, if it was kept
   */
  settle(rival, choice) {
    return this.transact(async (records) => {
      const mine = await records.game(rival.id);
      records.delete(rivalKey(rival));
      if (!mine) return rival.id;
      if (choice === "both") return keepBoth(records, mine, rival, this.device);
      const kept = choice === "mine" ? having(mine, rival.edits) : having(rival, mine.edits);
      records.putGame(revised(kept, this.device));
      return rival.id;
    });
  }
}

/**
 * Their entries decide which copy keeps the id, so that two devices that both do this have the same two games.
 * @param {Records} records
 * @param {Sheet} mine
 * @param {Sheet} rival
 * @param {string} device
 * @returns {Promise<string>} the id that the rival now has
 */
async function keepBoth(records, mine, rival, device) {
  if (entriesPrint(mine) === entriesPrint(rival)) return mine.id;
  const [stays, leaves] = entriesPrint(mine) < entriesPrint(rival) ? [mine, rival] : [rival, mine];
  const id = idApart(leaves);
  records.putGame(revised(having(stays, leaves.edits), device));
  await takeIn(records, [{ ...leaves, id }], { revive: true });
  if (leaves === rival) return id;
  if ((await records.get(`pad:${padKey(mine)}`)) === mine.id) await putOnPad(records, id);
  return rival.id;
}

/**
 * A copy that has seen both may have come in since.
 * @param {Sheet | undefined} mine
 * @param {Sheet} rival
 */
const isStillRival = (mine, rival) =>
  mine !== undefined && ["diverged", "later"].includes(relation(mine, rival));
