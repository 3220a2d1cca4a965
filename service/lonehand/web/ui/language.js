// The table's own words, in the reader's language. These have gettext's names, so its tools find them.

const STORED = "lonehand.language";

const wanted = new URLSearchParams({ lang: localStorage.getItem(STORED) ?? "" });
const words = await fetch(`table-words.json?${wanted}`)
  .then((reply) => reply.json())
  .catch(() => ({}));
const { messages = {}, plurals = [] } = words;

/** The tag of the language that was picked, or else of the one that suits the browser best. */
export const language = words.language ?? "en";
/** Each has a `tag`, and its own `name` for itself. */
export const languages = words.languages ?? [];
document.documentElement.lang = language;

export function setLanguage(tag) {
  localStorage.setItem(STORED, tag);
  location.reload();
}

const filled = (text, values) => text.replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);

/** A whole sentence or label, with its named placeholders filled. */
export const _ = (message, values = {}) => filled(messages[message]?.[0] ?? message, values);

/** A sentence whose form depends on a number, which fills `{count}`. */
export function ngettext(singular, plural, count, values = {}) {
  const form = plurals[count < 200 ? Math.abs(count) : 100 + (count % 100)];
  const text = messages[singular]?.[form] ?? (count === 1 ? singular : plural);
  return filled(text, { count, ...values });
}

/** A word that has other meanings elsewhere. The context tells a translator which is meant. */
export const pgettext = (context, message, values = {}) =>
  filled(messages[`${context}\x04${message}`]?.[0] ?? message, values);
