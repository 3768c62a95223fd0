// Works out a game that was left before the calculator had answered for it.
import { configOf } from "../lib/configs.js";
import { all } from "../lib/dom.js";
import { padKey } from "../pad/model/sheet.js";
import { triedOut } from "../pad/scorer.js";
import { archive } from "../pad/store/device.js";
import { padAddress } from "./addresses.js";

/** @import {Sheet} from "../pad/model/sheet.js" */

/** @param {Sheet} sheet */
export async function workOut(sheet) {
  const pad = await padFor(sheet);
  if (pad) await archive.keepAnswers(await triedOut(sheet, pad.plan, pad.engine));
}

/** Only the page that a pad is on has its plan. @param {Sheet} sheet */
async function padFor(sheet) {
  const address = padAddress(sheet);
  if (!address) return undefined;
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const pads = all(page, "tableside-pad").map((pad) => configOf(pad, "pad"));
  return pads.find(({ plan }) => padKey(plan) === padKey(sheet));
}
