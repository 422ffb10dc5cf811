/**
 * The row of buttons under the thumb.
 *
 * The right one is pressed turn after turn, often twice by mistake. So whatever comes to stand
 * there is harmless or asks first, and what is final at a tap, such as Take, is on the left.
 * For a moment after a button has gone, its place also ignores taps, which were meant for it.
 */

import { button, SECOND_TAP_MS } from "../controls.js";

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} label
 * @property {(() => unknown) | null} act Null while it cannot be pressed.
 * @property {boolean} [primary]
 */
/** @typedef {{left?: Choice, middle?: Choice, right?: Choice}} Choices */

class Place {
  /** @type {Choice | undefined} */
  choice;
  element = button("", () => this.press());
  #settling = 0;

  /** @param {Choice | undefined} choice */
  show(choice) {
    if (this.choice && this.choice.name !== choice?.name) {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => {
        this.#settling = 0;
        this.#mark();
      }, SECOND_TAP_MS);
    }
    this.choice = choice;
    this.element.textContent = choice?.label ?? "";
    this.element.classList.toggle("primary", Boolean(choice?.primary && choice.act));
    this.element.classList.toggle("idle", !choice?.act);
    this.element.classList.toggle("vacant", !choice);
    this.#mark();
  }

  press() {
    if (!this.#settling) this.choice?.act?.();
  }

  /** Not `disabled`, which would take the keyboard's focus away. */
  #mark() {
    this.element.ariaDisabled = String(Boolean(this.#settling) || !this.choice?.act);
  }
}

export class ThumbRow {
  #left = new Place();
  #middle = new Place();
  #right = new Place();
  #places = [this.#left, this.#middle, this.#right];

  /** @param {HTMLElement} row */
  constructor(row) {
    row.append(...this.#places.map((place) => place.element));
    this.show({});
  }

  /**
   * @param {Choices} choices
   * @param {boolean} [busy] While a request waits for its answer, nothing can be pressed.
   */
  show({ left, middle, right }, busy = false) {
    const held = (/** @type {Choice | undefined} */ choice) => {
      return choice && busy ? { ...choice, act: null } : choice;
    };
    this.#left.show(held(left));
    this.#middle.show(held(middle));
    this.#middle.element.hidden = !middle;
    this.#right.show(held(right));
  }

  /**
   * Press whichever of these is on show, for a key or a tap on the board.
   * @param {...string} names
   */
  press(...names) {
    this.#places.find(({ choice }) => choice && names.includes(choice.name))?.press();
  }
}
