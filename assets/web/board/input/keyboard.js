/**
 * The board's places as labelled buttons, for the keyboard and for screen readers.
 * The board is one stop for Tab, and the arrow keys visit the places where something can be done.
 */

import { svg } from "../../dom.js";
import { setAttributes } from "../draw/shapes.js";
import { centre, grown } from "../geometry.js";

/** @import {Box, Place} from "../types.js" */

/**
 * Each but `choose` says whether it did anything; a key that did nothing is left to the page.
 * @typedef {object} KeyListeners
 * @property {(place: Place) => void} choose
 * @property {(place: Place, die: number) => boolean} playDie
 * @property {() => boolean} putBack
 * @property {() => boolean} undo
 */

/** @type {Record<string, [along: "x" | "y", lines: "x" | "y", by: number]>} */
const ARROWS = {
  ArrowLeft: ["x", "y", -1],
  ArrowRight: ["x", "y", 1],
  ArrowUp: ["y", "x", -1],
  ArrowDown: ["y", "x", 1],
};

export class Keyboard {
  #layer;
  #on;
  /** @type {Map<Place, SVGRectElement>} */
  #buttons = new Map();
  /** @type {Map<Place, Box>} */
  #targets = new Map();
  /** @type {Place[]} */
  #stops = [];
  /** @type {Place | undefined} */
  #current;

  /** @param {SVGGElement} layer @param {KeyListeners} on */
  constructor(layer, on) {
    this.#layer = layer;
    this.#on = on;
  }

  /**
   * @param {Map<Place, Box>} targets
   * @param {Place[]} stops Where something can be done, the likeliest first.
   * @param {(place: Place) => string} label
   */
  update(targets, stops, label) {
    this.#targets = targets;
    this.#stops = stops;
    for (const [place, box] of targets) {
      const attributes = {
        "aria-label": label(place),
        "aria-disabled": `${!stops.includes(place)}`,
      };
      setAttributes(this.#button(place), { ...grown(box, -4), ...attributes });
    }
    this.visit(stops.find((place) => place === this.#current) ?? stops[0] ?? "dice");
    for (const [place, button] of this.#buttons) {
      if (targets.has(place)) continue;
      button.remove();
      this.#buttons.delete(place);
    }
  }

  /** Makes a place the board's stop for Tab, and moves the focus there if the board has it.
   * @param {Place} place */
  visit(place) {
    this.#current = place;
    for (const [other, button] of this.#buttons) button.tabIndex = other === place ? 0 : -1;
    if (this.#layer.contains(document.activeElement)) this.#buttons.get(place)?.focus();
  }

  /** @param {Place} place */
  #button(place) {
    const known = this.#buttons.get(place);
    if (known) return known;
    const button = svg("rect", { class: "target", role: "button", rx: 12, "data-place": place });
    button.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || !this.#press(event, place)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    // A screen reader clicks without a pointer.
    button.addEventListener("click", (event) => event.detail === 0 && this.#on.choose(place));
    this.#layer.append(button);
    this.#buttons.set(place, button);
    return button;
  }

  /** @param {KeyboardEvent} event @param {Place} place */
  #press({ key, repeat }, place) {
    const arrow = ARROWS[key];
    if (arrow) return this.#travel(place, ...arrow);
    if (key === "Escape") return this.#on.putBack();
    if (key === "Backspace") return this.#on.undo();
    if (/^[1-6]$/.test(key)) return this.#on.playDie(place, Number(key));
    if ((key !== "Enter" && key !== " ") || !this.#stops.length) return false;
    // A key held down would otherwise play a whole move and confirm it.
    if (!repeat) this.#on.choose(place);
    return true;
  }

  /** Goes along a row or a column and on to the next, so that any arrow reaches every stop.
   * @param {Place} from @param {"x" | "y"} along @param {"x" | "y"} lines @param {number} by */
  #travel(from, along, lines, by) {
    const order = [...this.#targets]
      .filter(([place]) => place === from || this.#stops.includes(place))
      .map(([place, box]) => ({ place, ...centre(box) }))
      .sort((a, b) => Math.round(a[lines] - b[lines]) || a[along] - b[along])
      .map(({ place }) => place);
    this.visit(order.at((order.indexOf(from) + by) % order.length) ?? from);
    return order.length > 1;
  }
}
