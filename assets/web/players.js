/** A player's strip beside the board: checker, name, pips, score and clock. */

import { el, fill } from "./dom.js";
import { tr } from "./words.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string[]} [partners] A team's two names, to show in its place.
 * @property {"light" | "dark"} colour
 * @property {number | null} [pips]
 * @property {number | string | null} [score]
 * @property {string} [note] A few words after the pips, such as a rating.
 * @property {boolean} [active] Whether it is for them to act.
 */

export class PlayerStrip {
  #checker = el("span", { class: "player-checker" });
  #name = el("bdi", { class: "player-name" });
  #details = el("span", { class: "player-details" });
  #score = el("span", { class: "player-score" });
  /** Empty, and so hidden, unless a screen puts a clock in it. */
  clock = el("span", { class: "player-clock" });
  element = el(
    "div",
    { class: "player" },
    this.#checker,
    el("span", { class: "player-words" }, this.#name, this.#details),
    this.clock,
    this.#score,
  );

  /** @param {Player} player */
  show({ name, partners = [], colour, pips = null, score = null, note = "", active = false }) {
    this.element.classList.toggle("active", active);
    this.#checker.dataset.colour = colour;
    const [first, second] = partners.map((each) => el("bdi", { class: "player-name" }, each));
    this.#name.classList.toggle("pair", Boolean(first));
    fill(this.#name, ...(first ? [first, "+", second] : [name]));
    const counted = pips === null ? "" : tr("pips {pips}", { pips });
    fill(this.#details, [counted, note].filter(Boolean).join(" · "));
    this.#score.hidden = score === null;
    fill(
      this.#score,
      el("span", { "aria-hidden": true }, score),
      el("span", { class: "unseen" }, tr("score {score}", { score: score ?? "" })),
    );
  }
}
