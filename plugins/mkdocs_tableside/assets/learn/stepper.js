// What a lesson and the cue cards share: one step on show, a bar of progress, and Back and Next.
import { all, button, make, Part, pauseTaps } from "../lib/dom.js";
import { _ } from "../lib/messages.js";

export class Stepper extends Part {
  /** @type {HTMLElement | undefined} */
  current;
  place = make("div", { class: "ts-hint", role: "status" });
  next = button(_("Next"), () => this.#press(1), "ts-button ts-primary");
  #back = button(_("Back"), () => this.#press(-1));
  #bar = make("div", { class: "ts-progress", "aria-hidden": "true" });

  /** Those that hold under the reader's options. */
  get steps() {
    return all(this, ".ts-step:not([hidden])");
  }

  connectedCallback() {
    this.classList.add("ts-stepper");
    this.prepend(make("div", { class: "ts-stepper-top" }, this.#bar, this.place));
    this.append(make("div", { class: "ts-turn" }, this.#back, this.next));
    this.listen(document, "tableside-choice", () => this.show(this.current));
  }

  /** A double tap turns one step, and answers nothing on the next. @param {number} by */
  #press(by) {
    pauseTaps();
    this.turn(by);
  }

  /** Back or Next was pressed. @param {number} by */
  turn(by) {
    const step = this.steps[this.indexOf(this.current) + by];
    if (step) this.goTo(step);
  }

  /** @param {HTMLElement | undefined} step */
  indexOf(step) {
    return step ? this.steps.indexOf(step) : -1;
  }

  /** Shows a step, and brings the reader to it. @param {HTMLElement} step */
  goTo(step) {
    this.show(step);
    const start = all(step, "h2, h3, [role=heading]")[0] ?? step;
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
    this.scrollIntoView();
  }

  /** @param {HTMLElement | undefined} wanted if the options hide it, the one after it is shown */
  show(wanted) {
    const every = all(this, ".ts-step");
    const onward = every.slice(wanted ? every.indexOf(wanted) : 0);
    this.current = onward.find((step) => !step.hidden) ?? this.steps.at(-1);
    for (const step of every) step.classList.toggle("ts-now", step === this.current);
    this.#back.disabled = this.indexOf(this.current) <= 0;
  }

  /**
   * @param {HTMLElement[]} steps
   * @param {(step: HTMLElement) => boolean} isDone
   */
  drawBar(steps, isDone) {
    const marks = steps.map((step) => {
      if (step === this.current) return make("i", { class: "ts-here" });
      return make("i", { class: isDone(step) ? "ts-done" : "" });
    });
    this.#bar.replaceChildren(...marks);
  }
}
