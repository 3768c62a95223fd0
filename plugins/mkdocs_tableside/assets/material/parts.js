// The parts of a Material page that other scripts use.
import { one } from "../lib/dom.js";

/** Selects the link that follows each heading. */
export const HEADING_LINK = ".headerlink";

/** A page's own text, without the header, menus and footer, or the search's results. @param {Document} page */
export const articleOf = (page) => one(page, "article:not(.md-search-result__article)");

/** Puts an element in the header, after the title. @param {HTMLElement} element */
export const addToHeader = (element) => document.querySelector(".md-header__title")?.after(element);
