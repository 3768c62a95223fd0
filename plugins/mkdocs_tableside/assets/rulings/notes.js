// Shows the table's rulings on a Rules page or a quick reference, and lets the reader write and share them.
import { button, make, one } from "../lib/dom.js";
import { announce } from "../lib/events.js";
import { _, ngettext } from "../lib/messages.js";
import { messageOf } from "../lib/text.js";
import { notice } from "../material/notice.js";
import { placeOf, rulingsOf, showRulings } from "../rules/agreed.js";
import { relink, rulesAddress } from "../rules/page.js";
import { readRulings, takeRulings } from "../rules/rulings.js";
import { leaveLink } from "../share/open-link.js";
import { pageSwitch } from "../switch/element.js";
import { drawEditor, store } from "./editor.js";
import { pencil } from "./pencils.js";

/** @import {Ruling} from "../rules/rulings.js" */

const LINK_VERSION = 2;

export class Notes {
  #element;
  #game;
  #rulesUrl;
  /** @type {Ruling[]} */
  #rulings = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#game = element.dataset.game ?? "";
    this.#rulesUrl = element.dataset.rulesUrl ?? "";
  }

  async refresh() {
    const rulings = await rulingsOf(this.#game);
    if (!this.#element.isConnected || JSON.stringify(rulings) === JSON.stringify(this.#rulings)) return;
    this.#rulings = rulings;
    if (this.#rulesUrl) this.#drawReference();
    else showRulings(document, rulings);
    announce(document, "tableside-rulings-shown");
  }

  /** They end the quick reference, and so are printed with it. */
  #drawReference() {
    document.querySelector(".ts-our-rulings")?.remove();
    if (this.#rulings.length === 0) return;
    const heading = make("b", {}, _("We agreed"));
    const share = make(
      "div",
      { class: "ts-actions" },
      button(_("Share these"), () => this.#share(), "ts-quiet"),
    );
    const list = this.#list(this.#rulings);
    // A ruling can be changed here even if its rule has left the page.
    for (const [n, { rule, doubt }] of this.#rulings.entries()) {
      list.children[n]?.append(pencil({ "data-rule": rule, "data-doubt": doubt }));
    }
    const box = make("div", { class: "ts-our-rulings" }, heading, list, share);
    const next = document.querySelector("#reference ~ h2") ?? document.querySelector("tableside-pad");
    (next ?? this.#element).before(box);
  }

  /** @param {Ruling[]} rulings */
  #list(rulings) {
    const items = rulings.map(({ rule, title, text }) =>
      make("li", {}, make("a", { href: `#${rule}` }, title), ": ", make("span", { dir: "auto" }, text)),
    );
    const list = make("ul", {}, ...items);
    relink(list, rulesAddress(this.#rulesUrl));
    return list;
  }

  /** @param {HTMLElement} target a pencil, a "check your box", or a ruling */
  edit(target) {
    const { rule, doubt } = target.dataset;
    if (this.#rulesUrl && rule === undefined) return;
    const place =
      rule === undefined ? placeOf(target.closest("h2, h3, h4") ?? target) : { rule, doubt, title: "" };
    const stored = this.#rulings.find((each) => each.rule === place.rule && each.doubt === place.doubt);
    const ruling = stored ?? { ...place, doubt: place.doubt ?? "", game: this.#game, text: "", earlier: [] };
    const editor = drawEditor(ruling, () => this.#share());
    one(this.#raise(...editor), "textarea").focus();
  }

  /** Asks before taking the rulings in a link. @param {unknown} data not yet checked */
  offer(data) {
    try {
      const rulings = readRulings(data).filter(({ game, text }) => game === this.#game && text);
      const add = async () => {
        try {
          await store((transaction) => takeRulings(transaction, rulings, { revive: true }));
          sheet.close();
          leaveLink();
          notice(_("Added. Each shows beside its rule, and all are listed under At the table."));
        } catch (error) {
          notice(messageOf(error));
        }
      };
      const title = ngettext("This link has %(num)s ruling", "This link has %(num)s rulings", rulings.length);
      const choices = make(
        "div",
        { class: "ts-presets ts-offer" },
        button(_("Not now"), () => sheet.close()),
        button(_("Add to mine"), add, "ts-button ts-primary"),
      );
      const sheet = this.#raise(make("b", {}, title), this.#list(rulings), choices);
    } catch (error) {
      notice(_("This link was not opened. %(reason)s", { reason: messageOf(error) }));
    }
  }

  /** @param {HTMLElement[]} content */
  #raise(...content) {
    const sheet = one(this.#element, "dialog", HTMLDialogElement);
    one(sheet, ".ts-sheet-body").replaceChildren(...content);
    if (!sheet.open) sheet.showModal();
    return sheet;
  }

  async #share() {
    const rulings = await rulingsOf(this.#game);
    if (rulings.length === 0) return;
    const { share } = await import("../share/dialog.js");
    share(this.#element, pageSwitch()?.query ?? "", { version: LINK_VERSION, rulings });
  }
}
