/** The dialogs that set what dragging cannot. One that is refused stays open, as it was filled in. */

import { button, clearToast, dialog } from "../controls.js";
import { el, fill } from "../dom.js";
import { tr } from "../words.js";

/** @typedef {import("./screen.js").Analysis} Analysis */
/** @typedef {import("./screen.js").Situation} Situation */
/** @typedef {(changes: Partial<Situation>) => Promise<void>} Situate */
/** @typedef {import("../dom.js").Child} Child */

const FACES = [1, 2, 3, 4, 5, 6];
const CUBES = [1, 2, 4, 8, 16, 32, 64];
const MAX_POINTS = 32767;
const MAX_PASTE = 2000;

/**
 * @param {string} title
 * @param {string} verb
 * @param {() => Promise<void>} submit
 * @param {...Child} fields
 */
function form(title, verb, submit, ...fields) {
  const fault = el("p", { class: "form-fault", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await submit();
      box.close();
    } catch (error) {
      clearToast();
      fill(fault, error instanceof Error && error.message);
      fault.scrollIntoView({ block: "nearest" });
    }
  }
  const confirm = el("button", { class: "primary" }, verb);
  const box = dialog(
    title,
    el("form", { class: "stack set-up", onsubmit }, ...fields, fault, confirm),
  );
}

/**
 * @param {[string | number, string][]} options Values and labels.
 * @param {string | number} chosen
 */
export function select(options, chosen) {
  const made = options.map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  return el("select", {}, ...made);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function field(label, control) {
  return el("label", { class: "field" }, el("span", { class: "quiet small" }, label), control);
}

/** @param {number} value */
function points(value) {
  return el("input", { type: "number", min: 0, max: MAX_POINTS, required: true, value });
}

/** @param {boolean} checked */
function tick(checked) {
  return el("input", { type: "checkbox", checked });
}

/**
 * @param {Analysis} view
 * @param {Situate} situate
 */
export function chooseDice({ situation }, situate) {
  /** @param {[number, number] | null} dice */
  async function choose(dice) {
    await situate({ dice, doubled: false });
    box.close();
  }
  const present = situation.dice?.toSorted().join();
  const rolls = FACES.map((high) =>
    el(
      "div",
      { class: "rolls" },
      ...FACES.slice(0, high).map((low) =>
        button(`${high}-${low}`, () => choose([high, low]), {
          "aria-pressed": present === `${low},${high}`,
        }),
      ),
    ),
  );
  const none = button(tr("Not rolled"), () => choose(null), { "aria-pressed": !present });
  const box = dialog(tr("Dice"), el("div", { class: "stack" }, none, ...rolls));
}

/**
 * @param {Analysis} view
 * @param {Situate} situate
 */
export function chooseCube({ situation, colours }, situate) {
  const values = [...new Set([...CUBES, situation.cube || 1])];
  const value = select(
    [
      [0, tr("no cube")],
      ...values.map((each) => /** @type {[number, string]} */ ([each, `${each}`])),
    ],
    situation.cube,
  );
  const owner = select(
    [
      ["", tr("Centred")],
      [0, colours[0]],
      [1, colours[1]],
    ],
    situation.owner ?? "",
  );
  const doubled = tick(situation.doubled);
  // A cube that has been turned is most often the roller's, who may turn it again.
  value.addEventListener("change", () => {
    owner.value = Number(value.value) > 1 ? owner.value || String(situation.turn) : "";
  });
  form(
    tr("Cube"),
    tr("Done"),
    () =>
      situate({
        cube: Number(value.value),
        owner: owner.value ? Number(owner.value) : null,
        doubled: doubled.checked,
        dice: doubled.checked ? null : situation.dice,
      }),
    el("div", { class: "fields" }, field(tr("Cube"), value), field(tr("Owner"), owner)),
    el("label", {}, doubled, tr("The player on roll has doubled")),
  );
}

/**
 * @param {Analysis} view
 * @param {Situate} situate
 */
export function chooseScore({ situation, colours, hasCube }, situate) {
  const length = points(situation.length);
  const [first, second] = [points(situation.score[0]), points(situation.score[1])];
  const crawford = tick(situation.crawford);
  const [jacoby, beavers] = [tick(situation.jacoby), tick(situation.beavers)];
  const inMatch = el(
    "div",
    { class: "stack" },
    el("div", { class: "fields" }, field(colours[0], first), field(colours[1], second)),
    hasCube && el("label", {}, crawford, tr("Crawford game")),
  );
  const inGame = el(
    "div",
    {},
    hasCube && el("label", {}, jacoby, tr("Jacoby rule")),
    hasCube && el("label", {}, beavers, tr("Beavers")),
  );
  function adapt() {
    inGame.hidden = length.valueAsNumber > 0;
    inMatch.hidden = first.disabled = second.disabled = !inGame.hidden;
  }
  length.addEventListener("input", adapt);
  adapt();
  form(
    tr("Score"),
    tr("Done"),
    () =>
      situate({
        length: length.valueAsNumber,
        score: inMatch.hidden ? [0, 0] : [first.valueAsNumber, second.valueAsNumber],
        crawford: !inMatch.hidden && crawford.checked,
        jacoby: !inGame.hidden && jacoby.checked,
        beavers: !inGame.hidden && beavers.checked,
      }),
    field(tr("Match length, or 0 for a single game"), length),
    inMatch,
    inGame,
  );
}

/** @param {(text: string) => Promise<void>} paste */
export function askForId(paste) {
  const text = el("textarea", {
    rows: 3,
    maxlength: MAX_PASTE,
    required: true,
    autofocus: true,
    spellcheck: "false",
  });
  const label = tr("An XGID, an OGID, a GNU Backgammon ID, or an ID from this bot");
  form(tr("Paste an ID"), tr("Done"), () => paste(text.value), field(label, text));
}
