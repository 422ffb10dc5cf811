/** Draws the dice and the cube. */

import { svg } from "../../dom.js";
import { CUBE, DIE } from "../geometry.js";
import { group, square, text } from "./shapes.js";

/** @import {Geometry} from "../geometry.js" */
/** @import {Scene} from "../types.js" */

/** Each face's spots, as cells of a three-by-three grid. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];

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

/**
 * @param {Geometry} geometry @param {number} seat
 * @param {{value: number, spent: boolean}[]} lying A value of 0 is a die not yet rolled.
 * @param {boolean} confirmable Adds a tick, to say that a tap now ends the turn.
 */
export function drawDice(geometry, seat, lying, confirmable) {
  const place = (/** @type {number} */ nth) =>
    geometry.die(seat, nth, lying.length + Number(confirmable));
  const dice = lying.map(({ value, spent }, nth) => {
    const marks = value ? spots(value) : [text("?", "count")];
    const die = svg("g", { class: "tumbler" }, ...block(DIE), ...marks);
    return group(place(nth), `die seat-${seat}${spent ? " spent" : ""}`, die);
  });
  if (!confirmable) return dice;
  const tick = [svg("circle", { r: DIE / 2 - 4 }), svg("path", { d: "M-22 2l15 15 29-33" })];
  return [...dice, group(place(lying.length), "tick", ...tick)];
}
