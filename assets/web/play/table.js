/** Shows each view of a match in turn, and holds what the viewer is in the middle of. */

import { Board } from "../board/board.js";
import { stepped } from "../board/checkers.js";
import { button, iconButton, question, toast } from "../controls.js";
import { fill } from "../dom.js";
import { tr } from "../words.js";
import { choice, choicesOf } from "./choices.js";
import { ClockFaces } from "./clocks.js";
import { Display } from "./display.js";
import { openMenu } from "./menu.js";
import { controlOf, isOwnTurn } from "./messages.js";
import { showAgain, showMove } from "./replay.js";
import { Requests } from "./requests.js";
import { sound } from "./sound.js";
import { ThumbRow } from "./thumb.js";

/** @import {Control, Doubt, Hint, MatchView, Scene, Steps} from "./messages.js" */
/** @import {Request} from "../socket.js" */

/** How long a game's end stays for a spectator, or for a player whose clock may be running. */
const GAME_END_MS = 3000;

export class Table {
  #context;
  #display;
  #board;
  #requests;
  #buttons;
  /** The view on show. @type {MatchView | null} */
  #view = null;
  /** Settles when all that has arrived has been shown. */
  #queue = Promise.resolve();
  #queued = 0;
  /** The checkers on the board, before any steps of the viewer's. */
  #checkers = "";
  /** @type {{id: number, steps: Steps, whole: boolean} | null} */
  #move = null;
  /** The tutor's, with the request that it held back, or a hint.
   * @type {{lines: string[], held?: Request | undefined} | null} */
  #advice = null;
  /** What is being shown on the way to the next view.
   * @type {{text: string, skip?: () => void} | null} */
  #interlude = null;
  /** @type {number | null} */
  #waiting = null;
  #flipped = false;
  #reentering = true;

  /**
   * @param {HTMLElement} root
   * @param {import("../main.js").Context} context
   */
  constructor(root, context) {
    this.#context = context;
    this.#display = new Display(root, context.hello.pips);
    this.#board = new Board(this.#display.board, { mirrored: context.hello.mirrored });
    this.#requests = new Requests(context.ask, () => this.#draw());
    this.thumb = new ThumbRow(this.#display.layout.actions);
    const faces = this.#display.strips.map((strip) => strip.clock);
    this.clocks = new ClockFaces(faces, () => {
      sound("low");
      context.announce(tr("Your time is nearly out."));
    });
    this.#buttons = {
      again: iconButton("again", tr("Show the last move again"), () => this.showAgain()),
      hint: iconButton("hint", tr("Hint"), () => this.pressNamed("hint")),
      resume: button("", () => this.pressNamed("resume"), { class: "primary" }),
      waiting: iconButton("next", tr("Next match"), () => this.goToWaiting(), {
        class: "primary square",
      }),
    };
    const { again, hint, resume, waiting } = this.#buttons;
    for (const each of [again, hint, resume, waiting]) each.hidden = true;
    fill(this.#display.extras, resume, hint, again);
    fill(
      this.#display.layout.tools,
      waiting,
      iconButton("menu", tr("More"), () => this.#menu()),
    );
    context.on("dropped", () => {
      this.#reentering = true;
    });
  }

  close() {
    this.clocks.close();
    this.#view = null;
  }

  /** @param {MatchView} view */
  receive(view) {
    const entered = this.#reentering;
    this.#reentering = false;
    this.clocks.set(view);
    this.#queued++;
    this.#inTurn(async () => {
      this.#queued--;
      if (entered) this.#display.retell(view.news);
      else await this.#showNews(view);
      if (!this.#context.signal.aborted) this.#settle(view, entered);
    });
  }

  /** @param {Doubt} doubt */
  doubted({ text, cost }) {
    const held = this.#requests.last;
    this.#inTurn(() => this.#advise({ lines: [text, cost], held }));
  }

  /** @param {Hint} hint */
  hinted({ revision, lines, steps }) {
    this.#inTurn(() => {
      const view = this.#view;
      if (view?.revision !== revision) return;
      const played = this.#move?.whole ? this.#move.steps : [];
      this.#offerMove(view);
      this.#board.arrows([
        { seat: view.scene.turn, steps: played, kind: "played" },
        { seat: view.scene.turn, steps, kind: "best" },
      ]);
      this.#advise({ lines });
    });
  }

  /** @param {number | null} match */
  waitsElsewhere(match) {
    this.#waiting = match;
    this.#draw();
  }

  goToWaiting() {
    if (this.#waiting !== null) this.#context.go(`match/${this.#waiting}`);
  }

  /** @param {string} name */
  pressNamed(name) {
    const control = this.#view && !this.#interlude && controlOf(this.#view, name);
    if (control) this.#press(control);
  }

  showAgain() {
    const news = this.#lastMove;
    if (!news || !this.#view || this.#interlude) return;
    toast(news.text);
    showAgain(this.#board, news, this.#facing(this.#view.scene));
  }

  /** The latest move of this game by someone other than the viewer. */
  get #lastMove() {
    const { news = [], seat, lastGame } = this.#view ?? {};
    const begun = lastGame ? news.findLastIndex((each) => each.kind === "win") + 1 : 0;
    return news.slice(begun).findLast((each) => each.steps.length && each.seat !== seat);
  }

  /** @param {() => unknown} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(work).then(() => {}, reportError);
  }

  /** @param {Scene} scene */
  #facing(scene) {
    return this.#flipped ? { ...scene, bottom: 1 - scene.bottom } : scene;
  }

  /** With the viewer's steps. */
  get #checkersNow() {
    const scene = this.#view?.scene;
    if (!scene || !this.#move) return this.#checkers;
    const step = (/** @type {string} */ checkers, /** @type {Steps[0]} */ each) => {
      return stepped(scene, checkers, scene.turn, each);
    };
    return this.#move.steps.reduce(step, this.#checkers);
  }

  /** @param {MatchView} view */
  async #showNews(view) {
    const fresh = view.news.slice(view.news.length - view.fresh);
    const ending = view.lastGame ? fresh.findLastIndex((news) => news.kind === "win") : -1;
    for (const [index, news] of fresh.entries()) {
      if (this.#context.signal.aborted) return;
      this.#display.tell(news);
      this.#context.announce(news.text);
      const scene = this.#facing(
        index <= ending && view.lastGame ? view.lastGame.scene : view.scene,
      );
      if (news.after) {
        const madeHere = Boolean(this.#move?.whole) && news.after === this.#checkersNow;
        this.#beginInterlude({ text: "" }, news.after);
        // A page that has fallen behind catches up rather than show every move.
        if (!madeHere && this.#queued < 2) await showMove(this.#board, news, scene);
      }
      if (index === ending && view.lastGame)
        await this.#showGameEnd(view, scene, view.lastGame.text);
    }
  }

  /**
   * @param {{text: string, skip?: () => void}} interlude
   * @param {string} checkers
   */
  #beginInterlude(interlude, checkers) {
    this.#interlude = interlude;
    this.#checkers = checkers;
    this.#move = null;
    this.#advice = null;
    this.#board.offer(null);
    this.#board.arrows([]);
    this.#draw();
  }

  /**
   * @param {MatchView} view
   * @param {Scene} scene
   * @param {string} text
   */
  async #showGameEnd(view, scene, text) {
    sound("end");
    if (isOwnTurn(view)) this.#entitle(view);
    if (this.#view) this.#view = { ...this.#view, players: view.players };
    this.#display.proclaim(text);
    await new Promise((resolve) => {
      this.#beginInterlude({ text, skip: () => resolve(null) }, scene.checkers);
      this.#board.show(scene);
      if (view.clocks || view.seat === null) setTimeout(resolve, GAME_END_MS);
    });
    this.#display.proclaim(null);
    this.#beginInterlude({ text: "" }, scene.checkers);
  }

  /**
   * @param {MatchView} view
   * @param {boolean} entered
   */
  #settle(view, entered) {
    const before = this.#view;
    this.#view = view;
    this.#interlude = null;
    this.#checkers = view.scene.checkers;
    const sameMove = Boolean(view.moves) && view.moveId === this.#move?.id;
    const sameDecision = sameMove || (!view.fresh && view.moveId === before?.moveId);
    if (!sameMove) this.#board.offer(null);
    this.#board.show(this.#facing(view.scene));
    if (!sameMove) this.#offerMove(view);
    if (!sameDecision) {
      this.#advice = null;
      this.#board.arrows([]);
    }
    this.#requests.recover(view);
    this.#draw();
    this.#entitle(view);

    const said = [before?.result ?? before?.prompt, ...(before?.notes ?? [])];
    const toSay = [view.result ?? view.prompt, ...view.notes];
    for (const line of toSay) if (!said.includes(line)) this.#context.announce(line);
    if (!before) return;
    const others = view.news.slice(view.news.length - view.fresh).some((n) => n.seat !== view.seat);
    if (view.result && !before.result) sound("end");
    else if (isOwnTurn(view) && (!isOwnTurn(before) || (others && !entered))) sound("turn");
  }

  /** @param {MatchView} view */
  #entitle(view) {
    const [{ name: first }, { name: second }] = view.players;
    const match = tr("{first} vs {second}", { first, second });
    document.title = isOwnTurn(view) ? `● ${tr("Your turn")} · ${match}` : match;
  }

  /**
   * From the start of the move, if there is one to make.
   * @param {MatchView} view
   */
  #offerMove({ moves, moveId }) {
    this.#move = moves && { id: moveId, steps: [], whole: !moves[0]?.steps.length };
    this.#board.offer(moves, {
      onChange: (move) => {
        this.#move = { id: moveId, ...move };
        if (this.#advice?.held) this.#advice = null;
        this.#draw();
      },
      onConfirm: () => this.thumb.press("confirm"),
    });
  }

  /** @param {{lines: string[], held?: Request | undefined}} advice */
  #advise(advice) {
    this.#advice = advice;
    this.#context.announce(advice.lines.join(" "));
    this.#draw();
  }

  /** @param {Control} control */
  async #press(control) {
    const view = this.#view;
    const { label, question: text } = control;
    if (view && (!text || (await question(label, text, label)))) this.#send(control, view);
  }

  /**
   * @param {Control} control
   * @param {MatchView} view
   */
  #send({ name, value }, view) {
    this.#requests.send({ do: "press", name, value }, view);
  }

  #menu() {
    const view = this.#view;
    if (!view) return;
    openMenu(view, {
      press: (control) => this.#press(control),
      send: (control) => this.#send(control, view),
      flip: () => {
        this.#flipped = !this.#flipped;
        this.#inTurn(() => this.#view && this.#settle(this.#view, true));
      },
    });
  }

  /**
   * @param {MatchView} view
   * @returns {import("./thumb.js").Choices}
   */
  #choices(view) {
    if (this.#interlude) {
      const { skip } = this.#interlude;
      return skip ? { right: choice("next-game", tr("Next game"), skip, true) } : {};
    }
    const [move, held] = [this.#move, this.#advice?.held];
    if (held) {
      const insist = () => this.#requests.send({ ...held, anyway: true }, view);
      const thinkAgain = () => {
        this.#advice = null;
        this.#offerMove(view);
        this.#draw();
      };
      return {
        left: choice("anyway", tr("Play it anyway"), insist),
        right: choice("think-again", tr("Think again"), thinkAgain, true),
      };
    }
    return choicesOf(view, {
      press: (control) => this.#press(control),
      go: this.#context.go,
      undo: move?.steps.length ? () => this.#board.undo() : null,
      confirm: move?.whole
        ? () => this.#requests.send({ do: "play", steps: move.steps }, view)
        : null,
      waiting: this.#waiting,
    });
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const [display, { busy }, interlude] = [this.#display, this.#requests, this.#interlude];
    const offered = (/** @type {string} */ name) => (interlude ? undefined : controlOf(view, name));
    display.showPlayers(view, this.#checkersNow, this.#facing(view.scene).bottom);
    if (interlude) display.say(interlude.text, [], false);
    else if (this.#advice)
      display.say(this.#advice.lines[0] ?? "", this.#advice.lines.slice(1), true);
    else
      display.say(view.result ?? view.prompt, view.notes, view.notes.length > 0 || !!view.result);
    if (!interlude) display.proclaim(view.result);
    display.board.ariaBusy = String(busy);
    this.thumb.show(this.#choices(view), busy);
    this.#board.onDice = offered("roll") ? () => this.thumb.press("roll") : null;
    this.#board.onCube = offered("double") ? () => this.thumb.press("double") : null;

    const { again, hint, resume, waiting } = this.#buttons;
    again.hidden = false;
    again.disabled = !this.#lastMove;
    hint.hidden = !controlOf(view, "hint");
    resume.hidden = !offered("resume");
    resume.textContent = offered("resume")?.label ?? "";
    waiting.hidden = this.#waiting === null;
  }
}
