// <tableside-terms>: makes the page's terms and pieces open their entries, in a sheet over the reader's place.
import { configOf } from "../lib/configs.js";
import { all, hit, make, one, Part, pauseTaps } from "../lib/dom.js";
import { messageOf, words } from "../lib/text.js";
import { articleOf } from "../material/parts.js";
import { openSheet } from "../material/sheets.js";

/** @import {Marker} from "./marking.js" */

export class Terms extends Part {
  #config = configOf(this, "terms");
  /** @type {Marker | undefined} */
  #marker;
  /** Steps, quizzes and games are drawn again as they change. */
  #watcher = new MutationObserver((changes) => this.#markChanged(changes));
  #readAlone = "";

  async connectedCallback() {
    const sheet = one(this, "dialog", HTMLDialogElement);
    this.closable(sheet);
    this.listen(sheet, "click", (event) => hit(event, "a[href]") && sheet.close());
    this.listen(document, "click", (event) => this.#tap(event));
    this.listen(document, "keydown", (event) => {
      if (!hit(event, "tableside-term") || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      this.#tap(event);
    });
    this.listen(document, "tableside-choice", () => this.#mark([articleOf(document)]));
    // Without this script the page only lacks its marks.
    const marking = await import("./marking.js").catch(() => null);
    if (!marking || !this.isConnected) return;
    this.#marker = new marking.Marker(this.#config.terms);
    this.#readAlone = marking.READ_ALONE;
    this.#mark([articleOf(document)]);
    this.#watcher.observe(articleOf(document), { childList: true, subtree: true });
    this.#fitOutPicker();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#watcher.disconnect();
  }

  /** @param {HTMLElement[]} parts */
  #mark(parts) {
    for (const part of parts) this.#marker?.mark(part);
    this.#watcher.takeRecords();
  }

  /** @param {MutationRecord[]} changes */
  #markChanged(changes) {
    const parts = changes.map(({ target }) =>
      target instanceof Element ? target.closest(this.#readAlone) : null,
    );
    const changed = [...new Set(parts)].filter((part) => part instanceof HTMLElement);
    this.#mark(changed.filter((part) => !part.closest("tableside-ask")));
  }

  /** @param {Event} event */
  #tap(event) {
    const offered = hit(event, ".ts-pack .ts-item");
    if (offered) return this.#explainInPicker(offered.getAttribute("value") ?? "");
    // A piece that cannot be moved can still be asked about. Its label may end in a note.
    const [piece = ""] = hit(event, "span.ts-item")?.ariaLabel?.split(", ") ?? [];
    const ids = words(hit(event, "tableside-term")?.dataset.entries);
    return this.#open([...ids, ...(this.#marker?.entriesOf(piece) ?? [])]);
  }

  /** @param {string[]} ids */
  async #open(ids) {
    if (ids.length === 0) return;
    pauseTaps(); // a second tap would close the sheet
    const content = await import("./entry-sheet.js")
      .then(({ drawEntries }) => drawEntries(this.#config.rulesUrl, ids))
      .catch((error) => [make("div", { class: "ts-status" }, messageOf(error))]);
    const sheet = one(this, "dialog", HTMLDialogElement);
    if (this.isConnected) openSheet(sheet, () => one(sheet, ".ts-sheet-body").replaceChildren(...content));
  }

  /** The line is there from the start, as a sheet that grew would move the pieces under the thumb. */
  #fitOutPicker() {
    const packs = all(document, "template[data-pack]", HTMLTemplateElement);
    for (const line of all(document, ".ts-piece-says")) {
      const pieces = packs.flatMap(({ content }) => all(content, "[value]"));
      line.hidden = !pieces.some(
        (piece) => this.#marker?.entriesOf(piece.getAttribute("value") ?? "").length,
      );
      line.closest("dialog")?.addEventListener("close", () => line.replaceChildren());
    }
  }

  /** @param {string} piece */
  async #explainInPicker(piece) {
    const ids = this.#marker?.entriesOf(piece) ?? [];
    const [entry] = await import("./entry-sheet.js")
      .then(({ entriesFrom }) => entriesFrom(this.#config.rulesUrl, ids))
      .catch(() => []);
    for (const extra of entry ? all(entry, ".ts-ruling, [hidden]") : []) extra.remove();
    const parts = entry ? [one(entry, "th > b"), ` ${one(entry, ".ts-effect").textContent}`] : [];
    document.querySelector(".ts-piece-says")?.replaceChildren(...parts); // the page may have changed
  }
}
