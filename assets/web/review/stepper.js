/** The buttons and keys that go through a match: by boards, by errors and by games. */

import { button } from "../controls.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { tr } from "../words.js";

export class Stepper {
  #at = 0;
  #last = 0;
  /** @type {number[]} Each game's first board. */
  #starts = [];
  /** @type {import("./messages.js").ErrorMark[]} */
  #errors = [];
  /** The seat whose errors are stopped at, or -1 for both. */
  #whose = -1;
  /** @type {Map<string, HTMLButtonElement>} */
  #byKey = new Map();

  /** @param {(at: number) => void} go */
  constructor(go) {
    const dot = () => el("span", { class: "error-dot" });
    /** @type {[string, string, ...Element[]][]} */
    const controls = [
      ["PageUp", tr("Previous game"), icon("first")],
      ["ArrowUp", tr("Previous error"), icon("previous"), dot()],
      ["ArrowLeft", tr("Previous"), icon("previous")],
      ["ArrowRight", tr("Next"), icon("next")],
      ["ArrowDown", tr("Next error"), dot(), icon("next")],
      ["PageDown", tr("Next game"), icon("last")],
    ];
    for (const [key, title, ...face] of controls) {
      const named = { title, "aria-label": title, "aria-keyshortcuts": key };
      const control = button(null, () => go(this.goal(key) ?? this.#at), named);
      control.append(...face);
      this.#byKey.set(key, control);
    }
  }

  get buttons() {
    return [...this.#byKey.values()];
  }

  /**
   * @param {number[]} games Each board's.
   * @param {import("./messages.js").ErrorMark[]} errors
   */
  know(games, errors) {
    this.#last = games.length - 1;
    this.#starts = games.flatMap((game, at) => (game === games[at - 1] ? [] : at));
    this.#errors = errors;
  }

  /** @param {number} at */
  point(at) {
    this.#at = at;
    for (const [key, control] of this.#byKey) control.disabled = this.goal(key) === at;
  }

  /**
   * The board that a key leads to, which is this one when there is no further to go.
   * @param {string} key
   * @returns {number | undefined}
   */
  goal(key) {
    const at = this.#at;
    const errors = this.#errors.filter(({ seat }) => this.#whose < 0 || seat === this.#whose);
    return new Map([
      ["Home", 0],
      ["PageUp", this.#starts.findLast((start) => start < at) ?? at],
      ["ArrowUp", errors.findLast((error) => error.at < at)?.at ?? at],
      ["ArrowLeft", Math.max(at - 1, 0)],
      ["ArrowRight", Math.min(at + 1, this.#last)],
      ["ArrowDown", errors.find((error) => error.at > at)?.at ?? at],
      ["PageDown", this.#starts.find((start) => start > at) ?? this.#last],
      ["End", this.#last],
    ]).get(key);
  }

  /** @param {string[]} names */
  chooser(names) {
    const options = [tr("Both"), ...names].map((name, place) =>
      el("option", { selected: place - 1 === this.#whose }, name),
    );
    const menu = el("select", { class: "grow" }, ...options);
    menu.addEventListener("change", () => {
      this.#whose = menu.selectedIndex - 1;
      this.point(this.#at);
    });
    return el("label", {}, tr("Whose errors"), menu);
  }
}
