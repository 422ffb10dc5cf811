/** What teammates have suggested, each as a button, and the dialog that suggests a decision. */

import { button, dialog, SECOND_TAP_MS } from "../controls.js";
import { el, fill } from "../dom.js";
import { tr } from "../words.js";
import { controlOf } from "./messages.js";

/** @import {MatchView, Suggestion} from "./messages.js" */

/** @param {Suggestion} suggestion */
export function inWords({ label, backers }) {
  return tr("Suggested: {choice}, by {names}", { choice: label, names: backers.join(", ") });
}

export class Suggestions {
  element = el("div", { class: "match-suggestions", hidden: true });
  #choose;
  #point;
  #shown = "";
  #settling = 0;

  /**
   * @param {(suggestion: Suggestion) => void} choose
   * @param {(suggestion: Suggestion | undefined) => void} point For the one to draw as arrows.
   */
  constructor(choose, point) {
    this.#choose = choose;
    this.#point = point;
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {boolean} usable Whether the viewer can play them, or back them.
   */
  show(suggestions, usable) {
    const shown = JSON.stringify([suggestions, usable]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const buttons = suggestions.map((each) => {
      const [point, leave] = [() => this.#point(each), () => this.#point(suggestions[0])];
      const press = () => (usable ? this.#settling || this.#choose(each) : point());
      const backers = el("small", {}, el("b", {}, each.backers.length), each.backers.join(", "));
      return button(el("span", {}, el("span", {}, each.label), backers), press, {
        class: each.own ? "own" : null,
        "data-play": each.after !== null,
        "aria-label": inWords(each),
        "aria-disabled": usable,
        onmouseenter: point,
        onfocus: point,
        onmouseleave: leave,
      });
    });
    fill(this.element, ...buttons);
    this.element.hidden = !buttons.length;
    this.#point(suggestions[0]);
    // A press that was meant for what stood there a moment ago must not play another move.
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#settling = 0;
      for (const each of buttons) each.ariaDisabled = "false";
    }, SECOND_TAP_MS);
  }
}

/**
 * @param {MatchView} view
 * @param {(name: string) => void} suggest
 */
export function openSuggesting(view, suggest) {
  const buttons = view.maySuggest.map((name) => {
    return button(tr("Suggest: {choice}", { choice: controlOf(view, name)?.label ?? "" }), () => {
      box.close();
      suggest(name);
    });
  });
  const box = dialog(tr("Suggest"), el("p", {}, tr("Only your partner sees it.")), ...buttons);
}
