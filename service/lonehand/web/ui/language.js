// The table's own words, in the reader's language. These have gettext's names, so its tools find them.

const filled = (words, values) => words.replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);

/** A whole sentence or label, with its named placeholders filled. */
export const _ = (message, values = {}) => filled(message, values);

/** A sentence whose form depends on a number, which fills `{count}`. */
export const ngettext = (singular, plural, count, values = {}) =>
  filled(count === 1 ? singular : plural, { count, ...values });

/** A word that has other meanings elsewhere. The context tells a translator which is meant. */
export const pgettext = (context, message, values = {}) => filled(message, values);
