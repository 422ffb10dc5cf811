/** Turns a mouse, a pen or a finger into taps and drags, in the board's units. */

/** @import {XY} from "../types.js" */

/**
 * @typedef {object} PointerListeners
 * @property {(at: XY | null) => void} hover Also called as a press begins.
 * @property {(at: XY) => void} drag
 * @property {(at: XY) => void} drop
 * @property {(at: XY) => void} tap Given where the press began.
 * @property {() => void} cancel
 */

/** How many pixels a tap may wander. */
const TAP_SLOP = 9;

export class Pointer {
  /** @type {{id: number, x: number, y: number, at: XY, dragging: boolean} | null} */
  #press = null;

  /** @param {SVGSVGElement} root @param {PointerListeners} on */
  constructor(root, on) {
    const position = (/** @type {PointerEvent} */ event) =>
      new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM()?.inverse());

    root.addEventListener("pointerdown", (event) => {
      if (this.#press || event.button !== 0) return;
      const at = position(event);
      root.setPointerCapture(event.pointerId);
      on.hover(at);
      this.#press = {
        id: event.pointerId,
        x: event.clientX,
        y: event.clientY,
        at,
        dragging: false,
      };
    });
    root.addEventListener("pointermove", (event) => {
      const press = this.#press;
      if (!press && event.pointerType !== "touch") on.hover(position(event));
      if (press?.id !== event.pointerId) return;
      press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > TAP_SLOP;
      if (press.dragging) on.drag(position(event));
    });
    root.addEventListener("pointerup", (event) => {
      const press = this.#press;
      if (press?.id !== event.pointerId) return;
      this.forget();
      if (press.dragging) on.drop(position(event));
      else on.tap(press.at);
    });
    for (const kind of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      root.addEventListener(kind, (event) => {
        if (this.#press?.id !== event.pointerId) return;
        this.forget();
        on.cancel();
      });
    }
    root.addEventListener("pointerleave", () => this.#press || on.hover(null));
    // A press must neither take the keyboard's focus nor, when it is long, open a menu.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    root.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
  }

  /** Ignores the rest of the press that is under way. */
  forget() {
    this.#press = null;
  }
}
