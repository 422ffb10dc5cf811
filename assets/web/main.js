/** The shell: signs in, keeps the socket, and opens the screen that the address names. */

import { button, toast } from "./controls.js";
import { el, fill } from "./dom.js";
import { Dropped, Refusal, Socket } from "./socket.js";
import { speak, tr } from "./words.js";

/**
 * @typedef {object} Hello
 * @property {string} name
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {Colours} theme
 * @property {boolean} mirrored
 * @property {boolean} pips
 * @property {boolean} simple
 */
/** @typedef {{[name: string]: string | Colours}} Colours */
/**
 * What a screen is given. Its listeners are removed when it closes.
 * @typedef {object} Context
 * @property {Hello} hello
 * @property {string} route Whole, such as `match/12`.
 * @property {(request: import("./socket.js").Request) => Promise<void>} ask Rejects with a
 *   `Refusal` or with `Dropped`. The shell has shown either, so a screen need not catch them.
 * @property {(kind: string, listener: (message: any) => unknown) => void} on For the room's
 *   messages, and `dropped` when the connection is lost.
 * @property {(route: string, options?: {replace?: boolean}) => void} go With `replace`, the
 *   browser's Back skips the present route.
 * @property {(route: string) => void} rename Change the address without reopening the screen.
 * @property {(text: string) => void} announce To a screen reader.
 * @property {AbortSignal} signal Aborted when the screen closes: for listeners on the document.
 */
/** @typedef {{open: (root: HTMLElement, context: Context) => (() => void) | void}} Screen */

/** By a route's first word. Each is `screen.js` and `screen.css` in its folder. */
const FOLDERS = new Map([
  ["home", "home"],
  ["match", "play"],
  ["tournament", "tournament"],
  ["review", "review"],
  ["analysis", "analysis"],
]);
const ANNOUNCEMENTS_KEPT = 10;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const root = part("screen");

/** @type {Socket} */
let socket;
/** @type {Hello | null} */
let hello = null;
/** The open screen's messages, by kind. */
let messages = new EventTarget();
let closing = new AbortController();
/** @type {string | null} The open screen's. */
let route = null;

function closeScreen() {
  closing.abort();
  closing = new AbortController();
  messages = new EventTarget();
  route = null;
  document.title = "Barpoint";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Put a message in place of the screen.
 * @param {string} heading
 * @param {...import("./dom.js").Child} rest
 */
function notice(heading, ...rest) {
  closeScreen();
  const mark = el("img", { src: "static/icon.svg", alt: "", width: 64, height: 64 });
  fill(root, el("div", { class: "notice", role: "alert" }, mark, el("h1", {}, heading), ...rest));
}

/** @param {string} heading */
function needsNewLink(heading) {
  const advice = tr("For a new link, use /backgammon in Discord and press Open board.");
  fill(part("connection"));
  notice(heading, el("p", { class: "quiet" }, advice));
}

/** @param {string} heading */
function offerReload(heading) {
  const again = button(tr("Try again"), () => location.reload(), { class: "primary" });
  notice(heading, again);
}

function unreachable() {
  offerReload(tr("The bot cannot be reached."));
}

/** Until the bot knows who this is, it goes by the browser's language. */
async function speakAsBrowser() {
  const response = await fetch("words").catch(() => null);
  if (!response?.ok || hello) return;
  const { language, words } = await response.json();
  speak(language, words);
}

/**
 * @param {Colours} colours
 * @param {string} prefix
 */
function paint(colours, prefix = "--") {
  for (const [key, value] of Object.entries(colours)) {
    const name = prefix + key.replace(/_|(?=[A-Z])/g, "-").toLowerCase();
    if (typeof value === "string") document.documentElement.style.setProperty(name, value);
    else paint(value, `${name}-`);
  }
}

/** @param {string} text */
function announce(text) {
  const log = part("announcements");
  log.append(el("p", {}, text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * @param {string} folder
 * @returns {Promise<Screen>}
 */
async function load(folder) {
  const href = new URL(`${folder}/screen.css`, import.meta.url).href;
  const styled = new Promise((resolve) => {
    if ([...document.styleSheets].some((sheet) => sheet.href === href)) resolve(null);
    else
      document.head.append(
        el("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
      );
  });
  const [screen] = await Promise.all([import(`./${folder}/screen.js`), styled]);
  return screen;
}

/** @type {Context["ask"]} */
function ask(request) {
  const answer = socket.ask(request);
  answer.catch((error) => error instanceof Refusal && toast(error.message));
  return answer;
}

/** @type {Context["go"]} */
function go(next, { replace = false } = {}) {
  if (replace) location.replace(`#${next}`);
  else location.assign(`#${next}`);
}

/** @type {Context["rename"]} */
function rename(next) {
  route = next;
  history.replaceState(null, "", `#${next}`);
}

async function enter() {
  const { signal } = closing;
  try {
    await socket.ask({ do: "enter", route });
  } catch (error) {
    if (signal.aborted || !(error instanceof Refusal)) return;
    const home = el("a", { class: "button primary", href: "#home" }, tr("Home"));
    notice(error.message, route !== "home" && home);
  }
}

async function openScreen() {
  if (!hello) return;
  closeScreen();
  const wanted = location.hash.slice(1) || "home";
  const folder = FOLDERS.get(wanted.split("/")[0] ?? "");
  if (!folder) return go("home", { replace: true });
  const { signal } = closing;
  const screen = await load(folder).catch(reportError);
  if (signal.aborted || !hello) return;
  if (!screen) return unreachable();
  route = wanted;
  /** @type {Context["on"]} */
  const on = (kind, listener) => {
    messages.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  };
  fill(root);
  const close = screen.open(root, { hello, route, ask, on, go, rename, announce, signal });
  if (close) signal.addEventListener("abort", close);
  await enter();
}

/** @param {Hello} greeting */
function greeted(greeting) {
  const unchanged = JSON.stringify(greeting) === JSON.stringify(hello);
  hello = greeting;
  speak(hello.language, hello.words);
  paint(hello.theme);
  document.querySelector("[name=theme-color]")?.setAttribute("content", String(hello.theme.page));
  fill(part("connection"));
  // The screen outlives a reconnection, and with it whatever was half done there.
  return unchanged && route ? enter() : openScreen();
}

function connect() {
  socket = new Socket(new URL("socket", location.href), {
    onMessage(message) {
      if (message.is === "hello") greeted(/** @type {Hello & {is: string}} */ (message));
      else if (message.is === "refused") toast(message.text);
      else messages.dispatchEvent(new CustomEvent(message.is, { detail: message }));
    },
    onDrop(reason) {
      messages.dispatchEvent(new CustomEvent("dropped"));
      if (part("connection").hasChildNodes() && !reason) return;
      const spinner = el("span", { class: "spinner" });
      const text = `${reason} ${tr("Reconnecting…")}`.trim();
      fill(part("connection"), el("p", { class: "toast" }, spinner, text));
    },
    onDisplaced(reason) {
      hello = null;
      offerReload(reason);
    },
    async onSignedOut() {
      if (!hello) await speakAsBrowser();
      hello = null;
      needsNewLink(tr("You are signed out."));
    },
  });
  addEventListener("hashchange", openScreen);
}

/** A link's token is exchanged by a POST, which no previewer makes. */
async function signIn() {
  addEventListener("hashchange", () => location.reload());
  const token = location.hash.slice(1);
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ token }),
  };
  const response = token ? await fetch("sign-in", post).catch(() => null) : null;
  if (response?.ok) return location.replace((await response.json()).address);
  await speakAsBrowser();
  if (!token) needsNewLink(tr("This page opens by a link from Discord."));
  else if (!response || response.status >= 500 || response.status === 429) unreachable();
  else needsNewLink(tr("This link has been used, or has expired."));
}

// An `await` of a refused request ends its handler, and is no fault of the page's.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal || event.reason instanceof Dropped) event.preventDefault();
});

if (/\/s\/[^/]+\/$/.test(location.pathname)) connect();
else signIn();
