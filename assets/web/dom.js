/** Builds elements. Strings become text nodes, so a name can never be read as markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Value */
/**
 * `onclick` and the like add listeners. `true` sets an empty attribute, and `false` or null none,
 * except that `aria-` attributes spell their booleans out. The page's policy forbids `style`.
 * @typedef {Record<string, Value>} Attributes
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === null || value === undefined) continue;
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else element.toggleAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace an element's children, leaving out those that are null or false.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child || child === 0);
  element.replaceChildren(...present.map((each) => (each instanceof Node ? each : String(each))));
}

/**
 * Whether a key press is free to be a shortcut: not typed in a field, in a dialog or in a chord.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (document.querySelector("dialog[open]")) return false;
  return !(event.target instanceof Element && event.target.closest("input, select, textarea"));
}

/**
 * Refill a list of links, and leave the keyboard's focus on the one that had it.
 * @param {Element} element
 * @param {() => void} refill
 */
export function keepingFocus(element, refill) {
  const focused = element.querySelector("a:focus")?.getAttribute("href");
  refill();
  const same = [...element.querySelectorAll("a")].find((link) => link.hash === focused);
  same?.focus({ preventScroll: true });
}
