// <tableside-switch>: one game's player count and variants, for everything on the page.

import { configOf } from "../lib/configs.js";
import { all, hit, one, Part } from "../lib/dom.js";
import { announce } from "../lib/events.js";
import { _, ngettext } from "../lib/messages.js";
import { BRANCHES, reveal } from "../lib/reveal.js";
import { words } from "../lib/text.js";
import { notice } from "../material/notice.js";
import { choiceInAddress, isOwnAddress, queryFor, writeAddress } from "./address.js";
import { group } from "./group.js";
import { Memory } from "./memory.js";
import { isFresh, picked } from "./seats.js";
import { flipped, isSameVariants, variantsInForce } from "./variants.js";

/** @import {Kept} from "./seats.js" */
/** @import {Choice} from "./variants.js" */

/** The page's switch, if it is a game's page. */
export function pageSwitch() {
  const found = document.querySelector("tableside-switch");
  return found instanceof Switch ? found : null;
}

export class Switch extends Part {
  game = configOf(this, "switch");
  /** @type {Choice} */
  choice = { players: null, variants: [] };
  /** The ids of the variants in force. @type {string[]} */
  variants = [];
  #memory = new Memory(this.game);
  /** The choice on show, as it is stored. @type {Kept} */
  #kept = this.choice;
  /** Whether the choice on show came with a link. It stays so on this page, even once the visit has lapsed. */
  #isBorrowed = false;
  #path = location.pathname;

  connectedCallback() {
    this.closable(one(this, "dialog", HTMLDialogElement));
    this.#followLink();
    this.#show();
    reveal();

    this.listen(document, "tableside-group", () => this.#show());
    this.listen(document, "click", (event) => this.#tap(event));
    this.listen(document, "change", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.dataset.switch) return;
      this.#choose(flipped(this.game, this.choice, { id: target.dataset.switch, on: target.checked }));
    });
  }

  /** The query that carries the reader's choice. */
  get query() {
    return queryFor(this.game, this.choice);
  }

  /** The query for the player count chosen, and these variants. @param {string[]} variants */
  queryWith(variants) {
    const isAsChosen = isSameVariants(this.game, variants, this.variants);
    return isAsChosen ? this.query : queryFor(this.game, { ...this.choice, variants });
  }

  #followLink() {
    const { own } = this.#memory;
    // A link with no count leaves tonight's alone.
    const tonight = isFresh(own, group(), Date.now()) ? own : { players: null, variants: [] };
    const linked = choiceInAddress(this.game, this.#memory.tonight(tonight).players);
    // Going back to an earlier address must not undo a later choice.
    const isOutdated = isOwnAddress() && this.#memory.hasChoice;
    if (!linked || isOutdated) return;
    const { players, variants } = linked;
    this.#memory.borrow(players ? picked(linked, group(), Date.now()) : { ...tonight, variants });
    // A link to a place further down opens past the banner.
    if (this.#memory.borrowed && this.#memory.saved && location.hash) {
      notice(_("This link's options apply for this visit only. Your own are kept."));
    }
  }

  /** @param {Event} event */
  #tap(event) {
    const { count, preset, borrowed } = hit(event, "button")?.dataset ?? {};
    if (count) {
      const isTakenBack = Number(count) === this.choice.players && !hit(event, ".ts-counts[data-required]");
      this.#choose({ ...this.choice, players: isTakenBack ? null : Number(count) });
    }
    if (preset) this.#choose({ ...this.choice, variants: this.game.presets[preset] ?? [] });
    if (borrowed === "keep") this.#memory.keep(this.#kept);
    if (borrowed === "give-back") this.#memory.giveBack();
    if (borrowed) this.#update();
    if (hit(event, "tableside-switch [data-open]")) one(this, "dialog", HTMLDialogElement).showModal();
    // Material follows a link within the page to the query that the page was loaded with.
    if (hit(event, "a")) {
      setTimeout(() => {
        if (this.isConnected) this.#writeAddress();
      });
    }
  }

  /** A change to a link's choice is for the visit too, if the reader has one of their own to lose. @param {Choice} choice */
  #choose(choice) {
    // A count that nobody touched is not picked, so it goes on following the group.
    const isSameCount = choice.players === this.choice.players;
    const kept = isSameCount
      ? { ...this.#kept, variants: choice.variants }
      : picked(choice, group(), Date.now());
    if (this.#isBorrowed && this.#memory.saved) this.#memory.borrow(kept);
    else this.#memory.keep(kept);
    this.#update();
  }

  #update() {
    // Text above may come or go; keep what was tapped under the thumb.
    const anchor = document.activeElement?.closest(".ts-house");
    const top = anchor?.getBoundingClientRect().top ?? 0;
    this.#show();
    if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - top);
    announce(document, "tableside-choice");
  }

  /** Whether a branch of the text holds for the reader's choice. @param {HTMLElement} branch */
  holds(branch) {
    const { players, variant, unless } = branch.dataset;
    const count = this.choice.players;
    if (players && count && !words(players).includes(`${count}`)) return false;
    if (variant && !this.#anyOn(variant)) return false;
    return !this.#anyOn(unless);
  }

  /** The player count, if the game has several and the reader has picked one. */
  get #pickedCount() {
    return this.game.players.length > 1 ? this.choice.players : null;
  }

  /** @param {string | undefined} ids */
  #anyOn(ids) {
    return words(ids).some((id) => this.variants.includes(id));
  }

  #show() {
    const { borrowed } = this.#memory;
    this.#kept = borrowed ?? this.#memory.own;
    this.#isBorrowed = Boolean(borrowed);
    this.choice = this.#memory.tonight(this.#kept);
    this.variants = variantsInForce(this.game, this.choice);
    this.#showText();
    this.#showControls();
    this.#showSummary();
    this.#writeAddress();
  }

  #showText() {
    for (const branch of all(document, BRANCHES)) {
      branch.hidden = !this.holds(branch);
    }
    for (const house of all(document, "[data-house]")) {
      const isOn = this.#anyOn(house.dataset.house);
      house.classList.toggle("ts-on", isOn);
      house.querySelector(":scope > details")?.toggleAttribute("open", isOn);
    }
  }

  #showControls() {
    for (const box of all(document, "[data-switch]", HTMLInputElement)) {
      box.checked = this.#anyOn(box.dataset.switch);
    }
    for (const chip of all(document, "button[data-count]")) {
      chip.ariaPressed = `${Number(chip.dataset.count) === this.choice.players}`;
    }
    for (const button of all(this, "[data-preset]")) {
      const preset = this.game.presets[button.dataset.preset ?? ""] ?? [];
      button.ariaPressed = `${isSameVariants(this.game, preset, this.choice.variants)}`;
    }
  }

  #showSummary() {
    const on = this.game.variants.filter(({ id }) => this.variants.includes(id));
    const titles = on.map(({ title }) => title).join("; ");
    const playing = one(this, ".ts-playing");
    const replacesOwn = this.#isBorrowed && this.#memory.saved?.variants.length;
    playing.hidden = on.length === 0 && !replacesOwn;
    playing.textContent = titles ? _("Playing with: %(titles)s", { titles }) : _("Playing by the box");

    for (const banner of all(this, ".ts-borrowed")) banner.hidden = !this.#isBorrowed;

    const opener = this.querySelector("[data-open]");
    if (!opener) return;
    const count = this.#pickedCount;
    one(opener, "span").textContent = count
      ? ngettext("%(num)s player", "%(num)s players", count)
      : _("Options");
    opener.classList.toggle("ts-on", on.length > 0);
  }

  /** The group's count stays out of the address, where it would come back as a link's. */
  #writeAddress() {
    if (location.pathname !== this.#path) return;
    const players = this.#memory.followed(this.#kept) ? null : this.choice.players;
    writeAddress(queryFor(this.game, { ...this.choice, players }));
  }
}
