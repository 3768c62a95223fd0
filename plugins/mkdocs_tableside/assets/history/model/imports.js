// Reads a file of games, whole or not at all, and says what became of them.
import { isRecord } from "../../lib/data.js";
import { _, ngettext } from "../../lib/messages.js";
import { messageOf } from "../../lib/text.js";
import { FORMAT_VERSION, readSheet } from "../../pad/model/read.js";
import { readRulings } from "../../rules/rulings.js";
import { isBgStats, playsIn } from "./bg-stats.js";
import { FORMAT } from "./exports.js";

/** @import {Sheet} from "../../pad/model/sheet.js" */
/** @import {Ruling} from "../../rules/rulings.js" */
/** @import {SiteGame} from "./titles.js" */

const LARGEST_FILE = 50_000_000; // bytes; an export of the most games takes 30 MB, if they are short
const MOST_GAMES = 50_000;

/**
 * @param {{size: number, arrayBuffer(): Promise<ArrayBuffer>}} file
 * @param {SiteGame[]} siteGames
 * @returns {Promise<{sheets: Sheet[], rulings: Ruling[]}>} or else an error in words for the reader
 */
export async function contentsOf(file, siteGames) {
  if (file.size > LARGEST_FILE) throw new Error(_("That file is over 50 MB."));
  const data = parsed(decoded(new Uint8Array(await file.arrayBuffer())));
  const isOurs = isRecord(data) && data.format === FORMAT;
  if (!isOurs && !isBgStats(data))
    throw new Error(_("That file is not a Tableside export or a BG Stats one."));
  if ((isOurs ? data.games : data.plays)?.length > MOST_GAMES) {
    throw new Error(_("That file has over 50,000 games."));
  }
  if (!isOurs) return { sheets: playsIn(data, siteGames), rulings: [] };
  return { sheets: gamesIn(data), rulings: readRulings(data.rulings ?? []) };
}

/** Windows saves "Unicode" as UTF-16, with a mark. @param {Uint8Array} bytes */
function decoded(bytes) {
  const marks = new Map([
    ["255,254", "utf-16le"],
    ["254,255", "utf-16be"],
  ]);
  try {
    return new TextDecoder(marks.get(bytes.slice(0, 2).join()) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(_("That file is not UTF-8 text. If it is zipped, unzip it first."));
  }
}

/**
 * @param {string} text
 * @returns {any}
 */
function parsed(text) {
  if (/^"?id"?[,;\t]"?started/.test(text))
    throw new Error(_("A CSV file cannot be imported. Choose the JSON export."));
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(_("That file is not JSON, or is cut short."));
  }
}

/** @param {Record<string, any>} file */
function gamesIn({ version, games }) {
  if (!Number.isInteger(version) || version < 1)
    throw new Error(_("That file does not say which version it is."));
  if (version > FORMAT_VERSION) {
    throw new Error(_("That file is from a newer version of the site. Update, and try again."));
  }
  if (!Array.isArray(games)) throw new Error(_("That file has no list of games."));
  return games.map((game, index) => {
    try {
      return readSheet(game, version);
    } catch (error) {
      const values = { number: index + 1, reason: messageOf(error) };
      throw new Error(_("Game %(number)s in that file is damaged. %(reason)s", values));
    }
  });
}

/**
 * @param {Parameters<typeof reportOnGames>[0] & {rulings?: number}} taken
 * @returns {string} a line for each thing that happened
 */
export function reportOf({ rulings = 0, ...games }) {
  const added = ngettext("Added %(num)s ruling.", "Added %(num)s rulings.", rulings);
  return rulings ? `${reportOnGames(games)}\n${added}` : reportOnGames(games);
}

/**
 * @param {{added: number, updated: number, known: number, diverged: number, deleted: Sheet[]}} taken
 */
function reportOnGames({ added, updated, known, diverged, deleted }) {
  const counts = {
    added,
    updated,
    imported: added + updated,
    total: added + updated + known + diverged + deleted.length,
  };
  if (counts.total === 0) return _("That file holds no games.");
  if (known && added + known === counts.total) {
    return _("Imported %(imported)s of %(total)s; the rest were already here.", counts);
  }
  const sentences = [
    updated
      ? _("Imported %(imported)s of %(total)s: %(added)s new and %(updated)s updated.", counts)
      : _("Imported %(imported)s of %(total)s.", counts),
    known && ngettext("%(num)s was already here.", "%(num)s were already here.", known),
    deleted.length &&
      ngettext(
        "%(num)s was left out, as it was deleted here.",
        "%(num)s were left out, as they were deleted here.",
        deleted.length,
      ),
    diverged &&
      ngettext(
        "%(num)s differs from the copy here: choose below.",
        "%(num)s differ from the copies here: choose below.",
        diverged,
      ),
  ];
  return sentences.filter(Boolean).join("\n");
}
