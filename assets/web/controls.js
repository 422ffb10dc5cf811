/** Buttons, dialogs, toasts and the two layouts that every screen shares. See page.css. */

import { el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { tr } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./dom.js").Attributes} Attributes */

const TOAST_MS = 5000;
export const SECOND_TAP_MS = 400;

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes] The classes are `primary`, `danger` and `plain`.
 */
export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {import("./icons.js").Icon} name
 * @param {string} label For a screen reader, and as a tooltip.
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  const named = { class: "plain square", "aria-label": label, title: label, ...attributes };
  return button(icon(name), onclick, named);
}

/**
 * Show a short message, in place of the last. It never takes a tap from what is beneath it.
 * @param {string} text
 */
export function toast(text) {
  const note = el("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** For a refusal that a dialog shows itself, since a toast lies behind it. */
export function clearToast() {
  document.getElementById("toasts")?.replaceChildren();
}

/**
 * Open a modal dialog. Escape, its close button or a tap outside it closes and removes it.
 * @param {string} title
 * @param {...Child} children
 */
export function dialog(title, ...children) {
  const close = iconButton("close", tr("Close"), () => box.close());
  const body = el("div", {}, el("header", {}, el("h2", {}, title), close), ...children);
  /** @type {HTMLDialogElement} */
  const box = el("dialog", { "aria-label": title, onclose: () => box.remove() }, body);
  box.addEventListener("click", (event) => event.target === box && box.close());
  ignoreSecondTap(box);
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * The second half of a double tap must not answer, or dismiss, what the first half opened.
 * @param {HTMLDialogElement} box
 */
function ignoreSecondTap(box) {
  const costly = box.querySelectorAll(".danger");
  const signal = AbortSignal.timeout(SECOND_TAP_MS);
  const ignore = (/** @type {MouseEvent} */ event) => {
    const onCostly = event.target instanceof Element && event.target.closest(".danger");
    if (onCostly || event.detail > 1) event.stopImmediatePropagation();
  };
  box.addEventListener("click", ignore, { capture: true, signal });
  for (const each of costly) {
    each.ariaDisabled = "true";
    signal.addEventListener("abort", () => each.removeAttribute("aria-disabled"));
  }
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function question(title, text, yes) {
  const box = dialog(
    title,
    text && el("p", {}, text),
    el(
      "div",
      { class: "row" },
      button(tr("Cancel"), () => box.close(), { autofocus: true }),
      button(yes, () => box.close("yes"), { class: "danger" }),
    ),
  );
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}

/** @param {string} heading */
function topBar(heading) {
  const label = tr("Home");
  const link = { class: "button plain square", href: "#home", "aria-label": label, title: label };
  const title = el("h1", {}, heading);
  const tools = el("div", { class: "tools" });
  const bar = el("header", { class: "top-bar" }, el("a", link, icon("home")), title, tools);
  return { bar, title, tools };
}

/**
 * Fill `root` with a board and what goes around it, which never scrolls as a whole: one column in
 * portrait, and otherwise a side column. `top` and `bottom` are for the players' strips, `panel`
 * scrolls, and `actions` is a row under the thumb.
 * @param {HTMLElement} root
 * @param {string} heading
 * @param {{study?: boolean}} [options] With `study`, portrait gives the panel more of the height.
 */
export function boardLayout(root, heading, { study = false } = {}) {
  const { bar, title, tools } = topBar(heading);
  const part = (/** @type {string} */ name) => el("div", { class: `layout-${name}` });
  const parts = {
    top: part("top"),
    board: part("board"),
    bottom: part("bottom"),
    panel: part("panel"),
    actions: part("actions"),
  };
  const element = el("div", { class: study ? "layout study" : "layout" }, bar);
  element.append(...Object.values(parts));
  fill(root, element);
  return { element, title, tools, ...parts };
}

/**
 * Fill `root` with one scrolling column, for lists.
 * @param {HTMLElement} root
 * @param {string} heading
 */
export function listLayout(root, heading) {
  const { bar, title, tools } = topBar(heading);
  const body = el("div", { class: "stack" });
  fill(root, el("div", { class: "column" }, bar, body));
  return { title, tools, body };
}
