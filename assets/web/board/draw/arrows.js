/** Draws plays as arrows: solid for the best, dashed for the one played. */

import { svg } from "../../dom.js";
import { count, isPoint, OFF, opposite, placeOf, stepped } from "../checkers.js";
import { centre, nearest } from "../geometry.js";
import { topOf } from "./pieces.js";
import { group, polygon, text } from "./shapes.js";

/** @import {Geometry} from "../geometry.js" */
/** @import {Arrows, Checkers, XY} from "../types.js" */
/** @typedef {{name: string, from: XY, to: XY, checkers: number, hit: boolean}} Route */

const HEAD = { length: 46, reach: 25 };

/** A play's steps in turn, a repeated one given once.
 * @param {Geometry} geometry @param {Checkers} start @param {Arrows} play */
function routes(geometry, start, { seat, steps }) {
  const { scene } = geometry;
  /** @type {Map<string, Route>} */
  const found = new Map();
  let checkers = start;
  for (const step of steps) {
    const source = { seat, point: step[0] };
    const target = { seat, point: step[1] };
    const from = topOf(geometry, checkers, source);
    const hit = isPoint(target.point) && count(checkers, opposite(scene, target)) === 1;
    checkers = stepped(scene, checkers, seat, step);
    const to =
      target.point === OFF ? centre(geometry.tray(seat)) : topOf(geometry, checkers, target);
    const name = `${placeOf(scene, source)}/${placeOf(scene, target)}`;
    const route = found.get(name) ?? { name, from, to, checkers: 0, hit: hit && scene.hasBar };
    route.checkers += 1;
    found.set(name, route);
  }
  return [...found.values()];
}

/** @param {XY} from @param {XY} to @param {number} forward @param {number} [aside] @returns {XY} */
function towards(from, to, forward, aside = 0) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + x * forward - y * aside, y: from.y + y * forward + x * aside };
}

/** @param {XY} position */
function burst(position) {
  const corners = Array.from({ length: 20 }, (_, nth) => {
    const [radius, angle] = [nth % 2 ? 21 : 40, (nth * Math.PI) / 10];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return group(position, "burst", polygon(corners, ""));
}

/** Bows towards the middle of the board, and by more if played, so that neither hides the other.
 * @param {Route} route @param {Arrows["kind"]} kind @param {Geometry} geometry */
function arrow({ name, from, to, checkers }, kind, geometry) {
  const middle = centre(geometry.whole);
  const dice = geometry.lane(geometry.scene.turn);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const inwards = (to.x - from.x) * (middle.y - from.y) - (to.y - from.y) * (middle.x - from.x);
  const bow = (inwards < 0 ? -1 : 1) * (24 + length * 0.1 + (kind === "played" ? 76 : 0));
  const bend = towards(from, to, length / 2, bow);
  const neck = towards(to, bend, HEAD.length - 4);
  const barbs = [HEAD.reach, -HEAD.reach].map((aside) => towards(to, bend, HEAD.length, aside));
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
  const drawn = svg(
    "g",
    { class: `arrow ${kind}`, "data-arrow": name },
    svg("path", { class: "under", d }),
    polygon([to, ...barbs], "head"),
    svg("path", { class: "over", d }),
  );
  if (checkers > 1) {
    const pill = svg("rect", { x: -34, y: -23, width: 68, height: 46, rx: 23 });
    const along = (/** @type {number} */ share) =>
      towards(from, to, length * share, 2 * share * (1 - share) * bow);
    const shares = kind === "played" ? [0.62, 0.8, 0.15] : [0.3, 0.52, 0.72];
    const clear = (/** @type {XY} */ at) => !nearest([["dice", dice]], at, 34);
    const on = shares.map(along).find(clear) ?? along(0.5);
    drawn.append(group(on, "times", pill, text(`×${checkers}`, "")));
  }
  return drawn;
}

/** @param {Geometry} geometry @param {Checkers} checkers @param {readonly Arrows[]} plays */
export function drawArrows(geometry, checkers, plays) {
  const all = plays.flatMap((play) =>
    routes(geometry, checkers, play).map((route) => ({ route, kind: play.kind })),
  );
  return [
    ...all.filter(({ route }) => route.hit).map(({ route }) => burst(route.to)),
    ...all.map(({ route, kind }) => arrow(route, kind, geometry)),
  ];
}
