/** The board's SVG: its layers, fitted to the element that holds it. */

import { svg } from "../dom.js";
import { Flights, tumble } from "./animation.js";
import { drawArrows } from "./arrows.js";
import { definitions, drawCase } from "./case.js";
import { added, count } from "./checkers.js";
import { Geometry } from "./geometry.js";
import { boardLabel } from "./labels.js";
import * as pieces from "./pieces.js";
import { setAttributes } from "./shapes.js";

/** @import {Move} from "./move.js" */
/** @import {Arrows, Checkers, Scene, Spot, XY} from "./types.js" */

const sheet = document.createElement("link");
sheet.rel = "stylesheet";
sheet.href = new URL("board.css", import.meta.url).href;
document.head.append(sheet);

export class Drawing {
  #case = svg("g");
  #glows = svg("g");
  #checkers = svg("g");
  #landings = svg("g");
  #arrows = svg("g");
  #dice = svg("g");
  #air = svg("g");
  #hand = svg("g", { class: "in-hand" });
  buttons = svg("g");
  #element;
  #mirrored;
  #fitted = "";
  #thrown = "";
  #diceShown = "";
  /** @type {Geometry | null} */
  geometry = null;

  /** @param {HTMLElement} element @param {boolean} mirrored @param {() => void} onLanding */
  constructor(element, mirrored, onLanding) {
    this.#element = element;
    this.#mirrored = mirrored;
    this.flights = new Flights(this.#air, onLanding);
    const layers = [this.#case, this.#glows, this.#checkers, this.#landings, this.#arrows];
    const picture = svg(
      "g",
      { "aria-hidden": "true" },
      ...layers,
      this.#dice,
      this.#air,
      this.#hand,
    );
    // It has no size until board.css arrives, so that it never shows unpainted.
    const attributes = { class: "board-svg", width: 0, height: 0, role: "group" };
    this.root = svg("svg", attributes, definitions(), picture, this.buttons);
    this.root.setAttribute("aria-label", boardLabel());
    element.classList.add("holds-board");
    element.append(this.root);
  }

  /** Draws the case afresh if the room, the game or the seat has changed. @param {Scene} scene */
  fit(scene) {
    const room = { width: this.#element.clientWidth, height: this.#element.clientHeight };
    const fitted = JSON.stringify([room, scene.sameWay, scene.hasBar, scene.bottom]);
    if (this.geometry && fitted === this.#fitted) return this.geometry;
    this.#fitted = fitted;
    this.#diceShown = "";
    this.geometry = new Geometry(scene, this.#mirrored, room);
    const { width, height } = this.geometry.whole;
    setAttributes(this.root, { viewBox: `0 0 ${width} ${height}` });
    this.#case.replaceChildren(...drawCase(this.geometry));
    this.flights.stop();
    return this.geometry;
  }

  /**
   * @param {Scene} scene @param {Checkers} checkers
   * @param {{movable: Spot[], lifted: Spot | null, arrows: readonly Arrows[]}} marks
   */
  checkers(scene, checkers, { movable, lifted, arrows }) {
    const geometry = this.fit(scene);
    const landed = this.flights.landed(checkers);
    const resting = lifted ? added(landed, lifted, -1) : landed;
    const ringed = movable.filter((spot) => count(resting, spot) === count(checkers, spot));
    this.#checkers.replaceChildren(...pieces.drawCheckers(geometry, resting, ringed));
    this.#arrows.replaceChildren(...drawArrows(geometry, scene.checkers, arrows));
  }

  /** @param {Scene} scene @param {Checkers} checkers @param {Spot[]} spots @param {Spot | null} aim */
  landings(scene, checkers, spots, aim) {
    const geometry = this.fit(scene);
    this.#glows.replaceChildren(...spots.map((spot) => pieces.drawGlow(geometry, spot)));
    this.#landings.replaceChildren(
      ...spots.map((spot) =>
        pieces.drawLanding(geometry, checkers, spot, spot.point === aim?.point),
      ),
    );
  }

  /** The dice and the cube, left alone while unchanged so that a roll finishes tumbling.
   * @param {Scene} scene @param {Move | null} move @param {boolean} rollable
   * @param {boolean} confirmable */
  dice(scene, move, rollable, confirmable) {
    const geometry = this.fit(scene);
    const thrown = JSON.stringify([scene.turn, scene.dice]);
    const lying = scene.dice && pieces.laidOut(scene.dice, move);
    const shown = JSON.stringify([scene.turn, lying, scene.cube, rollable, confirmable]);
    if (shown === this.#diceShown) return;
    const dice = pieces.drawDice(geometry, scene, move, rollable);
    if (confirmable) dice.push(pieces.drawTick(geometry, scene.turn));
    this.#dice.replaceChildren(...dice, ...pieces.drawCube(geometry, scene));
    if (scene.dice && this.#thrown && thrown !== this.#thrown) tumble(this.#dice);
    this.#thrown = thrown;
    this.#diceShown = shown;
  }

  /** The checker that has been picked up. @param {{seat: number, at: XY} | null} held */
  hand(held) {
    this.#hand.replaceChildren(...(held ? [pieces.checker(held.seat, { x: 0, y: 0 })] : []));
    if (held)
      this.#hand.setAttribute("transform", `translate(${held.at.x} ${held.at.y}) scale(1.2)`);
  }
}
