/** What the review room sends: see bot/web/review/messages.py. */

/** @typedef {[number, number][]} Pairs */

/**
 * @typedef {object} Frame
 * @property {string} id
 * @property {string} variant
 * @property {import("../board/types.js").Scene} scene
 * @property {[number, number]} score
 * @property {boolean} crawford
 * @property {[number, number]} pips
 * @property {number | null} seat
 * @property {Pairs} steps
 * @property {string[]} lines
 */

/**
 * @typedef {object} Opened
 * @property {string} route
 * @property {string} title
 * @property {[string, string]} names
 * @property {number | null} seat
 * @property {number} length
 * @property {number} start
 * @property {number[]} games
 * @property {string[]} warnings
 */

/** @typedef {{share: number | null, text: string}} Progress */
/** @typedef {{at: number, seat: number, blunder: boolean, text: string, best: Pairs}} ErrorMark */
/** @typedef {{ratings: string[], summary: string[], chances: number[], errors: ErrorMark[]}} Opinions */

/**
 * @typedef {object} Detail
 * @property {number} at
 * @property {Pairs} tried
 * @property {import("../board/types.js").Moves | null} moves
 * @property {import("../answers.js").Answer[]} answers
 * @property {string} note
 * @property {boolean} searchable
 */

/**
 * @typedef {object} Pointer
 * @property {number} at
 * @property {number} bottom
 * @property {Pairs} trying
 * @property {Pairs} tried
 * @property {number | null} picked
 * @property {boolean} searched
 */

/**
 * @typedef {object} Company
 * @property {string | null} leader
 * @property {boolean} leading
 * @property {boolean} yours
 * @property {{name: string, follows: boolean}[]} people
 * @property {number} count
 */

export {};
