// Makes each kind of control show a value. All markup is the build's, from `components/form.py`.
import { all, copy, one, resized } from "../lib/dom.js";

/**
 * @typedef {Record<string, any>} Input
 * @typedef {{input: Input, variants: string[]}} Context
 */

const MOST_SEATS = 30;

/** The template of every piece that a hand can hold. @param {HTMLElement} hand */
export const packOf = (hand) =>
  one(document, `template[data-pack="${hand.dataset.pack}"]`, HTMLTemplateElement).content;

/** The control inside a field or a list's entry. @param {HTMLElement} holder */
export const controlIn = (holder) => one(holder, ":scope > [data-control]");

/** @param {HTMLElement} record */
export const fieldsOf = (record) => all(record, ":scope > .ts-field, :scope > details > .ts-field");

/** @param {HTMLElement} list */
export const entriesOf = (list) => all(list, ":scope > .ts-entries > *");

/** What a new entry of a list holds, or an uncounted field of a tally. @param {HTMLElement} element */
export const blankOf = (element) => JSON.parse(element.dataset.blank ?? "null");

/**
 * The value of a control that holds one thing, several or none.
 * @template T
 * @param {T | T[] | null | undefined} value
 */
export const asList = (value) => /** @type {T[]} */ ([value ?? []].flat());

/** A new chip, card or entry for a control that can grow. @param {HTMLElement} control */
const newPart = (control) => copy(one(one(control, ":scope > template", HTMLTemplateElement).content, "*"));

/**
 * @param {HTMLElement} field
 * @param {Input | undefined} record that it is in
 * @param {string[]} variants
 */
function isAsked(field, record, variants) {
  const { when, under, except } = field.dataset;
  if (under && !variants.includes(under)) return false;
  if (except && variants.includes(except)) return false;
  if (!when) return true;
  const [sibling, ...wanted] = JSON.parse(when);
  const value = JSON.stringify(record?.[sibling]);
  return wanted.some((/** @type {unknown} */ each) => JSON.stringify(each) === value);
}

/** @type {Record<string, (control: HTMLElement, value: any, context: Context) => void>} */
const SHOW = {
  flag(control, value) {
    one(control, "input", HTMLInputElement).checked = Boolean(value);
  },

  text(control, value) {
    const box = one(control, "input", HTMLInputElement);
    if (box.value !== `${value ?? ""}`) box.value = value ?? "";
  },

  number(control, value) {
    const box = one(control, "input", HTMLInputElement);
    const isBeingTyped = box === document.activeElement && typed(control, box.value) === value;
    if (!isBeingTyped) box.value = value ?? "";
  },

  choice(control, value) {
    const chosen = [value].flat().map(String);
    for (const chip of all(control, "button", HTMLButtonElement)) {
      chip.ariaPressed = `${chosen.includes(chip.value)}`;
    }
  },

  seats(control, value, context) {
    const { of: list = "", item } = control.dataset;
    const players = asList(context.input[list]).slice(0, MOST_SEATS);
    const addChip = () => control.appendChild(newPart(control));
    const chips = resized(all(control, "button"), players.length, addChip);
    for (const [index, chip] of chips.entries()) {
      chip.setAttribute("value", `${index + 1}`);
      chip.textContent = players[index]?.name || `${item} ${index + 1}`;
    }
    SHOW.choice?.(control, value, context);
  },

  hand(control, value) {
    const max = Number(control.dataset.max);
    const names = asList(value).slice(0, max);
    const plus = one(control, ".ts-add");
    const addCard = () => control.insertBefore(newPart(control), plus);
    const cards = resized(all(control, ".ts-item"), names.length, addCard);
    for (const [index, card] of cards.entries()) {
      const name = `${names[index]}`;
      if (card.getAttribute("value") === name) continue;
      const face = packOf(control).querySelector(`[value="${CSS.escape(name)}"] > *`);
      card.replaceChildren(face ? copy(face) : name);
      card.setAttribute("value", name);
      card.ariaLabel = name;
    }
    plus.hidden = names.length >= max;
  },

  list(control, value, context) {
    const { item, min, max } = control.dataset;
    const items = Array.isArray(value) ? value.slice(0, Number(max)) : [];
    const addEntry = () => one(control, ".ts-entries").appendChild(newPart(control));
    const entries = resized(entriesOf(control), items.length, addEntry);
    for (const [index, entry] of entries.entries()) {
      const title = `${item} ${index + 1}`;
      entry.ariaLabel = title;
      entry.querySelector(":scope > .ts-title")?.replaceChildren(title);
      entry.querySelector(":scope > * > .ts-field > * > .ts-name")?.setAttribute("placeholder", title);
      entry.querySelector(":scope > [data-do]")?.toggleAttribute("disabled", items.length <= Number(min));
      show(controlIn(entry), items[index], context);
    }
    one(control, ":scope > [data-do]").hidden = items.length >= Number(max);
  },

  record(control, value, context) {
    for (const field of fieldsOf(control)) {
      field.hidden = !isAsked(field, value, context.variants);
      show(controlIn(field), value?.[field.dataset.name ?? ""] ?? blankOf(field), context);
    }
  },
};

/**
 * @param {HTMLElement} control
 * @param {unknown} value
 * @param {Context} context
 */
export function show(control, value, context) {
  SHOW[control.dataset.control ?? ""]?.(control, value, context);
}

/**
 * What was typed in a stepper. Anything but a whole number stays text, for the engine to refuse.
 * An emptied box counts as 0, or as the nearest number that it allows.
 * @param {HTMLElement} control
 * @param {string} text
 */
export function typed(control, text) {
  const { min = 0, max = 0 } = control.dataset;
  const least = Math.min(Math.max(Number(min), 0), Number(max));
  if (!text.trim()) return "optional" in control.dataset ? null : least;
  return /^\s*-?\d{1,9}\s*$/.test(text) ? Number(text) : text;
}

/** How many pieces fill a hand at this table, if its tool says. @param {HTMLElement} hand */
export function fullSize(hand) {
  const players = hand.closest('[data-control="list"]');
  if (!hand.dataset.full || !(players instanceof HTMLElement)) return Infinity;
  return Number(JSON.parse(hand.dataset.full)[entriesOf(players).length] ?? Infinity);
}
