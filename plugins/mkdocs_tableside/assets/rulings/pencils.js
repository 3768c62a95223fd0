// The pencils that open the editor of a ruling.
import { all, make } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { articleOf } from "../material/parts.js";

/** @param {Record<string, string>} place */
export function pencil(place = {}) {
  const label = _("Note what your table agreed");
  return make("button", {
    type: "button",
    class: "ts-pencil",
    "data-agree": "",
    "aria-label": label,
    ...place,
  });
}

/** Every rule gets one. A heading with only further headings under it is no rule. */
export function addPencils() {
  const article = articleOf(document);
  for (const heading of all(article, "h2[id]:not(#sources), h3[id], h4[id]")) {
    if (heading.nextElementSibling?.matches("h3, h4") && heading.matches("h2")) continue;
    heading.append(pencil());
  }
  for (const mark of all(article, ".ts-doubt[data-box]"))
    Object.assign(mark, { role: "button", tabIndex: 0 });
}
