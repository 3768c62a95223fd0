// The review of a finished game: finding its lessons, and stepping through its moves.
import { lookBack, review } from "../engine/client.js";
import { latestOnly } from "../engine/latest.js";
import { make, one } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { showTable } from "./drawing.js";

/** @import {LookedBack, Reviewed} from "../engine/messages.js" */
/** @import {Engine} from "../lib/configs.js" */
/** @import {Saved} from "./games.js" */

export class Review {
  #table;
  #engine;
  #latest = latestOnly();
  /** @type {Reviewed} */
  #sofar = { done: 0, total: 1, found: [], html: "" };
  /** How many moves have been made on the table that is being looked back at. */
  at = 0;

  /** @param {HTMLElement} table @param {Engine} engine @param {Saved} game */
  constructor(table, engine, game) {
    this.#table = table;
    this.#engine = engine;
    this.game = game;
  }

  /** Judges the moves a few at a time, while the result is on show. It carries on from where it last stopped. */
  async findLessons() {
    const place = one(this.#table, ".ts-review");
    const progress = make("progress", {});
    place.replaceChildren(make("label", { class: "ts-hint" }, _("Looking over the moves…"), progress));
    while (!this.#sofar.html && place.isConnected) {
      const { done, total, found } = this.#sofar;
      progress.value = done / total;
      this.#sofar = await this.#latest(review(this.#engine, { game: this.game, done, found }));
    }
    place.innerHTML = this.#sofar.html;
  }

  /**
   * Asks for the table after `wanted` moves. Where there is a lesson, it rings the move made, or the `other` one.
   * @param {number} wanted
   * @param {{other: boolean}} ringed
   */
  async goTo(wanted, { other }) {
    const at = Math.min(Math.max(wanted, 0), this.game.moves.length);
    const isNext = this.#table.dataset.phase === "past" && at === this.at + 1;
    this.at = at;
    const lessons = this.#sofar.html ? this.#sofar.found : [];
    const lesson = lessons.find((each) => each.at === at) ?? null;
    const { html, mover } = await lookBack(this.#engine, { game: this.game, at, lesson, other });
    return { html, mover: isNext ? mover : null };
  }

  /** @param {LookedBack} drawn from `goTo` */
  show(drawn) {
    const table = this.#table;
    const isEnd = this.at === this.game.moves.length;
    const slider = one(table, "[type=range]", HTMLInputElement);
    table.dataset.phase = "past";
    slider.max = `${this.game.moves.length}`;
    slider.value = `${this.at}`;
    one(table, ".ts-move-number").textContent = isEnd
      ? _("The end")
      : _("Move %(number)s", { number: this.at + 1 });
    one(table, "[data-action=replay]", HTMLButtonElement).disabled = isEnd;
    showTable(table, one(table, "output"), drawn);
  }

  /** The game up to the move on show. It has been counted once already. @returns {Saved} */
  get gameSoFar() {
    return { ...this.game, moves: this.game.moves.slice(0, this.at), over: false, counted: true };
  }
}
