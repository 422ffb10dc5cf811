/** Draws both clocks from the server's figures, and counts down between views. */

import { el, fill } from "../dom.js";
import { tr } from "../words.js";

const TICK_MS = 100;
const LOW_SECONDS = 20;
const HOUR = 3600;
const DAY = 24 * HOUR;

/**
 * @param {number} count
 * @param {"day" | "hour"} unit
 */
function inUnits(count, unit) {
  const language = document.documentElement.lang;
  return Math.floor(count).toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" });
}

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.ceil(seconds);
  if (whole >= 4 * DAY) return inUnits(whole / DAY, "day");
  if (whole >= 2 * HOUR) return inUnits(whole / HOUR, "hour");
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export class ClockFaces {
  #faces;
  #countdown;
  #onLow;
  /** @type {import("./messages.js").MatchView | null} */
  #view = null;
  #received = 0;
  #warned = false;
  #timer = setInterval(() => this.#draw(), TICK_MS);

  /**
   * @param {HTMLElement[]} faces By seat.
   * @param {HTMLElement} countdown For the break between a chouette's games.
   * @param {() => void} onLow Called once a turn, when the viewer's own time is nearly out.
   */
  constructor(faces, countdown, onLow) {
    this.#countdown = countdown;
    this.#faces = faces;
    this.#onLow = onLow;
  }

  /** @param {import("./messages.js").MatchView} view As soon as it arrives. */
  set(view) {
    if (view.turn !== this.#view?.turn || !view.acts) this.#warned = false;
    this.#view = view;
    this.#received = performance.now();
    this.#draw();
  }

  /** The bot may be down, and then it charges nobody. */
  freeze() {
    this.#view = null;
    for (const face of this.#faces) face.classList.remove("running");
  }

  close() {
    clearInterval(this.#timer);
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const { clocks, sheet } = view;
    const passed = (performance.now() - this.#received) / 1000;
    const wait = sheet?.wait ?? null;
    write(this.#countdown, wait === null ? "" : clockText(Math.max(0, wait - passed)), "");
    for (const [seat, face] of this.#faces.entries()) {
      const bank = clocks?.left[seat] ?? null;
      if (!clocks || bank === null) {
        write(face, "", "");
        continue;
      }
      const acting = seat === view.turn;
      const running = acting && clocks.running && !clocks.paused;
      const spent = running ? passed : 0;
      const delay = acting ? Math.max(0, clocks.delay - spent) : 0;
      const left = Math.max(0, bank - Math.max(0, spent - clocks.delay));
      const low = view.turn !== null && left <= LOW_SECONDS;
      face.classList.toggle("running", running);
      face.classList.toggle("low", low);
      face.classList.toggle("paused", clocks.paused);
      write(face, clockText(left), delay ? `+${Math.ceil(delay)}` : "");
      if (low && running && !delay && view.acts && !this.#warned) {
        this.#warned = true;
        this.#onLow();
      }
    }
  }
}

/**
 * @param {HTMLElement} face
 * @param {string} time
 * @param {string} delay
 */
function write(face, time, delay) {
  if (face.textContent === delay + time) return;
  const title = tr("Free seconds before the clock runs down");
  fill(face, delay && el("small", { title }, delay), time && el("span", { role: "timer" }, time));
}
