// A tool at work: a form, and the engine's answer to what is in it.

import { deal, effective, newSeed, rehearse, run } from "../engine/client.js";
import { explain, ToolBug } from "../engine/failure.js";
import { isRunning } from "../engine/transport.js";
import { isRecord } from "../lib/data.js";
import { all, hit, one } from "../lib/dom.js";
import { announce } from "../lib/events.js";
import { _ } from "../lib/messages.js";
import { centreBoards, itemIn, showOutput, untouched } from "../lib/output.js";
import { unfold } from "../lib/reveal.js";
import { save, stored } from "../lib/storage.js";
import { leaveLink } from "../share/open-link.js";
import { pageSwitch } from "../switch/element.js";
import { addForm } from "./example.js";
import { Form } from "./form.js";
import { withPart } from "./paths.js";
import { pagePicker } from "./picker.js";
import { showChoices, uncover } from "./pinned.js";
import { noteOtherCount, Seating } from "./seating.js";

/** @import {EventOf} from "../lib/events.js" */
/** @import {Input} from "./controls.js" */
/** @import {Tool} from "./element.js" */
/** @import {How} from "./form.js" */
/** @import {Path} from "./paths.js" */

const UNDO_STEPS = 100;
const PICKED = "@picked"; // as in the engine's `_items.py`

/** @param {() => unknown} task */
function whenIdle(task) {
  if ("requestIdleCallback" in window) requestIdleCallback(task, { timeout: 100 });
  else setTimeout(task);
}

export class LiveTool {
  #tool;
  #config;
  #engine;
  #form;
  #seating;
  #output;
  /** The input that the page was built with, as JSON. */
  #built;
  /** The input and variants that the result on show is for. */
  #shown = "";
  /** What Python gave last, as `#shown`. */
  #computed = "";
  /** What the tool's code last raised an exception for, as `#shown`. */
  #buggy = "";
  /** How many players the result on show is for. @type {number | null} */
  #answeredFor = null;
  /** A shelved calculator does nothing until its fold is opened. */
  #isStarted = false;
  #busy = false;
  #typing = false;
  /** The view's own state. It is never stored, shared or undone. */
  #picked = "";
  /** @type {Input[]} */
  #past = [];
  /** Taps on a scene that is out of date, to make on the scenes that follow. @type {string[]} */
  #taps = [];
  #example;
  /** The control that was last used. @type {HTMLElement | null} */
  #inUse = null;

  /** @param {Tool} tool */
  constructor(tool) {
    const { config } = tool;
    this.#tool = tool;
    this.#config = config;
    this.#engine = config.engine;
    this.#form = new Form(
      tool.example ? addForm(tool) : one(tool, ".ts-form"),
      (input, how) => this.change(input, how),
      (input) => this.#resultOf(input),
    );
    this.#seating = new Seating(config, this.#form);
    this.#output = one(tool, "output");
    this.#built = JSON.stringify(config.input);
    this.#example = tool.example;
  }

  connect() {
    this.#isStarted = false;
    this.#tool.listen(document, "tableside-link", (event) => this.#open(event));
    const fold = this.#tool.closest(".ts-shelved:not([open])");
    if (fold) this.#tool.listen(fold, "toggle", () => this.#start());
    else this.#start();
  }

  #start() {
    if (this.#isStarted) return;
    this.#isStarted = true;
    // A pad's round starts from that round's input, for which nothing was built.
    if (this.#isRound) this.#tool.builtAnswers.clear();
    else this.#shown = `${this.#tool.builtFor}${this.#built}`;
    if (this.#isCalculator) this.#show(this.#seating.load(this.#players));
    else this.#show({ ...JSON.parse(this.#built), ...this.#example?.resume() });
    centreBoards(this.#tool);
    for (const type of ["focusin", "pointerdown", "touchstart", "click"]) {
      this.#tool.listen(this.#tool, type, (event) => {
        const controls = this.#example?.isOpen === false ? "button" : "button, input, summary";
        if (hit(event, controls) && this.#tool.dataset.state === "static") this.#compute();
      });
    }
    this.#tool.listen(this.#tool, "pointerdown", (event) => {
      this.#inUse = hit(event, ".ts-form :is(button, input), [data-key]");
    });
    this.#tool.listen(this.#tool, "pointercancel", () => {
      this.#inUse = null; // the finger was only scrolling
    });
    this.#tool.listen(this.#tool, "click", (event) => this.#tap(event));
    this.#tool.listen(this.#tool, "focusin", (event) => {
      if (hit(event, "button:focus-visible")) this.#keepInView(hit(event, "button"));
    });
    this.#tool.listen(document, "tableside-choice", () => this.#followChoice());
    this.#wake();
  }

  #wake() {
    if (this.#isCalculator) {
      if (isRunning()) this.#compute();
      else whenIdle(() => this.#compute());
    } else if (isRunning() && this.#tool === document.querySelector("tableside-tool")) {
      // Python is up from an earlier page, so load this game before the first tap.
      whenIdle(() => isRunning() && this.rehearse());
    }
  }

  /** Has Python work out what is on show, so that it is ready for the first tap. */
  rehearse() {
    if (this.#tool.dataset.state === "static") rehearse(this.#engine, this.#request);
  }

  get #isCalculator() {
    return this.#config.kind === "calculator";
  }

  get #isRound() {
    return this.#config.kind === "round";
  }

  get #players() {
    return this.#tool.switch?.choice.players ?? null;
  }

  /** This and the page's other elements for the same tool. */
  get #namesakes() {
    return all(document, `tableside-tool[data-tool="${this.#engine.tool}"]:not(.ts-round)`);
  }

  get input() {
    return this.#form.input;
  }

  /** Shows an input that was changed elsewhere, such as in another tab. @param {Input} input */
  follow(input) {
    this.#past = [];
    this.#show(input);
    pagePicker()?.redraw();
  }

  /** The variants in force that can change a result. */
  get #effective() {
    return effective(this.#engine, this.#tool.variants);
  }

  get #wanted() {
    return `${this.#effective}${JSON.stringify(this.input)}${this.#picked}`;
  }

  get #isStale() {
    return this.#shown !== this.#wanted;
  }

  /**
   * @param {Input} input
   * @param {How} [how] a run of keystrokes is one step to undo
   */
  change(input, { typing = false } = {}) {
    const isSameStep = typing && this.#typing;
    if (!isSameStep) this.#past = [...this.#past, this.input].slice(-UNDO_STEPS);
    this.#typing = typing;
    this.#keep(input);
  }

  /** @param {Input} input */
  #keep(input) {
    if (this.#isRound) announce(this.#tool, "tableside-input", input);
    else if (this.#isCalculator) this.#seating.save(input);
    else this.#example?.save(input);
    leaveLink();
    this.#tool.classList.add("ts-touched");
    this.#show(input);
    this.#keepInView();
    this.#compute();
  }

  /** A calculator follows the page's player count; an example is its author's. */
  #followChoice() {
    this.#show(this.#isCalculator ? this.#seating.follow(this.input, this.#players) : this.input);
  }

  /** @param {Input} input */
  #show(input) {
    this.#form.show(input, this.#tool.variants);
    const asBuilt = JSON.stringify(input) === this.#built;
    this.#example?.mark(!asBuilt);
    one(this.#tool, "[data-action=undo]").toggleAttribute("disabled", !this.#past.length);
    const isUntouched = this.#seating.isOpening(input, this.#players);
    this.#tool.querySelector("[data-action=reset]")?.toggleAttribute("disabled", isUntouched);
    if (asBuilt && !this.#picked && this.#isStale && this.#tool.dataset.state !== "live")
      this.#swapInBuiltResult();
    this.#tool.classList.toggle("ts-stale", this.#isStale);
    this.#noteOtherCount();
    if (this.#isStale || this.#tool.dataset.state === "failed") this.#compute();
  }

  #swapInBuiltResult() {
    const html = this.#tool.builtAnswers.get(this.#effective.join(" "));
    if (!html) return;
    this.#showAnswer(html);
    this.#shown = this.#wanted;
    this.#computed = "";
    this.#answeredFor = null;
  }

  /** @param {string} html */
  #showAnswer(html) {
    const before = this.#rows.length;
    const wasPicked = Boolean(this.#pickedPlace);
    if (this.#example) this.#example.showAnswer(html);
    else showOutput(this.#output, html);
    const [place, added] = [this.#pickedPlace, this.#rows.slice(before)];
    if (this.#picked && place && !wasPicked)
      showChoices(place, added, this.#output.querySelector(".ts-headline"));
  }

  get #rows() {
    return [...this.#output.querySelectorAll(".ts-row:has(button)")];
  }

  get #pickedPlace() {
    return this.#output.querySelector('.ts-spot[aria-pressed="true"]');
  }

  /** An item of a scene is replaced with each answer, and is found again by its key. */
  #keepInView(control = this.#inUse) {
    const key = control?.dataset.key;
    uncover(key ? itemIn(this.#output, key) : control, this.#output.querySelector(".ts-headline"));
  }

  #noteOtherCount() {
    if (this.#isCalculator)
      noteOtherCount(this.#output, { answered: this.#answeredFor, chosen: this.#players });
  }

  /** Asks Python until the result on show is for what is in the form. */
  async #compute() {
    if (this.#busy || !this.#tool.isConnected) return;
    this.#busy = true;
    try {
      while (this.#computed !== this.#wanted && this.#tool.isConnected) await this.#answer();
      this.#status("live");
      if (!stored("calculated")) save("calculated", true);
    } catch (error) {
      this.#fail(error, () => this.#compute());
    } finally {
      this.#busy = false;
    }
  }

  /** Shows Python's answer, unless the form has changed meanwhile. */
  async #answer() {
    this.#status("waiting");
    const asked = this.#wanted;
    const answer = await run(this.#engine, this.#request).catch((error) => {
      if (asked !== this.#wanted) return null; // the new input may fare better
      if (!(error instanceof ToolBug)) throw error;
      this.#buggy = asked;
      this.#taps = [];
      throw error;
    });
    await untouched(this.#output);
    if (!answer || asked !== this.#wanted) return;
    this.#showAnswer(answer.html);
    this.#answeredFor = answer.players;
    this.#noteOtherCount();
    this.#shown = asked;
    this.#computed = asked;
    this.#form.blame(answer.problems.map((problem) => problem.field));
    this.#tool.classList.remove("ts-stale");
    this.#keepInView();
    this.#inUse = null;
    while (this.#taps.length > 0 && !this.#isStale) this.#edit(this.#taps.shift() ?? "");
  }

  /** @param {Input} input */
  async #resultOf(input) {
    try {
      return (await run(this.#engine, { input, variants: this.#tool.variants })).result;
    } catch (error) {
      this.#fail(error, () => this.#compute());
      return null;
    }
  }

  get #request() {
    return {
      input: this.input,
      variants: this.#tool.variants,
      onPad: this.#isRound,
      caption: this.#caption,
      picked: this.#picked,
    };
  }

  /** The author's sentence is true only of the author's input. */
  get #caption() {
    const { caption } = this.#config;
    return caption && JSON.stringify(this.input) !== this.#built ? { ...caption, say: "" } : caption;
  }

  /**
   * @param {"waiting" | "live" | "failed"} state
   * @param {(Node | string)[]} message
   */
  #status(state, ...message) {
    this.#tool.dataset.state = state;
    one(this.#tool, ".ts-status").replaceChildren(...message);
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  #fail(error, retry) {
    this.#status("failed", ...explain(error, { kept: _("What you entered is kept."), retry }));
  }

  /** @param {Event} event */
  #tap(event) {
    const key = hit(event, "output [data-key]")?.dataset.key;
    const noSceneIsComing = !this.#isStale || this.#wanted === this.#buggy;
    if (key && noSceneIsComing) this.#edit(key);
    else if (key) this.#taps.push(key);
    const action = hit(event, "[data-action]")?.dataset.action;
    if (action) this.#taps = [];
    if (action && action !== "share") this.#picked = "";
    if (action === "change" || hit(event, ".ts-situation :is(.ts-board, .ts-map)")) this.#openOrClose();
    if (action === "undo") this.#keep(this.#past.pop() ?? this.input);
    if (action === "reset") this.change(this.#seating.opening(this.#players));
    if (action === "clear") this.change(this.#form.cleared);
    if (action === "deal") this.#deal();
    if (action === "share") this.#share();
  }

  #openOrClose() {
    if (!this.#example) return;
    this.#example.isOpen = !this.#example.isOpen;
    this.#tool.scrollIntoView({ block: "nearest" });
    this.#compute();
  }

  async #share() {
    const state = { tool: this.#engine.tool, place: this.#namesakes.indexOf(this.#tool), input: this.input };
    const query = pageSwitch()?.query ?? "";
    const { share } = await import("../share/dialog.js");
    share(this.#tool, query, state);
  }

  /**
   * Shows a link's input. What was entered before stays stored until this is changed.
   * @param {EventOf<"tableside-link">} event
   */
  #open(event) {
    const { tool, place, input } = event.detail;
    const meant = this.#namesakes[place] ?? this.#namesakes[0];
    if (tool !== this.#engine.tool || meant !== this.#tool || !isRecord(input)) return;
    event.preventDefault();
    this.#start();
    if (this.#example) this.#example.isOpen = true;
    this.#past.push(this.input);
    this.#show({ ...JSON.parse(this.#built), ...input });
    unfold(this.#tool);
    this.#tool.scrollIntoView({ block: "center" });
  }

  /** Makes the edit that an item in the scene carries. @param {string} key */
  #edit(key) {
    /** @type {[Path, unknown][]} */
    const edit = JSON.parse(itemIn(this.#output, key)?.dataset.edit ?? "[]");
    const changes = edit.filter(([[field]]) => field !== PICKED);
    const pick = edit.find(([[field]]) => field === PICKED);
    if (pick) this.#picked = `${pick[1]}`;
    if (changes.length === 0) this.#show(this.input);
    else this.change(changes.reduce((input, [path, part]) => withPart(input, path, part), this.input));
  }

  async #deal() {
    this.#status("waiting");
    try {
      const dealt = await deal(this.#engine, {
        seed: newSeed(),
        variants: this.#tool.variants,
        players: this.#players,
      });
      this.change(dealt.input);
    } catch (error) {
      this.#fail(error, () => this.#deal());
    }
  }
}
