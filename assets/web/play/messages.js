/** What the match room sends. bot/web/match/messages.py describes each field. */

/** @typedef {import("../board/types.js").Scene} Scene */
/** @typedef {import("../board/types.js").Moves} Moves */
/** @typedef {import("../board/types.js").Step[]} Steps */

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {string} label
 * @property {number} value
 * @property {string} question
 * @property {boolean | null} on
 */

/**
 * @typedef {object} Clocks
 * @property {[number | null, number | null]} left
 * @property {number} delay
 * @property {boolean} running
 * @property {boolean} paused
 */

/**
 * @typedef {object} News
 * @property {0 | 1} seat
 * @property {string} kind
 * @property {string} text
 * @property {[number, number] | null} dice
 * @property {Steps} steps
 * @property {string | null} before
 * @property {string | null} after
 */

/** @typedef {{name: string, pips: number, score: number, rating: string}} Seat */

/**
 * @typedef {object} MatchView
 * @property {number} id
 * @property {number} revision
 * @property {string} title
 * @property {0 | 1 | null} seat
 * @property {0 | 1 | null} turn
 * @property {Scene} scene
 * @property {[Seat, Seat]} players
 * @property {number} length
 * @property {boolean} crawford
 * @property {Clocks | null} clocks
 * @property {News[]} news
 * @property {number} fresh
 * @property {{scene: Scene, text: string} | null} lastGame
 * @property {string} prompt
 * @property {string[]} notes
 * @property {Control[]} controls
 * @property {Moves | null} moves
 * @property {number} moveId
 * @property {string | null} result
 * @property {string} seal
 * @property {number | null} tournament
 */

/** @typedef {{revision: number, text: string, cost: string}} Doubt */
/** @typedef {{revision: number, lines: string[], steps: Steps}} Hint */

/**
 * @param {MatchView} view
 * @param {string} name
 */
export function controlOf(view, name) {
  return view.controls.find((control) => control.name === name);
}

/** @param {MatchView} view */
export function isOwnTurn(view) {
  return view.seat !== null && view.seat === view.turn;
}

/** @param {MatchView} view */
export function freshNews({ news, fresh }) {
  return news.slice(news.length - fresh);
}

/**
 * The latest move of the game on show, by someone other than the viewer.
 * @param {MatchView} view
 */
export function lastMove({ news, seat, lastGame }) {
  const begun = lastGame ? news.findLastIndex((each) => each.kind === "win") + 1 : 0;
  return news.slice(begun).findLast((each) => each.steps.length && each.seat !== seat);
}

/**
 * Whether the viewer must act on a live clock, so that nothing may keep them waiting.
 * @param {MatchView} view
 */
export function spendsOwnBank(view) {
  return isOwnTurn(view) && view.clocks !== null && !view.clocks.left.includes(null);
}
