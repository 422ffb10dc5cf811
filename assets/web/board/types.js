/** What the board is handed, as bot/web/boards.py sends it. Seat 0 has the light checkers. */

/**
 * 52 characters: seat 0's and then seat 1's, each in its own numbering from off (0) through
 * 1..24 to the bar (25). Each is a hexadecimal count, or `p` for a lone pinned checker.
 * @typedef {string} Checkers
 */

/**
 * @typedef {object} Cube
 * @property {number} value Before any double that is on offer.
 * @property {number | null} owner
 * @property {boolean} offered
 */

/**
 * @typedef {object} Scene
 * @property {string} game
 * @property {boolean} sameWay Both seats go round in one direction.
 * @property {boolean} hasBar
 * @property {Checkers} checkers
 * @property {number} bottom The seat whose side the board is seen from.
 * @property {number} [numbered] The seat whose numbers are printed, if not the bottom's.
 * @property {number} turn The seat whose dice they are.
 * @property {readonly number[] | null} dice
 * @property {Cube | null} cube
 */

/** @typedef {[start: number, end: number]} Step In the mover's own numbering. */

/** @typedef {[start: number, end: number, die: number, next: number]} Edge */

/**
 * @typedef {object} MoveNode
 * @property {Checkers} checkers
 * @property {number[]} left The dice still to play.
 * @property {Edge[]} steps None when the play is whole.
 */

/** @typedef {MoveNode[]} Moves A graph from node 0, with no dead ends. */

/**
 * @typedef {object} MoveListeners
 * @property {(move: {steps: Step[], whole: boolean}) => void} [onChange] After a step or an undo.
 * @property {(steps: Step[]) => void} [onConfirm] The dice were tapped after a whole play.
 */

/**
 * @typedef {object} EditListeners
 * @property {(seat: number, start: number, end: number) => void} onMove In the seat's numbering.
 */

/**
 * @typedef {object} Arrows
 * @property {number} seat
 * @property {readonly Step[]} steps
 * @property {"best" | "played"} kind
 */

/** @typedef {{seat: number, point: number}} Spot A seat's own point, tray (0) or bar (25). */

/**
 * What can be touched: a point by the number printed beside it, "bar-SEAT", "off-SEAT", "dice"
 * or "cube".
 * @typedef {string} Place
 */

/** @typedef {{x: number, y: number}} XY */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export {};
