/** Sends the player's decisions one at a time, and sees a confirmed play through a reconnection. */

import { Dropped } from "../socket.js";

/** @typedef {import("./messages.js").MatchView} MatchView */
/** @typedef {import("../socket.js").Request} Request */

export class Requests {
  #ask;
  #onChange;
  /** @type {{request: Request, moveId: number} | null} */
  #last = null;
  /** @type {"answered" | "sent" | "lost"} */
  #state = "answered";

  /**
   * @param {import("../main.js").Context["ask"]} ask
   * @param {() => void} onChange Called when `busy` may have changed.
   */
  constructor(ask, onChange) {
    this.#ask = ask;
    this.#onChange = onChange;
  }

  /** What was sent last, which is what a doubt of the tutor's is about. */
  get last() {
    return this.#last?.request;
  }

  get busy() {
    return this.#state !== "answered";
  }

  /**
   * @param {Request} request
   * @param {MatchView} view The one that the player decided on.
   */
  async send(request, view) {
    if (this.busy) return;
    this.#last = { request, moveId: view.moveId };
    this.#state = "sent";
    this.#onChange();
    const failure = await this.#ask({ ...request, revision: view.revision }).catch((why) => why);
    // Only a play is worth keeping: anything else is one tap to do again, if it is still wanted.
    this.#state = failure instanceof Dropped && request.do === "play" ? "lost" : "answered";
    this.#onChange();
  }

  /**
   * A play that went unanswered is sent again only if the very same dice still wait to be played.
   * @param {MatchView} view The newest.
   */
  recover(view) {
    if (this.#state !== "lost" || !this.#last) return;
    this.#state = "answered";
    if (view.moves && view.moveId === this.#last.moveId) this.send(this.#last.request, view);
  }
}
