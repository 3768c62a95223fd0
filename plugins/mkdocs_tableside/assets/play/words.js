// A saved game and the tally, in words.
import { make } from "../lib/dom.js";
import { _, ngettext } from "../lib/messages.js";

/** @import {PlayConfig} from "../lib/configs.js" */
/** @import {Saved, Tally} from "./games.js" */

const NO_BREAK = "\u00a0";
const LEVELS = { easy: _("Easy"), normal: _("Normal"), hard: _("Hard") };

/** Who is playing, and by which rules. @param {Saved} game @param {PlayConfig} config */
export function termsOf(game, config) {
  const hasRivals = config.levels.length > 1 && (game.people ?? [1]).length < game.players;
  const rules = game.variants.map((id) => config.titles[id] ?? id).join("; ");
  return [
    ngettext("%(num)s player", "%(num)s players", game.players),
    ...(hasRivals ? [LEVELS[game.level ?? "normal"]] : []),
    rules || _("By the box").replaceAll(" ", NO_BREAK),
  ].join(" · ");
}

/** A line for each level that has been played. @param {Tally} tally @param {PlayConfig} config */
export function drawTally(tally, { levels }) {
  return levels.flatMap((level) => {
    if (!tally[level]) return [];
    const { won = 0, lost = 0, drawn = 0 } = tally[level];
    const counts = drawn
      ? _("%(won)s won, %(lost)s lost, %(drawn)s drawn", { won, lost, drawn })
      : _("%(won)s won, %(lost)s lost", { won, lost });
    const label = levels.length > 1 ? LEVELS[level] : _("Your games");
    return [make("div", {}, make("b", {}, label), " ", counts)];
  });
}
