/** The match screen, for a player or a spectator. */

import { isShortcut } from "../dom.js";
import { openKeys } from "./menu.js";
import { toggleSound } from "./sound.js";
import { Table } from "./table.js";

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Context} context
 */
export function open(root, context) {
  const table = new Table(root, context);
  const { thumb } = table;
  const id = Number(context.route.split("/")[1]);
  /** A chouette is followed to its next game, unless this one was opened to look back. */
  let wasLatest = false;

  // The room of the match that was open before may still have a view on its way.
  context.on("match", (view) => {
    if (view.id !== id) return;
    const onward = view.sheet?.onward;
    wasLatest ||= !onward;
    // Entering starts a live clock, so a hidden tab waits for the view that it gets on being shown.
    if (onward && wasLatest && !document.hidden) context.go(`match/${onward}`, { replace: true });
    else table.receive(view);
  });
  context.on("waiting", ({ match }) => table.waitsElsewhere(match));
  context.on("doubt", (doubt) => table.doubted(doubt));
  context.on("hint", (hint) => table.hinted(hint));
  context.on("rematch", ({ match }) => context.go(`match/${match}`));
  context.on("dropped", () => table.dropped());

  /** @type {Record<string, () => unknown>} */
  const keys = {
    KeyR: () => thumb.press("roll"),
    KeyC: () => thumb.press("confirm", "next-game"),
    KeyU: () => thumb.press("undo", "think-again"),
    KeyD: () => thumb.press("double"),
    KeyT: () => thumb.press("take"),
    KeyP: () => thumb.press("drop"),
    KeyS: () => thumb.press("suggest"),
    KeyL: () => table.showAgain(),
    KeyH: () => table.pressNamed("hint"),
    KeyN: () => table.goToWaiting(),
    KeyM: toggleSound,
    Space: () => thumb.press("roll", "confirm", "next-game"),
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const onControl = event.target instanceof Element && event.target.closest("a, button");
    if (!isShortcut(event) || (event.code === "Space" && onControl)) return;
    // A letter goes by its name where the layout has it, and otherwise by its place.
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const act = event.key === "?" ? openKeys : keys[code];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  };
  document.addEventListener("keydown", onKey, { signal: context.signal });

  return () => table.clocks.close();
}
