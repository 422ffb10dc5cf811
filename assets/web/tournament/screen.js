/** A tournament's rounds, with live scores. `tournament/4/after/12` goes on to a live match. */

import { listLayout, toast } from "../controls.js";
import { el, fill, keepingFocus } from "../dom.js";
import { tr, trAs } from "../words.js";

/**
 * See bot/web/lists/tournament.py.
 * @typedef {{name: string, score: string, won: boolean, known: boolean}} Entrant
 * @typedef {{sides: Entrant[], match: number | null, live: boolean}} Meeting
 * @typedef {{name: string, meetings: Meeting[]}} Round
 * @typedef {{name: string, won: number, lost: number}} Place
 * @typedef {object} Rounds
 * @property {number} id
 * @property {string} name
 * @property {string} about
 * @property {string} status
 * @property {Meeting[]} live
 * @property {Place[]} table
 * @property {Round[]} rounds
 * @property {number} page
 * @property {number} pages
 */

/** @param {Entrant} entrant */
function side({ name, score, won, known }) {
  return el(
    "span",
    { class: won ? "entrant won" : "entrant" },
    el("bdi", { class: known ? null : "quiet" }, name || "…"),
    won && el("span", { class: "unseen" }, trAs("heading: matches won", "Won")),
    el("span", { class: "entrant-score" }, score),
  );
}

/** @param {Meeting} meeting */
function card({ sides, match, live }) {
  const look = live ? "meeting live" : "meeting";
  const parts = sides.map(side);
  if (match === null) return el("div", { class: look }, ...parts);
  return el("a", { class: look, href: `#match/${match}` }, ...parts);
}

/** @param {Round} round */
function section({ name, meetings }) {
  const cards = el("div", { class: "meetings" }, ...meetings.map(card));
  return el("section", { class: "stack" }, el("h2", {}, name), cards);
}

/** @param {Place[]} places */
function standings(places) {
  const headings = [
    "#",
    tr("Player"),
    trAs("heading: matches won", "Won"),
    trAs("heading: matches lost", "Lost"),
  ];
  const rows = places.map(({ name, won, lost }, at) =>
    el("tr", {}, ...[at + 1, el("bdi", {}, name), won, lost].map((cell) => el("td", {}, cell))),
  );
  const head = el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", {}, text))));
  const table = el("table", {}, head, el("tbody", {}, ...rows));
  return el("section", { class: "stack" }, el("h2", {}, tr("Standings")), table);
}

/** @param {Rounds} rounds */
function pager({ id, page, pages }) {
  const to = (/** @type {number} */ number, /** @type {string} */ label) =>
    number >= 0 &&
    number < pages &&
    el("a", { class: "button", href: `#tournament/${id}/page/${number}` }, label);
  return (
    pages > 1 && el("nav", { class: "row" }, to(page - 1, tr("Previous")), to(page + 1, tr("Next")))
  );
}

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Context} context
 */
export function open(root, { route, on, go, rename }) {
  const { title, body } = listLayout(root, tr("Tournament"));
  const [, number, word, argument] = route.split("/");
  let after = word === "after" ? Number(argument) : null;
  body.classList.add("tournament");

  on("tournament", (/** @type {Rounds} */ shown) => {
    if (shown.id !== Number(number)) return;
    if (after !== null) {
      const [last, all] = [after, shown.live.map((meeting) => Number(meeting.match))];
      const next = all.find((match) => match > last) ?? all.find((match) => match !== last);
      after = null;
      if (next) return go(`match/${next}`, { replace: true });
      rename(`tournament/${shown.id}`);
      toast(tr("No other match of this tournament is in play."));
    }
    fill(title, shown.name);
    document.title = `${shown.name} · Barpoint`;
    keepingFocus(body, () =>
      fill(
        body,
        el(
          "div",
          {},
          el("p", { class: "quiet small" }, shown.about),
          shown.status && el("p", { class: "tournament-status" }, shown.status),
        ),
        shown.live.length > 0 && section({ name: tr("Playing now"), meetings: shown.live }),
        shown.table.length > 0 && standings(shown.table),
        ...shown.rounds.map(section),
        pager(shown),
      ),
    );
  });
}
