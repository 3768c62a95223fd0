// <tableside-rulings>: what the table has agreed. Its scripts wait until there may be something to show.
import { hit, one, Part } from "../lib/dom.js";
import { DATABASE } from "../lib/storage.js";
import { addPencils } from "./pencils.js";

/** A browser that cannot list its databases may have some. */
async function mayHaveRulings() {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return true;
  }
}

export class Rulings extends Part {
  /** @type {Promise<import("./notes.js").Notes | null> | undefined} */
  #loaded;

  /** Without these scripts the page only lacks the table's notes. */
  get #notes() {
    this.#loaded ??= import("./notes.js").then(({ Notes }) => new Notes(this)).catch(() => null);
    return this.#loaded;
  }

  connectedCallback() {
    if (!this.dataset.rulesUrl) addPencils();
    const refresh = async () => (await mayHaveRulings()) && (await this.#notes)?.refresh();
    this.listen(document, "click", async (event) => {
      const target = hit(event, "[data-agree], [data-box], .ts-agreed");
      if (target && !target.closest("tableside-ask, dialog")) (await this.#notes)?.edit(target);
    });
    this.listen(document, "keydown", (event) => {
      if (event.key === "Enter") hit(event, "[data-box]")?.click();
    });
    this.listen(window, "tableside-rulings", refresh);
    this.listen(document, "visibilitychange", refresh);
    this.listen(document, "tableside-link", (event) => {
      if (!event.detail.rulings) return;
      event.preventDefault();
      this.#notes.then((loaded) => loaded?.offer(event.detail.rulings));
    });
    this.closable(one(this, "dialog", HTMLDialogElement));
    refresh();
  }
}
