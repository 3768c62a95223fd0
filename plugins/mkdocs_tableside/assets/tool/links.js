// A link to one tool's input. A page may have that tool several times, so the link says which.

import { all } from "../lib/dom.js";
import { pageSwitch } from "../switch/element.js";

/** @import {Input} from "./controls.js" */
/** @import {Tool} from "./element.js" */

/** This and the page's other elements for the same tool. @param {Tool} tool */
const namesakes = (tool) =>
  all(document, `tableside-tool[data-tool="${tool.config.engine.tool}"]:not(.ts-round)`);

/**
 * @param {Tool} tool
 * @param {Input} input
 */
export async function shareInput(tool, input) {
  const state = { tool: tool.config.engine.tool, place: namesakes(tool).indexOf(tool), input };
  const query = pageSwitch()?.query ?? "";
  const { share } = await import("../share/dialog.js");
  share(tool, query, state);
}

/**
 * @param {Tool} tool
 * @param {Record<string, any>} link its state, from anywhere
 */
export function isMeant(tool, link) {
  const candidates = namesakes(tool);
  return link.tool === tool.config.engine.tool && (candidates[link.place] ?? candidates[0]) === tool;
}
