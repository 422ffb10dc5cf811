/** What each tap, drag and key does to the board. */

import { count, OFF, placeOf, pointAt, stepped } from "../checkers.js";
import { QUICK } from "../draw/animation.js";
import { topOf } from "../draw/pieces.js";
import { CHECKER, nearest } from "../geometry.js";
import { Keyboard } from "./keyboard.js";
import { boardLabel, placeLabel } from "./labels.js";
import { Pointer } from "./pointer.js";

/** @import {Drawing} from "../draw/drawing.js" */
/** @import {Move} from "../move.js" */
/** @import {State} from "../state.js" */
/** @import {Checkers, Edge, Place, Spot, XY} from "../types.js" */

/** How far a drag may miss its checker, and a drop a legal landing. */
const SLACK = CHECKER / 3;

export class Hand {
  #state;
  #drawing;
  #pointer;
  #keyboard;

  /** @param {State} state @param {Drawing} drawing */
  constructor(state, drawing) {
    this.#state = state;
    this.#drawing = drawing;
    this.#pointer = new Pointer(drawing.root, {
      hover: (at) => this.#touch(at),
      drag: (at) => this.#drag(at),
      drop: (at) => this.#drop(at),
      tap: (at) => this.#tap(at),
      cancel: () => this.#putBack(),
    });
    this.#keyboard = new Keyboard(drawing.buttons, {
      choose: (place) => this.#choose(place),
      playDie: (place, die) => this.#playDie(place, die),
      putBack: () => this.#putBack(),
      undo: () => this.undo(),
    });
    drawing.root.setAttribute("aria-label", boardLabel());
  }

  /** Brings the picture and the keyboard's buttons up to date with the state. */
  refresh() {
    this.#drawing.draw();
    const targets = this.#targets;
    const stops = this.#state.stops([...targets.keys()]);
    this.#keyboard.update(targets, stops, (place) => placeLabel(this.#state, place));
  }

  /** Sends the keyboard to the rearmost checker that can move. */
  beginMove() {
    const [first] = this.#state.movable;
    if (first) this.#visit(first);
  }

  /** Forgets whatever is in hand or, outside a replay, in the air. */
  letGo() {
    const state = this.#state;
    state.held = state.aim = state.touched = null;
    this.#pointer.forget();
    if (!state.replay) this.#drawing.flights.stop();
  }

  undo() {
    const before = this.#state.checkers;
    if (!this.#state.moving?.undo()) return false;
    this.#moved(before);
    return true;
  }

  /** @param {Checkers} checkers */
  playTo(checkers) {
    this.#play(this.#state.moving?.leadingTo(checkers));
  }

  get #targets() {
    return this.#drawing.geometry.targets(this.#state.shown);
  }

  /** @param {Spot} spot */
  #visit(spot) {
    this.#keyboard.visit(placeOf(this.#state.scene, spot));
  }

  /** Where a checker would land if it were let go at a position. @param {Spot} spot @param {XY} at */
  #aim(spot, at) {
    const state = this.#state;
    const pointOf = (/** @type {Place} */ place) => pointAt(state.scene, place, spot.seat);
    const legal = [spot, ...state.landings(spot)].map(({ point }) => point);
    const open = [...this.#targets].filter(([place]) => {
      const point = pointOf(place);
      return point !== null && (state.editor || legal.includes(point));
    });
    const place = nearest(open, at, SLACK);
    const point = place === null ? null : pointOf(place);
    return point === null || point === spot.point ? null : { seat: spot.seat, point };
  }

  /** @param {XY | null} at */
  #touch(at) {
    const state = this.#state;
    const stacks = at ? [...this.#targets].filter(([place]) => state.checkerAt(place)) : [];
    state.touched = state.checkerAt(at && nearest(stacks, at, SLACK));
    this.#drawing.drawHand();
  }

  /** @param {XY} at */
  #drag(at) {
    const state = this.#state;
    const lifting = !state.held?.at;
    const spot = lifting ? state.touched : state.held;
    if (!spot) return;
    state.held = { ...spot, at };
    state.aim = this.#aim(spot, at);
    if (lifting) this.refresh();
    else this.#drawing.drawHand();
  }

  /** @param {XY} at */
  #drop(at) {
    const { held } = this.#state;
    if (!held?.at || !this.#putDown(held, this.#aim(held, at)?.point ?? null, at)) this.#putBack();
  }

  /** @param {XY} at */
  #tap(at) {
    const { moving, held } = this.#state;
    const place = nearest(this.#targets, at, SLACK);
    const spot = this.#state.checkerAt(place);
    this.#touch(null);
    if (spot && moving && !held) this.#play([...moving.routes(spot.point).values()][0]);
    else if (place) this.#choose(place);
  }

  /** Enter on a place, or a tap that moves no checker by itself. @param {Place} place */
  #choose(place) {
    const state = this.#state;
    const spot = state.checkerAt(place);
    if (state.held) {
      if (!this.#putDown(state.held, pointAt(state.scene, place, state.held.seat))) this.#putBack();
    } else if (spot) {
      state.held = spot;
      this.refresh();
      this.#visit(state.landings(spot)[0] ?? spot);
    } else if (state.moving) {
      this.#chooseInMove(state.moving, place);
    } else if (!state.replay) {
      if (place === "dice") state.onDice?.();
      if (place === "cube") state.onCube?.();
    }
  }

  /** @param {Move} move @param {Place} place */
  #chooseInMove(move, place) {
    const { scene, checkers, offer } = this.#state;
    const point = pointAt(scene, place, scene.turn);
    if (place === "dice" && move.whole) {
      offer?.onConfirm?.(move.steps);
    } else if (place === "dice") {
      move.swapDice();
      this.refresh();
    } else if (point === OFF || (point !== null && !count(checkers, { seat: scene.turn, point }))) {
      this.#play(move.making(point));
    }
  }

  /** @param {Place} place @param {number} die */
  #playDie(place, die) {
    const state = this.#state;
    const start = (state.held ?? state.checkerAt(place))?.point;
    const edge = state.moving?.node.steps.find((step) => step[0] === start && step[2] === die);
    return this.#play(edge && [edge]);
  }

  /** Whether the checker could go there.
   * @param {Spot} spot @param {number | null} end @param {XY} [from] */
  #putDown({ seat, point }, end, from) {
    const { scene, editor, moving } = this.#state;
    if (end === null || end === point) return false;
    if (!editor) return this.#play(moving?.routes(point).get(end), from);
    this.#state.scene = { ...scene, checkers: stepped(scene, scene.checkers, seat, [point, end]) };
    this.letGo();
    this.refresh();
    editor.onMove(seat, point, end);
    return true;
  }

  /** @param {Edge[] | undefined} route @param {XY} [from] */
  #play(route, from) {
    if (!route) return false;
    const before = this.#state.checkers;
    this.#state.moving?.play(route);
    this.#moved(before, from);
    return true;
  }

  /** @param {Checkers} before @param {XY} [from] */
  #moved(before, from) {
    const { scene, checkers, move, offer } = this.#state;
    this.letGo();
    const how = { mover: scene.turn, duration: QUICK, ...(from && { from }) };
    this.#drawing.flights.between(this.#drawing.geometry, before, checkers, how);
    this.refresh();
    if (move) offer?.onChange?.({ steps: move.steps, whole: move.whole });
  }

  /** Whether a checker was in hand. */
  #putBack() {
    const { held, checkers } = this.#state;
    this.letGo();
    if (held?.at) {
      const home = topOf(this.#drawing.geometry, checkers, held);
      this.#drawing.flights.fly(held, held.at, home, { duration: QUICK });
    }
    this.refresh();
    if (held) this.#visit(held);
    return held !== null;
  }
}
