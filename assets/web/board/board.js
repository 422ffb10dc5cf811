/** The board that every screen uses. It knows no rules: it walks the graph that it is offered. */

import { QUICK, reducedMotion, WATCHED } from "./animation.js";
import { count, OFF, placeOf, pointAt, stacksAt, stepped } from "./checkers.js";
import { Drawing } from "./drawing.js";
import { CHECKER, nearest } from "./geometry.js";
import { Keyboard } from "./keyboard.js";
import { placeLabel } from "./labels.js";
import { Move } from "./move.js";
import { topOf } from "./pieces.js";
import { Pointer } from "./pointer.js";

/** @import {Arrows, Checkers, Edge, EditListeners, MoveListeners, Moves} from "./types.js" */
/** @import {Place, Scene, Spot, Step, XY} from "./types.js" */

/** How far a press may miss a checker that can move, and a drop a legal landing. */
const SLACK = CHECKER / 3;

/** @type {Scene} */
const EMPTY = {
  game: "",
  sameWay: false,
  hasBar: true,
  checkers: "0".repeat(52),
  bottom: 0,
  turn: 0,
  dice: null,
  cube: null,
};

/** Scenes with the same key can share a move in the making. @param {Scene} scene */
const turnKey = ({ game, checkers, turn, dice }) => JSON.stringify([game, checkers, turn, dice]);

export class Board {
  #drawing;
  #pointer;
  #keyboard;
  #scene = EMPTY;
  /** What `animate` is showing in the scene's place. @type {Scene | null} */
  #replay = null;
  /** @type {Move | null} */
  #move = null;
  /** Null once the move's offer is withdrawn. @type {MoveListeners | null} */
  #offer = null;
  /** @type {EditListeners | null} */
  #editor = null;
  /** @type {readonly Arrows[]} */
  #arrows = [];
  /** The checker picked up, with where it is while it is dragged.
   * @type {(Spot & {at?: XY}) | null} */
  #held = null;
  /** The checker under a mouse or a finger, whose landings are lit. @type {Spot | null} */
  #touched = null;
  /** @type {(() => void) | null} */
  #onDice = null;
  /** @type {(() => void) | null} */
  #onCube = null;

  /** Fills `element`, whose size the page must set.
   * @param {HTMLElement} element @param {{mirrored?: boolean}} [options] */
  constructor(element, { mirrored = false } = {}) {
    this.#drawing = new Drawing(element, mirrored, () => this.#draw());
    this.#pointer = new Pointer(this.#drawing.root, {
      hover: (at) => this.#touch(at),
      press: (at) => this.#touch(at),
      drag: (at) => this.#drag(at),
      drop: (at) => this.#drop(at),
      tap: (at) => this.#tap(at),
      cancel: () => this.#putBack(),
    });
    this.#keyboard = new Keyboard(this.#drawing.buttons, {
      choose: (place) => this.#choose(place),
      playDie: (place, die) => this.#playDie(place, die),
      putBack: () => this.#putBack(),
      undo: () => this.undo(),
    });
    new ResizeObserver(() => this.#draw()).observe(element);
  }

  /** Ends any animation. A move in the making is kept only if the turn is still the same.
   * @param {Scene} scene */
  show(scene) {
    const same = turnKey(scene) === turnKey(this.#scene);
    if (!same || !this.#offer) this.#move = this.#offer = null;
    const disturbed = !same || this.#replay || scene.bottom !== this.#scene.bottom;
    this.#scene = scene;
    this.#replay = null;
    if (disturbed) this.#letGo();
    this.#draw();
  }

  /**
   * Plays a seat's steps from `before`, and leaves `after` showing. A later `show` or `animate`
   * cuts it short, and it then resolves too.
   * @param {Scene} before @param {number} seat @param {readonly Step[]} steps @param {Scene} after
   */
  async animate(before, seat, steps, after) {
    this.show(after);
    if (reducedMotion() || document.hidden) return;
    this.#letGo();
    const replay = { ...before };
    this.#replay = replay;
    for (const step of steps) {
      const { checkers } = replay;
      replay.checkers = stepped(replay, checkers, seat, step);
      const how = { mover: seat, duration: WATCHED };
      const landed = this.#drawing.flights.between(this.#geometry, checkers, replay.checkers, how);
      this.#draw();
      await landed;
      if (this.#replay !== replay) return;
    }
    this.#replay = null;
    this.#draw();
  }

  /**
   * Lets the seat on turn make a move from the start. Null withdraws the offer, and leaves the
   * checkers where the player put them until the next `show`.
   * @param {Moves | null} moves @param {MoveListeners} [listeners]
   */
  offer(moves, listeners = {}) {
    if (moves || this.#offer) this.#letGo();
    if (moves) this.#move = new Move(moves);
    this.#offer = moves ? listeners : null;
    this.#draw();
  }

  /** Takes back the last drag or tap, and says whether there was one. */
  undo() {
    const before = this.#checkers;
    if (!this.#moving?.undo()) return false;
    this.#moved(before);
    return true;
  }

  /** Plays from the scene's position. They stay until replaced, but hide once a checker moves.
   * @param {readonly Arrows[]} plays */
  arrows(plays) {
    this.#arrows = plays;
    this.#draw();
  }

  /** Lets any checker be put anywhere, in place of any offer. It stays there until the next `show`.
   * @param {EditListeners | null} listeners */
  edit(listeners) {
    if (!listeners !== !this.#editor) this.#letGo();
    this.#editor = listeners;
    this.#draw();
  }

  /** Called for a tap on the dice outside a move. While it is set, blank dice invite a roll.
   * @param {(() => void) | null} listener */
  set onDice(listener) {
    this.#onDice = listener;
    this.#draw();
  }

  /** Called for a tap on the cube outside a move. @param {(() => void) | null} listener */
  set onCube(listener) {
    this.#onCube = listener;
    this.#draw();
  }

  get #shown() {
    return this.#replay ?? this.#scene;
  }

  get #geometry() {
    return this.#drawing.fit(this.#shown);
  }

  /** The move whose position is on the board. */
  get #shownMove() {
    return this.#replay || this.#editor ? null : this.#move;
  }

  /** The move that the player can go on with. */
  get #moving() {
    return this.#offer && this.#shownMove;
  }

  get #checkers() {
    return this.#shownMove?.node.checkers ?? this.#shown.checkers;
  }

  get #targets() {
    return [...this.#geometry.targets(this.#shown)];
  }

  /** The checker that can be picked up at a place. @param {Place | null} place */
  #checkerAt(place) {
    const [top] = place && !this.#replay ? stacksAt(this.#scene, this.#checkers, place) : [];
    if (!top) return null;
    const moves = top.seat === this.#scene.turn && this.#moving?.starts.includes(top.point);
    return this.#editor || moves ? top : null;
  }

  /** @param {Spot | null} spot @returns {Spot[]} */
  #landings(spot) {
    if (!spot || !this.#moving) return [];
    return [...this.#moving.routes(spot.point).keys()].map((point) => ({ seat: spot.seat, point }));
  }

  /** Where a checker would land if it were let go at a position. @param {Spot} spot @param {XY} at */
  #aim(spot, at) {
    const pointOf = (/** @type {Place} */ place) => pointAt(this.#scene, place, spot.seat);
    const legal = [spot, ...this.#landings(spot)].map(({ point }) => point);
    const open = this.#targets.filter(([place]) => {
      const point = pointOf(place);
      return point !== null && (this.#editor || legal.includes(point));
    });
    const place = nearest(open, at, SLACK);
    return place === null ? null : { seat: spot.seat, point: pointOf(place) ?? spot.point };
  }

  /** @param {XY | null} at */
  #touch(at) {
    if (this.#held?.at) return;
    this.#touched = this.#checkerAt(at && nearest(this.#targets, at, SLACK));
    this.#drawHand();
  }

  /** @param {XY} at */
  #drag(at) {
    const lifting = !this.#held?.at;
    const spot = lifting ? this.#touched : this.#held;
    if (!spot) return;
    this.#held = { ...spot, at };
    if (lifting) this.#draw();
    else this.#drawHand();
  }

  /** @param {XY} at */
  #drop(at) {
    const held = this.#held;
    if (!held?.at || !this.#putDown(held, this.#aim(held, at)?.point ?? null, at)) this.#putBack();
  }

  /** @param {XY} at */
  #tap(at) {
    const place = nearest(this.#targets, at, SLACK);
    const spot = this.#checkerAt(place);
    this.#touched = null;
    if (spot && this.#moving && !this.#held) {
      this.#play([...this.#moving.routes(spot.point).values()][0]);
    } else if (place) {
      this.#choose(place);
    }
    this.#drawHand();
  }

  /** Enter on a place, or a tap that moves no checker by itself. @param {Place} place */
  #choose(place) {
    const held = this.#held;
    const spot = this.#checkerAt(place);
    if (held) {
      if (!this.#putDown(held, pointAt(this.#scene, place, held.seat))) this.#putBack();
    } else if (spot) {
      this.#held = spot;
      this.#draw();
      this.#keyboard.visit(placeOf(this.#scene, this.#landings(spot)[0] ?? spot));
    } else if (this.#moving) {
      this.#chooseInMove(this.#moving, place);
    } else if (!this.#replay) {
      if (place === "dice") this.#onDice?.();
      if (place === "cube") this.#onCube?.();
    }
  }

  /** @param {Move} move @param {Place} place */
  #chooseInMove(move, place) {
    const seat = this.#scene.turn;
    const point = pointAt(this.#scene, place, seat);
    if (place === "dice" && move.whole) {
      this.#offer?.onConfirm?.(move.steps);
    } else if (place === "dice") {
      move.swapDice();
      this.#draw();
    } else if (point === OFF || (point !== null && !count(this.#checkers, { seat, point }))) {
      this.#play(move.making(point));
    }
  }

  /** @param {Place} place @param {number} die */
  #playDie(place, die) {
    const start = (this.#held ?? this.#checkerAt(place))?.point;
    const edge = this.#moving?.node.steps.find((step) => step[0] === start && step[2] === die);
    return this.#play(edge && [edge]);
  }

  /** Whether the checker could go there.
   * @param {Spot} spot @param {number | null} end @param {XY} [from] */
  #putDown({ seat, point }, end, from) {
    if (end === null || end === point) return false;
    if (!this.#editor) return this.#play(this.#moving?.routes(point).get(end), from);
    const checkers = stepped(this.#scene, this.#scene.checkers, seat, [point, end]);
    this.show({ ...this.#scene, checkers });
    this.#editor.onMove(seat, point, end);
    return true;
  }

  /** @param {Edge[] | undefined} route @param {XY} [from] */
  #play(route, from) {
    if (!route) return false;
    const before = this.#checkers;
    this.#moving?.play(route);
    this.#moved(before, from);
    return true;
  }

  /** @param {Checkers} before @param {XY} [from] */
  #moved(before, from) {
    this.#letGo();
    const how = { mover: this.#scene.turn, duration: QUICK, ...(from && { from }) };
    this.#drawing.flights.between(this.#geometry, before, this.#checkers, how);
    this.#draw();
    if (this.#move) this.#offer?.onChange?.({ steps: this.#move.steps, whole: this.#move.whole });
  }

  /** Whether a checker was in hand. */
  #putBack() {
    const held = this.#held;
    this.#letGo();
    if (held?.at) {
      const home = topOf(this.#geometry, this.#checkers, held);
      this.#drawing.flights.fly(held, held.at, home, { duration: QUICK });
    }
    this.#draw();
    if (held) this.#keyboard.visit(placeOf(this.#scene, held));
    return held !== null;
  }

  #letGo() {
    this.#held = this.#touched = null;
    this.#pointer.forget();
    if (!this.#replay) this.#drawing.flights.stop();
  }

  /** The places where Enter does something, the likeliest first. @returns {Place[]} */
  #stops() {
    const places = this.#targets.map(([place]) => place);
    const placed = (/** @type {Spot} */ spot) => placeOf(this.#scene, spot);
    if (this.#editor) return places;
    if (this.#held) return [...this.#landings(this.#held), this.#held].map(placed);
    if (this.#moving) return [...this.#movable.map(placed), "dice"];
    return places.filter(
      (place) => (place === "dice" && this.#onDice) || (place === "cube" && this.#onCube),
    );
  }

  get #movable() {
    const starts = (this.#moving?.starts ?? []).sort((a, b) => b - a);
    return starts.map((point) => ({ seat: this.#scene.turn, point }));
  }

  #draw() {
    if (this.#scene === EMPTY) return;
    const [scene, checkers, move] = [this.#shown, this.#checkers, this.#shownMove];
    this.#drawing.checkers(scene, checkers, {
      movable: this.#held ? [] : this.#movable,
      lifted: this.#held,
      arrows: checkers === this.#scene.checkers ? this.#arrows : [],
    });
    const rollable = Boolean(this.#onDice) && !this.#replay && !scene.cube?.offered;
    this.#drawing.dice(scene, move, rollable, this.#moving?.whole ?? false);
    this.#drawHand();
    this.#keyboard.update(new Map(this.#targets), this.#stops(), (place) =>
      placeLabel(scene, checkers, this.#moving, place),
    );
  }

  #drawHand() {
    const held = this.#held;
    const aim = held?.at ? this.#aim(held, held.at) : null;
    const free = aim && aim.point !== held?.point ? [aim] : [];
    const lit = this.#editor ? free : this.#landings(held ?? this.#touched);
    this.#drawing.landings(this.#shown, this.#checkers, lit, aim);
    this.#drawing.hand(
      held && { seat: held.seat, at: held.at ?? topOf(this.#geometry, this.#checkers, held) },
    );
  }
}
