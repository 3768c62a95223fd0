// Draws a pad's scores. Only what has changed is touched, so typing is never disturbed, and is quick in a long game.
import { all, make, resized } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { fillCell, newCell } from "./cells.js";
import { countsSoFar, keptCounts } from "./model/kept.js";
import { nameAt, plainName } from "./model/names.js";
import { columnSums, isComplete, isMiscounted, isUnscored, roundName, scoresOf } from "./model/rounds.js";
import { isStarted, LIMITS, newRound } from "./model/sheet.js";
import { figure } from "./model/sums.js";

/** @import {PadPlan, PadRules} from "../lib/configs.js" */
/** @import {Round, Sheet} from "./model/sheet.js" */

const FEW_PLAYERS = 5;
const LONG_GAME = 30; // rounds, past which those out of view are not laid out

/**
 * How many rounds to show: those played, and then the rest of the game or one more.
 * @param {Sheet} sheet
 * @param {PadRules} rules
 */
export function roundsOnShow(sheet, rules) {
  const played = sheet.rounds.length;
  const more = sheet.ended || sheet.rounds[0]?.label ? 0 : 1;
  const wanted = sheet.ended ? played : (rules.rounds ?? played + more);
  return Math.min(Math.max(wanted, played, 1), LIMITS.rounds);
}

/**
 * @param {Element | undefined} element
 * @param {string} text
 */
export function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${figure(points)}` : figure(points));

/**
 * A few players share the screen's width. More have to scroll, so their columns may as well fit their names.
 * @param {HTMLElement} root
 * @param {Sheet} sheet
 */
export function fitColumns(root, { names }) {
  const words = names.flatMap((name) => name.split(" "));
  const letters = names.length > FEW_PLAYERS ? Math.max(...words.map(({ length }) => length)) : 0;
  root.style.setProperty("--ts-letters", `${letters}`);
  root.style.setProperty("--ts-sides", `${names.length}`);
}

/**
 * @param {HTMLElement} head
 * @param {Sheet} sheet
 */
export function drawNames(head, sheet) {
  for (const [n, heading] of all(head, "th").entries()) {
    const name = plainName(sheet, n);
    write(heading, sheet.standing.winners.includes(n + 1) ? `★ ${name}` : name);
  }
}

export class Grid {
  #root;
  #plan;
  /** The roles are spelt out, as rows that are laid out one by one lose their own. */
  #head = make("thead", { role: "rowgroup" });
  #body = make("tbody", { role: "rowgroup" });
  #kept = make("tbody", { role: "rowgroup", class: "ts-kept" });
  #foot = make("tfoot", { role: "rowgroup" });
  #extra = make("tbody", { role: "rowgroup", class: "ts-extra" });
  /** @type {HTMLElement[]} */
  #rows = [];
  /** The round that each row shows. @type {(Round | undefined)[]} */
  #drawn = [];
  /** All else that the rows were drawn from. */
  #setting = "";
  #game = "";
  #sides = 0;
  #blank = newRound([]);

  /**
   * @param {HTMLElement} root
   * @param {PadPlan} plan
   */
  constructor(root, plan) {
    this.#root = root;
    this.#plan = plan;
    const parts = [this.#head, this.#body, this.#kept, this.#extra, this.#foot];
    root.replaceChildren(make("table", { class: "ts-grid", role: "table" }, ...parts));
  }

  /**
   * @param {Sheet} sheet
   * @param {PadRules} rules
   */
  draw(sheet, rules) {
    if (sheet.names.length !== this.#sides) this.#seat(sheet);
    const setting = JSON.stringify([sheet.names, sheet.side, rules.rounds, rules.total]);
    if (setting !== this.#setting) this.#layOut(sheet, rules);
    this.#setting = setting;
    const addRow = () => this.#body.appendChild(this.#row(() => make("td", { role: "cell" }, newCell())));
    this.#rows = resized(this.#rows, roundsOnShow(sheet, rules), addRow);
    this.#drawn.length = this.#rows.length;
    for (const [index, row] of this.#rows.entries()) {
      const round = sheet.rounds[index] ?? this.#blank;
      if (this.#drawn[index] !== round) this.#drawRound(row, { sheet, rules, round, index });
      this.#drawn[index] = round;
    }
    this.#root.classList.toggle("ts-long", this.#rows.length > LONG_GAME);
    drawNames(this.#head, sheet);
    if (this.#plan.kept) this.#drawKept(sheet, Math.max(rules.rounds ?? LIMITS.rounds, this.#rows.length));
    this.#drawTotals(sheet, rules);
    // A long game opens at its latest round.
    if (sheet.id !== this.#game && !sheet.rounds[0]?.label) this.#root.scrollTop = this.#root.scrollHeight;
    this.#game = sheet.id;
  }

  /**
   * @param {Sheet} sheet
   * @param {PadRules} rules
   */
  #layOut(sheet, rules) {
    fitColumns(this.#root, sheet);
    const hasWords = this.#plan.kept || rules.total || rules.rounds === 1 || sheet.rounds[0]?.label;
    this.#root.classList.toggle("ts-worded", Boolean(hasWords));
    this.#drawn = [];
  }

  /** @param {() => HTMLElement} cell */
  #row(cell, heading = make("th", { scope: "row", role: "rowheader" })) {
    return make("tr", { role: "row" }, heading, ...Array.from({ length: this.#sides }, cell));
  }

  /** @param {Sheet} sheet */
  #seat(sheet) {
    this.#sides = sheet.names.length;
    this.#blank = newRound(sheet.names);
    this.#rows = [];
    const name = () => make("th", { scope: "col", role: "columnheader", dir: "auto" });
    const total = () => make("td", { role: "cell" });
    this.#head.replaceChildren(this.#row(name, make("td", { role: "cell" })));
    this.#body.replaceChildren();
    if (this.#plan.kept) this.#kept.replaceChildren(this.#row(() => make("td", { role: "cell" }, newCell())));
    this.#extra.replaceChildren(this.#row(total));
    this.#foot.replaceChildren(this.#row(total));
  }

  /**
   * @param {HTMLElement} row
   * @param {{sheet: Sheet, rules: PadRules, round: Round, index: number}} which
   */
  #drawRound(row, { sheet, rules, round, index }) {
    const name = roundName(this.#plan, rules, round, index);
    const short = round.label || rules.rounds === 1 ? name : `${index + 1}`;
    const isDoubted = isMiscounted(round) || (round.last?.warned && isComplete(round));
    const text = isDoubted ? `${short} ⚠` : short;
    const opener = {
      type: "button",
      "data-open-round": `${index}`,
      "aria-label": _("Open %(round)s", { round: name }),
    };
    row.firstElementChild?.replaceChildren(round.input ? make("button", opener, text) : text);
    const scores = scoresOf(round);
    for (const [seat, cell] of all(row, "input", HTMLInputElement).entries()) {
      const typed = round.typed[seat] ?? "";
      const score = typed.trim() ? null : (scores[seat] ?? null);
      Object.assign(cell.dataset, { round: index, seat });
      cell.ariaLabel = _("%(name)s, %(round)s", { name: nameAt(sheet, seat), round: name });
      cell.placeholder = isUnscored(round) ? "…" : "";
      cell.toggleAttribute("data-rest", score !== null && !round.input);
      fillCell(cell, { typed, worked: score === null ? "" : figure(score) });
    }
  }

  /**
   * @param {Sheet} sheet
   * @param {number} index of the row after the last round
   */
  #drawKept(sheet, index) {
    const label = this.#plan.kept;
    const counts = keptCounts(sheet);
    const soFar = countsSoFar(sheet);
    write(all(this.#kept, "th")[0], _("%(kept)s kept", { kept: label }));
    for (const [seat, cell] of all(this.#kept, "input", HTMLInputElement).entries()) {
      const typed = sheet.kept[seat] ?? "";
      const count = typed.trim() ? null : (counts[seat] ?? null);
      Object.assign(cell.dataset, { round: index, seat, kept: "" });
      cell.ariaLabel = _("%(name)s, %(round)s", { name: nameAt(sheet, seat), round: label });
      cell.placeholder = soFar[seat] === null ? "" : `${soFar[seat]}+`;
      fillCell(cell, { typed, worked: count === null ? "" : `${count}` });
    }
  }

  /**
   * Whatever the engine adds to a column has a row of its own, so that the columns add up on screen.
   * @param {Sheet} sheet
   * @param {PadRules} rules
   */
  #drawTotals(sheet, rules) {
    const { kept, closes } = this.#plan;
    const { scores } = sheet.standing;
    const sums = closes ? columnSums(sheet) : scores;
    const added = sums.map((sum, n) => (scores[n] ?? sum) - sum);
    if (rules.total) fillRow(this.#extra, _("Points"), sums.map(figure));
    else fillRow(this.#extra, kept ? _("%(kept)s score", { kept }) : _("At the end"), added.map(signed));
    this.#extra.hidden = rules.total ? !sheet.rounds.some(isStarted) : !added.some(Boolean);
    const totals = sheet.names.map((_name, n) => figure(scores[n] ?? 0));
    const isUnknown = scores.length === 0 && sheet.rounds.some(isComplete);
    fillRow(this.#foot, rules.total || _("Total"), isUnknown ? totals.map(() => "…") : totals);
    this.#foot.hidden = rules.rounds === 1 && !added.some(Boolean);
  }
}

/**
 * @param {HTMLElement} group that holds one row
 * @param {string} label
 * @param {string[]} texts
 */
function fillRow(group, label, texts) {
  const [heading, ...cells] = all(group, "th, td");
  write(heading, label);
  for (const [n, cell] of cells.entries()) write(cell, texts[n] ?? "");
}
