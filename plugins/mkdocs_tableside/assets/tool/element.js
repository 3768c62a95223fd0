// <tableside-tool>: shows the answers that it was built with. Its form's scripts load when it is first touched.

import { followDeploy } from "../engine/deploys.js";
import { configOf } from "../lib/configs.js";
import { diagnose, REASONS } from "../lib/diagnosis.js";
import { all, button, hit, one, Part } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { centreBoards } from "../lib/output.js";
import { stored } from "../lib/storage.js";
import { pageSwitch } from "../switch/element.js";
import { Example, isAnyExampleUsed } from "./example.js";

/** @import {Input} from "./controls.js" */
/** @import {LiveTool} from "./live.js" */

const SCRIPT = new URL("waking.js", import.meta.url);

/** @type {((tool: Tool) => LiveTool) | null} */
let makeLive = null;

/** Wakes every tool, now and on later pages. @param {(tool: Tool) => LiveTool} make */
export function wakeTools(make) {
  makeLive = make;
  for (const tool of all(document, "tableside-tool", Tool)) tool.wake(make);
}

export class Tool extends Part {
  config = configOf(this, "tool");
  /** Each answer's HTML as built, by the variants in force. */
  builtAnswers = new Map(
    all(this, ":scope > template", HTMLTemplateElement).map((swap) => [
      swap.dataset.variants ?? "",
      swap.innerHTML || one(this, "output").innerHTML,
    ]),
  );
  /** The variants of the built answer on show. */
  builtFor = this.config.pinned;
  #key = `${location.pathname}:${all(document, "tableside-tool").indexOf(this)}:${JSON.stringify(this.config.input)}`;
  example = this.config.kind === "example" ? new Example(this, this.#key) : null;
  /** @type {LiveTool | undefined} */
  #made;

  get #live() {
    this.#made ??= makeLive?.(this);
    return this.#made;
  }

  connectedCallback() {
    if (this.#live) this.#live.connect();
    else this.#sleep();
    if (this.example && stored("calculated")) {
      import("./warm-up.js").then(({ warmUpInView }) => warmUpInView(this)).catch(() => {});
    }
  }

  /** @param {(tool: Tool) => LiveTool} make */
  wake(make) {
    if (!this.#made) {
      this.disconnectedCallback();
      this.#made = make(this);
      this.#made.connect();
    }
    return this.#made;
  }

  get input() {
    return this.#live?.input ?? this.config.input;
  }

  /** Sets the input, as a step that Undo can take back. */
  set input(input) {
    this.example?.save(input); // first, as loading the scripts can end in a reload
    if (this.#live) this.#live.change(input);
    else this.#load().then(() => this.#live?.change(input));
  }

  /** Shows an input that was changed elsewhere, such as in another tab. @param {Input} input */
  follow(input) {
    this.#live?.follow(input);
  }

  /** The page's switch, unless this is a pad's round or another game's tool. */
  get switch() {
    const found = pageSwitch();
    return this.config.kind !== "round" && found?.game.slug === this.config.engine.slug ? found : null;
  }

  /** Every variant in force here. */
  get variants() {
    const { pinned, barred } = this.config;
    const chosen = this.switch?.variants ?? [];
    return [...pinned, ...chosen.filter((id) => !barred.includes(id))];
  }

  #sleep() {
    if (this.config.kind !== "example") {
      const fold = this.closest(".ts-shelved:not([open])");
      if (fold) this.listen(fold, "toggle", () => this.#load());
      else this.#load();
      return;
    }
    // The scripts are on their way before the finger lifts.
    for (const type of ["focusin", "pointerdown"]) {
      this.listen(this, type, (event) => hit(event, "button") && this.#load());
    }
    this.listen(this, "click", (event) => this.#tapLater(event));
    this.listen(document, "tableside-choice", () => this.#followChoice());
    this.#followChoice();
    centreBoards(this);
    if (isAnyExampleUsed()) this.#load();
  }

  /** A tap that comes before the scripts is made again once they are here. @param {Event} event */
  async #tapLater(event) {
    const { target } = event;
    if (!hit(event, "[data-action], [data-key], .ts-board, .ts-map") || hit(event, ".ts-zoom")) return;
    await this.#load();
    if (this.#live) target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }

  /** Variants that the build did not foresee need Python. */
  #followChoice() {
    const variants = this.config.engine.effective.filter((id) => this.variants.includes(id));
    const isShown = `${variants}` === `${this.builtFor}`;
    const html = this.builtAnswers.get(variants.join(" "));
    this.classList.toggle("ts-stale", !isShown && !html);
    if (isShown) return;
    if (html) {
      one(this, "output").innerHTML = html;
      this.builtFor = variants;
      centreBoards(this);
    } else {
      this.#load();
    }
  }

  async #load() {
    try {
      await import(SCRIPT.href);
    } catch {
      const cause = (await diagnose(SCRIPT)) ?? "unloaded";
      if (cause !== "lost") followDeploy();
      const text = _("The calculator could not load. %(reason)s", { reason: REASONS[cause] });
      this.dataset.state = "failed";
      one(this, ".ts-status").replaceChildren(text, " ", button(_("Retry"), retry));
    }
  }
}

/** A browser remembers a failed import until the page is reloaded. With no signal, that would lose the page. */
async function retry() {
  if ((await diagnose(SCRIPT)) !== "lost") location.reload();
}
