/** The board that every screen uses. It knows no rules: it walks the graph that it is offered. */

import { stepped } from "./checkers.js";
import { reducedMotion, WATCHED } from "./draw/animation.js";
import { Drawing } from "./draw/drawing.js";
import { Hand } from "./input/hand.js";
import { Move } from "./move.js";
import { State } from "./state.js";

/** @import {Arrows, EditListeners, MoveListeners, Moves, Scene, Step} from "./types.js" */

const sheet = document.createElement("link");
sheet.rel = "stylesheet";
sheet.href = new URL("board.css", import.meta.url).href;
document.head.append(sheet);

/** Scenes with the same key can share a move in the making. @param {Scene} scene */
const turnKey = ({ game, checkers, turn, dice }) => JSON.stringify([game, checkers, turn, dice]);

export class Board {
  #state = new State();
  #drawing;
  #hand;

  /** Fills `element`, whose size the page must set.
   * @param {HTMLElement} element @param {{mirrored?: boolean}} [options] */
  constructor(element, { mirrored = false } = {}) {
    this.#drawing = new Drawing(element, mirrored, this.#state);
    this.#hand = new Hand(this.#state, this.#drawing);
    new ResizeObserver(() => this.#hand.refresh()).observe(element);
  }

  /** Ends any animation. A move in the making is kept only if the turn is still the same.
   * @param {Scene} scene */
  show(scene) {
    this.#set(scene);
    this.#hand.refresh();
  }

  /** @param {Scene} scene */
  #set(scene) {
    const state = this.#state;
    const same = turnKey(scene) === turnKey(state.scene);
    const disturbed = !same || !state.offer !== !state.move || state.replay;
    const turnedRound = scene.bottom !== state.scene.bottom;
    if (!same || !state.offer) state.move = state.offer = null;
    state.scene = scene;
    state.replay = null;
    if (disturbed || turnedRound) this.#hand.letGo();
  }

  /**
   * Plays a seat's steps from `before`, and leaves `after` showing. A later `show` or `animate`
   * cuts it short, and it then resolves too.
   * @param {Scene} before @param {number} seat @param {readonly Step[]} steps @param {Scene} after
   */
  async animate(before, seat, steps, after) {
    if (reducedMotion() || document.hidden) return this.show(after);
    this.#set(after);
    this.#hand.letGo();
    const replay = { ...before };
    this.#state.replay = replay;
    for (const step of steps) {
      const { checkers } = replay;
      replay.checkers = stepped(replay, checkers, seat, step);
      const { flights, geometry } = this.#drawing;
      const how = { mover: seat, duration: WATCHED };
      const landed = flights.between(geometry, checkers, replay.checkers, how);
      this.#hand.refresh();
      await landed;
      if (this.#state.replay !== replay) return;
    }
    this.#state.replay = null;
    this.#hand.refresh();
  }

  /**
   * Lets the seat on turn make a move from the start. Null withdraws the offer, and leaves the
   * checkers where the player put them until the next `show`.
   * @param {Moves | null} moves @param {MoveListeners} [listeners]
   */
  offer(moves, listeners = {}) {
    const state = this.#state;
    if (moves || state.offer) this.#hand.letGo();
    if (moves) state.move = new Move(moves);
    state.offer = moves ? listeners : null;
    this.#hand.refresh();
    this.#hand.beginMove();
  }

  /** Takes back the last drag or tap, and says whether there was one. */
  undo() {
    return this.#hand.undo();
  }

  /** Makes the rest of the move on offer, as one step to undo. @param {string} checkers After it. */
  playTo(checkers) {
    this.#hand.playTo(checkers);
  }

  /** Plays from the scene's position. They stay until replaced, but hide once a checker moves.
   * @param {readonly Arrows[]} plays */
  arrows(plays) {
    this.#state.arrows = plays;
    this.#drawing.draw();
  }

  /** Lets any checker be put anywhere, in place of any offer. It stays there until the next `show`.
   * @param {EditListeners | null} listeners */
  edit(listeners) {
    if (!listeners !== !this.#state.editor) this.#hand.letGo();
    this.#state.editor = listeners;
    this.#hand.refresh();
  }

  /** Called for a tap on the dice outside a move. While it is set, blank dice invite a roll.
   * @param {(() => void) | null} listener */
  set onDice(listener) {
    this.#state.onDice = listener;
    this.#hand.refresh();
  }

  /** Called for a tap on the cube outside a move. @param {(() => void) | null} listener */
  set onCube(listener) {
    this.#state.onCube = listener;
    this.#hand.refresh();
  }
}
