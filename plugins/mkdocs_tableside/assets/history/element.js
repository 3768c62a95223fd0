// <tableside-history>: the games on this device.

import { configOf } from "../lib/configs.js";
import { all, button, hit, make, one, Part } from "../lib/dom.js";
import { _, ngettext } from "../lib/messages.js";
import { messageOf } from "../lib/text.js";
import { notice, noticeWithUndo } from "../material/notice.js";
import { isWaiting } from "../pad/model/standing.js";
import { drawRivalry } from "../pad/rivals.js";
import { archive } from "../pad/store/device.js";
import { follow, historyLink, padAddress } from "./addresses.js";
import { partList } from "./draw.js";
import { exportGames, importGames } from "./files.js";
import { drawGame } from "./game.js";
import { reportOf } from "./model/imports.js";
import { drawStandings } from "./standings.js";
import { watchArchive } from "./watch.js";

/** @import {Sheet} from "../pad/model/sheet.js" */

const RIVALS_SHOWN = 3; // the others follow as these are settled

export class History extends Part {
  #config = configOf(this, "history");
  #shown = { sheets: { count: this.#config.full ? 20 : 10 }, people: { count: 8 }, games: { count: 8 } };
  /** @type {ReturnType<typeof watchArchive> | undefined} */
  #watch;
  /** The waiting games that have been taken up, by id. @type {Map<string, "working" | "tried">} */
  #attempts = new Map();

  connectedCallback() {
    const picker = one(this, "input", HTMLInputElement);
    this.listen(this, "click", (event) => {
      const kind = hit(event, "[data-file]")?.dataset.file;
      if (kind === "import") picker.click();
      if (kind === "json" || kind === "csv") exportGames(kind).catch((error) => this.#say(messageOf(error)));
    });
    const importPicked = async () => {
      const [file] = picker.files ?? [];
      if (file) await this.#import(() => importGames(file));
      picker.value = "";
    };
    this.listen(picker, "change", importPicked);
    this.#watch = watchArchive(this, () => this.#reload());
    // Under a pad, this script comes late. It may have failed once, and a program may have given it a file.
    this.#say();
    importPicked();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#watch?.stop();
  }

  /** @param {(Node | string)[]} message */
  #say(...message) {
    one(this, ".ts-status").replaceChildren(...message);
  }

  /** @param {() => Promise<Parameters<typeof reportOf>[0]>} take */
  async #import(take) {
    this.#say(_("Importing…"));
    try {
      const taken = await take();
      await this.#watch?.load();
      const { deleted } = taken;
      const label = ngettext("Bring that game back", "Bring those games back", deleted.length);
      const revive = () => this.#import(() => archive.take(deleted, { revive: true }));
      this.#say(reportOf(taken), deleted.length ? button(label, revive) : "");
    } catch (error) {
      this.#say(_("%(reason)s Nothing was imported.", { reason: messageOf(error) }));
    }
    // The statistics above it may have grown.
    one(this, ".ts-status").scrollIntoView({ block: "center" });
  }

  /** Makes a change that the reader asked for, and shows it at once. @param {() => Promise<unknown>} change */
  async #change(change) {
    try {
      await change();
    } catch (error) {
      notice(messageOf(error));
    }
    if (this.isConnected) await this.#watch?.load();
  }

  async #reload() {
    const everything = await archive.everything().catch((error) => this.#say(messageOf(error)));
    if (everything) this.#keepingPlace(() => this.#draw(everything));
  }

  /** @param {Awaited<ReturnType<typeof archive.everything>>} everything */
  #draw({ sheets: every, onPads, rivals }) {
    const { game, full } = this.#config;
    const sheets = every.filter((sheet) => game === null || sheet.game === game);
    // A pad on this page works out its own game.
    const waiting = sheets.filter((sheet) => isWaiting(sheet) && (full || !onPads.has(sheet.id)));
    for (const sheet of waiting) this.#workOut(sheet);
    this.dataset.count = `${sheets.length}`;
    if (full) one(this, ".ts-statistics").replaceChildren(...drawStandings(sheets, this.#shown));
    one(this, ".ts-rivalries").replaceChildren(...this.#rivalries(every, rivals));
    one(this, ".ts-games").replaceChildren(
      full ? "" : historyLink(_("Standings and statistics")),
      partList(sheets, (sheet) => this.#entry(sheet, onPads.has(sheet.id)), this.#shown.sheets),
      sheets.length ? "" : make("div", { class: "ts-hint" }, _("No games on this device yet.")),
    );
  }

  /** Each game is tried once. If that fails, it still says that it is waiting. @param {Sheet} sheet */
  async #workOut(sheet) {
    if (this.#attempts.has(sheet.id)) return;
    this.#attempts.set(sheet.id, "working");
    await import("./waiting.js").then(({ workOut }) => workOut(sheet)).catch(() => {});
    this.#attempts.set(sheet.id, "tried");
    if (this.isConnected) await this.#watch?.load();
  }

  /** What was open stays open, and keeps the focus. @param {() => void} draw */
  #keepingPlace(draw) {
    const folds = () => all(this, "details[data-key]", HTMLDetailsElement);
    const opened = new Set(folds().flatMap((fold) => (fold.open ? [fold.dataset.key] : [])));
    const focused = folds().find((fold) => fold.contains(document.activeElement))?.dataset.key;
    draw();
    for (const fold of folds()) {
      fold.open = opened.has(fold.dataset.key);
      if (fold.dataset.key === focused) one(fold, "summary").focus({ preventScroll: true });
    }
  }

  /**
   * @param {Sheet[]} sheets
   * @param {Sheet[]} rivals
   */
  #rivalries(sheets, rivals) {
    return rivals.slice(0, RIVALS_SHOWN).flatMap((theirs) => {
      const mine = sheets.find(({ id }) => id === theirs.id);
      return mine
        ? drawRivalry(mine, theirs, (choice) => this.#change(() => this.#settle(theirs, choice)))
        : [];
    });
  }

  /** @type {(...choice: Parameters<typeof archive.settle>) => Promise<void>} */
  async #settle(rival, choice) {
    await archive.settle(rival, choice);
    // The import's report asked for this choice. It stays while it has a game to bring back.
    if (!this.querySelector(".ts-status > button")) this.#say();
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} isOnPad
   */
  #entry(sheet, isOnPad) {
    // A play from BG Stats is only a result, which a pad could not work out again.
    const address = sheet.origin ? null : padAddress(sheet);
    const open = address ? () => this.#change(() => this.#open(sheet, address)) : null;
    const remove = () => this.#change(() => this.#remove(sheet));
    const isBeingWorkedOut = isWaiting(sheet) && this.#attempts.get(sheet.id) === "working";
    return drawGame(sheet, { isOnPad, isBeingWorkedOut, open, remove });
  }

  /** @param {Sheet} sheet */
  async #remove(sheet) {
    await archive.remove(sheet.id);
    noticeWithUndo(_("That game is deleted."), () =>
      this.#change(() => archive.take([sheet], { revive: true })),
    );
  }

  /**
   * Puts a game back on its pad, and goes there.
   * @param {Sheet} sheet
   * @param {string} address
   */
  async #open(sheet, address) {
    await archive.putOnPad(sheet.id);
    const here = all(document, "tableside-pad").find((pad) => {
      const { plan } = configOf(pad, "pad");
      return plan.game === sheet.game && plan.kind === sheet.kind;
    });
    if (here) here.scrollIntoView({ block: "start" });
    else follow(address);
  }
}
