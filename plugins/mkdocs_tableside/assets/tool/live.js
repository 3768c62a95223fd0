// A tool at work: a form, and the engine's answer to what is in it.

import { effective, rehearse } from "../engine/client.js";
import { isRunning } from "../engine/transport.js";
import { isRecord } from "../lib/data.js";
import { hit, one } from "../lib/dom.js";
import { announce } from "../lib/events.js";
import { centreBoards } from "../lib/output.js";
import { unfold } from "../lib/reveal.js";
import { leaveLink } from "../share/open-link.js";
import { Asker } from "./asker.js";
import { addForm } from "./example.js";
import { Form } from "./form.js";
import { isMeant, shareInput } from "./links.js";
import { withPart } from "./paths.js";
import { pagePicker } from "./picker.js";
import { Result } from "./result.js";
import { noteOtherCount, Seating } from "./seating.js";

/** @import {EventOf} from "../lib/events.js" */
/** @import {Answer} from "./asker.js" */
/** @import {Input} from "./controls.js" */
/** @import {Tool} from "./element.js" */
/** @import {How} from "./form.js" */

const UNDO_STEPS = 100;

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
  #result;
  #asker;
  /** The input that the page was built with, as JSON. */
  #built;
  /** The input and variants that the result on show is for. */
  #shown = "";
  /** How many players the result on show is for. @type {number | null} */
  #answeredFor = null;
  /** A shelved calculator does nothing until its fold is opened. */
  #isStarted = false;
  #typing = false;
  /** The view's own state. It is never stored, shared or undone. */
  #picked = "";
  /** @type {Input[]} */
  #past = [];
  /** Taps on a scene that is out of date, to make on the scenes that follow. @type {string[]} */
  #taps = [];
  #example;

  /** @param {Tool} tool */
  constructor(tool) {
    const { config } = tool;
    this.#tool = tool;
    this.#config = config;
    this.#engine = config.engine;
    this.#asker = new Asker(tool, {
      wanted: () => this.#wanted,
      request: () => this.#request,
      show: (answer) => this.#showAnswer(answer),
      onBug: () => this.#taps.splice(0),
    });
    this.#form = new Form(
      tool.example ? addForm(tool) : one(tool, ".ts-form"),
      (input, how) => this.change(input, how),
      (input) => this.#asker.resultOf(input),
    );
    this.#seating = new Seating(config, this.#form);
    this.#result = new Result(tool);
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
        if (hit(event, controls) && this.#tool.dataset.state === "static") this.#asker.catchUp();
      });
    }
    this.#result.connect();
    this.#tool.listen(this.#tool, "click", (event) => this.#tap(event));
    this.#tool.listen(document, "tableside-choice", () => this.#followChoice());
    this.#wake();
  }

  #wake() {
    if (this.#isCalculator) {
      if (isRunning()) this.#asker.catchUp();
      else whenIdle(() => this.#asker.catchUp());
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
    this.#result.keepInView();
    this.#asker.catchUp();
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
    if (this.#isStale || this.#tool.dataset.state === "failed") this.#asker.catchUp();
  }

  #swapInBuiltResult() {
    const html = this.#tool.builtAnswers.get(this.#effective.join(" "));
    if (!html) return;
    this.#result.show(html, this.#picked);
    this.#shown = this.#wanted;
    this.#asker.forget();
    this.#answeredFor = null;
  }

  #noteOtherCount() {
    if (this.#isCalculator)
      noteOtherCount(this.#result.output, { answered: this.#answeredFor, chosen: this.#players });
  }

  /** @param {Answer} answer */
  #showAnswer({ html, players, problems }) {
    this.#result.show(html, this.#picked);
    this.#answeredFor = players;
    this.#noteOtherCount();
    this.#shown = this.#wanted;
    this.#form.blame(problems.map((problem) => problem.field));
    this.#tool.classList.remove("ts-stale");
    this.#result.settle();
    while (this.#taps.length > 0 && !this.#isStale) this.#edit(this.#taps.shift() ?? "");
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

  /** @param {Event} event */
  #tap(event) {
    const key = hit(event, "output [data-key]")?.dataset.key;
    const noSceneIsComing = !this.#isStale || this.#asker.hasMetABug;
    if (key && noSceneIsComing) this.#edit(key);
    else if (key) this.#taps.push(key);
    const action = hit(event, "[data-action]")?.dataset.action;
    if (action) this.#taps = [];
    if (action && action !== "share") this.#picked = "";
    if (action === "change" || hit(event, ".ts-situation :is(.ts-board, .ts-map)")) this.#openOrClose();
    if (action === "undo") this.#keep(this.#past.pop() ?? this.input);
    if (action === "reset") this.change(this.#seating.opening(this.#players));
    if (action === "clear") this.change(this.#form.cleared);
    if (action === "deal") this.#asker.deal((input) => this.change(input));
    if (action === "share") shareInput(this.#tool, this.input);
  }

  #openOrClose() {
    if (!this.#example) return;
    this.#example.isOpen = !this.#example.isOpen;
    this.#tool.scrollIntoView({ block: "nearest" });
    this.#asker.catchUp();
  }

  /**
   * Shows a link's input. What was entered before stays stored until this is changed.
   * @param {EventOf<"tableside-link">} event
   */
  #open(event) {
    const { input } = event.detail;
    if (!isMeant(this.#tool, event.detail) || !isRecord(input)) return;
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
    const { changes, picked } = this.#result.editOf(key);
    this.#picked = picked ?? this.#picked;
    if (changes.length === 0) this.#show(this.input);
    else this.change(changes.reduce((input, [path, part]) => withPart(input, path, part), this.input));
  }
}
