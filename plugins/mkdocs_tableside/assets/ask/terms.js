// From text to the terms that are matched, so that two ways to write a word give the same term.
import { fold } from "../lib/text.js";
import { LANGUAGE as ENGLISH } from "./english.js";

/** @import {Language} from "./language.js" */

/** That of the page that is being asked. A site may have pages in two. */
export let language = ENGLISH;

/** By word. A page says each of its words many times. @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word */
export function stem(word) {
  const found = stems.get(word) ?? language.stem(language.forms.get(word) ?? word);
  stems.set(word, found);
  return found;
}

let known = prepared();

/** @param {Language} spoken */
export function useLanguage(spoken) {
  if (spoken === language) return;
  language = spoken;
  stems.clear();
  known = prepared();
}

function prepared() {
  const { filler, weak, forms, alike, ordinary, phrases } = language;
  return {
    filler: new Set(filler),
    phrases: phrases.map(([phrase, word = ""]) => ({ phrase: new RegExp(`\\b(?:${phrase})\\b`, "g"), word })),
    groups: alike.map((group) => group.map(stem)),
    weak: new Set(weak.map(stem)),
    ordinary: new Set([...filler, ...weak, ...forms.values(), ...alike.flat(), ...ordinary].map(stem)),
  };
}

/** Every word, as a name is compared. @param {string} text */
export const spelled = (text) => fold(language.plain(text)).split(" ").filter(Boolean);

/** The same, with no plurals and in one spelling. @param {string} text */
export const nameOf = (text) => spelled(text).map(language.nameForm);

/** The words that carry a meaning. @param {string} text */
export function wordsOf(text) {
  let plain = spelled(text).join(" ");
  for (const { phrase, word } of known.phrases) plain = plain.replace(phrase, word);
  return plain.split(" ").filter((word) => word && !known.filler.has(word));
}

/** @param {string} text */
export const termsOf = (text) => wordsOf(text).map(stem);

/** Other terms that may mean the same. @param {string} term */
export const alike = (term) =>
  known.groups
    .filter((group) => group.includes(term))
    .flat()
    .filter((other) => other !== term);

/** @param {string} term */
export const isWeak = (term) => known.weak.has(term);

/** Whether a word could come up in any game. @param {string} word */
export const isOrdinary = (word) => known.ordinary.has(stem(word));
