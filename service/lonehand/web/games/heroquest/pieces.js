// Everything on the board that is not a figure.

import { h } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { byKey } from "../../ui/parts.js";
import { dotted, term, thing } from "../parts.js";
import { figureInPlay } from "./figures.js";
import { aimedAt, cell, mark, place, same } from "./squares.js";
import { destination } from "./travel.js";

const FURNITURE = {
  chest: "chest",
  throne: "crown",
  tomb: "grave",
  bookcase: "book",
  fireplace: "torch",
  cupboard: "lock",
  "weapons-rack": "sword",
  "torture-rack": "skull",
  "alchemists-bench": "potion",
  "sorcerers-table": "spark",
};
const TILES = { TELEPORT: "spark", PLATE: "star", HAZARD: "waves" };
const TRAPS = { PIT: "pit", SPEAR: "spears", FALLING_BLOCK: "fallingBlock", CHEST: "trap" };

const painted = (symbol, square) => [h("rect", cell(square)), mark(symbol, square)];

/** What lies under the marked squares. */
export function fixtures(table) {
  const { stairs, exitSquares, objective, goalParts, tiles, furniture } = table.view;
  const feature = (kind, symbol, name, square) =>
    h(
      `g.${kind}`,
      thing(table, { name, about: place(square) }),
      h("title", name),
      painted(symbol, square),
    );
  return [
    stairs.length > 0 && wayOut(table, _("Stairs"), "stairs", stairs),
    exitSquares.map((square) => wayOut(table, _("Way out"), "door", [square])),
    [objective, ...goalParts].map(
      ({ square }) => square && feature("goal", "flag", _("The goal"), square),
    ),
    tiles.map(({ kind, name, square }) =>
      feature("tile", TILES[kind], name || term(table, "TileKind", kind), square),
    ),
    furniture.map((piece) => furnishing(table, piece)),
  ];
}

function wayOut(table, name, symbol, squares) {
  const there = squares.some((square) => same(square, figureInPlay(table)?.square));
  const leaving = table.choices.filter(({ kind, concedes }) => kind === "leave" && !concedes);
  return h(
    "g.way-out",
    there ? table.menu(name, leaving) : destination(table, name, "stairs"),
    h("title", name),
    squares.map((square) => painted(symbol, square)),
  );
}

function furnishing(table, piece) {
  const { key, card, x, y, width, height } = piece;
  const { name } = byKey(table.catalogue.furniture)[card];
  return h(
    "g.furniture",
    { key, ...thing(table, { name, about: place(piece), choices: aimedAt(table, key) }) },
    h("title", name),
    h("rect", { ...cell(piece, 0.13, width, height), rx: 0.1 }),
    Object.hasOwn(FURNITURE, card) &&
      glyph(FURNITURE[card], x + width / 2, y + height / 2, 0.55 * Math.min(width, height)),
  );
}

export function tokens(table) {
  const { knownTraps, fallenGear, burdens } = table.view;
  const items = byKey(table.catalogue.items);
  const token = ({ key, square, kind, sprung }, symbol, name, ...facts) =>
    h(
      "g.token",
      {
        key,
        "data-trap": kind,
        ...thing(table, {
          name,
          about: dotted(place(square), ...facts),
          choices: aimedAt(table, key, square),
          is: { sprung },
        }),
      },
      h("title", name),
      h("rect", { ...cell(square, 0.1), rx: 0.12 }),
      mark(symbol, square, 0.66),
    );
  const trapName = ({ kind, sprung }) => (sprung ? _("Open pit") : term(table, "TrapKind", kind));
  const contents = ({ items: keys, gold }) => [
    ...keys.map((key) => items[key].name),
    gold > 0 && _("{gold} gold", { gold }),
  ];
  return [
    knownTraps.map((trap) => token(trap, TRAPS[trap.kind], trapName(trap))),
    fallenGear.map((gear) => token(gear, "chest", _("Fallen gear"), contents(gear))),
    burdens.map((burden) => burden.square && token(burden, "stones", burden.name)),
  ];
}

export const doors = (table) => table.view.doors.map((one) => door(table, one));

function door(table, { key, first, second, open, secret }) {
  const [x, y] = [(first.x + second.x + 1) / 2, (first.y + second.y + 1) / 2];
  const name = _("The door at {square}", { square: place(first) });
  const locked = table.view.lockedDoors.includes(key);
  const teleport = table.view.teleportDoors.includes(key);
  const choices = aimedAt(table, key).filter(({ kind }) => kind !== "travel");
  const atHand = ["openDoor", "goThrough"].includes(choices[0]?.kind);
  const props = atHand
    ? table.spot(name, choices)
    : open || locked
      ? table.menu(name, choices)
      : destination(table, name, key, choices);
  // The hero's counter covers the near half of a door at hand, so its far half is made deep.
  const depth = atHand ? 0.75 : 0.33;
  return h(
    "g.door",
    {
      key,
      transform: `translate(${x} ${y}) rotate(${first.y === second.y ? 90 : 0})`,
      ...props,
      is: { ...props.is, open, secret, locked, teleport },
    },
    h("title", name),
    h("rect.handle", { x: -0.45, y: -depth, width: 0.9, height: 2 * depth }),
    h("rect.leaf", { x: -0.38, y: -0.15, width: 0.76, height: 0.3, rx: 0.05 }),
    h("path.posts", { d: "M-.42-.12v.24M.42-.12v.24" }),
    (locked || teleport) && glyph(locked ? "lock" : "spark", 0, 0, 0.5),
  );
}
