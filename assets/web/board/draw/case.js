/**
 * Draws what stays still: the case, the felt, the points and the trays.
 * Depth comes from gradients of light and shade over the theme's colours. SVG filters would be
 * worked out again on every frame of a drag.
 */

import { svg } from "../../dom.js";
import { printed } from "../checkers.js";
import { grown } from "../geometry.js";
import { chevrons, polygon, text } from "./shapes.js";

/** @import {Geometry} from "../geometry.js" */
/** @import {Box, Scene} from "../types.js" */

const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

/** @param {"linearGradient" | "radialGradient"} tag @param {string} name
 * @param {Record<string, number>} shape
 * @param {[offset: number, light: number][]} stops From -1 for black to 1 for white. */
function shading(tag, name, shape, stops) {
  const colours = stops.map(([offset, light]) =>
    svg("stop", {
      offset,
      "stop-color": light > 0 ? "#fff" : "#000",
      "stop-opacity": Math.abs(light),
    }),
  );
  return svg(tag, { id: `board-${name}`, ...shape }, ...colours);
}

export function definitions() {
  const falling = { x1: 0.25, y1: 0, x2: 0.75, y2: 1 };
  const tile = { patternUnits: "userSpaceOnUse" };
  const grain = [3, 11, 16, 29, 34, 47, 58, 63, 77, 84].map((y, nth) =>
    svg("path", {
      class: nth % 3 ? "grain" : "grain pale",
      d: `M0 ${y}q160 ${((nth * 7) % 11) - 5} 320 0t320 0`,
      "stroke-width": 1 + (nth % 4) * 0.7,
    }),
  );
  return svg(
    "defs",
    {},
    shading("linearGradient", "raised", falling, [
      [0, 0.42],
      [0.45, 0.01],
      [0.5, 0],
      [1, -0.3],
    ]),
    shading("linearGradient", "hollow", falling, [
      [0, -0.2],
      [0.55, 0],
      [0.6, 0.01],
      [1, 0.2],
    ]),
    shading("linearGradient", "varnish", falling, [
      [0, 0.12],
      [0.45, 0.01],
      [0.5, 0],
      [1, -0.2],
    ]),
    shading("radialGradient", "lamp", { r: 0.75 }, [
      [0, 0.08],
      [0.5, 0.001],
      [0.55, 0],
      [1, -0.16],
    ]),
    shading("radialGradient", "shade", {}, [
      [0.74, -0.55],
      [0.88, -0.2],
      [1, 0],
    ]),
    svg("pattern", { id: "board-grain", ...tile, width: 640, height: 90 }, ...grain),
    svg(
      "pattern",
      { id: "board-weave", ...tile, width: 7, height: 7 },
      svg("path", { class: "weave", d: "M0 0l7 7M7 0l-7 7" }),
    ),
  );
}

/** @param {Box} box @param {string} classes @param {number} [rx] */
const rect = (box, classes, rx = 0) => svg("rect", { class: classes, ...box, rx });

/** The shade that a wall throws into a hollow, and the light on its lip.
 * @param {Box} box @param {number} rx */
function walls(box, rx) {
  const shades = [4, 9, 15, 22].map((width) =>
    svg("rect", { class: "wall", ...grown(box, -width / 2), rx, "stroke-width": width }),
  );
  return [...shades, rect(grown(box, 3), "lip", rx + 3), rect(box, "joint", rx)];
}

/** @param {Geometry} geometry */
export function drawCase(geometry) {
  const { whole, halves } = geometry;
  return [
    ...["wood", "wood-grain", "varnish"].map((layer) => rect(whole, layer, 26)),
    rect(grown(whole, -2), "case-edge", 24),
    rect(geometry.seam, "seam"),
    ...geometry.hinges.flatMap((box) => [rect(box, "hinge", 5), rect(box, "raised", 5)]),
    rect(geometry.seam, "seam"),
    ...halves.map((half) => rect(half, "felt")),
    ...POINTS.map((n) => polygon(geometry.triangle(n), n % 2 ? "point odd" : "point even")),
    ...halves.flatMap((half) => [rect(half, "cloth"), rect(half, "lamp"), ...walls(half, 2)]),
    ...[0, 1].flatMap((seat) => {
      const tray = geometry.tray(seat);
      return [rect(tray, "well", 8), ...walls(tray, 8)];
    }),
    ...geometry.corners.map(({ seat, way }) => chevrons(seat, ...way)),
  ];
}

/** @param {Geometry} geometry @param {Scene} scene */
export function drawNumbers(geometry, scene) {
  return POINTS.map((n) => text(printed(scene, String(n)), "number", geometry.number(n)));
}
