// Small helpers for working with the page.

/** @import {EventOf} from "./events.js" */

/**
 * The element that the build is known to have put there.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} [_kind] only tells the type checker
 * @returns {T}
 */
export function one(root, selector, _kind) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} [_kind] only tells the type checker
 * @returns {T[]}
 */
export const all = (root, selector, _kind) => /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/**
 * What an event hit, or the nearest thing around it, that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const hit = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/**
 * Makes an element. Strings go in as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action, kind = "ts-button") {
  const made = make("button", { type: "button", class: kind }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * @template {Node} T
 * @param {T} node
 */
export const copy = (node) => /** @type {T} */ (document.importNode(node, true));

/**
 * Adds or drops elements at the end until there are `count`. The others stay, and so keep the focus.
 * @param {HTMLElement[]} elements
 * @param {number} count
 * @param {() => HTMLElement} add
 */
export function resized(elements, count, add) {
  for (const extra of elements.slice(count)) extra.remove();
  return Array.from({ length: count }, (_slot, index) => elements[index] ?? add());
}

const DOUBLE_TAP_MS = 350;
/** The timer that ends a pause in taps; 0 while there is none. */
let pause = 0;

/** So that the second half of a double tap does not land on whatever has just come under the finger. */
export function pauseTaps() {
  // Any change to the body's own style would restyle the whole page. An open sheet lies above the cover.
  if (!pause) document.body.append(make("div", { class: "ts-pause" }));
  for (const sheet of all(document, "dialog")) sheet.style.pointerEvents = "none";
  clearTimeout(pause);
  pause = window.setTimeout(() => {
    document.querySelector(".ts-pause")?.remove();
    for (const sheet of all(document, "dialog")) sheet.style.pointerEvents = "";
    pause = 0;
  }, DOUBLE_TAP_MS);
}

/** An element whose listeners end when it leaves the page. */
export class Part extends HTMLElement {
  #life = new AbortController();

  disconnectedCallback() {
    this.#life.abort();
    this.#life = new AbortController();
  }

  /**
   * @template {string} Type
   * @param {EventTarget} target
   * @param {Type} type
   * @param {(event: EventOf<Type>) => void} listener
   * @param {{capture?: boolean}} how
   */
  listen(target, type, listener, how = {}) {
    target.addEventListener(type, /** @type {EventListener} */ (listener), {
      ...how,
      signal: this.#life.signal,
    });
  }

  /** Lets a sheet close by its Done button, or by a tap outside it. @param {HTMLDialogElement} sheet */
  closable(sheet) {
    this.listen(sheet, "click", (event) => {
      const isDone = hit(event, "[data-close]");
      // Some browsers let a backdrop take taps during the pause.
      const isOutside = event.target === sheet && !pause;
      if (!isDone && !isOutside) return;
      sheet.close(isDone ? "done" : undefined);
      pauseTaps();
    });
    // A sheet may also close by itself, as the picker does on its last piece.
    this.listen(sheet, "close", pauseTaps);
  }
}
