/** Which buttons are under the thumb, and in which place. See thumb.js for the rule. */

import { tr } from "../words.js";
import { controlOf } from "./messages.js";

/** @typedef {import("./thumb.js").Choice} Choice */
/**
 * @typedef {object} Handlers
 * @property {(control: import("./messages.js").Control) => unknown} press
 * @property {(route: string) => void} go
 * @property {(() => void) | null} undo Null before the first step.
 * @property {(() => void) | null} confirm Null until the play is whole.
 * @property {(() => void) | null} suggest The same, and once it has been suggested.
 * @property {number | null} waiting Another match in which it is the viewer's turn.
 */

/**
 * @param {string} name
 * @param {string} label
 * @param {Choice["act"]} act
 * @returns {Choice}
 */
export function choice(name, label, act, primary = false) {
  return { name, label, act, primary };
}

/**
 * @param {import("./messages.js").MatchView} view
 * @param {Handlers} handlers
 * @returns {import("./thumb.js").Choices}
 */
export function choicesOf(view, { press, go, undo, confirm, suggest, waiting }) {
  const offered = (/** @type {string} */ name, primary = false) => {
    const control = controlOf(view, name);
    return control && choice(name, control.label, () => press(control), primary);
  };
  const link = (/** @type {string} */ label, /** @type {string} */ route) => {
    return choice(route, label, () => go(route));
  };
  const event = view.tournament === null ? "" : `tournament/${view.tournament}`;
  const onward = event ? link(tr("Watch next"), `${event}/after/${view.id}`) : undefined;

  if (view.turn === null) {
    const review = link(tr("Review"), `review/match/${view.id}`);
    const later = view.sheet?.onward && link(tr("Next game"), `match/${view.sheet.onward}`);
    const again = offered("rematch", true) ?? offered("join", true) ?? offered("leave");
    return { left: later || (again ?? onward), right: review };
  }
  if (view.seat === null) {
    return { left: event ? link(tr("Tournament"), event) : offered("join"), right: onward };
  }
  if (view.moves) {
    const left = choice("undo", tr("Undo"), undo);
    const advice = choice("suggest", tr("Suggest"), suggest, !view.acts);
    if (!view.acts) return { left, middle: offered("claim"), right: advice };
    return {
      left,
      middle: view.maySuggest.length ? advice : undefined,
      right: choice("confirm", tr("Confirm"), confirm, true),
    };
  }
  const elsewhere = waiting === null ? undefined : link(tr("Next match"), `match/${waiting}`);
  const answer = offered("take", true) ?? offered("accept", true) ?? offered("claim", true);
  return {
    left: answer ?? offered("double") ?? (view.acts ? undefined : (offered("join") ?? elsewhere)),
    middle: offered("beaver") ?? offered("take-some"),
    right: offered("drop") ?? offered("refuse") ?? offered("roll", true),
  };
}
