// What is kept on the device. Each value is `{version, data}`, under a key that names this site.

import { SITE } from "./build.js";
import { VERSION } from "./data.js";

export const PREFIX = `tableside:${SITE.pathname}:`;
/** The IndexedDB database of games and rulings. */
export const DATABASE = `${PREFIX}games`;

/**
 * What could not be stored still lasts until the tab closes.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * Keys whose stored value is unreadable, and could not be copied aside.
 * @type {Set<string>}
 */
const untouchable = new Set();

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} undefined if storage is blocked or full, or the text is not JSON
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const stored = (key) => attempt(() => localStorage.getItem(PREFIX + key)) ?? null;

/** @param {string} key */
export const isFromNewerRelease = (key) => attempt(() => JSON.parse(stored(key) ?? "").version) > VERSION;

/** A newer release's value stays where that release will look for it. Ours goes beside it. @param {string} key */
const slot = (key) => (isFromNewerRelease(key) ? `${key}~${VERSION}` : key);

/**
 * Reads a value. One that is damaged is kept aside, and counts as absent.
 * @template T
 * @param {string} key
 * @param {(data: any) => data is T} isValid
 * @returns {T | undefined}
 */
export function load(key, isValid) {
  const place = slot(key);
  const text = unsaved.get(key) ?? stored(place);
  if (text === null) return undefined;
  const value = attempt(() => JSON.parse(text));
  if (value?.version === VERSION && isValid(value.data)) return value.data;
  const moved = attempt(() => {
    localStorage.setItem(`${PREFIX}aside:${key}:${Date.now()}`, text);
    localStorage.removeItem(PREFIX + place);
    return true;
  });
  if (!moved) untouchable.add(key);
  return undefined;
}

/**
 * @param {string} key
 * @param {unknown} data
 * @returns {boolean} whether it will outlast the tab
 */
export function save(key, data) {
  const text = JSON.stringify({ version: VERSION, data });
  unsaved.set(key, text);
  if (untouchable.has(key)) return false;
  attempt(() => {
    localStorage.setItem(PREFIX + slot(key), text);
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + slot(key)));
}

/** Every key that starts with `start`. @param {string} start */
export function keys(start) {
  const ofEverySite = attempt(() => Object.keys(localStorage)) ?? [];
  const ofThisSite = ofEverySite
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length).replace(/~\d+$/, ""));
  const known = new Set([...ofThisSite, ...unsaved.keys()]);
  return [...known].filter((key) => key.startsWith(start));
}

let hasUnsavedGames = () => false;

/** Games have a database of their own, which only some pages load. @param {() => boolean} check */
export function watchForUnsaved(check) {
  hasUnsavedGames = check;
}

/** Whether a reload would lose anything. */
export const hasUnsaved = () => unsaved.size > 0 || hasUnsavedGames();

/** Whether every game would outlast the tab. */
export const isAllSaved = () => !hasUnsavedGames();

const VISIT_MS = 12 * 60 * 60 * 1000; // a phone keeps a tab open for weeks

/**
 * A visit's values, in case the browser blocks storage.
 * @type {Map<string, string>}
 */
const ofThisVisit = new Map();

/**
 * Reads a value that lasts for this tab, and for one evening at most.
 * @template T
 * @param {string} key
 * @param {(data: any) => data is T} isValid
 * @returns {T | undefined}
 */
export function loadVisit(key, isValid) {
  const value = attempt(() => JSON.parse(ofThisVisit.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? ""));
  const isGood = value?.version === VERSION && value.until > Date.now() && isValid(value.data);
  return isGood ? value.data : undefined;
}

/**
 * @param {string} key
 * @param {unknown} data
 */
export function saveVisit(key, data) {
  const text = JSON.stringify({ version: VERSION, until: Date.now() + VISIT_MS, data });
  ofThisVisit.set(key, text);
  attempt(() => sessionStorage.setItem(PREFIX + key, text));
}

/** @param {string} key */
export function forgetVisit(key) {
  ofThisVisit.delete(key);
  attempt(() => sessionStorage.removeItem(PREFIX + key));
}
