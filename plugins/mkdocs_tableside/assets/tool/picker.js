// <tableside-picker>: the whole pack in a sheet, to fill a hand from.

import { all, copy, hit, one, Part } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { asList, fullSize, packOf } from "./controls.js";

/** @import {Form} from "./form.js" */

/** In place of the index of a piece to change. */
const ADDING = -1;

/** @type {WeakMap<Part, Picker>} */
const pickers = new WeakMap();

/** The page's picker, if any of its tools has a hand. */
export function pagePicker() {
  const [element] = all(document, "tableside-picker", Part);
  if (!element) return undefined;
  if (!pickers.has(element)) pickers.set(element, new Picker(element));
  return pickers.get(element);
}

class Picker {
  #element;
  /** @type {{form: Form, hand: HTMLElement, index: number} | null} */
  #target = null;

  get #sheet() {
    return one(this.#element, "dialog", HTMLDialogElement);
  }

  /** @param {Part} element */
  constructor(element) {
    this.#element = element;
    element.closable(this.#sheet);
    element.listen(element, "click", (event) => {
      if (!this.#target) return;
      const { form, index } = this.#target;
      const offered = hit(event, ".ts-pack .ts-item");
      const held = hit(event, ".ts-sheet-head .ts-item");
      const next = this.#nextHand();
      if (offered) this.#pick(offered);
      if (held) this.#remove(all(this.#element, ".ts-sheet-head .ts-item").indexOf(held));
      if (hit(event, "[data-next]") && next) this.open(form, next, ADDING);
      if (hit(event, "[data-remove]")) {
        this.#remove(index);
        this.#sheet.close();
      }
    });
  }

  /**
   * @param {Form} form
   * @param {HTMLElement} hand
   * @param {number} index the piece to change, or `ADDING`
   */
  open(form, hand, index) {
    this.#target = { form, hand, index };
    one(this.#element, ".ts-pack").replaceChildren(copy(packOf(hand)));
    this.#draw();
    if (!this.#sheet.open) this.#sheet.showModal();
    one(this.#element, ".ts-pack").scrollTop = 0;
    one(this.#element, "[data-close]").focus();
  }

  /** Shows the hand as the form now holds it, after a change from elsewhere. */
  redraw() {
    if (!this.#target || !this.#sheet.open) return;
    if (!this.#target.hand.isConnected) return this.#sheet.close();
    if (this.#target.index >= this.#held().length) this.#target.index = ADDING;
    this.#draw();
  }

  /** @returns {string[]} */
  #held(hand = this.#target?.hand) {
    return hand ? asList(this.#target?.form.get(hand)) : [];
  }

  /** Every hand on show that draws on the same pack. */
  #hands() {
    if (!this.#target) return [];
    const { form, hand } = this.#target;
    const same = all(form.element, `[data-pack="${hand.dataset.pack}"]`);
    return same.filter((other) => other === hand || !other.closest("[hidden], details:not([open])"));
  }

  #laterHands() {
    if (!this.#target) return [];
    const hands = this.#hands();
    return hands.slice(hands.indexOf(this.#target.hand) + 1).filter((hand) => !("single" in hand.dataset));
  }

  #nextHand() {
    return this.#laterHands()[0];
  }

  /** Goes to the next hand that is not yet full, or closes after the last. @param {Form} form */
  #moveOn(form) {
    const next = this.#laterHands().find((hand) => this.#held(hand).length < fullSize(hand));
    if (!next) return this.#sheet.close();
    this.open(form, next, ADDING);
    // Someone who has not seen it move on would skip a player. It wakes at their first piece.
    one(this.#element, "[data-next]").toggleAttribute("disabled", true);
  }

  /** @param {string[]} names */
  #hold(names) {
    if (!this.#target) return;
    const { form, hand } = this.#target;
    form.set(hand, "single" in hand.dataset ? (names[0] ?? null) : names);
    this.#draw();
  }

  /** @param {number} index */
  #remove(index) {
    if (!this.#target || this.#isRequired) return;
    this.#target.index = ADDING;
    this.#hold(this.#held().toSpliced(index, 1));
  }

  get #isRequired() {
    return this.#target?.hand.matches("[data-single][data-min='1']") ?? false;
  }

  /** @param {HTMLElement} offered */
  #pick(offered) {
    if (!this.#target) return;
    const name = offered.getAttribute("value") ?? "";
    const held = this.#held();
    // Where the hand already holds a piece that is the only one of its kind.
    const heldAt = offered.dataset.copies === "1" ? held.indexOf(name) : -1;
    const { form, hand, index } = this.#target;

    if (index === ADDING) {
      const max = Number(hand.dataset.max);
      if (heldAt >= 0) held.splice(heldAt, 1);
      else if (held.length < max) held.push(name);
      this.#hold(held);
      if (heldAt < 0 && held.length === fullSize(hand)) this.#moveOn(form);
      else if (held.length >= max && !this.#nextHand()) this.#sheet.close();
      return;
    }

    if (heldAt >= 0) held[heldAt] = held[index] ?? name;
    held[index] = name;
    // Dice are set one after another; a card is changed on its own.
    const hasNextDie = offered.querySelector(".ts-die") !== null && index + 1 < held.length;
    this.#target.index = hasNextDie ? index + 1 : ADDING;
    this.#hold(held);
    if (!hasNextDie) this.#sheet.close();
  }

  #draw() {
    if (!this.#target) return;
    this.#drawPack();
    this.#drawHead(this.#target);
    this.#drawButtons(this.#target);
  }

  #drawPack() {
    const inThisHand = this.#held();
    const inAnyHand = this.#hands().flatMap((hand) => this.#held(hand));
    for (const offered of all(this.#element, ".ts-pack .ts-item", HTMLButtonElement)) {
      const copies = Number(offered.dataset.copies ?? Infinity);
      const held = countOf(offered.value, inThisHand);
      const isGone = held === 0 && countOf(offered.value, inAnyHand) >= copies;
      offered.ariaPressed = `${held > 0}`;
      offered.dataset.held = held > 0 && copies > 1 ? `${held}` : "";
      offered.dataset.mark = isGone ? "gone" : "";
    }
  }

  /** @param {{hand: HTMLElement, index: number}} target */
  #drawHead({ hand, index }) {
    const cards = all(hand, ".ts-item").map(copy);
    for (const [place, card] of cards.entries()) {
      card.ariaLabel = _("Remove %(name)s", { name: card.ariaLabel ?? "" });
      card.dataset.mark = place === index ? "picked" : "";
    }
    one(this.#element, ".ts-sheet-head .ts-row").replaceChildren(...cards);
    const inView = cards[index] ?? cards.at(-1);
    inView?.scrollIntoView({ block: "nearest", inline: "nearest" });
    one(this.#element, ".ts-sheet-head > b").textContent = titleOf(hand);
    const count = this.#held().length;
    const full = fullSize(hand);
    const adding = Number.isFinite(full)
      ? _("%(count)s of %(full)s. Tap below to add, or here to take back.", { count, full })
      : _("%(count)s entered. Tap below to add, or here to take back.", { count });
    one(this.#element, ".ts-sheet-head .ts-hint").textContent =
      index === ADDING ? adding : _("Tap one to use instead.");
  }

  /** @param {{hand: HTMLElement, index: number}} target */
  #drawButtons({ hand, index }) {
    const next = this.#nextHand();
    one(this.#element, "[data-remove]").hidden = index === ADDING || this.#isRequired;
    one(this.#element, "[data-next]").removeAttribute("disabled");
    one(this.#element, "[data-next]").hidden = index !== ADDING || !next;
    one(this.#element, "[data-next]").textContent = next ? nextLabel(hand, next) : "";
  }
}

/**
 * @param {string} name
 * @param {string[]} names
 */
const countOf = (name, names) => names.filter((other) => other === name).length;

/** The player or side whose hand it is, if any. @param {HTMLElement} hand */
function ownerOf(hand) {
  const entry = hand.closest(".ts-entry");
  const box = entry?.querySelector(".ts-name");
  if (box instanceof HTMLInputElement && box.value) return box.value;
  if (entry?.ariaLabel) return entry.ariaLabel;
  const sideLabel = hand.closest('.ts-field > [data-control="record"]')?.previousElementSibling;
  return sideLabel?.firstChild?.textContent ?? "";
}

/** @param {HTMLElement} hand */
function titleOf(hand) {
  const owner = ownerOf(hand);
  const label = hand.ariaLabel ?? "";
  return owner ? _("%(owner)s: %(label)s", { owner, label }) : label;
}

/**
 * Names the next hand by its owner, if that is someone else.
 * @param {HTMLElement} hand
 * @param {HTMLElement} next
 */
function nextLabel(hand, next) {
  const owner = ownerOf(next);
  const name = owner && owner !== ownerOf(hand) ? owner : next.ariaLabel;
  return _("Next: %(name)s", { name: name ?? "" });
}
