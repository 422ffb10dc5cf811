/** The dialog in which a chouette's box chooses the cubes to double, or to take. */

import { button, dialog } from "../controls.js";
import { el, fill } from "../dom.js";
import { tr } from "../words.js";

/**
 * @param {import("./messages.js").Control} control
 * @param {import("./messages.js").Checklist} checklist
 * @param {(name: string, cubes: number[]) => void} send
 */
export function openChecklist({ name, label, question }, { cubes, ticked, labels }, send) {
  const rows = cubes.map((cube) => ({
    cube,
    tick: el("input", { type: "checkbox", checked: ticked, onchange: draw }),
    outcome: el("span", { class: "badge" }),
  }));
  const chosen = () => rows.filter(({ tick }) => tick.checked).map(({ cube }) => cube.place);
  const answer = () => {
    box.close();
    send(name === "double" ? name : chosen().length ? "take" : "drop", chosen());
  };
  const yes = button("", answer, { class: "danger" });

  function draw() {
    for (const { cube, tick, outcome } of rows) fill(outcome, cube.outcomes[Number(tick.checked)]);
    fill(yes, labels[chosen().length]);
    yes.disabled = name === "double" && !chosen().length;
  }

  draw();
  const lines = rows.map(({ cube, tick, outcome }) => {
    return el("label", {}, tick, el("bdi", { class: "player-name grow" }, cube.name), outcome);
  });
  const stay = button(tr("Cancel"), () => box.close(), { autofocus: true });
  const box = dialog(
    label,
    el("p", {}, question),
    el("div", { class: "checklist" }, ...lines),
    el("div", { class: "row" }, stay, yes),
  );
}
