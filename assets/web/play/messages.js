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
 * @property {string} note
 * @property {Checklist | null} checklist
 */

/**
 * @typedef {object} Checklist
 * @property {{place: number, name: string, outcomes: [string, string]}[]} cubes
 * @property {boolean} ticked
 * @property {string[]} labels
 */

/**
 * @typedef {object} Suggestion
 * @property {string} name
 * @property {string} label
 * @property {string[]} backers
 * @property {boolean} own
 * @property {Steps} steps
 * @property {string | null} after
 */

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {string} role
 * @property {number | null} cube
 * @property {0 | 1 | null} owner
 * @property {boolean} doubled
 * @property {string} points
 * @property {string} total
 * @property {string} about
 * @property {number | null} bank
 * @property {boolean} asked
 * @property {boolean} away
 * @property {boolean} captain
 * @property {boolean} own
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

/**
 * @typedef {object} Sheet
 * @property {number} game
 * @property {[string, string][]} totals
 * @property {string[]} lines
 * @property {number | null} onward
 * @property {number | null} wait
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} pips
 * @property {number | string | null} score
 * @property {string} note
 * @property {string[]} partners
 */

/**
 * @typedef {object} MatchView
 * @property {number} id
 * @property {number} revision
 * @property {string} title
 * @property {0 | 1 | null} seat
 * @property {0 | 1 | null} turn
 * @property {boolean} acts
 * @property {Scene} scene
 * @property {[Seat, Seat]} players
 * @property {"match" | "chouette" | "doubles"} form
 * @property {Member[]} order
 * @property {Sheet | null} sheet
 * @property {number} length
 * @property {boolean} crawford
 * @property {Clocks | null} clocks
 * @property {News[]} news
 * @property {number} fresh
 * @property {{scene: Scene, text: string} | null} lastGame
 * @property {string} prompt
 * @property {string[]} notes
 * @property {Control[]} controls
 * @property {Suggestion[]} suggestions
 * @property {string[]} maySuggest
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

/** What happens next at a chouette's table comes first once its game is over.
 * @param {MatchView} view */
export function notesOf({ notes, sheet, result }) {
  return result && sheet && !sheet.onward ? [...sheet.lines.slice(0, 1), ...notes] : notes;
}

/** @param {MatchView} view */
export function freshNews({ news, fresh }) {
  return news.slice(news.length - fresh);
}

/**
 * The latest move of the game on show, by someone other than the viewer.
 * @param {MatchView} view
 */
export function lastMove({ news, seat, lastGame, form }) {
  const begun = lastGame ? news.findLastIndex((each) => each.kind === "win") + 1 : 0;
  const own = form === "match" ? seat : null; // In a team, another may have made it.
  return news.slice(begun).findLast((each) => each.steps.length && each.seat !== own);
}

/**
 * Whether the viewer must act on a live clock, so that nothing may keep them waiting.
 * @param {MatchView} view
 */
export function spendsOwnBank(view) {
  return view.acts && view.clocks !== null && !view.clocks.left.includes(null);
}
