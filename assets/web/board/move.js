/** A move in the making: a walk through the graph of legal steps. */

/** @import {Edge, MoveNode, Moves, Step} from "./types.js" */

export class Move {
  #moves;
  /** What each drag or tap played, so that an undo takes back just that. @type {Edge[][]} */
  #made = [];

  /** @param {Moves} moves */
  constructor(moves) {
    this.#moves = moves;
    /** The die that a tap plays, where it can. */
    this.firstDie = Math.max(...this.root.left);
  }

  /** @param {Edge | undefined} edge */
  #after(edge) {
    return /** @type {MoveNode} */ (this.#moves[edge ? edge[3] : 0]);
  }

  /** The steps from a node, those by the first die first. @param {MoveNode} node */
  #edges(node) {
    const later = (/** @type {Edge} */ edge) => Number(edge[2] !== this.firstDie);
    return [...node.steps].sort((a, b) => later(a) - later(b));
  }

  get root() {
    return this.#after(undefined);
  }

  get node() {
    return this.#after(this.#made.at(-1)?.at(-1));
  }

  get whole() {
    return this.node.steps.length === 0;
  }

  /** @returns {Step[]} */
  get steps() {
    return this.#made.flat().map(([start, end]) => [start, end]);
  }

  get starts() {
    return [...new Set(this.node.steps.map(([start]) => start))];
  }

  /** Where one checker can go, each by the fewest dice; the first is where a tap sends it.
   * @param {number} start */
  routes(start) {
    /** @type {Map<number, Edge[]>} */
    const found = new Map();
    /** @type {Edge[][]} */
    const queue = [[]];
    for (const route of queue) {
      const last = route.at(-1);
      for (const edge of this.#edges(last ? this.#after(last) : this.node)) {
        if (edge[0] !== (last ? last[1] : start)) continue;
        queue.push([...route, edge]);
        if (!found.has(edge[1])) found.set(edge[1], [...route, edge]);
      }
    }
    return found;
  }

  /** Two steps that bring two checkers to a point, if there are any. @param {number} end */
  making(end) {
    for (const first of this.#edges(this.node)) {
      const second = first[1] === end && this.#after(first).steps.find((edge) => edge[1] === end);
      if (second) return [first, second];
    }
    return undefined;
  }

  /** The steps from here to a whole play that leaves the checkers so, if there are any.
   * @param {string} checkers */
  leadingTo(checkers) {
    /** @type {Map<MoveNode, Edge[]>} */
    const routes = new Map([[this.node, []]]);
    for (const [node, route] of routes) {
      if (!node.steps.length && node.checkers === checkers) return route;
      for (const edge of node.steps) {
        if (!routes.has(this.#after(edge))) routes.set(this.#after(edge), [...route, edge]);
      }
    }
    return undefined;
  }

  /** @param {Edge[]} route */
  play(route) {
    this.#made.push(route);
  }

  /** Whether there was anything to take back. */
  undo() {
    return this.#made.pop() !== undefined;
  }

  swapDice() {
    if (this.#made.length) return;
    this.firstDie = this.root.left.find((die) => die !== this.firstDie) ?? this.firstDie;
  }
}

/** The dice as they lie: the first die first, and four for a double.
 * @param {readonly number[]} roll @param {Move | null} move */
export function laidOut(roll, move) {
  const values = roll[0] === roll[1] ? [...roll, ...roll] : [...roll];
  if (move && values[1] === move.firstDie) values.reverse();
  const left = move?.whole ? [] : (move?.node.left ?? values);
  return values.map((value, nth) => {
    const same = (/** @type {number} */ die) => die === value;
    return { value, spent: values.slice(nth).filter(same).length > left.filter(same).length };
  });
}
