// Draws tonight's standings, and the statistics by person and by game.
import { make } from "../lib/dom.js";
import { _, ngettext } from "../lib/messages.js";
import { figure } from "../pad/model/sums.js";
import { hint, isolated, joined, partList } from "./draw.js";
import { latestNight, statistics } from "./model/statistics.js";
import { GAMES } from "./site.js";

/** @import {Sheet} from "../pad/model/sheet.js" */
/** @import {Best, Game, Person, Tally} from "./model/statistics.js" */

/**
 * @param {Sheet[]} sheets
 * @param {Record<"people" | "games", {count: number}>} shown
 * @returns {HTMLElement[]} nothing until a game has been finished
 */
export function drawStandings(sheets, shown) {
  const { people, games } = statistics(sheets, GAMES);
  if (games.length === 0) return [];
  const most = people.reduce((plays, person) => Math.max(plays, person.plays), 0);
  const byPerson = people.length
    ? [legend(), partList(people, (person) => drawPerson(person, most), shown.people)]
    : [hint(_("Give the players names on a pad, and their wins are counted here."))];
  const night = latestNight(sheets, new Date());
  const repeatsTheNight = night.hasEveryGame && people.length > 0;
  return [
    ...drawNight(night),
    ...(repeatsTheNight ? [] : [section(_("By person"), ...byPerson)]),
    section(_("By game"), partList(games, drawGame, shown.games)),
  ];
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} children
 */
const section = (heading, ...children) => make("section", {}, make("h2", {}, heading), ...children);

/** @param {ReturnType<typeof latestNight>} night */
function drawNight({ played, isTonight }) {
  if (played.length === 0) return [];
  const { people, games } = statistics(played, GAMES);
  const titles = games.map(({ name, plays }) =>
    make("span", {}, isolated(name), plays > 1 ? ` ×${plays}` : ""),
  );
  const rows = people.map(({ name, wins, plays }) => ({ name, cells: [`${wins}`, `${plays}`] }));
  const night = section(isTonight ? _("Tonight") : _("Last night"), hint(...joined(titles, ", ")));
  if (rows.length) night.append(table([_("Player"), _("Wins"), _("Plays")], rows));
  night.className = "ts-night";
  return [night];
}

function legend() {
  /** @type {(part: string, label: string) => HTMLElement} */
  const key = (part, label) => make("span", {}, make("i", { class: part }), label);
  const keys = [key("ts-bar-wins", _("Wins")), key("ts-bar-plays", _("Plays"))];
  return make("div", { class: "ts-legend ts-hint", "aria-hidden": "true" }, ...keys);
}

/**
 * One bar of the chart, which opens on the person's games.
 * @param {Person} person
 * @param {number} most the plays that fill a bar
 */
function drawPerson({ name, wins, plays, games }, most) {
  const filled = make("i", { class: "ts-bar-wins" });
  const whole = make("i", { class: "ts-bar-plays" }, filled);
  filled.style.width = `${(100 * wins) / plays}%`;
  whole.style.width = `${(100 * plays) / most}%`;
  const label = ngettext("Won %(wins)s of %(num)s game", "Won %(wins)s of %(num)s games", plays, { wins });
  const bar = make("span", { class: "ts-bar", role: "img", "aria-label": label }, whole);
  const score = make("b", { "aria-hidden": "true" }, _("%(wins)s of %(plays)s", { wins, plays }));
  const summary = make("summary", { class: "ts-person" }, make("span", {}, isolated(name)), score, bar);
  return fold(`person ${name}`, summary, tallies(_("Game"), games));
}

/** @param {Game} game */
function drawGame({ name, plays, bests, people }) {
  const records = bests.map((best) => hint(`${labelled(best)}: `, ...joined(best.names.map(isolated), ", ")));
  const count = make("b", {}, ngettext("%(num)s play", "%(num)s plays", plays));
  const summary = make("summary", {}, make("span", {}, isolated(name), ...records), count);
  const body = people.length ? tallies(_("Player"), people) : hint(_("Nobody was named."));
  return fold(`game ${name}`, summary, body);
}

/**
 * @param {string} key keeps it open when it is drawn again
 * @param {HTMLElement} summary
 * @param {HTMLElement} body
 */
const fold = (key, summary, body) => make("details", { class: "ts-score", "data-key": key }, summary, body);

/**
 * @param {string} heading of the first column
 * @param {Tally[]} rows
 */
function tallies(heading, rows) {
  const lines = rows.map(({ name, wins, plays, bests }) => ({
    name,
    cells: [`${wins}`, `${plays}`, bestOf(bests)],
  }));
  return table([heading, _("Wins"), _("Plays"), _("Best")], lines);
}

/** @param {Best[]} bests */
function bestOf(bests) {
  if (bests.length > 1) return bests.map(labelled).join("\n");
  return bests[0] ? figure(bests[0].score) : "–";
}

/** @param {Best} best */
function labelled({ wins, score }) {
  const values = { score: figure(score) };
  return wins === "low" ? _("Lowest %(score)s", values) : _("Highest %(score)s", values);
}

/**
 * @param {string[]} headings
 * @param {{name: string, cells: string[]}[]} rows
 */
function table(headings, rows) {
  const head = make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)));
  const lines = rows.map(({ name, cells }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, isolated(name)),
      ...cells.map((cell) => make("td", {}, cell)),
    ),
  );
  return make("table", { class: "ts-tallies" }, make("thead", {}, head), make("tbody", {}, ...lines));
}
