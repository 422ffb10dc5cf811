// The engine's opinion, as every screen shows it. The server has worded it: see bot/web/answers.py.

import { el } from "./dom.js";
import { tr, trAs } from "./words.js";

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {[number, number][]} steps
 * @property {string} equity
 * @property {string} loss
 * @property {string} chances
 * @property {boolean} right
 * @property {boolean} played
 * @property {boolean} tried
 *
 * @typedef {object} Answer
 * @property {number} seat
 * @property {string} verdict
 * @property {Choice[]} choices
 * @property {string[]} notes
 * @property {boolean} simple
 *
 * @typedef {{seat: number, steps: [number, number][], kind: "best" | "played"}} Arrows
 */

/**
 * One choice's arrows; or, with none picked, the best play's and those of the one tried or made.
 * @param {Answer} answer
 * @param {Choice} [picked]
 * @returns {Arrows[]}
 */
export function arrowsOf({ seat, choices }, picked) {
  const other = choices.find((each) => each.tried) ?? choices.find((each) => each.played);
  return choices
    .filter((choice, place) => (picked ? choice === picked : place === 0 || choice === other))
    .filter((choice) => choice.steps.length > 0)
    .map((choice) => ({
      seat,
      steps: choice.steps,
      kind: choice === choices[0] ? "best" : "played",
    }));
}

/** @param {Choice} choice */
function cells({ name, played, tried, equity, loss, right, chances }) {
  const cost = loss ? tr("costs {loss}", { loss }) : trAs("an arrow's play", "Best");
  return [
    el(
      "span",
      { class: "choice-name" },
      name,
      played && el("span", { class: "badge" }, trAs("an arrow's play", "Played")),
      tried && el("span", { class: "badge" }, tr("Tried")),
    ),
    el(
      "span",
      { class: "choice-figures" },
      el("span", { class: right ? "choice-loss right" : "choice-loss" }, cost),
      el("span", { class: "choice-equity" }, equity),
    ),
    chances && el("span", { class: "choice-chances" }, chances),
  ];
}

/**
 * `onArrows` is given the arrows to draw: at once, and whenever a play is picked or let go.
 * @param {Answer} answer
 * @param {(arrows: Arrows[], picked?: Choice) => void} onArrows
 * @param {Choice} [first] The one that is picked to begin with.
 * @returns {HTMLElement}
 */
export function answerView(answer, onArrows, first) {
  const rows = (answer.simple ? [] : answer.choices).map((choice) => {
    if (choice.steps.length === 0) return el("div", { class: "choice" }, ...cells(choice));
    const row = el(
      "button",
      { class: "choice", type: "button", "aria-pressed": choice === first },
      ...cells(choice),
    );
    row.addEventListener("click", () => {
      const picked = row.getAttribute("aria-pressed") === "false";
      for (const each of view.querySelectorAll("button.choice")) {
        each.setAttribute("aria-pressed", String(picked && each === row));
      }
      const chosen = picked ? choice : undefined;
      onArrows(arrowsOf(answer, chosen), chosen);
    });
    return row;
  });
  /** @type {HTMLElement} */
  const view = el(
    "div",
    { class: "answer" },
    ...(answer.verdict ? [el("p", { class: "answer-verdict" }, answer.verdict)] : []),
    ...(rows.length > 0
      ? [el("ol", { class: "list" }, ...rows.map((row) => el("li", {}, row)))]
      : []),
    ...answer.notes.map((note) => el("p", { class: "answer-note" }, note)),
  );
  onArrows(arrowsOf(answer, first), first);
  return view;
}
