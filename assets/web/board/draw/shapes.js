/** The shapes that the board is made of. Their colours are all in board.css. */

import { svg } from "../../dom.js";

/** @import {XY} from "../types.js" */

/** @param {Element} element @param {Record<string, string | number>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** A group drawn about a position. @param {XY} position @param {string} classes
 * @param {...Node} children */
export function group({ x, y }, classes, ...children) {
  return svg("g", { class: classes, transform: `translate(${x} ${y})` }, ...children);
}

/** Centred lettering. @param {string | number} words @param {string} classes @param {XY} [at] */
export function text(words, classes, at = { x: 0, y: 0 }) {
  return svg("text", { class: classes, ...at, dy: "0.35em" }, String(words));
}

/** @param {XY[]} corners @param {string} classes */
export function polygon(corners, classes) {
  return svg("polygon", {
    class: classes,
    points: corners.map(({ x, y }) => `${x},${y}`).join(" "),
  });
}

/** A rounded square about the origin. @param {number} side @param {string} classes
 * @param {number} [lower] */
export function square(side, classes, lower = 0) {
  const corner = -side / 2;
  const box = { x: corner, y: corner + lower, width: side, height: side };
  return svg("rect", { class: classes, ...box, rx: side / 5 });
}

/** A sign in a seat's colour. @param {number} seat @param {XY} at @param {XY} towards */
export function chevrons(seat, at, towards) {
  const angle = (Math.atan2(towards.y - at.y, towards.x - at.x) * 180) / Math.PI;
  const d = "M-22-20l20 20-20 20M2-20l20 20-20 20";
  const strokes = ["under", "over"].map((layer) =>
    svg("path", { class: layer, d, transform: `rotate(${angle})` }),
  );
  return group(at, `chevrons seat-${seat}`, ...strokes);
}
