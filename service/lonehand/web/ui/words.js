// Numbers and lists, for people.

import { _, language } from "./language.js";

const hundredths = (value) => value.toLocaleString(language, { style: "percent" });

/** Only what is certain shows as 0% or 100%. */
export function percent({ value }) {
  if (value > 0 && value < 0.01) return `<${hundredths(0.01)}`;
  if (value < 1 && value > 0.99) return `>${hundredths(0.99)}`;
  return hundredths(value);
}

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {Intl.ListFormatType} type */
export const listed = (names, type = "conjunction") =>
  new Intl.ListFormat(language, { type }).format(names);

export const ENDINGS = { WON: _("Victory"), LOST: _("Defeat"), ENDED: _("The game is over") };
