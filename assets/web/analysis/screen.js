/** The analysis board. The server holds the position, and answers each change with a whole view. */

import { answerView } from "../answers.js";
import { Board } from "../board/board.js";
import { boardLayout, button, dialog, iconButton, toast } from "../controls.js";
import { el, fill } from "../dom.js";
import { PlayerStrip } from "../players.js";
import { tr, trAs } from "../words.js";
import { askForId, chooseCube, chooseDice, chooseScore, select } from "./forms.js";

/**
 * See bot/web/analysis/.
 * @typedef {object} Situation
 * @property {number} turn
 * @property {[number, number] | null} dice
 * @property {number} cube
 * @property {number | null} owner
 * @property {boolean} doubled
 * @property {number} length
 * @property {[number, number]} score
 * @property {boolean} crawford
 * @property {boolean} jacoby
 * @property {boolean} beavers
 *
 * @typedef {object} Analysis
 * @property {string} address
 * @property {string[]} ids
 * @property {[string, string][]} games
 * @property {Parameters<Board["show"]>[0]} scene
 * @property {Situation} situation
 * @property {boolean} hasCube
 * @property {[string, string]} colours
 * @property {[number, number]} pips
 * @property {string} title
 * @property {string | null} channel
 *
 * @typedef {object} Opinion
 * @property {string} address
 * @property {import("../answers.js").Answer | null} answer
 * @property {number | null} progress
 * @property {string} refusal
 */

const UNDO_DEPTH = 200;

/** @param {string} id */
async function copy(id) {
  try {
    await navigator.clipboard.writeText(id);
    toast(tr("Copied."));
  } catch {
    toast(tr("The browser would not copy it. Select the ID, and copy it yourself."));
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("../main.js").Context} context
 */
export function open(root, { hello, ask, on, rename, announce, signal }) {
  const layout = boardLayout(root, tr("Analysis"), { study: true });
  const board = new Board(layout.board, { mirrored: hello.mirrored });
  const strips = [new PlayerStrip(), new PlayerStrip()];
  /** @type {Analysis} */
  let view;
  /** @type {number | undefined} */
  let bottom;
  /** @type {string[]} The addresses before this one. */
  const earlier = [];
  /** @type {string | undefined} */
  let undoingTo;

  /** @type {import("./forms.js").Situate} */
  const situate = (changes) => ask({ do: "situate", situation: { ...view.situation, ...changes } });
  const paste = (/** @type {string} */ text) => ask({ do: "paste", text });

  const turn = button("", () => situate({ turn: 1 - view.situation.turn, doubled: false }));
  const dice = button("", () => chooseDice(view, situate));
  const cube = button("", () => chooseCube(view, situate));
  const score = button("", () => chooseScore(view, situate));
  const opinion = el("div", { class: "stack opinion" });
  const hint = button(tr("Hint"), () => ask({ do: "hint" }), { class: "primary" });
  const rollout = button(tr("Rollout"), () => ask({ do: "roll-out" }));
  const share = iconButton("copy", tr("Share"), showIds, { class: "square" });
  const back = iconButton("again", tr("Undo"), undo);

  function undo() {
    undoingTo = earlier.at(-1);
    return undoingTo && paste(undoingTo);
  }

  function flip() {
    bottom = 1 - (bottom ?? 0);
    draw();
  }

  function showMenu() {
    const closing = (/** @type {() => unknown} */ act) => () => {
      box.close();
      return act();
    };
    const games = select(view.games, view.scene.game);
    games.addEventListener(
      "change",
      closing(() => ask({ do: "game", game: games.value })),
    );
    const box = dialog(
      tr("Set up the board"),
      el(
        "label",
        { class: "field" },
        el("span", { class: "quiet small" }, trAs("a variant", "Game")),
        games,
      ),
      button(
        tr("Starting position"),
        closing(() => ask({ do: "start" })),
      ),
      button(
        tr("Clear the board"),
        closing(() => ask({ do: "clear" })),
      ),
      button(
        tr("Paste an ID"),
        closing(() => askForId(paste)),
      ),
    );
  }

  function showIds() {
    async function post() {
      box.close();
      await ask({ do: "post", address });
      toast(tr("It is on its way to the channel."));
    }
    /** @param {string} id */
    function row(id) {
      const copier = iconButton("copy", tr("Copy"), () => {
        box.close();
        return copy(id);
      });
      return el("div", { class: "position-id" }, el("code", {}, id), copier);
    }
    const { address, ids, channel } = view;
    const label = channel ? tr("Post in #{channel}", { channel }) : tr("Post in the channel");
    const box = dialog(
      tr("Share"),
      ...ids.map(row),
      channel !== null && button(label, post, { class: "primary" }),
    );
  }

  function draw() {
    const { scene, situation, colours, pips } = view;
    bottom ??= scene.bottom;
    board.show({ ...scene, bottom });
    strips.forEach((strip, seat) => {
      strip.show({
        name: colours[seat] ?? "",
        colour: seat ? "dark" : "light",
        pips: hello.pips ? pips[seat] : null,
        score: situation.length ? situation.score[seat] : null,
        active: seat === situation.turn,
      });
      fill(seat === bottom ? layout.bottom : layout.top, strip.element);
    });
    const standing = situation.length ? `${situation.score.join("–")}/${situation.length}` : "–";
    /** @type {[HTMLElement, string, string][]} */
    const settings = [
      [turn, tr("On roll"), colours[situation.turn] ?? ""],
      [dice, tr("Dice"), situation.dice?.join("-") ?? "–"],
      [cube, tr("Cube"), String(situation.cube || "–")],
      [score, situation.crawford ? tr("Crawford") : tr("Score"), standing],
    ];
    for (const [control, label, value] of settings) {
      fill(control, el("span", { class: "quiet" }, label), " ", el("span", {}, value));
    }
    fill(layout.title, view.title);
    cube.hidden = !view.hasCube;
    back.disabled = earlier.length === 0;
    share.disabled = view.ids.length === 0;
  }

  /** @param {Omit<Opinion, "address">} shown */
  function showOpinion({ answer, progress, refusal }) {
    const busy = progress !== null;
    const advice = tr(
      "Drag the checkers anywhere, also on and off the board. With no dice, the hint is about the cube.",
    );
    board.arrows([]);
    hint.disabled = rollout.disabled = busy;
    fill(
      opinion,
      busy && el("progress", { value: progress || null, "aria-label": tr("Thinking…") }),
      refusal && el("p", { class: "panel small" }, refusal),
      answer && answerView(answer, (arrows) => board.arrows(arrows)),
      !(busy || refusal || answer) && el("p", { class: "quiet small" }, advice),
    );
    const said = refusal || answer?.verdict || answer?.choices[0]?.name;
    if (said && !busy) announce(said);
  }

  /** @param {Analysis} first */
  function begin(first) {
    view = first;
    layout.element.classList.add("analysis");
    fill(
      layout.tools,
      back,
      iconButton("flip", tr("Turn the board round"), flip),
      iconButton("menu", tr("Set up the board"), showMenu),
    );
    fill(layout.panel, el("div", { class: "situation" }, turn, dice, cube, score), opinion);
    fill(layout.actions, hint, rollout, share);
    board.onDice = () => chooseDice(view, situate);
    board.onCube = () => chooseCube(view, situate);
    board.edit({ onMove: (seat, start, end) => ask({ do: "drag", seat, start, end }).catch(draw) });
    document.addEventListener(
      "paste",
      (event) => {
        const text = event.clipboardData?.getData("text");
        if (text && !document.querySelector("dialog[open]")) paste(text.slice(0, 2000));
      },
      { signal },
    );
  }

  on("analysis", (/** @type {Analysis} */ next) => {
    if (!view) begin(next);
    if (next.address === undoingTo) earlier.pop();
    else if (next.address !== view.address) earlier.push(view.address);
    if (earlier.length > UNDO_DEPTH) earlier.shift();
    undoingTo = undefined;
    view = next;
    rename(`analysis/${view.address}`);
    draw();
    showOpinion({ answer: null, progress: null, refusal: "" });
  });

  on("opinion", (/** @type {Opinion} */ shown) => {
    if (shown.address === view?.address) showOpinion(shown);
  });
}
