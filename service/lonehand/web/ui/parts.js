// Small things that several screens and games draw.

import { h } from "./dom.js";
import { explains } from "./explain.js";
import { icon } from "./icons.js";
import { _, language, languages, setLanguage } from "./language.js";

export const brand = () =>
  h(
    "a.brand",
    { href: "#", "aria-label": _("Lonehand: all games") },
    h("img", { src: "icon.svg", alt: "" }),
    h("span", "Lonehand"),
  );

export const languagePicker = () =>
  languages.length > 1 &&
  h(
    "select.language",
    {
      "aria-label": _("Language"),
      value: language,
      onchange: ({ target }) => setLanguage(target.value),
    },
    languages.map(({ tag, name }) => h("option", { value: tag, lang: tag }, name)),
  );

export const panel = (title, ...children) =>
  h("section.panel", { key: title, "aria-label": title }, h("h2", title), children);

export const stat = (symbol, label, value) =>
  h("div.stat", { key: label }, icon(symbol), h("b", value), h("span", label));

/** A word or two. With a `detail`, pressing it shows that. */
export const tag = (text, detail) => h("span.tag", detail ? explains(text, detail) : {}, text);

/** Words that stay hidden until they are asked for. */
export const reveal = (text) => h("details.spoiler", h("summary", _("Show the spoiler")), text);

export const meter = (label, value, most) =>
  h(
    "div.meter",
    { role: "meter", "aria-label": label, "aria-valuenow": value, "aria-valuemax": most },
    h("i", { style: { width: `${(100 * Math.max(value, 0)) / most}%` } }),
    h("span", `${value} / ${most}`),
  );

/** It has no prototype, since a key may be a user's own word, such as "constructor". */
export const byKey = (...lists) =>
  Object.setPrototypeOf(Object.fromEntries(lists.flat().map((one) => [one.key, one])), null);
