// The sheet that sets up a game: how many play, who sits where, the level and the rules. It also lists saved games.
import { effective, newSeed } from "../engine/client.js";
import { all, button, make, one, resized } from "../lib/dom.js";
import { _, ngettext } from "../lib/messages.js";
import { queryFor } from "../switch/address.js";
import { pageSwitch } from "../switch/element.js";
import { giveNames, groupNames } from "../switch/group.js";
import { variantsInForce } from "../switch/variants.js";
import { isSameJson } from "./games.js";
import { drawTally, termsOf } from "./words.js";

/** @import {Level} from "../engine/messages.js" */
/** @import {PlayConfig} from "../lib/configs.js" */
/** @import {Games, Saved} from "./games.js" */

/** A game by the page's Options, for one person. @param {PlayConfig} config @returns {Saved} */
export function usualGame(config, seed = newSeed()) {
  const options = pageSwitch();
  const chosen = options?.choice.players;
  const players = config.counts.find((count) => count === chosen) ?? config.usualCount;
  const variants = options ? variantsInForce(options.game, { ...options.choice, players }) : [];
  return { seed, players, variants: effective(config.engine, variants), moves: [] };
}

/**
 * The query that shows the Rules page as this game is played; empty if the page's Options already do.
 * @param {Saved} game
 * @param {PlayConfig} config
 */
export function queryOf(game, config) {
  const options = pageSwitch();
  const usual = usualGame(config);
  if (!options || isSameJson([game.players, game.variants], [usual.players, usual.variants])) return "";
  const inWordsOnly = options.variants.filter((id) => !config.engine.effective.includes(id));
  return queryFor(options.game, { players: game.players, variants: [...game.variants, ...inWordsOnly] });
}

export class NewGame {
  #sheet;
  #config;
  #games;
  #resume;
  /** The seats that are people's. @type {Set<number>} */
  #people = new Set([1]);
  /** By seat. @type {string[]} */
  #names = [];

  /**
   * @param {HTMLDialogElement} sheet
   * @param {{config: PlayConfig, games: Games, resume: (game: Saved) => void}} parts
   */
  constructor(sheet, { config, games, resume }) {
    this.#sheet = sheet;
    this.#config = config;
    this.#games = games;
    this.#resume = resume;
  }

  /** It starts from the last game's seats and level. */
  open() {
    const last = this.#games.current;
    this.#people = new Set(last?.people ?? [1]);
    this.#names = [...(last?.names?.some(Boolean) ? last.names : groupNames())];
    for (const level of all(this.#sheet, "[name=level]", HTMLInputElement)) {
      level.checked = level.value === (last?.level ?? "normal");
    }
    this.show();
    this.#showSaved();
    this.#sheet.showModal();
  }

  close() {
    this.#sheet.close();
  }

  /** Says why the game cannot be dealt. @param {string} html from the renderer, or a message of ours */
  refuse(html) {
    if (!this.#sheet.open) this.open();
    one(this.#sheet, ".ts-deal-refused").innerHTML = html;
  }

  /** The game that the sheet describes. @returns {Saved} */
  get game() {
    const game = usualGame(this.#config);
    const seats = Array.from({ length: game.players }, (_slot, index) => index + 1);
    const people = this.#peopleAmong(game.players);
    const hasFriends = people.length > 1;
    const names = seats.map((seat) => (hasFriends && people.includes(seat) ? this.#nameAt(seat) : ""));
    const [level] = all(this.#sheet, "[name=level]:checked", HTMLInputElement);
    return { ...game, people, names, level: /** @type {Level} */ (level?.value ?? "normal") };
  }

  /** Friends who fill the table are tonight's group, for every other game and pad. */
  keepNames() {
    const { players, people } = this.game;
    const names = Array.from({ length: players }, (_slot, index) => this.#names[index]?.trim() ?? "");
    if (people?.length === players && names.some(Boolean)) giveNames(names, this.#config.counts);
  }

  /** Brings the sheet up to date with the page's Options. */
  show() {
    const { players } = usualGame(this.#config);
    for (const chip of all(this.#sheet, "[data-count]")) {
      chip.ariaPressed = `${Number(chip.dataset.count) === players}`;
    }
    one(this.#sheet, ".ts-deal-refused").replaceChildren();
    const list = this.#sheet.querySelector(".ts-seats");
    if (!list) return;
    const people = this.#peopleAmong(players);
    const rows = resized(all(list, ".ts-seat"), players, () =>
      list.appendChild(this.#row(list.children.length + 1)),
    );
    for (const [index, row] of rows.entries()) this.#showSeat(row, index + 1, people);
    for (const levels of all(this.#sheet, ".ts-levels")) levels.hidden = people.length === players;
  }

  /** At least one. @param {number} players */
  #peopleAmong(players) {
    const people = [...this.#people].filter((seat) => seat <= players).sort((a, b) => a - b);
    return people.length > 0 ? people : [1];
  }

  /** @param {number} seat */
  #nameAt(seat) {
    return this.#names[seat - 1]?.trim() || _("Player %(seat)s", { seat });
  }

  /** @param {number} seat */
  #row(seat) {
    const name = make("input", { class: "ts-input", maxlength: "20", autocomplete: "off" });
    name.placeholder = _("Player %(seat)s", { seat });
    name.ariaLabel = _("Name in seat %(seat)s", { seat });
    name.addEventListener("input", () => (this.#names[seat - 1] = name.value));
    const person = button(_("Person"), () => this.#seat(seat, { isPerson: true }));
    const computer = button(_("Computer"), () => this.#seat(seat, { isPerson: false }));
    const label = _("Seat %(seat)s", { seat });
    return make(
      "div",
      { class: "ts-seat", role: "group", "aria-label": label },
      make("span", {}, label),
      name,
      person,
      computer,
    );
  }

  /** @param {number} seat @param {{isPerson: boolean}} who */
  #seat(seat, { isPerson }) {
    this.#people = new Set(this.#peopleAmong(usualGame(this.#config).players));
    if (isPerson) this.#people.add(seat);
    else this.#people.delete(seat);
    this.show();
  }

  /** @param {HTMLElement} row @param {number} seat @param {number[]} people */
  #showSeat(row, seat, people) {
    const isPerson = people.includes(seat);
    const isAlone = isPerson && people.length === 1;
    const name = one(row, "input", HTMLInputElement);
    name.value = this.#names[seat - 1] ?? "";
    name.hidden = !isPerson || isAlone;
    one(row, "span").hidden = !name.hidden;
    one(row, "span").textContent = isAlone ? _("You") : _("Seat %(seat)s", { seat });
    one(row, "button:first-of-type").ariaPressed = `${isPerson}`;
    const computer = one(row, "button:last-of-type", HTMLButtonElement);
    computer.ariaPressed = `${!isPerson}`;
    computer.disabled = isAlone;
  }

  #showSaved() {
    const rows = this.#games.setAside.map(({ game, at }) => {
      const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
      const progress = game.over
        ? _("Finished")
        : ngettext("%(num)s move", "%(num)s moves", game.moves.length);
      const about = make("span", {}, termsOf(game, this.#config), make("small", {}, `${progress} · ${when}`));
      const remove = () => {
        if (!confirm(_("Delete this game?"))) return;
        this.#games.remove(game);
        this.#showSaved();
      };
      const resumeIt = () => (this.#games.isSetAside(game) ? this.#resume(game) : this.#showSaved());
      const resume = button(game.over ? _("Open") : _("Resume"), resumeIt);
      return make("li", {}, about, resume, button(_("Delete"), remove, "ts-quiet"));
    });
    one(this.#sheet, ".ts-set-aside").hidden = rows.length === 0;
    one(this.#sheet, ".ts-set-aside ul").replaceChildren(...rows);
    one(this.#sheet, ".ts-record").replaceChildren(...drawTally(this.#games.tally, this.#config));
  }
}
