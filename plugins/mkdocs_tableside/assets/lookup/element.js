// <tableside-lookup>: the sheet that the magnifier opens inside a game, with Ask and the contents.
import { configOf } from "../lib/configs.js";
import { isRecord } from "../lib/data.js";
import { all, hit, make, one, Part } from "../lib/dom.js";
import { loadVisit, saveVisit } from "../lib/storage.js";
import { messageOf } from "../lib/text.js";
import { MAGNIFIER, searchSite } from "../material/search.js";
import { openSheet } from "../material/sheets.js";
import { noteLeaving } from "./places.js";

/** @typedef {HTMLElement & {answer(): unknown}} Ask */
/** @typedef {{question: string, path: string, hash: string, box: Box}} Asked with where it was asked */
/** @typedef {"sheet" | "top" | "closed"} Box */

const [firstLoad] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
/** Whether the page on show was reached by Back or Forward. */
let hasGoneBack = firstLoad?.type === "back_forward";
addEventListener("popstate", () => {
  hasGoneBack = true;
});

export class Lookup extends Part {
  #sheet = one(this, "dialog", HTMLDialogElement);
  /** A page has one Ask. If that is at its top, the sheet borrows it, and this keeps its room. */
  #room = make("div");
  #isFollowingLink = false;
  #path = location.pathname;
  #key = `asked:${this.dataset.game}`;

  get #ask() {
    return /** @type {Ask} */ (one(document, "tableside-ask"));
  }

  get #box() {
    return one(this.#ask, "input", HTMLInputElement);
  }

  get #asked() {
    return /** @type {Asked | undefined} */ (loadVisit(this.#key, isRecord));
  }

  connectedCallback() {
    this.closable(this.#sheet);
    this.listen(this.#sheet, "close", () => this.#giveAskBack());
    this.listen(window, "click", (event) => this.#tap(event), { capture: true });
    this.listen(window, "popstate", () => this.#askAgain());
    one(this, "[data-site]").hidden = !document.querySelector(MAGNIFIER);
    if (hasGoneBack) setTimeout(() => this.#askAgain());
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    if (hit(event, MAGNIFIER)) {
      event.preventDefault();
      this.#open(this.#box.value || this.#asked?.question || "");
      this.#box.select();
    } else if (hit(event, "tableside-lookup [data-site]")) {
      const question = this.#box.value;
      this.#close();
      searchSite(question);
    } else if (hit(event, "[data-print]")) {
      this.#close();
      print();
    } else if (hit(event, "a[href]")) {
      hasGoneBack = false;
      noteLeaving(event);
      this.#note(this.#sheet.open ? "sheet" : "top");
      this.#leave();
    }
  }

  /** For another place. The question is kept as it was noted. */
  #leave() {
    this.#isFollowingLink = true;
    this.#sheet.close();
  }

  /** @param {Box} box */
  #note(box) {
    const question = this.#box.value;
    if (question) saveVisit(this.#key, { question, path: location.pathname, hash: location.hash, box });
  }

  /** Back from an answer's link shows the question and its answers again. */
  #askAgain() {
    const asked = this.#asked;
    const isThisPage = this.isConnected && this.#path === location.pathname;
    if (!isThisPage) return;
    if (asked?.path !== this.#path || asked.hash !== location.hash) return this.#leave();
    if (asked.box === "sheet") this.#open(asked.question);
    if (asked.box === "top") this.#put(asked.question);
  }

  /** @param {string} question */
  #put(question) {
    this.#box.value = question;
    this.#ask.answer();
  }

  /** @param {string} question */
  async #open(question) {
    const ask = this.#ask;
    this.#isFollowingLink = false;
    const room = `height: ${ask.offsetHeight}px; margin: ${getComputedStyle(ask).margin}`;
    openSheet(this.#sheet, () => {
      if (this.contains(ask)) return;
      this.#room.style.cssText = room;
      ask.replaceWith(this.#room);
      one(this, ".ts-sheet-body").prepend(ask);
    });
    this.#put(question);
    const contents = await import("./contents.js")
      .then(({ drawContents }) => drawContents(configOf(ask, "ask").rulesUrl))
      .catch((error) => [messageOf(error)]);
    one(this, ".ts-contents").replaceChildren(...contents);
  }

  #close() {
    this.#sheet.close();
    this.#giveAskBack();
  }

  #giveAskBack() {
    if (!this.isConnected || this.#sheet.open) return;
    if (!this.#isFollowingLink) this.#note("closed");
    if (!this.#room.isConnected) return;
    // Answers at the top would move the reader's place.
    for (const answers of all(this.#ask, "ol, [role=status]")) answers.replaceChildren();
    this.#room.replaceWith(this.#ask);
    this.#put("");
  }
}
