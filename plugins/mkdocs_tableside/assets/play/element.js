// <tableside-play>: a whole game at a table. Python draws it from the seed and the moves, which are all that is kept.

import { play } from "../engine/client.js";
import { explain } from "../engine/failure.js";
import { latestOnly } from "../engine/latest.js";
import { configOf } from "../lib/configs.js";
import { all, hit, one, Part, pauseTaps } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { load, PREFIX, save } from "../lib/storage.js";
import { showTable, zoomsIn } from "./drawing.js";
import { fit } from "./fit.js";
import { Games, isSameJson } from "./games.js";
import { pace } from "./motion.js";
import { NewGame, queryOf, usualGame } from "./new-game.js";
import { Review } from "./review.js";
import { drawTally, termsOf } from "./words.js";

/** @import {Played, PlayStep} from "../engine/messages.js" */
/** @import {Saved} from "./games.js" */

const NEW_SCREENS = ["follow", "proceed", "new", "replay"]; // actions that put something else under the finger
const FOLLOWER_MS = 3000; // a tab that is following another leaves the computer's moves to that one

/** @param {number} time */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** The step that an item on the table carries. @param {string} edit @returns {PlayStep} */
function stepOf(edit) {
  /** @type {[[string], unknown][]} */
  const changes = JSON.parse(edit);
  return Object.fromEntries(changes.map(([[field], value]) => [field, value]));
}

/** Takes `?seed=N` out of the address, so that a reload does not deal it again. */
function takeSeed() {
  const url = new URL(location.href);
  const seed = url.searchParams.get("seed")?.trim() ?? "";
  url.searchParams.delete("seed");
  if (url.href !== location.href) history.replaceState(history.state, "", url);
  return /^\d{1,15}$/.test(seed) ? Number(seed) : undefined;
}

export class Play extends Part {
  #config = configOf(this, "play");
  #latest = latestOnly();
  #games = new Games({ load, save }, this.#config.engine.slug);
  #output = one(this, "output");
  #newGame = new NewGame(one(this, ".ts-new-game", HTMLDialogElement), {
    config: this.#config,
    games: this.#games,
    resume: (game) => this.#start(game),
  });
  #game = this.#games.current;
  /** What Python last said of that game. @type {Played | undefined} */
  #now;
  /** The game that a new one has just replaced, for Undo. @type {Saved | undefined} */
  #replaced;
  /** @type {Review | undefined} */
  #review;

  connectedCallback() {
    for (const sheet of all(this, "dialog", HTMLDialogElement)) this.closable(sheet);
    this.listen(this, "click", (event) => this.#tap(event));
    const slider = one(this, "[type=range]", HTMLInputElement);
    this.listen(slider, "input", () => this.#lookBack(slider.valueAsNumber));
    this.listen(document, "tableside-choice", () => this.#newGame.show());
    this.listen(window, "resize", () => fit(this));
    this.listen(window, "pageshow", () => this.#follow());
    this.listen(window, "storage", ({ key }) => {
      if (key === PREFIX + this.#games.key) this.#follow();
    });
    this.#showControls();
    if (this.#config.isWholePage) this.#open();
    else this.#resumeWhenSeen();
  }

  /** Its links lead to the rules as they stand for this game. @param {Saved} game */
  #engineFor(game) {
    const { engine } = this.#config;
    return { ...engine, rulesUrl: engine.rulesUrl && engine.rulesUrl + queryOf(game, this.#config) };
  }

  get #canMove() {
    return this.dataset.phase === "yours" && this.dataset.state !== "waiting";
  }

  /** The move that a review is looking back at. */
  get #at() {
    return this.#review?.at ?? 0;
  }

  /** A page of its own always has a game on it. */
  #open() {
    const seed = takeSeed();
    const dealt = { ...usualGame(this.#config, seed), level: this.#game?.level ?? "normal" };
    const termsIn = (/** @type {Saved} */ game) => [game.seed, game.players, game.variants];
    const isOnTheTable =
      this.#game && (seed === undefined || isSameJson(termsIn(this.#game), termsIn(dealt)));
    if (isOnTheTable) this.#send({});
    else this.#start(dealt);
  }

  /** Among other things on a page, it starts Python only once it is scrolled to. */
  #resumeWhenSeen() {
    const watcher = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      if (!this.dataset.state) this.#send({});
    });
    watcher.observe(this);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const tapped = hit(event, "[data-edit], [data-action], [data-holder], [data-at], [data-other]");
    const { edit, action, holder, at, other } = tapped?.dataset ?? {};
    const step = edit && this.#canMove && !zoomsIn(event) ? stepOf(edit) : undefined;
    if (step?.move || holder || at || NEW_SCREENS.includes(action ?? "")) pauseTaps();
    if (step) this.#send(step);
    if (holder) this.#send({ holder: Number(holder) });
    if (at) this.#lookBack(Number(at), { other: true });
    if (other) this.#lookBack(this.#at, { other: other === "1" });
    if (action) this.#actions[action]?.();
  }

  /** @type {Record<string, () => void>} */
  #actions = {
    hint: () => this.#canMove && this.#send({ hint: true }),
    follow: () => this.#send({ move: one(this, ".ts-advice").dataset.move }),
    proceed: () => this.#send({ proceed: true }),
    undo: () => this.#takeBack(),
    log: () => this.#showLog(),
    new: () => (this.#game ? this.#newGame.open() : this.#start(usualGame(this.#config))),
    deal: () => {
      this.#start(this.#newGame.game);
      this.#newGame.keepNames();
    },
    "step-through": () => this.#lookBack(this.#game?.moves.length ?? 0),
    earlier: () => this.#lookBack(this.#at - 1),
    later: () => this.#lookBack(this.#at + 1),
    result: () => this.#send({}),
    replay: () => this.#review && this.#start(this.#review.gameSoFar),
  };

  /** Nothing is replaced until Python has agreed to the game. @param {Saved} game */
  async #start(game) {
    const unplayed = this.#now?.is_unplayed ? this.#game : undefined;
    this.#newGame.close();
    const reply = await this.#ask(
      () => play(this.#engineFor(game), { game, step: {} }),
      () => this.#start(game),
    );
    if (!reply) return;
    const replaced = this.#game;
    const isRefused = reply.phase === "refused";
    if (isRefused || !this.#games.start(game, { unplayed, at: Date.now() })) {
      this.#newGame.refuse(
        isRefused ? reply.html : _("There is no room on this device to set your game aside."),
      );
      this.#status("over");
      this.#send({});
      return;
    }
    if (!unplayed) this.#replaced = replaced;
    if (!reply.is_unplayed) this.#replaced = undefined;
    this.#game = game;
    this.#show(reply, { mover: null });
    if (!this.#config.isWholePage) this.scrollIntoView();
  }

  #takeBack() {
    const undo = this.#now?.undo ?? null;
    const replaced = this.#replaced;
    const isMoveOnItsWay = this.dataset.phase === "yours" && this.dataset.state === "waiting";
    if (isMoveOnItsWay) return;
    if (undo !== null) this.#send({ picked: "" }, { moves: this.#game?.moves.slice(0, undo) });
    else if (replaced && this.#games.isSetAside(replaced)) this.#start(replaced);
  }

  /** Catches up with another tab. */
  #follow() {
    const stored = this.#games.current;
    if (!stored || isSameJson(stored, this.#game)) return;
    this.#game = stored;
    this.#now = undefined;
    this.#replaced = undefined;
    if (this.dataset.state) this.#send({}, { thenWait: FOLLOWER_MS });
  }

  /**
   * Takes one step, and keeps what comes of it.
   * @param {PlayStep} step
   * @param {{moves?: string[], after?: Promise<unknown>, thenWait?: number}} how
   *   `moves` stand in for the game's. The reply is shown once `after` has settled.
   */
  async #send(step, how = {}) {
    const before = this.#game;
    if (!before || !this.isConnected) return;
    const game = { ...before, moves: how.moves ?? before.moves };
    const { holder = 0, picked = "" } = this.#now ?? {};
    const request = async () => {
      const [reply] = await Promise.all([
        play(this.#engineFor(game), { game, step: { holder, picked, ...step } }),
        how.after,
      ]);
      return reply;
    };
    const reply = await this.#ask(request, () => this.#send(step, how));
    if (!reply) return;
    const kept = this.#games.advance(before, { ...reply, over: reply.phase === "over" });
    if (!kept && this.#games.current) return this.#follow();
    this.#game = kept ?? { ...game, moves: reply.moves };
    if (!kept) this.#games.start(this.#game, { at: Date.now() }); // the storage was cleared
    this.#show(reply, {
      mover: reply.moves.length > game.moves.length ? reply.mover : null,
      wait: how.thenWait,
    });
  }

  /**
   * @template Reply
   * @param {() => Promise<Reply>} request
   * @param {() => void} retry
   * @returns {Promise<Reply | undefined>} undefined if it failed, or the reader has left
   */
  async #ask(request, retry) {
    this.#status("waiting", this.#output.childElementCount ? "" : _("Setting up…"));
    try {
      const reply = await this.#latest(request());
      return this.isConnected ? reply : undefined;
    } catch (error) {
      this.#fail(error, retry);
      return undefined;
    }
  }

  /** @param {unknown} error @param {() => void} retry */
  #fail(error, retry) {
    this.#status("failed", ...explain(error, { kept: _("The game is kept."), retry }));
  }

  /** @param {Played} reply @param {{mover: number | null, wait?: number}} how */
  #show(reply, { mover, wait }) {
    const newsOnShow = () => this.querySelector(".ts-told, .ts-cover ol")?.textContent;
    const oldNews = newsOnShow();
    this.#now = reply;
    this.dataset.phase = reply.phase;
    showTable(this, this.#output, { html: reply.html, mover });
    if (reply.phase === "computer") {
      const wasUnseen = mover !== null && newsOnShow() === oldNews; // as a card that is chosen face down
      this.#send({ proceed: true }, { after: pause(wait ?? (wasUnseen ? 0 : pace())) });
      return;
    }
    const unsaved = this.#games.isKept ? "" : _("This browser is not saving the game.");
    this.#status(reply.phase === "over" || reply.phase === "refused" ? "over" : "live", unsaved);
    if (reply.phase === "over") this.#showReview();
  }

  #showReview() {
    const game = this.#game;
    if (!game) return;
    if (!this.#review || !isSameJson(this.#review.game, game))
      this.#review = new Review(this, this.#config.engine, game);
    if ((game.people ?? [1]).length === 1)
      one(this, ".ts-result .ts-record").append(...drawTally(this.#games.tally, this.#config));
    this.#review.findLessons().catch((error) => this.#fail(error, () => this.#send({})));
  }

  /** Shows the finished game as it stood after so many moves. @param {number} at */
  async #lookBack(at, { other = false } = {}) {
    const review = this.#review;
    if (!review) return;
    const drawn = await this.#ask(
      () => review.goTo(at, { other }),
      () => this.#lookBack(at, { other }),
    );
    if (!drawn) return;
    this.#status("over");
    review.show(drawn);
  }

  /** It does not hold up the game. */
  async #showLog() {
    if (!this.#game) return;
    const game = this.dataset.phase === "past" && this.#review ? this.#review.gameSoFar : this.#game;
    const step = { holder: this.#now?.holder ?? 0, log: true };
    const sheet = one(this, ".ts-log", HTMLDialogElement);
    const body = one(sheet, ".ts-sheet-body");
    try {
      body.innerHTML = (await play(this.#engineFor(game), { game, step })).html;
    } catch (error) {
      body.replaceChildren(...explain(error, { kept: _("The game is kept.") }));
    }
    if (!sheet.isConnected) return;
    sheet.showModal();
    body.scrollTop = body.scrollHeight;
  }

  /**
   * @param {"waiting" | "live" | "over" | "failed"} state
   * @param {(Node | string)[]} message
   */
  #status(state, ...message) {
    this.dataset.state = state;
    one(this, ":scope > .ts-status").replaceChildren(...message.filter(Boolean));
    this.#showControls();
  }

  #showControls() {
    if (this.#game)
      this.querySelector(".ts-leave")?.setAttribute("href", this.#engineFor(this.#game).rulesUrl);
    const canUndo = (this.#now?.undo ?? null) !== null || Boolean(this.#replaced && this.#now?.is_unplayed);
    one(this, "[data-action=hint]", HTMLButtonElement).disabled = this.#now?.phase !== "yours";
    one(this, "[data-action=undo]", HTMLButtonElement).disabled = !canUndo;
    for (const terms of all(this, ".ts-terms"))
      terms.textContent = this.#game ? termsOf(this.#game, this.#config) : "";
  }
}
