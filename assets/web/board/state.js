/** What the board is showing, and what the player may do on it. */

import { placeOf, stacksAt } from "./checkers.js";

/** @import {Move} from "./move.js" */
/** @import {Arrows, EditListeners, MoveListeners, Place, Scene, Spot, XY} from "./types.js" */

export class State {
  /** An empty board, until one is shown. @type {Scene} */
  scene = {
    game: "",
    sameWay: false,
    hasBar: true,
    checkers: "0".repeat(52),
    bottom: 0,
    turn: 0,
    dice: null,
    cube: null,
  };
  /** What an animation is showing in the scene's place. @type {Scene | null} */
  replay = null;
  /** @type {Move | null} */
  move = null;
  /** Null once the move's offer is withdrawn. @type {MoveListeners | null} */
  offer = null;
  /** @type {EditListeners | null} */
  editor = null;
  /** @type {readonly Arrows[]} */
  arrows = [];
  /** The checker picked up, and where it is while dragged. @type {(Spot & {at?: XY}) | null} */
  held = null;
  /** Where the dragged checker would land. @type {Spot | null} */
  aim = null;
  /** The checker under a mouse or a finger, whose landings are lit. @type {Spot | null} */
  touched = null;
  /** @type {(() => void) | null} */
  onDice = null;
  /** @type {(() => void) | null} */
  onCube = null;

  get shown() {
    return this.replay ?? this.scene;
  }

  /** The move whose position is on the board. */
  get shownMove() {
    return this.replay || this.editor ? null : this.move;
  }

  /** The move that the player can go on with. */
  get moving() {
    return this.offer && this.shownMove;
  }

  get checkers() {
    return this.shownMove?.node.checkers ?? this.shown.checkers;
  }

  /** The checkers that can move, the rearmost first. @returns {Spot[]} */
  get movable() {
    const starts = (this.moving?.starts ?? []).sort((a, b) => b - a);
    return starts.map((point) => ({ seat: this.scene.turn, point }));
  }

  /** The checker that can be picked up at a place. @param {Place | null} place */
  checkerAt(place) {
    const [top] = place && !this.replay ? stacksAt(this.scene, this.checkers, place) : [];
    if (!top) return null;
    const moves = top.seat === this.scene.turn && this.moving?.starts.includes(top.point);
    return this.editor || moves ? top : null;
  }

  /** Where a checker can legally go. @param {Spot | null} spot @returns {Spot[]} */
  landings(spot) {
    if (!spot || !this.moving) return [];
    return [...this.moving.routes(spot.point).keys()].map((point) => ({ seat: spot.seat, point }));
  }

  /** Those of `places` where Enter does something, the likeliest first. @param {Place[]} places */
  stops(places) {
    const placed = (/** @type {Spot} */ spot) => placeOf(this.scene, spot);
    if (this.editor) return places;
    if (this.held) return [...this.landings(this.held), this.held].map(placed);
    if (this.moving) return [...this.movable.map(placed), "dice"];
    return places.filter(
      (place) => (place === "dice" && this.onDice) || (place === "cube" && this.onCube),
    );
  }
}
