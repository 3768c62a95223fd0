// What a pad asks the players about their game, under its standing.
import { button, make } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { strayCounters, withCounterRenamed } from "./model/counters.js";
import { finished, withKeptConfirmed, withRoundConfirmed, withTieBroken } from "./model/entries.js";
import { countsSoFar, seatsUncounted, typedCounts } from "./model/kept.js";
import { listed, nameAt } from "./model/names.js";
import { paperFor } from "./model/paper.js";
import { rulesFor } from "./model/plan.js";
import {
  canConfirm,
  firstUnfinished,
  isMiscounted,
  isUnscored,
  roundName,
  scoresOf,
  seatsAwaited,
} from "./model/rounds.js";
import { seatsWhere } from "./model/sheet.js";
import { earlierEnd, settled } from "./model/standing.js";
import { figure, totalOf } from "./model/sums.js";
import { awaitsCounts, verdict } from "./model/verdict.js";
import { aboutThePaper } from "./paper/questions.js";

/** @import {PadPlan, PadRules} from "../lib/configs.js" */
/** @import {Pad} from "./element.js" */
/** @import {Sheet} from "./model/sheet.js" */
/** @import {Edit} from "./store/keeper.js" */
/** @typedef {{text: string, answers?: [label: string, edit: Edit][]}} Question */
/** @typedef {(sheet: Sheet, plan: PadPlan, rules: PadRules) => Question[]} Asker */

/** @type {Asker} */
function aboutATie(sheet, _plan, rules) {
  const { tied } = sheet.standing;
  if (tied.length === 0) return [];
  /** @type {(label: string, winners: number[]) => [string, Edit]} */
  const answer = (label, winners) => [label, (now) => withTieBroken(now, winners)];
  const answers = tied.map((seat) => answer(nameAt(sheet, seat - 1), [seat]));
  if (rules.ties !== "broken") answers.push(answer(_("They share the win"), tied));
  const question = _("Who wins the tie-break?");
  return [{ text: rules.tie_break ? `${rules.tie_break} ${question}` : question, answers }];
}

/** @type {Asker} */
function aboutARound(sheet, plan, rules) {
  const index = firstUnfinished(sheet);
  const round = sheet.rounds[index];
  if (!round || sheet.standing.over || isUnscored(round) || paperFor(sheet, plan)) return [];
  const unread = seatsWhere(scoresOf(round), Number.isNaN);
  if (unread.length > 0) {
    const where = { names: listed(sheet, unread), round: roundName(plan, rules, round, index) };
    return [
      { text: _("%(names)s, %(round)s: A score must be a whole number, or a sum such as 3+6+2.", where) },
    ];
  }
  if (!canConfirm(round) || isMiscounted(round)) return [];
  const text = _("Still to enter: %(names)s.", { names: listed(sheet, seatsAwaited(round)) });
  const label = round.input ? _("That is everything") : _("Count as 0");
  return [{ text, answers: [[label, (now) => withRoundConfirmed(now, index)]] }];
}

/** @type {Asker} */
function aboutCounts(sheet, plan) {
  if (typedCounts(sheet).some(Number.isNaN)) {
    return [{ text: _("%(kept)s: Type how many each player has, not the points.", { kept: plan.kept }) }];
  }
  if (sheet.standing.over || !awaitsCounts(sheet, plan)) return [];
  if (countsSoFar(sheet).some(Boolean)) {
    const text = _(
      "%(kept)s from the typed rounds are not counted yet. Tap each number above, and type how many in all.",
      { kept: plan.kept },
    );
    return [{ text, answers: [[_("There were no more"), withKeptConfirmed]] }];
  }
  const text = _("Still to enter: %(names)s.", { names: listed(sheet, seatsUncounted(sheet)) });
  return [{ text, answers: [[_("Count as 0"), withKeptConfirmed]] }];
}

/** @type {Asker} */
function aboutAMiscount(sheet, plan, rules) {
  const index = sheet.rounds.findIndex(isMiscounted);
  const round = sheet.rounds[index];
  if (!round) return [];
  const values = {
    round: roundName(plan, rules, round, index),
    total: figure(totalOf(scoresOf(round))),
    due: round.addsUpTo ?? 0,
  };
  return [{ text: _("%(round)s adds up to %(total)s, not %(due)s.", values) }];
}

/** @type {Asker} */
function aboutAnEarlierEnd(sheet, plan, rules) {
  const end = plan.closes || sheet.ended || sheet.standing.over ? null : earlierEnd(sheet, rules);
  if (!end) return [];
  const values = {
    name: nameAt(sheet, end.winner - 1),
    round: roundName(plan, rules, undefined, end.index),
    target: rules.target ?? 0,
  };
  const text = _(
    "%(round)s reached %(target)s, with %(name)s winning. Clear what follows it, or tap Finish to count it all.",
    values,
  );
  return [{ text }];
}

/** @type {Asker} */
function aboutStrayCounters(sheet, plan) {
  return strayCounters(sheet, plan).map((stray) => {
    const values = { name: stray.name, counts: stray.counts.map(figure).join(", ") };
    return {
      text: _("This game counted %(name)s (%(counts)s), which the pad no longer has.", values),
      answers: stray.unused.map((name) => [
        _("It is now %(name)s", { name }),
        (now) => withCounterRenamed(now, stray, name),
      ]),
    };
  });
}

/** The winners that the players named stand, but a correction must not go unnoticed. @type {Asker} */
function aboutNamedWinners(sheet, plan) {
  if (!sheet.chosen || plan.kind !== "scores") return [];
  const byTheScores = settled(finished(sheet), plan);
  const { over, winners } = byTheScores.standing;
  if (!over || `${winners}` === `${sheet.chosen}`) return [];
  const text = _("You named the winners. By the scores: %(result)s.", { result: verdict(byTheScores) });
  return [{ text, answers: [[_("Go by the scores"), finished]] }];
}

const ASKERS = [
  aboutATie,
  aboutNamedWinners,
  aboutARound,
  aboutCounts,
  aboutAMiscount,
  aboutAnEarlierEnd,
  aboutStrayCounters,
];

export class Questions {
  #root;
  #pad;
  #drawn = "";

  /**
   * @param {HTMLElement} root
   * @param {Pad} pad
   */
  constructor(root, pad) {
    this.#root = root;
    this.#pad = pad;
  }

  draw() {
    const { keeper, plan } = this.#pad;
    const { sheet } = keeper;
    const rules = rulesFor(plan, sheet);
    const questions = [...ASKERS.flatMap((ask) => ask(sheet, plan, rules)), ...aboutThePaper(this.#pad)];
    // Drawing the same buttons again would lose a tap that has begun on one.
    const state = JSON.stringify([sheet.id, firstUnfinished(sheet), questions]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const drawn = questions.map(({ text, answers = [] }) => {
      const buttons = answers.map(([label, edit]) => button(label, () => keeper.change(edit)));
      return make("div", { class: "ts-asked" }, make("span", {}, text), ...buttons);
    });
    this.#root.replaceChildren(...drawn);
  }
}
