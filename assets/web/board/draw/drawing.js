/** The board's SVG: its layers, fitted to the element that holds it. */

import { svg } from "../../dom.js";
import { added, count } from "../checkers.js";
import { Geometry } from "../geometry.js";
import { laidOut } from "../move.js";
import { Flights, tumble } from "./animation.js";
import { drawArrows } from "./arrows.js";
import { definitions, drawCase, drawNumbers } from "./case.js";
import { drawCube, drawDice } from "./dice.js";
import { checker, drawCheckers, drawGlow, drawLanding, topOf } from "./pieces.js";

/** @import {State} from "../state.js" */

/** A group that is drawn again only when what it shows has changed. */
class Layer {
  group = svg("g");
  #shows = "";

  /** Whether it was drawn again. @param {unknown[]} shows @param {() => Node[]} draw */
  update(shows, draw) {
    const key = JSON.stringify(shows);
    if (key === this.#shows) return false;
    this.#shows = key;
    this.group.replaceChildren(...draw());
    return true;
  }
}

export class Drawing {
  #case = new Layer();
  #numbers = new Layer();
  #glows = new Layer();
  #checkers = new Layer();
  #landings = new Layer();
  #arrows = new Layer();
  #dice = new Layer();
  #air = new Layer();
  #hand = new Layer();
  buttons = svg("g");
  #element;
  #mirrored;
  #state;
  #thrown = "";
  #turned = false;

  /** @param {HTMLElement} element @param {boolean} mirrored @param {State} state */
  constructor(element, mirrored, state) {
    this.#element = element;
    this.#mirrored = mirrored;
    this.#state = state;
    this.flights = new Flights(this.#air.group, () => this.draw());
    const lying = [this.#numbers, this.#glows, this.#checkers, this.#landings, this.#arrows];
    const groups = [this.#case, ...lying, this.#dice, this.#air, this.#hand].map(
      (layer) => layer.group,
    );
    const picture = svg("g", { "aria-hidden": true }, ...groups);
    // It has no size until board.css arrives, so that it never shows unpainted.
    const attributes = { class: "board-svg", width: 0, height: 0, role: "group" };
    this.root = svg("svg", attributes, definitions(), picture, this.buttons);
    this.#hand.group.classList.add("in-hand");
    element.classList.add("holds-board");
    element.append(this.root);
  }

  get geometry() {
    const room = { width: this.#element.clientWidth, height: this.#element.clientHeight };
    const geometry = new Geometry(this.#state.shown, this.#mirrored, room, this.#turned);
    this.#turned = geometry.turned;
    return geometry;
  }

  draw() {
    const { geometry } = this;
    const { shown, checkers, held, scene, movable, arrows } = this.#state;
    if (this.#case.update([geometry.key], () => drawCase(geometry))) {
      this.root.setAttribute("viewBox", `0 0 ${geometry.whole.width} ${geometry.whole.height}`);
    }
    this.#numbers.update([geometry.key, shown.numbered], () => drawNumbers(geometry, shown));
    const landed = this.flights.landed(checkers);
    const resting = held ? added(landed, held, -1) : landed;
    const ringed = movable.filter(
      (spot) => !held && count(resting, spot) === count(checkers, spot),
    );
    this.#checkers.update([geometry.key, resting, ringed], () =>
      drawCheckers(geometry, resting, ringed),
    );
    const plays = shown === scene && checkers === scene.checkers ? arrows : [];
    this.#arrows.update([geometry.key, checkers, plays], () =>
      drawArrows(geometry, checkers, plays),
    );
    this.#drawDice(geometry);
    this.drawHand();
  }

  /** @param {Geometry} geometry */
  #drawDice(geometry) {
    const { shown, shownMove, moving, replay, onDice } = this.#state;
    const { turn, dice, cube } = shown;
    const rollable = onDice && !replay && !cube?.offered;
    const blanks = rollable ? [0, 0].map((value) => ({ value, spent: false })) : [];
    const lying = dice ? laidOut(dice, shownMove) : blanks;
    const whole = moving?.whole ?? false;
    const drawn = this.#dice.update([geometry.key, turn, lying, cube, whole], () => [
      ...drawDice(geometry, turn, lying, whole),
      ...drawCube(geometry, shown),
    ]);
    const thrown = JSON.stringify([turn, dice]);
    if (drawn && dice && thrown !== this.#thrown) tumble(this.#dice.group);
    this.#thrown = thrown;
  }

  /** The checker that is picked up or pointed at, and its landings: all that a drag changes. */
  drawHand() {
    const { geometry } = this;
    const { checkers, held, touched, aim, editor } = this.#state;
    const lit = editor && aim ? [aim] : this.#state.landings(held ?? touched);
    this.#glows.update([geometry.key, lit], () => lit.flatMap((spot) => drawGlow(geometry, spot)));
    this.#landings.update([geometry.key, checkers, lit, aim], () =>
      lit.map((spot) => drawLanding(geometry, checkers, spot, spot.point === aim?.point)),
    );
    this.#hand.update([held?.seat], () => (held ? [checker(held.seat, { x: 0, y: 0 })] : []));
    if (!held) return;
    const { x, y } = held.at ?? topOf(geometry, checkers, held);
    this.#hand.group.setAttribute("transform", `translate(${x} ${y}) scale(1.2)`);
  }
}
