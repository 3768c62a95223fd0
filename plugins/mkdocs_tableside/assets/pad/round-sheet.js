// The sheet in which a round is entered in the game's own tool.
import { configOf } from "../lib/configs.js";
import { all, make, one } from "../lib/dom.js";
import { fullSize } from "../tool/controls.js";
import { inputOf } from "./model/answers.js";
import { withTable } from "./model/entries.js";
import { isSame } from "./model/fingerprint.js";
import { rulesFor } from "./model/plan.js";
import { handToResume, roundName, stateOf } from "./model/rounds.js";

/** @import {PadEntry, ToolConfig} from "../lib/configs.js" */
/** @import {Tool} from "../tool/element.js" */
/** @import {Pad} from "./element.js" */
/** @import {Round} from "./model/sheet.js" */

/** @param {Pad} pad */
const builtTool = (pad) => one(one(pad, ":scope > template", HTMLTemplateElement).content, "*");

/** @param {HTMLElement} control */
const isOnShow = (control) => !control.closest("[hidden], details:not([open])");

/**
 * The controls of each player's row.
 * @param {HTMLElement} tool
 * @param {PadEntry} entry
 */
const rowsOf = (tool, { field }) =>
  all(tool, `[data-name="${field}"] > [data-control] > .ts-entries > *`).map((row) =>
    all(row, "[data-control]:not([data-control=record], [data-control=text])").filter(isOnShow),
  );

/** @param {HTMLElement[][]} rows */
const areOnlyCards = (rows) => rows.flat().every(({ dataset }) => dataset.control === "hand");

/** Whether a player has nothing to enter but cards. @type {(pad: Pad, entry: PadEntry) => boolean} */
export const takesCards = (pad, entry) => areOnlyCards(rowsOf(builtTool(pad), entry));

/**
 * @param {Pad} pad
 * @param {PadEntry} entry
 * @param {{index: number, seat?: number}} where
 * @returns {() => void} to call when the game changes, as it may in another tab
 */
export function openRound(pad, entry, { index, seat }) {
  const { keeper, plan } = pad;
  const opened = keeper.sheet;
  const name = roundName(plan, rulesFor(plan, opened), opened.rounds[index], index);
  let shown = inputOf(opened, entry, opened.rounds[index]);
  // Cloned where it is still inert, so that it starts with these values.
  const tool = /** @type {Tool} */ (builtTool(pad).cloneNode(true));
  /** @type {ToolConfig} */
  const config = { ...configOf(tool, "tool"), input: shown, pinned: opened.variants };
  tool.dataset.config = JSON.stringify(config);
  one(tool, ".ts-head").replaceChildren(make("b", {}, name));
  one(tool, `[data-name="${entry.field}"] > [data-control]`).classList.add("ts-seated");

  tool.addEventListener("tableside-input", (event) => {
    const change = { round: index, before: shown, after: /** @type {CustomEvent} */ (event).detail };
    shown = change.after;
    keeper.change((sheet) => withTable(sheet, entry, change), name);
  });
  const dialog = pad.raise(tool);
  for (const box of all(tool, ".ts-seated .ts-name", HTMLInputElement)) box.readOnly = true;
  const closed = () => {
    keeper.endTyping();
    tool.remove();
  };
  dialog.addEventListener("close", closed, { once: true });
  startPicking(rowsOf(tool, entry), opened.rounds[index], seat);

  return () => {
    const { sheet } = keeper;
    if (!tool.isConnected) return;
    if (sheet.id !== opened.id || sheet.names.length !== opened.names.length) return closeAll(dialog);
    const round = sheet.rounds[index];
    tool.dataset.round = round?.input ? stateOf(round) : "empty";
    const stored = inputOf(sheet, entry, round);
    if (isSame(stored, { ...stored, ...shown })) return;
    shown = stored;
    tool.follow(stored);
  };
}

/**
 * Where a player has nothing to enter but cards, the picker opens at once.
 * @param {HTMLElement[][]} rows
 * @param {Round | undefined} round
 * @param {number | undefined} seat whose hand to open; or else the first that is unfinished
 */
function startPicking(rows, round, seat) {
  if (!areOnlyCards(rows)) return;
  const hands = rows.flatMap((controls) => controls.slice(0, 1));
  const sizes = hands.map((hand) => ({ held: all(hand, ".ts-item").length, full: fullSize(hand) }));
  const chosen = seat ?? handToResume(round, sizes);
  if (chosen === undefined) return;
  hands[chosen]?.querySelector(".ts-add")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/** @param {HTMLDialogElement} dialog */
function closeAll(dialog) {
  all(document, "tableside-picker dialog", HTMLDialogElement)[0]?.close();
  dialog.close();
}
