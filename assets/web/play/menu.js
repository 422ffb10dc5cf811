/** What is wanted now and then, in dialogs: switches, pausing, giving up, and the keys. */

import { button, dialog } from "../controls.js";
import { el } from "../dom.js";
import { tr, trAs } from "../words.js";
import { isMuted, toggleSound } from "./sound.js";

/** @typedef {import("./messages.js").Control} Control */
/** @typedef {import("./messages.js").MatchView} MatchView */
/** @typedef {(control: Control) => unknown} Press */

const WAYS_OUT = ["resign", "concede", "call-off"];
const NOW_AND_THEN = ["auto-roll", "auto-bear-off", "pause", "resume", "take-back"];

/** @param {(HTMLElement | false)[]} rows */
function list(rows) {
  return el("ul", { class: "list menu" }, ...rows.map((row) => row && el("li", {}, row)));
}

/**
 * @param {Control[]} ways
 * @param {Press} send
 */
function openResigning(ways, send) {
  const rows = ways.map((way) => {
    const choose = () => {
      box.close();
      send(way);
    };
    const cost = el("p", { class: "small" }, way.question);
    return el("div", { class: "way-out" }, cost, button(way.label, choose, { class: "danger" }));
  });
  const stay = button(tr("Cancel"), () => box.close(), { autofocus: true });
  const box = dialog(tr("Resign"), ...rows, stay);
  return box;
}

/** @param {Control} control */
function described({ label, note }) {
  return note
    ? el("span", { class: "described" }, label, el("small", { class: "quiet" }, note))
    : label;
}

export function openKeys() {
  const keys = [
    ["R", trAs("throw the dice", "Roll")],
    ["C", tr("Confirm")],
    ["U", tr("Undo")],
    ["D", trAs("cube action", "Double")],
    ["T", trAs("cube action", "Take")],
    ["P", trAs("cube action", "Drop")],
    ["S", tr("Suggest")],
    ["L", tr("Show the last move again")],
    ["H", tr("Hint")],
    ["N", tr("Next match")],
    ["M", tr("Sound")],
  ];
  const rows = keys.map(([key, does]) => el("li", {}, el("kbd", {}, key), does));
  dialog(
    tr("Keyboard"),
    el(
      "p",
      {},
      tr(
        "On the board, choose with the arrow keys and Enter, or press the number on a die to play it.",
      ),
    ),
    el("ul", { class: "keys" }, ...rows),
  );
}

/**
 * @param {MatchView} view
 * @param {object} handlers
 * @param {Press} handlers.press Asks the control's question first, if it has one.
 * @param {Press} handlers.send Asks nothing.
 * @param {() => void} handlers.flip
 */
export function openMenu(view, { press, send, flip }) {
  /**
   * @param {import("../dom.js").Child} label
   * @param {() => unknown} act
   * @param {boolean | null} [on]
   */
  const row = (label, act, on = null) => {
    const choose = () => {
      box.close();
      act();
    };
    return button(label, choose, on === null ? {} : { role: "switch", "aria-checked": on });
  };
  const among = (/** @type {string[]} */ names) => {
    return view.controls.filter((control) => names.includes(control.name));
  };
  const ways = among(WAYS_OUT);
  const box = dialog(
    tr("Match #{number}", { number: view.id }),
    list([
      row(tr("Sound"), toggleSound, !isMuted()),
      ...among(NOW_AND_THEN).map((each) => row(described(each), () => press(each), each.on)),
      view.seat === null && row(tr("Turn the board round"), flip),
      view.tournament !== null &&
        el("a", { href: `#tournament/${view.tournament}` }, tr("Tournament")),
      matchMedia("(any-pointer: fine)").matches && row(tr("Keyboard"), openKeys),
      ways.length > 0 && row(tr("Resign"), () => openResigning(ways, send)),
    ]),
    el("p", { class: "quiet small" }, tr("Dice seal"), el("br"), el("code", {}, view.seal)),
  );
}
