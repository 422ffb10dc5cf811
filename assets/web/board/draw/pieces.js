/** Draws the checkers, and the lights on legal landings. */

import { svg } from "../../dom.js";
import { BAR, count, isPinned, isRaised, OFF, placeOf, SPOTS } from "../checkers.js";
import { CHECKER } from "../geometry.js";
import { chevrons, group, polygon, text } from "./shapes.js";

/** @import {Geometry} from "../geometry.js" */
/** @import {Checkers, Spot, XY} from "../types.js" */

const RADIUS = CHECKER / 2;
/** @param {number} r @param {string} classes */
const disc = (r, classes) => svg("circle", { class: classes, r });

/** @param {number} seat @param {XY} position @param {...Node} marks */
export function checker(seat, position, ...marks) {
  return group(
    position,
    `checker seat-${seat}`,
    svg("circle", { class: "shade", r: RADIUS + 8, cx: 2, cy: 5 }),
    disc(RADIUS - 1.5, "face"),
    disc(RADIUS - 2.5, "raised"),
    disc(RADIUS - 14, "dish"),
    disc(RADIUS - 14, "hollow"),
    ...marks,
  );
}

function padlock() {
  return [
    disc(RADIUS - 4, "pinned"),
    svg("path", { class: "shackle", d: "M-11-4v-9a11 11 0 0 1 22 0v9" }),
    svg("rect", { class: "ink", x: -19, y: -6, width: 38, height: 29, rx: 5 }),
    svg("path", { class: "keyhole", d: "M0 5v7" }),
  ];
}

/** Where a stack's top checker is, or with `more` of 1 where the next would go.
 * @param {Geometry} geometry @param {Checkers} checkers @param {Spot} spot */
export function topOf(geometry, checkers, spot, more = 0) {
  const under = Number(isRaised(geometry.scene, checkers, spot));
  const height = Math.max(1, under + count(checkers, spot) + more);
  return geometry.checker(spot, height - 1, height);
}

/** @param {Geometry} geometry @param {number} seat @param {number} off */
function tray(geometry, seat, off) {
  const slabs = Array.from({ length: off }, (_, nth) => geometry.slab(seat, nth)).flatMap((box) =>
    ["face", "raised"].map((layer) => svg("rect", { class: layer, ...box, rx: 6 })),
  );
  if (!off) return [chevrons(seat, ...geometry.wayOut(seat))];
  return [
    svg("g", { class: `slabs seat-${seat}` }, ...slabs),
    text(off, "off-count", geometry.trayCount(seat, off)),
  ];
}

/** @param {Geometry} geometry @param {Checkers} checkers @param {Spot} spot @param {boolean} movable */
function stack(geometry, checkers, spot, movable) {
  const total = count(checkers, spot);
  if (spot.point === OFF) return tray(geometry, spot.seat, total);
  const under = Number(isRaised(geometry.scene, checkers, spot));
  const shown = Math.min(total, geometry.capacity(spot.point) - under);
  return Array.from({ length: shown }, (_, nth) => {
    /** @type {Node[]} */
    const marks = isPinned(checkers, spot) ? padlock() : [];
    if (nth === shown - 1 && movable) marks.push(disc(RADIUS - 5, "movable"));
    if (nth === shown - 1 && shown < total) marks.push(text(total, "count"));
    return checker(spot.seat, geometry.checker(spot, under + nth, under + total), ...marks);
  });
}

/** @param {Geometry} geometry @param {Checkers} checkers @param {Spot[]} movable */
export function drawCheckers(geometry, checkers, movable) {
  // A pinned checker goes last, so that a crowded stack never covers its padlock.
  return SPOTS.filter((spot) => spot.point === OFF || count(checkers, spot))
    .sort((a, b) => Number(isPinned(checkers, a)) - Number(isPinned(checkers, b)))
    .map((spot) => {
      const moves = movable.some(({ seat, point }) => seat === spot.seat && point === spot.point);
      const place = placeOf(geometry.scene, spot);
      return svg("g", { "data-stack": place }, ...stack(geometry, checkers, spot, moves));
    });
}

/** The glow on a landing, which goes under the checkers.
 * @param {Geometry} geometry @param {Spot} spot */
export function drawGlow(geometry, spot) {
  if (spot.point === OFF || spot.point === BAR) return [];
  return [polygon(geometry.triangle(Number(placeOf(geometry.scene, spot))), "glow")];
}

/** Marks where a checker would come to rest.
 * @param {Geometry} geometry @param {Checkers} checkers @param {Spot} spot @param {boolean} aimedAt */
export function drawLanding(geometry, checkers, spot, aimedAt) {
  const marks = ["under", "over"].map((layer) =>
    spot.point === OFF
      ? svg("rect", { class: layer, ...geometry.tray(spot.seat), rx: 8 })
      : group(topOf(geometry, checkers, spot, 1), layer, disc(RADIUS - 5, "")),
  );
  const place = placeOf(geometry.scene, spot);
  return svg(
    "g",
    { class: aimedAt ? "landing aimed" : "landing", "data-landing": place },
    ...marks,
  );
}
