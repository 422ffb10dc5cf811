/** A chouette's team in its order, with each one's cube. A press lists the whole table in words. */

import { button, dialog } from "../controls.js";
import { el, fill } from "../dom.js";
import { tr } from "../words.js";
import { clockText } from "./clocks.js";
import { controlOf } from "./messages.js";

/** @import {MatchView, Member, Sheet} from "./messages.js" */

/** @param {Member} member */
function marks({ asked, away, own }) {
  return { "data-asked": asked, "data-away": away, "data-own": own };
}

/** It has the colour of its owner's checkers. @param {Member} member */
function cubeOf({ cube, owner, doubled, points }) {
  if (cube === null) return points && el("span", { class: "order-points" }, points);
  const look = { class: "order-cube", "data-owner": owner, "data-doubled": doubled };
  return el("span", look, doubled ? `${cube * 2}?` : cube);
}

/** @param {Member} member */
function chip(member) {
  const { name, captain, bank, total } = member;
  const time = member.away ? member.role : bank !== null && clockText(bank);
  return el(
    "span",
    { class: "order-member", ...marks(member) },
    el("span", { class: "order-name" }, captain && el("i", {}, "★"), el("bdi", {}, name)),
    cubeOf(member),
    el("small", {}, time && el("span", {}, time), total && el("span", {}, `Σ${total}`)),
  );
}

/** @param {Member} member */
function row(member) {
  const { name, role, about, bank, asked } = member;
  const details = [role, about, bank !== null && clockText(bank), asked && tr("to act")];
  const words = el(
    "span",
    { class: "described grow" },
    el("bdi", { class: "player-name" }, name),
    el("small", { class: "quiet" }, details.filter(Boolean).join(" · ")),
  );
  return el("li", marks(member), el("div", {}, words, cubeOf(member)));
}

/** @param {Sheet} sheet */
function totalsOf({ totals }) {
  const rows = totals.map(([name, total]) => {
    return el(
      "li",
      {},
      el("div", {}, el("bdi", { class: "player-name" }, name), el("b", {}, total)),
    );
  });
  return rows.length ? [el("h3", {}, tr("Totals")), el("ol", { class: "list" }, ...rows)] : [];
}

export class Order {
  element = button("", () => dialog(tr("The table"), this.#seat, this.#facts), {
    class: "order plain",
    "aria-label": tr("The table"),
    hidden: true,
  });
  #facts = el("div", { class: "stack order-facts" });
  #seat;
  /** @type {MatchView | null} */
  #view = null;

  /** @param {(control: string) => void} press */
  constructor(press) {
    this.#seat = button("", () =>
      press(this.#view && controlOf(this.#view, "join") ? "join" : "leave"),
    );
  }

  /** @param {MatchView} view */
  show(view) {
    if (view === this.#view) return;
    this.#view = view;
    this.element.hidden = !view.order.length;
    fill(this.element, ...view.order.slice(1).map(chip));
    const seat = controlOf(view, "join") ?? controlOf(view, "leave");
    fill(this.#seat, seat?.label);
    this.#seat.hidden = !seat;
    fill(
      this.#facts,
      ...(view.sheet?.lines ?? []).map((line) => el("p", { class: "small" }, line)),
      el("ol", { class: "list order-list" }, ...view.order.map(row)),
      ...(view.sheet ? totalsOf(view.sheet) : []),
    );
  }
}
