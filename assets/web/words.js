/**
 * Every sentence of the scripts passes through here. The texts are extracted for the catalogs, so
 * each is one literal.
 */

/** @type {Map<string, string>} */
let translations = new Map();

/**
 * @param {string} language
 * @param {Record<string, string>} words
 */
export function speak(language, words) {
  document.documentElement.lang = language;
  translations = new Map(Object.entries(words));
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
function format(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} text A whole sentence or label, with named placeholders.
 * @param {Record<string, string | number>} [values]
 */
export function tr(text, values = {}) {
  return format(translations.get(text) ?? text, values);
}

/**
 * For a text that English uses in two senses, such as "Take".
 * @param {string} meaning
 * @param {string} text
 * @param {Record<string, string | number>} [values]
 */
export function trAs(meaning, text, values = {}) {
  return format(translations.get(`${meaning}|${text}`) ?? text, values);
}
