/** The review of a finished match or an upload. It holds every board, so a step asks nothing. */

import { answerView, arrowsOf } from "../answers.js";
import { Board } from "../board/board.js";
import { boardLayout, button, dialog, iconButton } from "../controls.js";
import { el, fill, isShortcut } from "../dom.js";
import { PlayerStrip } from "../players.js";
import { tr } from "../words.js";
import { Together } from "./company.js";
import { Graph } from "./graph.js";
import { Stepper } from "./stepper.js";

/** @typedef {import("./messages.js").Pointer} Pointer */
/** @typedef {import("./messages.js").Pairs} Pairs */

/** A board that is left sooner than this is not asked about. */
const REST_MS = 200;

/** @type {(at: number, bottom: number) => Pointer} */
const plainly = (at, bottom) => ({
  at,
  bottom,
  trying: [],
  tried: [],
  picked: null,
  searched: false,
});
/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

class Review {
  #context;
  #layout;
  #board;
  #together;
  #strips = [new PlayerStrip(), new PlayerStrip()];
  #graph = new Graph((at) => this.#step(at));
  #stepper = new Stepper((at) => this.#step(at));
  #progress = el("div", { class: "review-progress quiet small", hidden: true });
  #words = el("div", { class: "review-words" });
  /** @type {import("./messages.js").Opened | null} */
  #match = null;
  /** @type {import("./messages.js").Opinions | null} */
  #opinions = null;
  /** @type {import("./messages.js").Detail | null} Always of the board and the play in view. */
  #detail = null;
  /** @type {import("./messages.js").Frame[]} With gaps, until all have come. */
  #frames = [];
  #view = plainly(0, 0);
  #resting = 0;
  #fetching = false;
  /** @type {{at: number, tried: Pairs} | null} What the engine is being asked. */
  #searching = null;
  /** Whether `trying` was dragged here, and is not a leader's. */
  #dragging = false;

  /**
   * @param {HTMLElement} root
   * @param {import("../main.js").Context} context
   */
  constructor(root, context) {
    this.#context = context;
    const layout = boardLayout(root, tr("Review"), { study: true });
    this.#layout = layout;
    layout.element.classList.add("review");
    this.#board = new Board(layout.board, { mirrored: context.hello.mirrored });
    this.#together = new Together(
      context,
      () => this.#view,
      (pointer) => same(pointer, this.#view) || this.#show(pointer),
    );
    layout.title.classList.add("unseen");
    fill(
      layout.tools,
      this.#together.element,
      iconButton("menu", tr("Summary"), () => this.#summary()),
    );
    fill(layout.bottom, ...this.#strips.map((strip) => strip.element));
    fill(layout.panel, this.#graph.element, this.#progress, this.#words);
    fill(layout.actions, ...this.#stepper.buttons);
    context.on("review", (match) => this.#opened(match));
    context.on("frames", ({ start, frames }) => {
      if (!this.#match) return;
      const waited = !this.#frame;
      for (const [place, frame] of frames.entries()) this.#frames[start + place] = frame;
      if (waited) this.#show(this.#view);
    });
    context.on("progress", (progress) => this.#waiting(progress));
    context.on("opinions", (opinions) => {
      if (!this.#match) return;
      this.#opinions = opinions;
      this.#progress.hidden = true;
      this.#drawMatch();
      this.#look();
    });
    context.on("detail", (detail) => this.#detailed(detail));
    document.addEventListener("keydown", (event) => this.#key(event), { signal: context.signal });
    context.signal.addEventListener("abort", () => clearTimeout(this.#resting));
  }

  get #bottom() {
    return this.#view.bottom;
  }

  get #frame() {
    return this.#frames[this.#view.at];
  }

  /** @param {import("./messages.js").Opened} match */
  #opened(match) {
    if (!`${this.#context.route}/`.startsWith(`${match.route}/`)) return;
    const first = !this.#match;
    this.#match = match;
    fill(this.#layout.title, match.title);
    document.title = `${match.title} · Barpoint`;
    this.#together.name(match.title);
    this.#drawMatch();
    if (first) this.#show(plainly(match.start, match.seat ?? 0));
    else this.#look();
    this.#fetch();
  }

  /** Asks for the boards that are missing, beginning with the one in view. */
  async #fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      while (!this.#context.signal.aborted) {
        const gap = this.#match?.games.findIndex((_, at) => !this.#frames[at]) ?? -1;
        if (gap < 0) return;
        await this.#context.ask({ do: "more", start: this.#frame ? gap : this.#view.at });
      }
    } finally {
      this.#fetching = false;
    }
  }

  /** @param {import("./messages.js").Progress} progress */
  #waiting({ share, text }) {
    this.#progress.hidden = false;
    fill(this.#progress, el("span", {}, text), share !== null && el("progress", { value: share }));
  }

  #drawMatch() {
    const games = this.#match?.games ?? [];
    const { chances = [], errors = [] } = this.#opinions ?? {};
    this.#graph.draw(games, chances, errors, this.#bottom);
    this.#stepper.know(games, errors);
    this.#drawPlace();
  }

  #flip() {
    this.#move({ ...this.#view, trying: [], bottom: 1 - this.#bottom });
  }

  /** @param {number} at */
  #step(at) {
    const place = Math.max(0, Math.min(at, (this.#match?.games.length ?? 1) - 1));
    if (place !== this.#view.at) this.#move(plainly(place, this.#bottom));
  }

  /** @param {Pointer} view The viewer's own choice. */
  #move(view) {
    this.#show(view);
    this.#together.moved();
  }

  /** @param {Pointer} view */
  #show(view) {
    const { at, bottom, tried, searched } = this.#view;
    const elsewhere = view.at !== at || !same(view.tried, tried);
    this.#view = view;
    if (elsewhere) this.#detail = null;
    if (elsewhere) this.#words.scrollTop = 0;
    this.#drawBoard();
    if (view.bottom === bottom) this.#drawPlace();
    else this.#drawMatch();
    if (!this.#detail || view.searched !== searched) this.#look();
  }

  #look() {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => {
      const { at, tried } = this.#view;
      const { rename, announce, ask } = this.#context;
      if (this.#match) rename(`${this.#match.route}/${at}`);
      const said = this.#words.querySelectorAll(".review-line, .review-error");
      if (!this.#detail) announce([...said].map((line) => line.textContent).join(" "));
      ask({ do: "look", at, tried });
      this.#fetch();
    }, REST_MS);
  }

  /** @param {Pairs} tried */
  async #search(tried) {
    const asked = { at: this.#view.at, tried };
    if (same(this.#searching, asked)) return;
    this.#searching = asked;
    this.#drawWords();
    try {
      await this.#context.ask({ do: "judge", ...asked });
    } finally {
      if (this.#searching === asked) this.#searching = null;
      this.#drawWords();
    }
  }

  /** @param {import("./messages.js").Detail} detail */
  #detailed(detail) {
    const view = this.#view;
    if (detail.at !== view.at) return;
    const asked = same(this.#searching, { at: detail.at, tried: detail.tried });
    const judged = asked && detail.tried.length > 0 && same(detail.tried, view.trying);
    if (!judged && !same(detail.tried, view.tried)) return;
    const hadMoves = Boolean(this.#detail);
    this.#detail = detail;
    if (judged) this.#view = { ...plainly(view.at, view.bottom), tried: detail.tried };
    if (asked && !detail.searchable) {
      this.#view = { ...this.#view, searched: true };
      this.#together.moved();
      this.#context.announce(detail.answers.at(-1)?.verdict ?? "");
    }
    // A checker may be in hand, so the board is left alone unless it must change.
    if (judged) this.#drawBoard();
    else if (!hadMoves) this.#offer();
    this.#drawWords();
  }

  #drawBoard() {
    if (!this.#frame) return;
    this.#dragging = false;
    this.#board.offer(null);
    const { scene } = this.#frame;
    // Plays are written in the mover's numbers.
    this.#board.show({ ...scene, bottom: this.#bottom, numbered: scene.turn });
    // Dice that tumbled in at every step would be slow to read.
    for (const each of this.#layout.board.getAnimations({ subtree: true })) each.finish();
    this.#offer();
  }

  #offer() {
    const moves = this.#detail?.moves;
    if (!moves) return;
    this.#board.offer(moves, {
      onChange: ({ steps, whole }) => {
        if (steps.length === 0 && !this.#dragging) return;
        this.#dragging = steps.length > 0;
        this.#view = { ...this.#view, trying: steps, picked: null };
        this.#together.moved();
        this.#drawWords();
        if (whole) this.#search(steps);
      },
      onConfirm: (steps) => this.#search(steps),
    });
  }

  #drawPlace() {
    const [match, frame] = [this.#match, this.#frame];
    if (!match || !frame) return;
    this.#strips.forEach((strip, seat) => {
      strip.show({
        name: match.names[seat] ?? "",
        colour: seat ? "dark" : "light",
        pips: this.#context.hello.pips ? frame.pips[seat] : null,
        score: frame.score[seat],
        note: this.#opinions?.ratings[seat],
        active: frame.seat === seat,
      });
    });
    this.#graph.point(this.#view.at);
    this.#stepper.point(this.#view.at);
    this.#drawWords();
  }

  #drawWords() {
    const [match, frame, view, detail] = [this.#match, this.#frame, this.#view, this.#detail];
    if (!match || !frame) return;
    const own = view.trying.length > 0 || view.tried.length > 0;
    const errors = own ? [] : (this.#opinions?.errors.filter(({ at }) => at === view.at) ?? []);
    const answers = view.trying.length > 0 ? [] : (detail?.answers ?? []);
    const place = [
      tr("Game {game}", { game: match.games[view.at] ?? 1 }),
      frame.variant,
      match.length > 0 && tr("Match to {length}", { length: match.length }),
      frame.crawford && tr("Crawford"),
      `${view.at + 1} / ${match.games.length}`,
    ];
    const focused = [...this.#words.querySelectorAll("button")].findIndex((each) =>
      each.matches(":focus"),
    );
    fill(
      this.#words,
      el("p", { class: "review-place quiet" }, place.filter(Boolean).join(" · ")),
      ...frame.lines.map((line) => el("p", { class: "review-line" }, line)),
      ...errors.map(({ blunder, text }) =>
        el("p", { class: blunder ? "review-error blunder" : "review-error" }, text),
      ),
      own && this.#tools(true),
      ...answers.toReversed().map((answer, place) => this.#answer(answer, place === 0)),
      !own && this.#tools(false),
      detail?.note && el("p", { class: "quiet small" }, detail.note),
      !own &&
        detail?.moves &&
        el("p", { class: "quiet small" }, tr("Move the checkers to try a play of your own.")),
    );
    this.#words.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
    this.#drawArrows();
  }

  /**
   * @param {import("../answers.js").Answer} answer
   * @param {boolean} drawn Whether its arrows are the board's.
   */
  #answer(answer, drawn) {
    const first = drawn ? answer.choices[this.#view.picked ?? -1] : undefined;
    return answerView(
      answer,
      (_, choice) => {
        const picked = choice ? answer.choices.indexOf(choice) : null;
        if (!drawn || choice === answer.choices[this.#view.picked ?? -1]) return;
        this.#view = { ...this.#view, picked };
        this.#drawArrows();
        this.#together.moved();
      },
      first,
    );
  }

  /** @param {boolean} own Whether a play is being tried. */
  #tools(own) {
    const back = () => this.#move(plainly(this.#view.at, this.#bottom));
    const searchable = !own && this.#detail?.searchable;
    return el(
      "div",
      { class: "row review-tools" },
      this.#searching &&
        el("span", { class: "spinner", role: "img", "aria-label": tr("Analysing…") }),
      this.#dragging && button(tr("Undo"), () => this.#board.undo()),
      own && button(tr("Back to the match"), back),
      searchable && button(tr("Best plays"), () => this.#search([])),
      !own && this.#frame?.seat !== null && button(tr("Analysis board"), () => this.#analyse()),
    );
  }

  #analyse() {
    if (this.#frame) this.#context.go(`analysis/${this.#frame.id}`);
  }

  #drawArrows() {
    const { at, trying, tried, picked } = this.#view;
    const { seat = null, steps = [] } = this.#frame ?? {};
    const answer = trying.length > 0 ? undefined : this.#detail?.answers.at(-1);
    if (seat === null || this.#dragging) this.#board.arrows([]);
    else if (answer?.choices[0]?.steps.length) {
      this.#board.arrows(arrowsOf(answer, answer.choices[picked ?? -1]));
    } else {
      const own = trying.length > 0 ? trying : tried;
      const best = this.#opinions?.errors.findLast((error) => error.at === at)?.best ?? [];
      this.#board.arrows([
        { seat, steps: own.length > 0 ? [] : best, kind: "best" },
        { seat, steps: own.length > 0 ? own : steps, kind: "played" },
      ]);
    }
  }

  #summary() {
    const lines = [...(this.#opinions?.summary ?? []), ...(this.#match?.warnings ?? [])];
    /** @type {(act: () => void) => () => void} */
    const closing = (act) => () => {
      box.close();
      act();
    };
    const box = dialog(
      tr("Summary"),
      ...lines.map((line) => el("p", {}, line)),
      el(
        "div",
        { class: "row" },
        button(
          tr("Turn the board"),
          closing(() => this.#flip()),
        ),
        this.#frame?.seat !== null &&
          button(
            tr("Analysis board"),
            closing(() => this.#analyse()),
          ),
      ),
      this.#opinions && this.#stepper.chooser(this.#match?.names ?? []),
      el(
        "p",
        { class: "quiet small review-keys" },
        tr(
          "Keys: ← and → step, ↑ and ↓ go to errors, Page Up and Page Down go to games. B shows the best plays, F turns the board, and L leads or follows.",
        ),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!isShortcut(event)) return;
    const goal = this.#stepper.goal(event.key);
    if (goal !== undefined) this.#step(goal);
    else if (event.code === "KeyF") this.#flip();
    else if (event.code === "KeyL") this.#together.toggle();
    else if (event.code === "KeyB" && this.#detail?.searchable) this.#search([]);
    else if (event.key === "Escape") this.#move(plainly(this.#view.at, this.#bottom));
    else return;
    event.preventDefault();
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Context} context
 */
export function open(root, context) {
  new Review(root, context);
}
