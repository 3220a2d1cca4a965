// Dice as they fell, and the sentences that they led to.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { _, pgettext } from "./language.js";
import { reveal } from "./parts.js";

const SYMBOLS = {
  SKULL: { drawing: "skull", name: pgettext("die face", "Skull") },
  WHITE_SHIELD: { drawing: "shield", name: pgettext("die face", "White shield") },
  BLACK_SHIELD: { drawing: "shield", name: pgettext("die face", "Black shield") },
};
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pips = (face) =>
  h(
    "svg",
    { viewBox: "-1 -1 4 4" },
    PIPS[face - 1].map((pip) => h("circle", { cx: pip % 3, cy: Math.floor(pip / 3), r: 0.4 })),
  );

export function die(kind, face, label = SYMBOLS[face]?.name ?? face) {
  const symbol = SYMBOLS[face];
  return h(
    "span.die",
    { role: "img", "aria-label": label, "data-die": kind, "data-face": face },
    kind === "d6" ? pips(face) : symbol ? icon(symbol.drawing) : label,
  );
}

function roll({ purpose, die: kind, faces }) {
  const plain = kind === "d6" || typeof faces[0] !== "number";
  return h(
    "span.roll",
    faces.map((face) => die(kind, face)),
    h("small", plain ? purpose : _("{purpose} ({die})", { purpose, die: kind })),
  );
}

function without(spoiler, text) {
  const at = text.lastIndexOf(spoiler);
  return `${text.slice(0, at)}…${text.slice(at + spoiler.length)}`;
}

/** An event's sentence, after the dice that led to it. A spoiler in it waits to be asked for. */
export const told = ({ text, rolls, spoiler, importance }) =>
  h(
    "div.event",
    { "data-importance": importance },
    rolls.map(roll),
    h("p", spoiler ? without(spoiler, text) : text),
    spoiler && reveal(spoiler),
  );
