// What a pad's plan means for one game.
import { isRecord } from "../../lib/data.js";
import { paperFor } from "./paper.js";

/** @import {PadPlan, PadRules} from "../../lib/configs.js" */
/** @import {Sheet} from "./sheet.js" */

/**
 * The plan's rules, under this game's player count, variants and own settings.
 * @param {PadPlan} plan
 * @param {Sheet} sheet
 * @returns {PadRules}
 */
export function rulesFor(plan, sheet) {
  const count = sheet.names.length;
  const changes = [plan.players[count]];
  for (const [id, { players, ...rules }] of Object.entries(plan.variants)) {
    if (sheet.variants.includes(id)) changes.push(rules, players?.[count]);
  }
  const rules = [...changes, sheet.own].reduce(merged, plan.rules);
  // A game that began on categories or free rounds keeps them, though its pad now has a tool.
  const isOlder = plan.entry?.paper ? !paperFor(sheet, plan) : plan.entry && sheet.rounds[0]?.label;
  return isOlder ? { ...rules, rounds: undefined } : rules;
}

/**
 * @param {any} base
 * @param {any} change
 * @returns {any}
 */
function merged(base, change) {
  if (!isRecord(base) || !isRecord(change)) return change ?? base;
  const changed = Object.keys(change).map((key) => [key, merged(base[key], change[key])]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** Its rules, and every change to them. @param {PadPlan} plan */
export function everyRules(plan) {
  const variants = Object.values(plan.variants);
  const byCount = [plan, ...variants].flatMap(({ players }) => Object.values(players ?? {}));
  return [plan.rules, ...variants, ...byCount];
}

/**
 * How many sides this many players make, if the pad allows that.
 * @param {PadPlan} plan
 * @param {number | null} players
 */
export const sidesFor = (plan, players) =>
  plan.sides.find((n) => n === (players ?? 0) * (plan.players[players ?? 0]?.each ?? 1));
