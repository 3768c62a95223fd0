// The review of a finished game: finding its lessons, and stepping through its moves.
import { lookBack, review } from "../engine/client.js";
import { latestOnly } from "../engine/latest.js";
import { make } from "../lib/dom.js";
import { _ } from "../lib/messages.js";

/** @import {Reviewed} from "../engine/messages.js" */
/** @import {Engine} from "../lib/configs.js" */
/** @import {Saved} from "./games.js" */

export class Review {
  #engine;
  #latest = latestOnly();
  /** @type {Reviewed} */
  #sofar = { done: 0, total: 1, found: [], html: "" };

  /** @param {Engine} engine @param {Saved} game */
  constructor(engine, game) {
    this.#engine = engine;
    this.game = game;
  }

  /**
   * Judges the moves a few at a time, for as long as `place` is on show. It carries on from where it last stopped.
   * @param {Element} place
   */
  async fill(place) {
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
   * The table after `at` moves. Where there is a lesson, it rings the move made, or else the `other` one.
   * @param {number} at
   * @param {boolean} other
   */
  tableAt(at, other) {
    const lessons = this.#sofar.html ? this.#sofar.found : [];
    const lesson = lessons.find((each) => each.at === at) ?? null;
    return lookBack(this.#engine, { game: this.game, at, lesson, other });
  }
}
