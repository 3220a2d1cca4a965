// Heroes and monsters, as counters with their numbers and Body Points.

import { h } from "../../ui/dom.js";
import { glyph, label } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { listed } from "../../ui/words.js";
import { dotted, term, thing } from "../parts.js";
import { aimedAt, cell, place, same } from "./squares.js";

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

/** Whoever is acting in the moment being played out, or else is to decide. */
export function figureInPlay({ view, frame, shown }) {
  const key = frame ? frame.figure : shown.prompt?.subject;
  return [...view.heroes, ...view.monsters].find((one) => one.key === key);
}

export function figures(table) {
  const { heroes, monsters } = table.view;
  const standing = [...monsters, ...heroes].filter(({ square }) => square);
  return standing.map((one) =>
    figure(
      table,
      one,
      standing.filter(({ square }) => same(square, one.square)),
    ),
  );
}

/** Figures that share a square, as on the stairs or in a pit, shrink and stand in a ring. */
function berth(index, count) {
  if (count === 1) return { dx: 0, dy: 0, scale: 1 };
  const angle = (2 * Math.PI * index) / count - 0.75 * Math.PI;
  return { dx: 0.34 * Math.cos(angle), dy: 0.34 * Math.sin(angle), scale: count > 2 ? 0.56 : 0.72 };
}

/** The number that a figure's key and name end in, or else a villain's initial. */
const numberOf = ({ key, card, name }) => /-(\d+)$/.exec(key)?.[1] ?? (card && [...name][0]);

const described = (table, { body, stats, effects }) =>
  dotted(
    _("Body {body}", { body }),
    stats && _("Move {move}, Attack {attack}, Defend {defend}, Mind {mind}", stats),
    effects.map((effect) => term(table, "Effect", effect)),
  );

/** Those who share a square are too small to press apart, so a press on it is for them all. */
function pressed(table, crowd) {
  const [{ square }] = crowd;
  const inPlay = crowd.includes(figureInPlay(table));
  const rolls = table.choices.filter(({ kind }) => inPlay && kind === "rollMovement");
  const aimed = crowd.flatMap(({ key }) => aimedAt(table, key, square));
  const line = (one) => dotted(crowd.length > 1 && one.name, place(square), described(table, one));
  return {
    name: listed(crowd.map(({ name }) => name)),
    about: crowd.map(line).join("\n"),
    choices: [...new Set([...rolls, ...aimed])],
    // A stray press may attack, roll or move, but never spends a spell or gives something away.
    atOnce: ["attack", "rollMovement", "move"],
  };
}

function figure(table, one, crowd) {
  const { key, card, name, square, body, effects } = one;
  const { dx, dy, scale } = berth(crowd.indexOf(one), crowd.length);
  const current = one === figureInPlay(table);
  const number = numberOf(one);
  return h(
    "g.figure",
    {
      key,
      "aria-current": current ? "location" : null,
      "data-hero": card ? null : key,
      "data-at": `${square.x},${square.y}`,
      style: { translate: `${square.x + 0.5 + dx}px ${square.y + 0.5 + dy}px`, scale },
      ...thing(table, { ...pressed(table, crowd), is: { hurt: table.frame?.hurt === key } }),
    },
    h("title", dotted(name, place(square), described(table, one))),
    crowd.length > 1 &&
      one === crowd[0] &&
      h("rect.handle", {
        ...cell({ x: -0.5 - dx, y: -0.5 - dy }, 0.04),
        transform: `scale(${1 / scale})`,
      }),
    h("circle.base", { r: 0.43 }),
    glyph(card ? symbolOf(card, "fangs") : heroSymbol(key), 0, 0, 0.6),
    h("g.body", glyph("heart", 0.3, 0.3, 0.56), label(body, 0.3, 0.39, 0.29)),
    number &&
      h(
        "g.number",
        h("rect", { x: -0.5, y: -0.5, width: 0.2 + 0.18 * number.length, height: 0.38, rx: 0.07 }),
        label(number, -0.4 + 0.09 * number.length, -0.2, 0.32),
      ),
    effects.length > 0 && h("circle.effect", { cx: 0.32, cy: -0.32, r: 0.12 }),
  );
}
