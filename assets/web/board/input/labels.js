/** What a screen reader calls each place. */

import { tr } from "../../words.js";
import { count, isPinned, placeOf, printed, stacksAt } from "../checkers.js";
import { laidOut } from "../move.js";

/** @import {Move} from "../move.js" */
/** @import {State} from "../state.js" */
/** @import {Checkers, Place, Scene} from "../types.js" */

/** @param {number} seat */
const colour = (seat) => (seat ? tr("Black") : tr("White"));

export function boardLabel() {
  return tr(
    "Board. Arrow keys choose a checker, Enter picks it up and puts it down, and Backspace undoes.",
  );
}

/** @param {Scene} scene @param {Move | null} move */
function diceLabel({ dice, turn }, move) {
  if (!dice) return tr("{player} to roll.", { player: colour(turn) });
  if (move?.whole) return tr("Confirm the move");
  const left = laidOut(dice, move).filter(({ spent }) => !spent);
  const roll = left.map(({ value }) => value).join("-");
  return tr("{player} to move {roll}.", { player: colour(turn), roll });
}

/** @param {Scene} scene */
function cubeLabel({ cube, turn }) {
  if (!cube) return "";
  if (cube.offered) {
    return tr("{other} doubles to {cube}; {player} to take or drop.", {
      other: colour(turn),
      cube: 2 * cube.value,
      player: colour(1 - turn),
    });
  }
  if (cube.owner === null) return tr("Cube at {cube}, centred.", { cube: cube.value });
  return tr("Cube at {cube}, owned by {player}.", { cube: cube.value, player: colour(cube.owner) });
}

/** @param {Scene} scene @param {Checkers} checkers @param {Place} place */
function stackLabel(scene, checkers, place) {
  const [top, under] = stacksAt(scene, checkers, place);
  const [point = "", owner] = place.split("-");
  const player = colour(top?.seat ?? Number(owner));
  const values = { point: printed(scene, place), player, checkers: top ? count(checkers, top) : 0 };
  if (point === "bar") return tr("Bar: {player} has {checkers}.", values);
  if (point === "off") return tr("Borne off: {player} has {checkers}.", values);
  if (!top) return tr("Point {point}: empty.", values);
  if (under && isPinned(checkers, under)) {
    return tr("Point {point}: {player} has {checkers}, on a pinned checker.", values);
  }
  return tr("Point {point}: {player} has {checkers}.", values);
}

/** @param {State} state @param {Place} place */
export function placeLabel(state, place) {
  const { shown, checkers, moving, held } = state;
  if (place === "dice") return diceLabel(shown, moving);
  if (place === "cube") return cubeLabel(shown);
  const label = stackLabel(shown, checkers, place);
  if (held && placeOf(shown, held) === place) return `${label} ${tr("A checker is picked up.")}`;
  const lands = state.landings(held).some((spot) => placeOf(shown, spot) === place);
  return lands ? `${label} ${tr("The checker can land here.")}` : label;
}
