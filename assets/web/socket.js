/** The tab's one connection to the bot, which comes back by itself after a drop. */

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;
/** A browser can take minutes to notice a dead connection, so the page asks, and listens. */
const KEEP_ALIVE_MS = 20_000;
const OVERDUE_MS = 2000;
const SILENCE_MS = 8000;
/** The server's close codes for a sign-in that is unknown or has ended, and for a tab too many. */
const SIGNED_OUT = 4401;
const DISPLACED = 4429;

/** The server said no. The message is in the visitor's language. */
export class Refusal extends Error {}

/** No answer came, so the request may or may not have been carried out. */
export class Dropped extends Error {}

/** @typedef {{do: string, [field: string]: unknown}} Request */
/** @typedef {{is: string, [field: string]: any}} Message */
/**
 * @typedef {object} Listeners
 * @property {(message: Message) => void} onMessage Every connection begins with a `hello`.
 * @property {(reason: string) => void} onDrop The reason is the server's, if it gave one.
 * @property {(reason: string) => void} onDisplaced No further attempt is made.
 * @property {() => void} onSignedOut No further attempt is made.
 */

export class Socket {
  #address;
  #listeners;
  /** @type {WebSocket | null} */
  #line = null;
  /** @type {Map<number, {resolve: () => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #lastId = 0;
  #reason = "";
  #wait = FIRST_WAIT_MS;
  /** The timer of the next attempt, while one is waited for. */
  #retry = 0;
  /** The timer that gives the connection up, unless something is heard first. */
  #silence = 0;

  /**
   * @param {URL} address
   * @param {Listeners} listeners
   */
  constructor(address, listeners) {
    this.#address = address.href.replace(/^http/, "ws");
    this.#listeners = listeners;
    this.#connect();
    setInterval(() => this.#reportVisibility(), KEEP_ALIVE_MS);
    addEventListener("offline", () => this.#line && this.#dropped());
    addEventListener("online", () => this.#retry && this.#connect());
    document.addEventListener("visibilitychange", () => {
      if (this.#retry && !document.hidden) this.#connect();
      else this.#reportVisibility();
    });
  }

  /**
   * @param {Request} request
   * @returns {Promise<void>} Rejects with a `Refusal` or with `Dropped`.
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      if (this.#send({ ...request, id })) this.#unanswered.set(id, { resolve, reject });
      else reject(new Dropped());
      setTimeout(() => this.#unanswered.has(id) && this.#reportVisibility(), OVERDUE_MS);
    });
  }

  /** @param {Request} request */
  #send(request) {
    if (this.#line?.readyState !== WebSocket.OPEN) return false;
    this.#line.send(JSON.stringify(request));
    return true;
  }

  #reportVisibility() {
    if (!this.#send({ do: "visible", visible: !document.hidden, id: ++this.#lastId })) return;
    this.#silence ||= setTimeout(() => this.#dropped(), SILENCE_MS);
  }

  #endSilence() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#line = new WebSocket(this.#address);
    this.#line.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#line.onclose = (event) => this.#dropped(event.code);
  }

  /** @param {Message} message */
  #receive(message) {
    this.#endSilence();
    if (message.is === "bye") {
      this.#reason = message.text;
      return;
    }
    if (message.is === "hello") this.#reportVisibility();
    const asker = this.#unanswered.get(message.id);
    if (!asker || (message.is !== "done" && message.is !== "refused")) {
      this.#listeners.onMessage(message);
      return;
    }
    // Only an answer shows that the connection works: one may be greeted and then turned away.
    this.#wait = FIRST_WAIT_MS;
    this.#unanswered.delete(message.id);
    if (message.is === "done") asker.resolve();
    else asker.reject(new Refusal(message.text));
  }

  /** @param {number} [code] */
  #dropped(code) {
    this.#endSilence();
    if (this.#line) {
      this.#line.onmessage = null;
      this.#line.onclose = null;
      this.#line.close();
      this.#line = null;
    }
    for (const { reject } of this.#unanswered.values()) reject(new Dropped());
    this.#unanswered.clear();
    if (code === SIGNED_OUT) {
      this.#listeners.onSignedOut();
      return;
    }
    if (code === DISPLACED) {
      this.#listeners.onDisplaced(this.#reason);
      return;
    }
    this.#listeners.onDrop(this.#reason);
    this.#reason = "";
    // Spread out, so that a restarted bot is not met by every page at once.
    this.#retry = setTimeout(() => this.#connect(), this.#wait * (0.5 + Math.random() / 2));
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
  }
}
