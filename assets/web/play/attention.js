/** Tells someone who is not looking at the board: by the tab's title, a sound or a screen reader. */

import { tr } from "../words.js";
import { freshNews, notesOf } from "./messages.js";
import { sound } from "./sound.js";
import { inWords } from "./suggestions.js";

/** @import {MatchView} from "./messages.js" */

/** @param {MatchView} view */
export function entitle(view) {
  const [{ name: first }, { name: second }] = view.players;
  const match =
    view.form === "chouette" ? tr("Chouette") : tr("{first} vs {second}", { first, second });
  document.title = view.acts ? `● ${tr("Your turn")} · ${match}` : match;
}

/** @param {MatchView | null} view */
function linesOf(view) {
  return view
    ? [view.result ?? view.prompt, ...notesOf(view), ...view.suggestions.map(inWords)]
    : [];
}

/**
 * @param {MatchView | null} before
 * @param {MatchView} view
 * @param {(text: string) => void} announce
 */
export function drawAttention(before, view, announce) {
  entitle(view);
  const said = linesOf(before);
  for (const line of linesOf(view)) if (!said.includes(line)) announce(line);
  if (!before) return;
  // After a blocked roll or a forced move, the turn comes back within one view.
  const answered = freshNews(view).some((news) => news.seat !== view.seat);
  if (view.result && !before.result) sound("end");
  else if (view.acts && (answered || !before.acts)) sound("turn");
}
