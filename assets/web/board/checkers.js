/** Reads a `Checkers` string, and relates each seat's points to the places on the board. */

/** @import {Checkers, Place, Scene, Spot, Step} from "./types.js" */

export const OFF = 0;
export const BAR = 25;
const SIDE = BAR + 1;

/** Every point of both seats, in the order of a `Checkers` string. */
export const SPOTS = Array.from({ length: 2 * SIDE }, (_, index) => ({
  seat: Math.floor(index / SIDE),
  point: index % SIDE,
}));

/** @param {Checkers} checkers @param {Spot} spot */
export function isPinned(checkers, { seat, point }) {
  return checkers.charAt(seat * SIDE + point) === "p";
}

/** @param {Checkers} checkers @param {Spot} spot */
export function count(checkers, spot) {
  if (isPinned(checkers, spot)) return 1;
  return Number.parseInt(checkers.charAt(spot.seat * SIDE + spot.point), 16);
}

/** @param {Checkers} checkers @param {Spot} spot @param {string} mark */
function marked(checkers, { seat, point }, mark) {
  const index = seat * SIDE + point;
  return checkers.slice(0, index) + mark + checkers.slice(index + 1);
}

/** @param {Checkers} checkers @param {Spot} spot @param {number} more */
export function added(checkers, spot, more) {
  return marked(checkers, spot, Math.max(0, count(checkers, spot) + more).toString(16));
}

/** @param {number} point */
export function isPoint(point) {
  return point !== OFF && point !== BAR;
}

/** The other seat's name for the same point. @param {Scene} scene @param {Spot} spot */
export function opposite(scene, { seat, point }) {
  return { seat: 1 - seat, point: scene.sameWay ? ((point + 11) % 24) + 1 : BAR - point };
}

/** Whether a spot's checkers stand on a pinned one.
 * @param {Scene} scene @param {Checkers} checkers @param {Spot} spot */
export function isRaised(scene, checkers, spot) {
  return isPoint(spot.point) && isPinned(checkers, opposite(scene, spot));
}

/** @param {Scene} scene @param {Spot} spot @returns {Place} */
export function placeOf(scene, spot) {
  if (!isPoint(spot.point)) return `${spot.point === OFF ? "off" : "bar"}-${spot.seat}`;
  return String(spot.seat === scene.bottom ? spot.point : opposite(scene, spot).point);
}

/** A seat's number for a place. Either tray, and either end of the bar, stands for its own.
 * @param {Scene} scene @param {Place} place @param {number} seat */
export function pointAt(scene, place, seat) {
  if (place.startsWith("off")) return OFF;
  if (place.startsWith("bar")) return BAR;
  const point = Number(place);
  if (!point) return null;
  return seat === scene.bottom ? point : opposite(scene, { seat: scene.bottom, point }).point;
}

/** The number that is printed beside a point. @param {Scene} scene @param {Place} place */
export function printed(scene, place) {
  return pointAt(scene, place, scene.numbered ?? scene.bottom) ?? place;
}

/** The stacks at a place, the uppermost first.
 * @param {Scene} scene @param {Checkers} checkers @param {Place} place */
export function stacksAt(scene, checkers, place) {
  return SPOTS.filter((spot) => count(checkers, spot) && placeOf(scene, spot) === place).sort(
    (a, b) => Number(isPinned(checkers, a)) - Number(isPinned(checkers, b)),
  );
}

/** How the board looks partway through a play that is known to be legal.
 * @param {Scene} scene @param {Checkers} checkers @param {number} seat @param {Step} step */
export function stepped(scene, checkers, seat, [start, end]) {
  const from = { seat, point: start };
  const to = { seat, point: end };
  let after = added(added(checkers, from, -1), to, 1);
  if (isRaised(scene, after, from) && !count(after, from)) {
    after = marked(after, opposite(scene, from), "1");
  }
  const blot = opposite(scene, to);
  if (!isPoint(end) || count(after, blot) !== 1) return after;
  if (!scene.hasBar) return marked(after, blot, "p");
  return added(added(after, blot, -1), { seat: blot.seat, point: BAR }, 1);
}
