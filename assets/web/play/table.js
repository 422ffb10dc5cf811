/** Shows each view of a match in turn, and sends what the viewer decides. */

import { Board } from "../board/board.js";
import { question, toast } from "../controls.js";
import { tr } from "../words.js";
import { drawAttention, entitle } from "./attention.js";
import { openChecklist } from "./checklist.js";
import { choice, choicesOf } from "./choices.js";
import { ClockFaces } from "./clocks.js";
import { Display } from "./display.js";
import { Draft } from "./draft.js";
import { openMenu } from "./menu.js";
import { controlOf, freshNews, lastMove, spendsOwnBank } from "./messages.js";
import { showAgain, showMove } from "./replay.js";
import { Requests } from "./requests.js";
import { sound } from "./sound.js";
import { openSuggesting, Suggestions } from "./suggestions.js";
import { ThumbRow } from "./thumb.js";

/** @import {Control, Doubt, Hint, MatchView, Scene, Suggestion} from "./messages.js" */
/**
 * What is on show on the way to the next view: a move, or with `skip` the end of a game.
 * @typedef {{checkers: string, text?: string, skip?: () => void}} Interlude
 */

/** How long a game's end stays for a spectator, or for a player whose clock may soon be running. */
const GAME_END_MS = 3000;

export class Table {
  #context;
  #display;
  #board;
  #requests;
  #draft;
  #suggestions = new Suggestions(
    (suggestion) => this.#follow(suggestion),
    (suggestion) => {
      const seat = this.#view?.scene.turn ?? 0;
      this.#board.arrows(suggestion ? [{ seat, steps: suggestion.steps, kind: "best" }] : []);
    },
  );
  /** The view on show. @type {MatchView | null} */
  #view = null;
  /** @type {Interlude | null} */
  #interlude = null;
  /** Settles when all that has arrived has been shown. */
  #queue = Promise.resolve();
  #queued = 0;
  /** Another match in which it is the viewer's turn. @type {number | null} */
  #waiting = null;
  #flipped = false;
  #entering = true;
  #awaitsHint = false;

  /**
   * @param {HTMLElement} root
   * @param {import("../main.js").Context} context
   */
  constructor(root, context) {
    this.#context = context;
    this.#display = new Display(root, context.hello.pips, this.#suggestions.element, {
      press: (name) => this.pressNamed(name),
      showAgain: () => this.showAgain(),
      goToWaiting: () => this.goToWaiting(),
      openMenu: () => this.#openMenu(),
      suggest: () => {
        const view = this.#view;
        if (view)
          openSuggesting(view, (name) => this.#requests.send({ do: "suggest", name }, view));
      },
    });
    this.#board = new Board(this.#display.board, { mirrored: context.hello.mirrored });
    this.#requests = new Requests(context.ask, () => this.#draw());
    this.thumb = new ThumbRow(this.#display.layout.actions);
    this.#draft = new Draft(this.#board, {
      onChange: () => this.#draw(),
      onConfirm: () => this.thumb.press(this.#view?.acts ? "confirm" : "suggest"),
    });
    const faces = this.#display.strips.map((strip) => strip.clock);
    this.clocks = new ClockFaces(faces, this.#display.countdown, () => {
      sound("low");
      context.announce(tr("Your time is nearly out."));
    });
  }

  dropped() {
    this.#entering = true;
    this.clocks.freeze();
  }

  /** @param {MatchView} view */
  receive(view) {
    const entering = this.#entering;
    this.#entering = false;
    this.clocks.set(view);
    this.#queued++;
    this.#inTurn(async () => {
      this.#queued--;
      if (entering) this.#display.retell(view.news);
      else await this.#showNews(view);
      if (!this.#context.signal.aborted) this.#settle(view);
    });
  }

  /** @param {Doubt} doubt */
  doubted(doubt) {
    const request = this.#requests.last;
    this.#advise(doubt.revision, () => this.#draft.doubt(doubt, request));
  }

  /** @param {Hint} hint */
  hinted(hint) {
    // A play that has been confirmed meanwhile stays on the board.
    this.#advise(hint.revision, () => this.#requests.busy || this.#draft.hint(hint));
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
    const view = this.#view;
    const news = view && lastMove(view);
    if (!news || this.#interlude) return;
    toast(news.text);
    showAgain(this.#board, news, this.#facing(view.scene));
  }

  /** @param {() => unknown} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(work).then(() => {}, reportError);
  }

  /**
   * @param {number} revision
   * @param {() => void} advise
   */
  #advise(revision, advise) {
    this.#inTurn(() => {
      if (!this.#view || revision < this.#view.moveId) return;
      advise();
      this.#context.announce(this.#draft.advice.join(" "));
    });
  }

  /** @param {Scene} scene */
  #facing(scene) {
    return this.#flipped ? { ...scene, bottom: 1 - scene.bottom } : scene;
  }

  /** @param {MatchView} view */
  async #showNews(view) {
    const [fresh, { lastGame }] = [freshNews(view), view];
    const ending = fresh.findLastIndex((news) => news.kind === "win");
    for (const [index, news] of fresh.entries()) {
      if (this.#context.signal.aborted) return;
      this.#display.tell(news);
      this.#context.announce(news.text);
      const scene = this.#facing((lastGame && index <= ending ? lastGame : view).scene);
      if (news.after) {
        const madeHere = news.after === this.#draft.checkers;
        this.#interrupt({ checkers: news.after });
        // A page that has fallen behind catches up rather than show every move.
        if (!madeHere && this.#queued < 2) await showMove(this.#board, news, scene);
      }
      if (lastGame && index === ending) await this.#showGameEnd(view, scene, lastGame.text);
    }
  }

  /** @param {Interlude} interlude */
  #interrupt(interlude) {
    this.#interlude = interlude;
    this.#draft.begin(null);
    this.#draw();
  }

  /**
   * @param {MatchView} view
   * @param {Scene} scene
   * @param {string} text
   */
  async #showGameEnd(view, scene, text) {
    const { checkers } = scene;
    sound("end");
    if (spendsOwnBank(view)) return toast(text);
    entitle(view);
    this.#view &&= { ...this.#view, players: view.players };
    await new Promise((resolve) => {
      this.#interrupt({ checkers, text, skip: () => resolve(null) });
      this.#board.show(scene);
      if (view.clocks || view.seat === null) setTimeout(resolve, GAME_END_MS);
    });
    this.#interrupt({ checkers });
  }

  /** @param {MatchView} view */
  #settle(view) {
    drawAttention(this.#view, view, this.#context.announce);
    this.#view = view;
    this.#interlude = null;
    this.#board.show(this.#facing(view.scene));
    if (!this.#draft.holdsFor(view)) this.#draft.begin(view);
    this.#requests.recover(view);
    this.#draw();
  }

  /** @param {Control} control */
  async #press(control) {
    const view = this.#view;
    const { label, question: text, checklist } = control;
    if (!view) return;
    if (checklist) {
      openChecklist(control, checklist, (name, cubes) => {
        this.#requests.send({ do: "press", name, cubes }, view);
      });
    } else if (!text || (await question(label, text, label))) this.#send(control, view);
  }

  /**
   * A captain plays it and an adviser backs it. A partner's play still waits for Confirm.
   * @param {Suggestion} suggestion
   */
  #follow({ name, steps, after }) {
    const view = this.#view;
    if (!view || this.#requests.busy) return;
    if (!after) return this.pressNamed(name);
    this.#draft.setUp(after);
    if (!view.acts) this.#requests.send({ do: "suggest", name, steps }, view);
    else if (view.form === "chouette") this.#requests.send({ do: "play", steps }, view);
  }

  /**
   * @param {Control} control
   * @param {MatchView} view
   */
  #send({ name, value }, view) {
    if (name === "hint") this.#askForHint();
    else this.#requests.send({ do: "press", name, value }, view);
  }

  /** The player may go on moving while the engine thinks. */
  async #askForHint() {
    if (this.#awaitsHint) return;
    this.#awaitsHint = true;
    await Promise.allSettled([this.#context.ask({ do: "hint" })]);
    this.#awaitsHint = false;
  }

  #openMenu() {
    const view = this.#view;
    if (!view) return;
    openMenu(view, {
      press: (control) => this.#press(control),
      send: (control) => this.#send(control, view),
      flip: () => {
        this.#flipped = !this.#flipped;
        this.#inTurn(() => this.#view && this.#settle({ ...this.#view, fresh: 0 }));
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
    const { steps, whole, held } = this.#draft;
    if (held) {
      const insist = () => this.#requests.send({ ...held, anyway: true }, view);
      return {
        left: choice("anyway", tr("Play it anyway"), insist),
        right: choice("think-again", tr("Think again"), () => this.#draft.thinkAgain(), true),
      };
    }
    const suggested = view.suggestions.some(
      ({ own, after }) => own && after === this.#draft.checkers,
    );
    const suggest = () => this.#requests.send({ do: "suggest", name: "move", steps }, view);
    return choicesOf(view, {
      suggest: whole && !suggested ? suggest : null,
      press: (control) => this.#press(control),
      go: this.#context.go,
      undo: steps.length ? () => this.#board.undo() : null,
      confirm: whole ? () => this.#requests.send({ do: "play", steps }, view) : null,
      waiting: this.#waiting,
    });
  }

  #draw() {
    const [view, interlude, { busy }] = [this.#view, this.#interlude, this.#requests];
    if (!view) return;
    const display = this.#display;
    const checkers = interlude?.checkers ?? this.#draft.checkers ?? view.scene.checkers;
    display.showPlayers(view, checkers, this.#facing(view.scene).bottom);
    display.showButtons(view, this.#waiting !== null);
    display.proclaim(interlude ? interlude.text : view.result);
    display.say(interlude ? null : view, this.#draft.advice);
    this.#suggestions.show(interlude ? [] : view.suggestions, view.acts || Boolean(view.moves));
    display.board.ariaBusy = String(busy);
    this.thumb.show(this.#choices(view), busy);
    const onTap = (/** @type {string} */ name) => {
      return !interlude && controlOf(view, name) ? () => this.thumb.press(name) : null;
    };
    this.#board.onDice = onTap("roll");
    this.#board.onCube = onTap("double");
  }
}
