// <tableside-ask>: finds the rulings on a game's Rules page that answer a typed question.
import { configOf } from "../lib/configs.js";
import { make, one, Part } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { rulesAddress, rulesPage, Unloaded, unloaded } from "../rules/page.js";
import { pageSwitch } from "../switch/element.js";

/** Lets the page show a sheet that was opened, or a key that was typed, meanwhile. */
const breath = () => new Promise((resolve) => setTimeout(resolve));

export class Ask extends Part {
  /** @type {Promise<(question: string) => void> | null} */
  #answerer = null;

  connectedCallback() {
    const box = one(this, "input", HTMLInputElement);
    this.listen(box, "focus", () => this.answer());
    this.listen(box, "input", () => this.answer());
    // Enter puts the phone's keyboard away, and shows the answers behind it.
    this.listen(box, "keydown", ({ key }) => {
      if (key === "Enter") box.blur();
    });
    for (const change of ["tableside-choice", "tableside-rulings-shown"]) {
      this.listen(document, change, () => {
        this.#answerer = null;
        if (box.value) this.answer();
      });
    }
  }

  async #build() {
    const { rulesUrl } = configOf(this, "ask");
    const rules = rulesAddress(rulesUrl);
    await breath();
    const [{ languagesOf, readRules }, { ranker }, { draw }, page] = await Promise.all([
      import("./passages.js").catch(() => unloaded(new URL("passages.js", import.meta.url))),
      import("./ranking.js").catch(() => unloaded(new URL("ranking.js", import.meta.url))),
      import("./drawing.js").catch(() => unloaded(new URL("drawing.js", import.meta.url))),
      rulesPage(rulesUrl),
    ]);
    await breath();
    const { rulebook, markup } = readRules(page, pageSwitch());
    await breath();
    const rank = ranker(rulebook, ...(await languagesOf(page)));
    /** @param {string} question */
    return (question) => draw(this, { question, result: rank(question), markup, rules });
  }

  /** Answers the question in its input. */
  async answer() {
    try {
      this.#answerer ??= this.#build();
      const show = await this.#answerer;
      show(one(this, "input", HTMLInputElement).value.trim());
    } catch (error) {
      this.#answerer = null;
      delete this.dataset.found;
      one(this, "ol").replaceChildren();
      const cause = error instanceof Unloaded ? error.message : _("The search hit a fault.");
      one(this, "[role=status]").replaceChildren(make("p", {}, cause));
    }
  }
}
