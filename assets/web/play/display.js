/** All that surrounds the board: the heading, the players' strips and the panel of words. */

import { boardLayout, button, iconButton } from "../controls.js";
import { el, fill } from "../dom.js";
import { PlayerStrip } from "../players.js";
import { tr, trAs } from "../words.js";
import { controlOf, lastMove, notesOf } from "./messages.js";
import { Order } from "./order.js";

/** @typedef {import("./messages.js").MatchView} MatchView */

const PLACES = 26;
const TOLD_KEPT = 200;

/**
 * @param {string} checkers
 * @param {number} seat
 */
function pipsOf(checkers, seat) {
  const counts = [...checkers.slice(seat * PLACES, (seat + 1) * PLACES).replaceAll("p", "1")];
  return counts.reduce((pips, count, point) => pips + Number.parseInt(count, 16) * point, 0);
}

/** @param {MatchView} view */
function headingOf({ form, length, sheet }) {
  if (sheet) return tr("Chouette, game {number}", { number: sheet.game });
  if (form === "chouette") return tr("Chouette");
  const match = length ? tr("Match to {length}", { length }) : trAs("not a match", "Single game");
  return form === "doubles" ? tr("{match}, in doubles", { match }) : match;
}

export class Display {
  strips = [new PlayerStrip(), new PlayerStrip()];
  #told = el("ol", { class: "match-news" });
  #words = el("div", { class: "match-words" });
  #banner = el("p", { class: "match-banner", hidden: true });
  board = el("div", { class: "match-board" });
  countdown = el("span", { class: "player-clock" });
  #showsPips;
  #order;
  #again;
  #hint;
  #resume;
  #suggest;
  #waiting;

  /**
   * @param {HTMLElement} root
   * @param {boolean} showsPips
   * @param {HTMLElement} suggestions
   * @param {object} on
   * @param {(control: string) => void} on.press
   * @param {() => void} on.showAgain
   * @param {() => void} on.goToWaiting
   * @param {() => void} on.openMenu
   * @param {() => void} on.suggest
   */
  constructor(root, showsPips, suggestions, { press, showAgain, goToWaiting, openMenu, suggest }) {
    const prominent = { class: "primary square", hidden: true };
    this.#again = iconButton("again", tr("Show the last move again"), showAgain, {
      disabled: true,
    });
    this.#hint = iconButton("hint", tr("Hint"), () => press("hint"), { hidden: true });
    this.#resume = button(tr("Resume"), () => press("resume"), { class: "primary", hidden: true });
    this.#suggest = iconButton("hint", tr("Suggest"), suggest, { hidden: true });
    this.#waiting = iconButton("next", tr("Next match"), goToWaiting, prominent);
    this.#showsPips = showsPips;
    this.#order = new Order(press);
    this.layout = boardLayout(root, "");
    this.layout.element.classList.add("match");
    this.layout.board.append(this.board, this.#banner);
    const news = el("div", { class: "match-told" }, this.#told);
    const extras = el(
      "div",
      { class: "match-extras" },
      this.countdown,
      this.#resume,
      this.#suggest,
      this.#hint,
      this.#again,
    );
    this.layout.panel.append(
      el("div", { class: "match-text" }, this.#words, news),
      suggestions,
      extras,
    );
    this.layout.tools.append(this.#waiting, iconButton("menu", tr("More"), openMenu));
  }

  /**
   * @param {MatchView} view
   * @param {boolean} waiting Whether another match waits on the viewer.
   */
  showButtons(view, waiting) {
    this.#again.disabled = !lastMove(view);
    this.#hint.hidden = !controlOf(view, "hint");
    this.#resume.hidden = !controlOf(view, "resume");
    this.#suggest.hidden = Boolean(view.moves) || !view.maySuggest.length;
    this.#waiting.hidden = !waiting;
  }

  /**
   * @param {MatchView} view
   * @param {string} checkers Those on the board now, which may be in the middle of a move.
   * @param {number} bottom
   */
  showPlayers(view, checkers, bottom) {
    const { crawford, form } = view;
    this.layout.element.dataset.form = form;
    this.#order.show(view);
    fill(
      this.layout.title,
      el("span", {}, headingOf(view)),
      el(
        "small",
        {},
        crawford && el("span", { class: "badge accent" }, tr("Crawford")),
        view.title,
      ),
    );
    for (const [seat, { name, partners, score, note }] of view.players.entries()) {
      const strip = /** @type {PlayerStrip} */ (this.strips[seat]);
      const pips = this.#showsPips && !(note && view.result) ? pipsOf(checkers, seat) : null;
      strip.show({
        name,
        partners,
        colour: seat ? "dark" : "light",
        pips,
        score,
        note,
        active: seat === view.turn,
      });
      const side = seat === bottom ? this.layout.bottom : this.layout.top;
      if (strip.element.parentNode !== side)
        fill(side, strip.element, seat === 1 && this.#order.element);
    }
  }

  /**
   * Add to the record of what has happened. A small screen has room only for the end of it.
   * @param {import("./messages.js").News} news
   */
  tell({ seat, text, kind }) {
    this.#told.append(el("li", { "data-seat": seat, "data-kind": kind }, text));
    if (this.#told.childElementCount > TOLD_KEPT) this.#told.firstElementChild?.remove();
  }

  /**
   * After a break, the news may overlap what has been told, and may also have more.
   * @param {import("./messages.js").News[]} news
   */
  retell(news) {
    fill(this.#told);
    for (const each of news) this.tell(each);
  }

  /**
   * @param {MatchView | null} view What it asks, or nothing while a move is being shown.
   * @param {string[]} advice It comes in place of the question.
   */
  say(view, advice) {
    const asked = view ? [view.prompt, ...notesOf(view)].filter(Boolean) : [];
    const [first, ...rest] = advice.length ? advice : asked;
    if (this.#words.textContent === [first, ...rest].join("")) return;
    const lines = rest.filter(Boolean).map((line) => el("p", {}, line));
    fill(this.#words, el("p", { class: "match-prompt" }, first), ...lines);
  }

  /** @param {string | null | undefined} text Across the board, for the end of a game. */
  proclaim(text) {
    this.#banner.hidden = !text;
    fill(this.#banner, text);
  }
}
