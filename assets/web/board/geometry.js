/**
 * Where everything is, in units of which a checker is 92 across.
 *
 * Places are worked out for a board that lies on its side with the near home at bottom right:
 * `along` runs to the right and `across` downwards. `box` and `at` then mirror it, or turn it
 * upright with the near tray under the thumb, so that lettering and shadows never turn with it.
 */

import { BAR, OFF, placeOf } from "./checkers.js";

/** @import {Box, Place, Scene, Spot, XY} from "./types.js" */

export const CHECKER = 92;
export const DIE = 104;
export const CUBE = 84;
const EDGE = 20;
const RAIL = 124;
const NUMBERS = 50;
const LANE = 124;
const PITCH = { least: 98, most: 128 };
const BREADTH = { least: 940, most: 1420 };
const STACK = 5;
/** The gain in size that turns the board upright, and the loss that lays it down again. They are
 * apart so that a panel growing beside the board does not turn it in the middle of a game. */
const TURNING = { up: 1.12, down: 0.88 };

/** @param {number} value @param {{least: number, most: number}} limits */
const clamp = (value, { least, most }) => Math.max(least, Math.min(most, value));

/** @param {Box} box @returns {XY} */
export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Box} box @param {number} by @returns {Box} */
export const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export class Geometry {
  /** @param {Scene} scene @param {boolean} mirrored @param {{width: number, height: number}} room
   * @param {boolean} wasTurned */
  constructor(scene, mirrored, { width, height }, wasTurned) {
    this.scene = scene;
    this.mirrored = mirrored;
    // The cube stands on the bar, so a game that has a cube keeps the bar's width.
    this.barWidth = scene.hasBar || scene.cube ? 104 : 28;
    this.margin = scene.sameWay ? RAIL : EDGE;
    const fixed = this.margin + this.barWidth + RAIL;
    const shortest = fixed + 12 * PITCH.least;
    const lying = Math.min(width / shortest, height / BREADTH.least);
    const upright = Math.min(height / shortest, width / BREADTH.least);
    this.turned = upright > lying * (wasTurned ? TURNING.down : TURNING.up);
    const aspect = (this.turned ? height / width : width / height) || 1.3;
    this.breadth = clamp(shortest / aspect, BREADTH);
    this.pitch = clamp((this.breadth * aspect - fixed) / 12, PITCH);
    this.length = fixed + 12 * this.pitch;
    this.barStart = this.margin + 6 * this.pitch;
    /** From the foot of a point to the middle of the board. */
    this.depth = this.breadth / 2 - NUMBERS;
    /** The part of that which a stack may fill. */
    this.reach = this.depth - LANE / 2;
    this.whole = this.box(0, 0, this.length, this.breadth);
    /** Equal for geometries that put everything in the same places. */
    this.key = [
      width,
      height,
      this.turned,
      scene.sameWay,
      scene.hasBar,
      this.barWidth,
      scene.bottom,
    ].join();
  }

  /** @param {number} along @param {number} across @returns {XY} */
  at(along, across) {
    if (this.turned) return { x: this.mirrored ? across : this.breadth - across, y: along };
    return { x: this.mirrored ? this.length - along : along, y: across };
  }

  /** @param {number} along @param {number} across @param {number} long @param {number} broad
   * @returns {Box} */
  box(along, across, long, broad) {
    const a = this.at(along, across);
    const b = this.at(along + long, across + broad);
    const [width, height] = this.turned ? [broad, long] : [long, broad];
    return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
  }

  /** How far across something is that lies `inwards` from the feet of one side's points.
   * @param {boolean} near @param {number} inwards */
  #across(near, inwards) {
    return near ? this.breadth - NUMBERS - inwards : NUMBERS + inwards;
  }

  /** A box about `along`, between two distances from the feet of one side's points.
   * @param {number} along @param {number} long @param {boolean} near
   * @param {number} from @param {number} to */
  #strip(along, long, near, from, to) {
    return this.box(along - long / 2, this.#across(near, near ? to : from), long, to - from);
  }

  /** The middle of a point, by its printed number. @param {number} number */
  #along(number) {
    const column = number <= 12 ? 12 - number : number - 13;
    return this.margin + (column + 0.5) * this.pitch + (column < 6 ? 0 : this.barWidth);
  }

  /** @param {number} number @param {number} inwards @param {number} [aside] */
  #onPoint(number, inwards, aside = 0) {
    return this.at(this.#along(number) + aside, this.#across(number <= 12, inwards));
  }

  get #barAlong() {
    return this.barStart + this.barWidth / 2;
  }

  /** @param {number} seat */
  #trayAlong(seat) {
    return this.scene.sameWay && seat !== this.scene.bottom ? RAIL / 2 : this.length - RAIL / 2;
  }

  get halves() {
    const starts = [this.margin, this.barStart + this.barWidth];
    return starts.map((along) => this.box(along, NUMBERS, 6 * this.pitch, 2 * this.depth));
  }

  /** The line on which the case folds. */
  get seam() {
    return this.box(this.#barAlong - 1.5, 0, 3, this.breadth);
  }

  get hinges() {
    const long = Math.min(44, this.barWidth);
    return [true, false].map((near) => this.#strip(this.#barAlong, long, near, -40, -6));
  }

  /** @param {number} number */
  triangle(number) {
    const half = this.pitch / 2 - 2;
    const tip = this.#onPoint(number, this.reach - 4);
    return [this.#onPoint(number, 0, -half), tip, this.#onPoint(number, 0, half)];
  }

  /** @param {number} number */
  number(number) {
    return this.#onPoint(number, 1 - NUMBERS / 2);
  }

  /** @param {number} seat */
  tray(seat) {
    const near = seat === this.scene.bottom;
    return this.#strip(this.#trayAlong(seat), CHECKER + 6, near, 0, this.reach + 10);
  }

  get #slab() {
    return Math.min(26, (this.reach - 50) / 15);
  }

  /** A checker on its edge in a tray. @param {number} seat @param {number} nth */
  slab(seat, nth) {
    const from = 5 + nth * this.#slab;
    const near = seat === this.scene.bottom;
    return this.#strip(this.#trayAlong(seat), CHECKER - 6, near, from, from + this.#slab - 1.5);
  }

  /** Where a tray's count goes, past its last checker. @param {number} seat @param {number} off */
  trayCount(seat, off) {
    const inwards = 33 + off * this.#slab;
    return this.at(this.#trayAlong(seat), this.#across(seat === this.scene.bottom, inwards));
  }

  /** Where a seat's way ends: the middle of its tray, and a step further the way that it moves.
   * @param {number} seat @returns {[XY, XY]} */
  wayOut(seat) {
    const along = this.#trayAlong(seat);
    const across = this.#across(seat === this.scene.bottom, this.reach / 2);
    return [this.at(along, across), this.at(along + (along < RAIL ? -1 : 1), across)];
  }

  /** Where each seat turns from its 13 to its 12, in the games where both go the same way. */
  get corners() {
    return (this.scene.sameWay ? [0, 1] : []).map((seat) => {
      const along = this.#trayAlong(1 - seat);
      const at = (/** @type {number} */ inwards) =>
        this.at(along, this.#across(seat === this.scene.bottom, inwards));
      return { seat, way: /** @type {const} */ ([at(this.reach / 2), at(0)]) };
    });
  }

  /** How many checkers are drawn on a point or the bar; a taller stack carries its count.
   * @param {number} point */
  capacity(point) {
    if (point === BAR) return Math.max(2, Math.floor((this.depth - 150) / CHECKER));
    return Math.max(STACK, Math.floor(this.reach / CHECKER));
  }

  /** The middle of the nth checker in a stack of `height`, which closes up if it must.
   * @param {Spot} spot @param {number} nth @param {number} height @returns {XY} */
  checker(spot, nth, height) {
    if (spot.point === OFF) return centre(this.slab(spot.seat, nth));
    const last = Math.min(height, this.capacity(spot.point)) - 1;
    const index = Math.min(nth, last);
    if (spot.point === BAR) {
      // Checkers wait beside the home board that they must enter.
      const inwards = this.depth - 100 - index * CHECKER;
      return this.at(this.#barAlong, this.#across(spot.seat !== this.scene.bottom, inwards));
    }
    const gap = Math.min(CHECKER, (this.reach - CHECKER) / Math.max(1, last));
    return this.#onPoint(Number(placeOf(this.scene, spot)), CHECKER / 2 + 2 + index * gap);
  }

  /** The gap between the points on a seat's right. @param {number} seat */
  lane(seat) {
    const along = seat === this.scene.bottom ? this.barStart + this.barWidth : this.margin;
    return this.box(along, (this.breadth - LANE) / 2, 6 * this.pitch, LANE);
  }

  /** Dice read from the left, or from the top.
   * @param {number} seat @param {number} nth @param {number} of @returns {XY} */
  die(seat, nth, of) {
    const { x, y } = centre(this.lane(seat));
    const shift = (nth - (of - 1) / 2) * (DIE + 14);
    return this.turned ? { x, y: y + shift } : { x: x + shift, y };
  }

  /** At its owner's end of the bar, halfway while nobody owns it, and in the lane when
   * it is offered. @param {Scene} scene @returns {XY} */
  cube({ cube, turn, bottom }) {
    if (cube?.offered) return centre(this.lane(turn));
    const owner = cube?.owner ?? null;
    const inwards = owner === null ? this.depth : CUBE / 2 + 4;
    return this.at(this.#barAlong, this.#across(owner === bottom, inwards));
  }

  /** What answers to a touch. Where two overlap, the later one does. @param {Scene} scene */
  targets(scene) {
    /** @type {Map<Place, Box>} */
    const found = new Map();
    for (let number = 1; number <= 24; number++) {
      const box = this.#strip(this.#along(number), this.pitch, number <= 12, -NUMBERS, this.reach);
      found.set(String(number), box);
    }
    for (const seat of [0, 1]) {
      const near = seat === scene.bottom;
      const bar = this.#strip(this.#barAlong, this.barWidth, !near, 0, this.depth);
      if (scene.hasBar) found.set(`bar-${seat}`, bar);
      found.set(
        `off-${seat}`,
        this.#strip(this.#trayAlong(seat), RAIL, near, -NUMBERS, this.depth),
      );
    }
    found.set("dice", this.lane(scene.turn));
    if (scene.cube) found.set("cube", grown({ ...this.cube(scene), width: 0, height: 0 }, 54));
    return found;
  }
}

/** The target at or nearest to a position, if one is within `slack` of it.
 * @param {Iterable<[Place, Box]>} targets @param {XY} position @param {number} slack */
export function nearest(targets, { x, y }, slack) {
  let found = null;
  let least = slack;
  for (const [place, box] of targets) {
    const distance = Math.hypot(
      Math.max(box.x - x, 0, x - box.x - box.width),
      Math.max(box.y - y, 0, y - box.y - box.height),
    );
    if (distance <= least) [found, least] = [place, distance];
  }
  return found;
}
