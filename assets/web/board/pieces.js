/** Draws what moves: checkers, dice, the cube, and the lights on legal landings. */

import { svg } from "../dom.js";
import { BAR, count, isPinned, isRaised, OFF, placeOf, SPOTS } from "./checkers.js";
import { CHECKER, CUBE, DIE } from "./geometry.js";
import { group, polygon, square, text } from "./shapes.js";

/** @import {Geometry} from "./geometry.js" */
/** @import {Move} from "./move.js" */
/** @import {Checkers, Scene, Spot, XY} from "./types.js" */

const RADIUS = CHECKER / 2;
/** Each face's spots, as cells of a three-by-three grid. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];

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
  return [
    svg("rect", { class: "well", ...geometry.tray(seat), rx: 8 }),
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
  return SPOTS.filter((spot) => count(checkers, spot))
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
  if (spot.point === OFF || spot.point === BAR) return svg("g");
  return polygon(geometry.triangle(Number(placeOf(geometry.scene, spot))), "glow");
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

/** A die or the cube, with a side showing below its face. @param {number} side */
function block(side) {
  return [
    square(side + 8, "cast", 9),
    square(side, "face", 5),
    square(side, "side", 5),
    square(side, "face"),
    square(side - 3, "raised"),
    square(side - 16, "flat"),
  ];
}

/** @param {number} value */
function spots(value) {
  return [...(FACES[value] ?? "")].map(Number).map((cell) => {
    const [cx, cy] = [((cell % 3) - 1) * 26, (Math.floor(cell / 3) - 1) * 26];
    return svg("circle", { class: "ink", r: 9.5, cx, cy });
  });
}

/** The dice as they lie: the first die first, and four for a double.
 * @param {readonly number[]} roll @param {Move | null} move */
export function laidOut(roll, move) {
  const values = roll[0] === roll[1] ? [...roll, ...roll] : [...roll];
  if (move && values[1] === move.firstDie) values.reverse();
  const left = move?.whole ? [] : (move?.node.left ?? values);
  return values.map((value, nth) => {
    const same = (/** @type {number} */ die) => die === value;
    return { value, spent: values.slice(nth).filter(same).length > left.filter(same).length };
  });
}

/** @param {Geometry} geometry @param {Scene} scene @param {Move | null} move
 * @param {boolean} rollable Whether to show blank dice where there are none. */
export function drawDice(geometry, { dice, turn }, move, rollable) {
  const blank = rollable ? [0, 0].map((value) => ({ value, spent: false })) : [];
  const lying = dice ? laidOut(dice, move) : blank;
  return lying.map(({ value, spent }, nth) => {
    const marks = value ? spots(value) : [text("?", "count")];
    const die = svg("g", { class: "tumbler" }, ...block(DIE), ...marks);
    const classes = `die seat-${turn}${spent ? " spent" : ""}`;
    return group(geometry.die(turn, nth, lying.length), classes, die);
  });
}

/** Says that a tap on the dice now ends the turn. @param {Geometry} geometry @param {number} seat */
export function drawTick(geometry, seat) {
  const tick = svg("path", { d: "M-20 2l14 14 26-30" });
  return group(geometry.die(seat, 0, 1), "tick", disc(42, ""), tick);
}

/** @param {Geometry} geometry @param {Scene} scene */
export function drawCube(geometry, scene) {
  if (!scene.cube) return [];
  const { value, offered } = scene.cube;
  const shown = String(offered ? 2 * value : value);
  const side = offered ? DIE : CUBE;
  const number = text(shown, "ink");
  number.setAttribute("font-size", String(side * Math.min(0.62, 1.25 / shown.length)));
  const halo = offered ? [square(side + 26, "halo", 2)] : [];
  return [group(geometry.cube(scene), "doubling-cube", ...halo, ...block(side), number)];
}
