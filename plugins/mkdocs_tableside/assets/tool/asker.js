// Puts a tool's questions to Python, and shows in the tool how that goes.

import { deal, newSeed, run } from "../engine/client.js";
import { explain, ToolBug } from "../engine/failure.js";
import { one } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { untouched } from "../lib/output.js";
import { save, stored } from "../lib/storage.js";

/** @import {Table} from "../engine/client.js" */
/** @import {Input} from "./controls.js" */
/** @import {Tool} from "./element.js" */
/** @typedef {Awaited<ReturnType<typeof run>>} Answer */

/**
 * @typedef {object} Asked the tool's side
 * @property {() => string} wanted names the question as it now stands
 * @property {() => Table} request that question
 * @property {(answer: Answer) => void} show is given only an answer that is still wanted
 * @property {() => void} onBug
 */

export class Asker {
  #tool;
  #engine;
  #asked;
  #isBusy = false;
  /** The question that Python answered last. */
  #answered = "";
  /** The question that the tool's code last raised an exception for. */
  #buggy = "";

  /**
   * @param {Tool} tool
   * @param {Asked} asked
   */
  constructor(tool, asked) {
    this.#tool = tool;
    this.#engine = tool.config.engine;
    this.#asked = asked;
  }

  get hasMetABug() {
    return this.#buggy === this.#asked.wanted();
  }

  /** Python's last answer is no longer on show. */
  forget() {
    this.#answered = "";
  }

  /** Asks until the answer on show is the one that is wanted. */
  async catchUp() {
    if (this.#isBusy || !this.#tool.isConnected) return;
    this.#isBusy = true;
    try {
      while (this.#answered !== this.#asked.wanted() && this.#tool.isConnected) await this.#ask();
      this.#status("live");
      if (!stored("calculated")) save("calculated", true);
    } catch (error) {
      this.forget();
      this.#fail(error, () => this.catchUp());
    } finally {
      this.#isBusy = false;
    }
  }

  async #ask() {
    this.#status("waiting");
    const { wanted, request, show, onBug } = this.#asked;
    const question = wanted();
    const answer = await run(this.#engine, request()).catch((error) => {
      if (question !== wanted()) return null; // the new input may fare better
      if (!(error instanceof ToolBug)) throw error;
      this.#buggy = question;
      onBug();
      throw error;
    });
    await untouched(one(this.#tool, "output"));
    if (!answer || question !== wanted()) return;
    this.#answered = question;
    show(answer);
  }

  /** The result of an input that is not on show. @param {Input} input */
  async resultOf(input) {
    try {
      return (await run(this.#engine, { input, variants: this.#tool.variants })).result;
    } catch (error) {
      this.#fail(error, () => this.catchUp());
      return null;
    }
  }

  /** Makes up an input. @param {(input: Input) => void} use */
  async deal(use) {
    this.#status("waiting");
    const players = this.#tool.switch?.choice.players ?? null;
    try {
      const dealt = await deal(this.#engine, { seed: newSeed(), variants: this.#tool.variants, players });
      use(dealt.input);
    } catch (error) {
      this.#fail(error, () => this.deal(use));
    }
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
}
