// Heroes and monsters, as counters with their Body Points.

import { h } from "../../ui/dom.js";
import { glyph, label } from "../../ui/icons.js";
import { words } from "../../ui/words.js";

const SYMBOLS = {
  barbarian: "sword",
  dwarf: "axe",
  elf: "bow",
  wizard: "hat",
  goblin: "ears",
  orc: "tusks",
  skeleton: "skull",
  zombie: "stitched",
  mummy: "bandaged",
  gargoyle: "wings",
  "dread-warrior": "helm",
  "dread-sorcerer": "hood",
};

// House rules add cards under any key, even one such as "constructor".
const symbolOf = (card, other) => (Object.hasOwn(SYMBOLS, card) ? SYMBOLS[card] : other);
export const heroSymbol = (key) => symbolOf(key, key.startsWith("Prisoner-") ? "person" : "shield");

export const endsAt = ({ path }, square) =>
  path?.length && square && path.at(-1).x === square.x && path.at(-1).y === square.y;

/** The choices that act on something, or move onto its square. */
export const aimedAt = (table, key, square) =>
  table.choices.filter((choice) => choice.target === key || endsAt(choice, square));

export function figures(table) {
  const { heroes, monsters } = table.view;
  return [...monsters, ...heroes].filter(({ square }) => square).map((one) => figure(table, one));
}

function figure(table, { key, card, name, square, body, effects, stats }) {
  const current = key === (table.frame ? table.frame.figure : table.shown.prompt?.subject);
  const rolls = table.choices.filter(({ kind }) => current && kind === "rollMovement");
  const choices = [...rolls, ...aimedAt(table, key, square)];
  // A stray click may attack, roll or move, but never spends a spell or gives something away.
  const clicks = ["attack", "rollMovement", "move"].includes(choices[0]?.kind) ? "spot" : "menu";
  const numbers = stats && `Move ${stats.move}, Attack ${stats.attack}, Defend ${stats.defend}`;
  const about = [name, `Body ${body}`, numbers, ...effects.map(words)].filter(Boolean).join(" · ");
  return h(
    "g.figure",
    {
      key,
      role: "img",
      "aria-label": about,
      "aria-current": current ? "location" : null,
      "data-hero": card ? null : key,
      "data-at": `${square.x},${square.y}`,
      style: { translate: `${square.x + 0.5}px ${square.y + 0.5}px` },
      ...table[clicks](name, choices, { hurt: table.frame?.hurt === key }),
    },
    h("title", about),
    h("circle.base", { r: 0.43 }),
    glyph(card ? symbolOf(card, "fangs") : heroSymbol(key), 0, 0, 0.62),
    h("circle.badge", { cx: 0.31, cy: 0.31, r: 0.19 }),
    label(body, 0.31, 0.41, 0.28),
    effects.length > 0 && h("circle.effect", { cx: -0.32, cy: -0.32, r: 0.11 }),
  );
}
