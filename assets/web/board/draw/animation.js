/** Flies checkers between positions. The position itself never waits for them. */

import { added, count, SPOTS } from "../checkers.js";
import { checker, topOf } from "./pieces.js";

/** @import {Geometry} from "../geometry.js" */
/** @import {Checkers, Spot, XY} from "../types.js" */

/** Milliseconds for the player's own step, and for one that they watch. */
export const QUICK = 170;
export const WATCHED = 380;

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {XY} position @param {number} scale */
const pose = ({ x, y }, scale) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });

/** Each checker of a seat that `checkers` has and `other` lacks, and where it lies.
 * @param {Geometry} geometry @param {Checkers} checkers @param {Checkers} other @param {number} seat */
function surplus(geometry, checkers, other, seat) {
  return SPOTS.filter((spot) => spot.seat === seat).flatMap((spot) => {
    const length = Math.max(0, count(checkers, spot) - count(other, spot));
    return Array.from({ length }, (_, nth) => ({
      spot,
      at: topOf(geometry, checkers, spot, -nth),
    }));
  });
}

export class Flights {
  #layer;
  #onLanding;
  /** Each flight, and where it ends. @type {Map<Animation, {spot: Spot, piece: Element}>} */
  #flying = new Map();

  /** @param {Element} layer @param {() => void} onLanding */
  constructor(layer, onLanding) {
    this.#layer = layer;
    this.#onLanding = onLanding;
  }

  /** A position without the checkers that are still on their way to it. @param {Checkers} checkers */
  landed(checkers) {
    return [...this.#flying.values()].reduce((left, { spot }) => added(left, spot, -1), checkers);
  }

  /**
   * Flies the mover's checkers, and then any that they hit. Resolves when all have landed or
   * been stopped.
   * @param {Geometry} geometry @param {Checkers} before @param {Checkers} after
   * @param {{mover: number, duration: number, from?: XY}} how `from` is where one was let go.
   */
  between(geometry, before, after, { mover, duration, from }) {
    this.stop();
    const flights = [1 - mover, mover].flatMap((seat) => {
      const starts = surplus(geometry, before, after, seat);
      return surplus(geometry, after, before, seat).map(({ spot, at }, nth) => {
        const start = starts[nth]?.at ?? at;
        return seat === mover
          ? this.fly(spot, from ?? start, at, { duration: from ? duration / 2 : duration })
          : this.fly(spot, start, at, { duration, delay: from ? 0 : duration * 0.8 });
      });
    });
    return Promise.all(flights);
  }

  /** @param {Spot} spot @param {XY} from @param {XY} to
   * @param {{duration: number, delay?: number}} timing @returns {Promise<unknown>} */
  fly(spot, from, to, timing) {
    if (reducedMotion()) return Promise.resolve();
    const piece = checker(spot.seat, to);
    this.#layer.append(piece);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const poses = [pose(from, 1), pose(halfway, 1.16), pose(to, 1)];
    const flight = piece.animate(poses, { ...timing, easing: "ease-in-out", fill: "backwards" });
    this.#flying.set(flight, { spot, piece });
    return flight.finished.then(
      () => {
        piece.remove();
        if (this.#flying.delete(flight)) this.#onLanding();
      },
      () => {},
    );
  }

  stop() {
    for (const [flight, { piece }] of this.#flying) {
      flight.cancel();
      piece.remove();
    }
    this.#flying.clear();
  }
}

/** Rolls newly thrown dice into place. @param {Element} layer */
export function tumble(layer) {
  if (reducedMotion()) return;
  layer.querySelectorAll(".tumbler").forEach((die, nth) => {
    const thrown = { transform: `rotate(${nth % 2 ? 140 : -110}deg) scale(0.4)`, opacity: 0 };
    die.animate([thrown, {}], { duration: 280, easing: "ease-out" });
  });
}
