/** The match from left to right: who was winning, where each game began, and the errors. */

import { el, fill, svg } from "../dom.js";
import { tr } from "../words.js";

/** @typedef {import("./messages.js").ErrorMark} ErrorMark */

/** A tap this many pixels from an error's dot goes to that error. */
const REACH = 10;

const percent = (/** @type {number} */ share) => `${(share * 100).toFixed(2)}%`;

export class Graph {
  #cursor = svg("line", { class: "graph-cursor", y1: 0, y2: "100%" });
  #drawing = svg("svg", { "aria-hidden": true });
  #last = 0;
  /** @type {{at: number, height: number}[]} */
  #dots = [];
  element = el("div", { class: "graph", role: "slider", tabindex: 0 }, this.#drawing);

  /** @param {(at: number) => void} onPick */
  constructor(onPick) {
    const { element } = this;
    element.setAttribute("aria-label", tr("Place in the match"));
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      onPick(this.#under(event, REACH));
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) onPick(this.#under(event, 0));
    });
  }

  /**
   * @param {PointerEvent} event
   * @param {number} reach
   */
  #under(event, reach) {
    const box = this.#drawing.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    let found = Math.round((x / box.width) * this.#last);
    let nearest = reach;
    for (const { at, height } of this.#dots) {
      const distance = Math.hypot(this.#share(at) * box.width - x, height * box.height - y);
      if (distance < nearest) [found, nearest] = [at, distance];
    }
    return found;
  }

  /** @param {number} at */
  #share(at) {
    return this.#last ? at / this.#last : 0;
  }

  /**
   * The seat at the bottom of the board fills the graph from the bottom.
   * @param {number[]} games Each frame's.
   * @param {number[]} chances Seat 0's; none without a review.
   * @param {ErrorMark[]} errors
   * @param {number} bottom
   */
  draw(games, chances, errors, bottom) {
    this.#last = games.length - 1;
    const heights = games.map((_, at) => {
      const chance = chances[at] ?? chances.at(-1) ?? 0.5;
      return bottom ? chance : 1 - chance;
    });
    this.#dots = errors.map(({ at }) => ({ at, height: heights[at] ?? 0.5 }));
    const edge = heights.map((height, at) => `L${this.#share(at)} ${height}`).join("");
    const areas = svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      svg("path", { class: `graph-seat-${1 - bottom}`, d: `M0 0${edge}V0z` }),
      svg("path", { class: `graph-seat-${bottom}`, d: `M0 1${edge}V1z` }),
    );
    const starts = games.flatMap((game, at) => {
      const x = percent(this.#share(at));
      if (at === 0 || game === games[at - 1]) return [];
      return svg("line", { class: "graph-rule", x1: x, x2: x, y1: 0, y2: "100%" });
    });
    const crowded = errors.length > 40;
    const dots = errors.map(({ at, blunder }) =>
      svg("circle", {
        class: blunder ? "graph-error blunder" : "graph-error",
        cx: percent(this.#share(at)),
        cy: percent(heights[at] ?? 0.5),
        r: (blunder ? 4 : 3) - (crowded ? 1.25 : 0),
      }),
    );
    const level = svg("line", { class: "graph-rule", x1: 0, x2: "100%", y1: "50%", y2: "50%" });
    fill(this.#drawing, chances.length > 0 && areas, level, ...starts, this.#cursor, ...dots);
    this.element.setAttribute("aria-valuemin", "1");
    this.element.setAttribute("aria-valuemax", String(games.length));
  }

  /** @param {number} at */
  point(at) {
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, percent(this.#share(at)));
    this.element.setAttribute("aria-valuenow", String(at + 1));
  }
}
