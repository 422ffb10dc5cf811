/** Home: one person's matches, and what there is to watch and to review. */

import { button, listLayout, question } from "../controls.js";
import { el, fill, keepingFocus } from "../dom.js";
import { icon } from "../icons.js";
import { tr } from "../words.js";

/**
 * See bot/web/lists/home.py.
 * @typedef {object} Row
 * @property {string} route
 * @property {string} title
 * @property {string} detail
 * @property {string} score
 * @property {boolean} waits
 *
 * @typedef {object} Home
 * @property {Row[]} own
 * @property {Row[]} led
 * @property {Row[]} tournaments
 * @property {Row[]} live
 * @property {Row[]} finished
 */

/** @param {Row} row */
function link({ route, title, detail, score, waits }) {
  return el(
    "li",
    {},
    el(
      "a",
      { href: `#${route}` },
      el(
        "span",
        { class: "home-words" },
        el("bdi", {}, title),
        el("span", { class: "quiet small" }, detail),
      ),
      el(
        "span",
        { class: "home-state" },
        score && el("span", { class: "home-score" }, score),
        waits && el("span", { class: "badge accent" }, tr("Your turn")),
      ),
      icon("next"),
    ),
  );
}

/**
 * @param {string} heading
 * @param {Row[]} rows
 * @param {string} [otherwise] Without this, a section that has no rows is left out.
 */
function section(heading, rows, otherwise = "") {
  const body = rows.length
    ? el("ul", { class: "list" }, ...rows.map(link))
    : otherwise && el("p", { class: "panel quiet" }, otherwise);
  return body && el("section", { class: "stack" }, el("h2", {}, heading), body);
}

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Context} context
 */
export function open(root, { hello, ask, on }) {
  const { body } = listLayout(root, "Barpoint");
  const lists = el("div", { class: "home" });

  async function signOut() {
    const warning = tr("For a new link, use /backgammon in Discord and press Open board.");
    if (await question(tr("Sign out?"), warning, tr("Sign out"))) await ask({ do: "sign-out" });
  }

  /** @type {Row} */
  const analysis = {
    route: "analysis",
    title: tr("Analysis board"),
    detail: tr("Set up any position, and ask the engine."),
    score: "",
    waits: false,
  };

  on("home", (/** @type {Home} */ home) => {
    const none = tr("You have no match in play. Start one in Discord with /backgammon.");
    keepingFocus(lists, () =>
      fill(
        lists,
        section(tr("Your matches"), home.own, none),
        el("ul", { class: "list" }, link(analysis)),
        section(tr("Reviews to join"), home.led),
        section(tr("Tournaments"), home.tournaments),
        section(tr("Matches to watch"), home.live),
        section(tr("Matches to review"), home.finished),
      ),
    );
    const waiting = home.own.filter((row) => row.waits).length;
    document.title = waiting ? `(${waiting}) Barpoint` : "Barpoint";
  });

  const who = el("span", { class: "quiet small" }, tr("Signed in as {name}", { name: hello.name }));
  fill(body, lists, el("footer", { class: "home-footer" }, who, button(tr("Sign out"), signOut)));
}
