// <tableside-pad>: a score pad, or a set of counters. It joins the keeper, the scorer and the parts on show.
import { configOf } from "../lib/configs.js";
import { isRecord } from "../lib/data.js";
import { all, one, Part, pauseTaps } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { notice } from "../material/notice.js";
import { Actions } from "./actions.js";
import { Counters } from "./counters.js";
import { HouseRules } from "./house-rules.js";
import { LineUp } from "./lineup.js";
import { askAboutCopies, openLinkedGame } from "./links.js";
import { isRunning, isTouched } from "./model/sheet.js";
import { Questions } from "./questions.js";
import { offerRematch } from "./rematch.js";
import { Result } from "./result.js";
import { Scorer } from "./scorer.js";
import { Scores } from "./scores.js";
import { firstGame, followGroup, tellGroup } from "./seating.js";
import { settings } from "./settings.js";
import { archive, keeperOf } from "./store/device.js";
import { Keeper } from "./store/keeper.js";
import { Troubles } from "./troubles.js";
import { showAwake } from "./wake-lock.js";
import { offerWayBack } from "./way-back.js";

/** @import {Sheet} from "./model/sheet.js" */

export class Pad extends Part {
  #config = configOf(this, "pad");
  plan = this.#config.plan;
  engine = this.#config.engine;
  keeper = keeperOf(this.plan, () => new Keeper(this.plan, archive, firstGame.bind(null, this.plan)));
  scorer = new Scorer(this.keeper, this.plan, this.engine);
  /** @type {{draw: () => unknown}[]} */
  #parts = [
    new Troubles(this),
    ...all(this, ".ts-pad-settings").map((root) => settings(root, this.keeper, this.plan)),
    new LineUp(one(this, ".ts-lineup"), this),
    new HouseRules(one(this, ".ts-house-rules"), this),
    new (this.plan.kind === "scores" ? Scores : Counters)(one(this, ".ts-sheet-of-scores"), this),
    new Result(one(this, ":scope > output"), this),
    new Questions(one(this, ".ts-questions"), this),
    new Actions(one(this, ":scope > .ts-actions"), this),
  ];
  /** While this pad tells the group of its names, the group's news is its own. */
  #isTelling = false;

  async connectedCallback() {
    showAwake();
    this.closable(one(this, ":scope > dialog", HTMLDialogElement));
    this.listen(document, "tableside-link", (event) => {
      const { pad } = event.detail;
      if (!isRecord(pad) || pad.game !== this.plan.game || pad.kind !== this.plan.kind) return;
      event.preventDefault();
      openLinkedGame(this, event.detail);
    });
    await this.keeper.sync();
    if (this.isConnected) this.#begin();
  }

  #begin() {
    const { keeper, plan } = this;
    const drawCopies = () => askAboutCopies(one(this, ".ts-rivals"), keeper.sheet);
    this.listen(keeper, "change", () => this.update());
    this.listen(window, "tableside-recovered", () => this.update());
    this.listen(window, "tableside-rivals", drawCopies);
    this.listen(document, "tableside-choice", () => {
      if (!this.#isTelling) followGroup(keeper, plan);
      this.update();
    });
    followGroup(keeper, plan);
    const { sheet } = keeper;
    one(this, ".ts-lineup").toggleAttribute("open", !isTouched(sheet) && !sheet.names.some(Boolean));
    this.classList.add("ts-loaded");
    this.update();
    drawCopies();
    if (sheet.standing.over) offerRematch(this);
    if (isRunning(sheet) && this.#isWhatThePageIsFor && !location.hash && scrollY === 0) this.bringIntoView();
  }

  /** Not so of a pad that is only a sample, far down a page. */
  get #isWhatThePageIsFor() {
    return document.getElementById("pad") !== null || this.getBoundingClientRect().top < innerHeight / 2;
  }

  /** Where the whole pad does not fit, the scores come first. */
  bringIntoView() {
    this.scrollIntoView({ block: "start", behavior: "instant" });
    one(this, ".ts-sheet-of-scores").scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  /** Shows something in the pad's sheet. @param {HTMLElement[]} content */
  raise(...content) {
    const dialog = one(this, ":scope > dialog", HTMLDialogElement);
    one(dialog, ".ts-sheet-body").replaceChildren(...content);
    dialog.returnValue = "";
    if (!dialog.open) dialog.showModal();
    return dialog;
  }

  /** Puts a new game on the pad, if the one that is there is safe. @param {Sheet} sheet */
  start(sheet) {
    const hasStarted = this.keeper.start(sheet);
    pauseTaps(); // the pad has shrunk
    if (hasStarted) offerWayBack(this);
    else notice(_("The game on this pad could not be saved, so it stays."));
    return hasStarted;
  }

  tellGroup() {
    const { top } = this.getBoundingClientRect();
    this.#isTelling = true;
    tellGroup(this.plan, this.keeper.sheet);
    this.#isTelling = false;
    // A new count hides text above, just as the tap that left a name's box is landing.
    scrollBy({ top: this.getBoundingClientRect().top - top, behavior: "instant" });
  }

  /** Shows the game as it is, and again after each answer that it needs from the engine. */
  update() {
    const draw = () => {
      for (const part of this.#parts) part.draw();
    };
    this.scorer.catchUp(draw);
    draw();
  }
}
