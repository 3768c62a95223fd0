// A tool's <output>: showing an answer without hiding the control in use, and what a tap on its scene asks for.

import { hit, one } from "../lib/dom.js";
import { itemIn, showOutput } from "../lib/output.js";
import { showChoices, uncover } from "./pinned.js";

/** @import {Tool} from "./element.js" */
/** @import {Path} from "./paths.js" */

const PICKED = "@picked"; // as in the engine's `_items.py`

export class Result {
  #tool;
  output;
  /** The control that was last used. @type {HTMLElement | null} */
  #inUse = null;

  /** @param {Tool} tool */
  constructor(tool) {
    this.#tool = tool;
    this.output = one(tool, "output");
  }

  connect() {
    this.#tool.listen(this.#tool, "pointerdown", (event) => {
      this.#inUse = hit(event, ".ts-form :is(button, input), [data-key]");
    });
    this.#tool.listen(this.#tool, "pointercancel", () => {
      this.#inUse = null; // the finger was only scrolling
    });
    this.#tool.listen(this.#tool, "focusin", (event) => {
      if (hit(event, "button:focus-visible")) this.keepInView(hit(event, "button"));
    });
  }

  /**
   * @param {string} html
   * @param {string} picked the view's own state
   */
  show(html, picked) {
    const before = this.#rows.length;
    const wasPicked = Boolean(this.#pickedPlace);
    if (this.#tool.example) this.#tool.example.showAnswer(html);
    else showOutput(this.output, html);
    const [place, added] = [this.#pickedPlace, this.#rows.slice(before)];
    if (picked && place && !wasPicked) showChoices(place, added, this.output.querySelector(".ts-headline"));
  }

  get #rows() {
    return [...this.output.querySelectorAll(".ts-row:has(button)")];
  }

  get #pickedPlace() {
    return this.output.querySelector('.ts-spot[aria-pressed="true"]');
  }

  /** An item of a scene is replaced with each answer, and is found again by its key. */
  keepInView(control = this.#inUse) {
    const key = control?.dataset.key;
    uncover(key ? itemIn(this.output, key) : control, this.output.querySelector(".ts-headline"));
  }

  /** The answer to the last use of a control has come. */
  settle() {
    this.keepInView();
    this.#inUse = null;
  }

  /** What an item in the scene changes in the input, and what it picks, if anything. @param {string} key */
  editOf(key) {
    /** @type {[Path, unknown][]} */
    const edit = JSON.parse(itemIn(this.output, key)?.dataset.edit ?? "[]");
    const changes = edit.filter(([[field]]) => field !== PICKED);
    const pick = edit.find(([[field]]) => field === PICKED);
    return { changes, picked: pick && `${pick[1]}` };
  }
}
