// What the build tells each element, as JSON in its `data-config`.
// A test holds each type here to its namesake in `components/configs.py`.

/**
 * How an element calls a game's simulator.
 * @typedef {object} Engine
 * @property {string} slug
 * @property {string} tool its id; empty where the element has no one tool
 * @property {string} bundle the address of the game's archive
 * @property {string} rulesUrl of the game's Rules page; empty on that page
 * @property {string[]} effective the variants that can change a result
 */

/**
 * @typedef {object} ToolConfig
 * @property {Engine} engine
 * @property {"example" | "calculator" | "round"} kind a round is entered on a pad
 * @property {Record<string, any>} input
 * @property {Record<string, any>} seated a calculator's input at each player count where it is another
 * @property {string[]} pinned variants that are on here, whatever the switch says
 * @property {string[]} barred and those that are therefore off
 * @property {Caption | null} caption only an example has one
 */

/**
 * What the author wrote above an example.
 * @typedef {object} Caption
 * @property {string} title
 * @property {string} say stands in for the summary of the input; empty if there is none
 */

/**
 * @typedef {object} SwitchVariant
 * @property {string} id
 * @property {string} title
 * @property {number[]} players empty for any count
 * @property {string[]} requires all that it needs, however indirectly
 * @property {string[]} excludes all that must go off when it goes on
 * @property {boolean} default
 */

/**
 * @typedef {object} SwitchConfig
 * @property {string} slug
 * @property {number[]} players
 * @property {SwitchVariant[]} variants
 * @property {Record<string, string[]>} presets
 * @property {string} start the preset that a new visitor sees
 */

/**
 * @typedef {object} AskConfig
 * @property {string} rulesUrl
 * @property {Record<string, string>} words players' own words, by anchor; only a Rules page has them
 * @property {Record<string, string[]>} notCovered the words for each topic, by title; only a Rules page has them
 */

/**
 * @typedef {object} PadCounter
 * @property {number} [start] with `values`, a place among them, from 0
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 * @property {number} [target]
 * @property {number} [out]
 * @property {(number | string)[]} [values]
 * @property {number[]} [adds]
 */

/**
 * What a variant or a player count can change. A rule that is left out stays as it was.
 * @typedef {object} PadRules
 * @property {number} [each] how many sides each player has
 * @property {number} [rounds]
 * @property {number} [target]
 * @property {"high" | "low" | "chosen"} [wins]
 * @property {Record<string, PadCounter>} [track]
 * @property {Record<string, PadCounter>} [shared]
 * @property {"ask" | "shared" | "broken"} [ties] shared: a tie stands; broken: a win is never shared
 * @property {string} [tie_break] shown when the pad asks who won a tie
 * @property {number} [adds_up_to] what every round's scores make
 * @property {string} [total] what the standing counts, where that is not the sum of the rounds
 */

/**
 * @typedef {object} PadRulesByCount
 * @property {Record<string, PadRules>} [players]
 */

/** @typedef {PadRules & PadRulesByCount} PadVariantRules */

/**
 * @typedef {object} PaperInput
 * @property {string} name
 * @property {string} label
 * @property {string} hint
 * @property {"number" | "switch" | "pieces"} kind
 * @property {number} least
 * @property {number} most
 * @property {boolean} optional so the pad does not wait for it
 */

/**
 * @typedef {object} PaperRow
 * @property {string} label
 * @property {string[]} needs every input that its points rest on
 * @property {string[]} asks those of them that no row above needs
 * @property {boolean} plain whether its points are just what is typed in it
 * @property {boolean} compares whether its points rest on the other players' inputs too
 */

/**
 * The score sheet of a game that is declared as data, and scored once.
 * @typedef {object} Paper
 * @property {Record<string, PaperInput>} inputs by name
 * @property {PaperRow[]} rows
 * @property {string[][]} ties for each tie-break, the inputs that nothing before it needs
 */

/**
 * How a round is entered in a tool.
 * @typedef {object} PadEntry
 * @property {string} field the list that seats the sides
 * @property {Record<string, any>} table a blank input
 * @property {Record<string, any>} row a blank side
 * @property {string[]} seats the other fields that name a side
 * @property {Paper | null} paper with one, the input is typed on the pad itself, and a blank side is empty
 */

/**
 * @typedef {object} PadPlan
 * @property {string} game its slug; empty for the plain pad
 * @property {"scores" | "counters"} kind
 * @property {string} title
 * @property {string} round what a round is called
 * @property {string} side what a side is called
 * @property {number[]} sides how many there can be
 * @property {string[]} categories
 * @property {string} kept names a last row of counts, which `close` turns into points; empty if there is none
 * @property {PadRules} rules
 * @property {Record<string, PadVariantRules>} variants
 * @property {Record<string, PadRules>} players by count
 * @property {PadEntry | null} entry
 * @property {boolean} closes whether the engine works out the standing
 */

/**
 * @typedef {object} PadConfig
 * @property {Engine | null} engine
 * @property {PadPlan} plan
 */

/**
 * @typedef {object} HistoryConfig
 * @property {string | null} game null for every game
 * @property {boolean} full with standings and statistics, and not only the list
 */

/**
 * @typedef {object} Term
 * @property {string} id of its entry, on the Rules page
 * @property {string[]} words to mark in running text
 * @property {string[]} pieces the names of the pieces that it stands for
 */

/**
 * @typedef {object} TermsConfig
 * @property {string} rulesUrl
 * @property {Term[]} terms
 */

/**
 * @typedef {object} PracticeConfig
 * @property {Engine} engine
 * @property {Record<string, any>[]} drills
 */

/**
 * @typedef {object} PlayConfig
 * @property {Engine} engine
 * @property {number[]} counts that can be played under some rules
 * @property {number} usualCount
 * @property {("easy" | "normal" | "hard")[]} levels
 * @property {Record<string, string>} titles of the variants that change play
 * @property {boolean} isWholePage
 */

/**
 * @typedef {{
 *   ask: AskConfig,
 *   history: HistoryConfig,
 *   pad: PadConfig,
 *   play: PlayConfig,
 *   practice: PracticeConfig,
 *   switch: SwitchConfig,
 *   terms: TermsConfig,
 *   tool: ToolConfig,
 * }} Configs
 */

/**
 * @template {keyof Configs} Name
 * @param {{getAttribute(name: string): string | null}} element
 * @param {Name} name the element's, after `tableside-`
 * @returns {Configs[Name]}
 */
export function configOf(element, name) {
  const json = element.getAttribute("data-config");
  if (!json) throw new Error(`This tableside-${name} has no data-config`);
  return JSON.parse(json);
}
