/** What the viewer has not yet committed to: a move in the making, and the advice about it. */

import { stepped } from "../board/checkers.js";

/** @import {Board} from "../board/board.js" */
/** @import {Doubt, Hint, MatchView, Steps} from "./messages.js" */
/** @import {Request} from "../socket.js" */

export class Draft {
  /** @type {Steps} */
  steps = [];
  whole = false;
  /** The tutor's words or a hint. @type {string[]} */
  advice = [];
  /** What the tutor has held back. @type {Request | undefined} */
  held;
  /** The view that asks for the decision. @type {MatchView | null} */
  #view = null;
  #board;
  #onChange;
  #onConfirm;

  /**
   * @param {Board} board
   * @param {{onChange: () => void, onConfirm: () => void}} listeners
   */
  constructor(board, { onChange, onConfirm }) {
    this.#board = board;
    this.#onChange = onChange;
    this.#onConfirm = onConfirm;
  }

  /** With the steps made so far, if any have been. */
  get checkers() {
    const scene = this.#view?.scene;
    if (!scene || !this.steps.length) return null;
    return this.steps.reduce((now, step) => stepped(scene, now, scene.turn, step), scene.checkers);
  }

  /**
   * Whether a view still asks for the same decision, so that all of this holds.
   * @param {MatchView} view
   */
  holdsFor(view) {
    return view.moveId === this.#view?.moveId;
  }

  /**
   * Start afresh. Without a view, the checkers stay where they are and cannot be moved.
   * @param {MatchView | null} view
   */
  begin(view) {
    const moves = view?.moves ?? null;
    this.#view = view;
    this.steps = [];
    this.whole = moves?.[0]?.steps.length === 0;
    this.advice = [];
    this.held = undefined;
    this.#board.arrows([]);
    this.#board.offer(moves, {
      onChange: ({ steps, whole }) => {
        this.steps = steps;
        this.whole = whole;
        if (this.held) this.advice = [];
        this.held = undefined;
        this.#onChange();
      },
      onConfirm: this.#onConfirm,
    });
  }

  /** @param {string} checkers After a whole play, which takes the place of the steps so far. */
  setUp(checkers) {
    this.begin(this.#view);
    this.#board.playTo(checkers);
  }

  thinkAgain() {
    this.begin(this.#view);
    this.#onChange();
  }

  /**
   * @param {Doubt} doubt
   * @param {Request | undefined} request
   */
  doubt({ text, cost }, request) {
    this.advice = [text, cost];
    this.held = request;
    this.#onChange();
  }

  /**
   * The arrows start from the position before the move, so the checkers go back there.
   * @param {Hint} hint
   */
  hint({ lines, steps }) {
    const view = this.#view;
    if (!view) return;
    const played = this.whole ? this.steps : [];
    this.begin(view);
    this.advice = lines;
    this.#board.arrows([
      { seat: view.scene.turn, steps: played, kind: "played" },
      { seat: view.scene.turn, steps, kind: "best" },
    ]);
    this.#onChange();
  }
}
