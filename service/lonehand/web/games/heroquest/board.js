// The board as one SVG, a square being one unit. It is drawn in layers, from the floor up.

import { h } from "../../ui/dom.js";
import { label } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { viewport } from "../viewport.js";
import { figureInPlay, figures } from "./figures.js";
import { doors, fixtures, tokens } from "./pieces.js";
import { cell, endsAt, mark, place, same } from "./squares.js";
import { destination, journeys } from "./travel.js";

const CORRIDOR = ".";
const BLOCKED = "#";
const UNSEEN = "?";

export function board(table) {
  const { view, catalogue, picking } = table;
  const { rows } = catalogue.board;
  const squares = rows.flatMap((row, y) =>
    [...row].map((area, x) => ({ x, y, area, seen: view.seen[y][x] })),
  );
  const seen = squares.filter((square) => square.seen !== UNSEEN);
  // A move onto a square with something on it is made by pressing that thing.
  const { heroes, monsters, knownTraps, fallenGear, burdens } = view;
  const held = [...heroes, ...monsters, ...knownTraps, ...fallenGear, ...burdens];
  const isFree = (square) => !held.some((one) => same(one.square, square));
  const moves = table.choices.filter(({ path }) => path?.length && isFree(path.at(-1)));
  const inView = [...seen, ...moves.map(({ path }) => path.at(-1)), ...(picking?.squares ?? [])];
  const [x, width] = span(
    inView.map((one) => one.x),
    15,
    rows[0].length,
  );
  const [y, height] = span(
    inView.map((one) => one.y),
    13,
    rows.length,
  );
  const middle =
    figureInPlay(table)?.square ?? heroes.find((hero) => hero.square)?.square ?? view.stairs[0];
  return viewport(
    {
      name: _("Dungeon"),
      area: { x, y, width, height },
      centre: middle && { x: middle.x + 0.5, y: middle.y + 0.5 },
    },
    ruler("columns", x, width),
    ruler("rows", y, height),
    h(
      "svg.dungeon",
      { viewBox: `${x} ${y} ${width} ${height}` },
      h("path.fog", { d: walls(squares, rows) }),
      h(
        "g",
        seen.map((square) => floor(table, square)),
      ),
      h("path.walls", { d: walls(seen, rows) }),
      fixtures(table),
      h(
        "g",
        moves.map((choice) => reach(table, choice)),
      ),
      h(
        "g",
        view.rooms.map((room) => letter(table, room, seen, isFree)),
      ),
      h(
        "g",
        table.choices.map((choice) => waypoint(table, choice)),
      ),
      tokens(table),
      doors(table),
      figures(table),
      h(
        "g",
        picking?.squares.map((square) => pickable(picking, square)),
      ),
    ),
  );
}

/** The stretch of one side of the board to show: what is in view, a margin, and at least `least`. */
function span(numbers, least, whole) {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers) + 1];
  const size = Math.min(Math.max(high - low + 2, least), whole);
  return [Math.min(Math.max(Math.floor((low + high - size) / 2), 0), whole - size), size];
}

const ruler = (side, first, length) =>
  h(
    `div.ruler.${side}`,
    { "aria-hidden": true },
    Array.from({ length }, (_each, n) => h("span", first + n)),
  );

const squareName = (square) =>
  square.area === CORRIDOR
    ? place(square)
    : _("{square}, in room {room}", { square: place(square), room: square.area });

function floor(table, square) {
  const { x, y, area, seen } = square;
  const key = `${x},${y}`;
  if (seen === BLOCKED) {
    return h("g.rubble", { key }, h("rect", cell(square)), mark("mountain", square));
  }
  return h(
    "rect.floor",
    {
      key,
      ...cell(square),
      // Each room has a tint of its own, from its letter.
      style: { "--hue": area.charCodeAt(0) * 47 },
      is: { corridor: area === CORRIDOR, odd: (x + y) % 2 },
      onclick: () => table.menu(squareName(square), journeys(table, { square })).onclick?.(),
    },
    h("title", squareName(square)),
  );
}

/** A line on each side of these squares where the printed board has another area. */
const walls = (squares, rows) =>
  squares
    .flatMap(({ x, y, area }) => [
      rows[y - 1]?.[x] !== area && `M${x} ${y}h1`,
      rows[y + 1]?.[x] !== area && `M${x} ${y + 1}h1`,
      rows[y][x - 1] !== area && `M${x} ${y}v1`,
      rows[y][x + 1] !== area && `M${x + 1} ${y}v1`,
    ])
    .filter(Boolean)
    .join("");

function reach(table, choice) {
  const { key, path } = choice;
  return [
    h(
      "rect.reach",
      { key, ...cell(path.at(-1), 0.06), rx: 0.14, ...table.spot(choice.label, [choice]) },
      h("title", choice.label),
    ),
    h("polyline.route", { key, points: path.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ") }),
  ];
}

/** A room's letter, on the first of its squares where nothing hides it. */
function letter(table, room, seen, isFree) {
  const { furniture, stairs, exitSquares, tiles } = table.view;
  const covers = ({ x, y, width = 1, height = 1 }, square) =>
    square.x >= x && square.x < x + width && square.y >= y && square.y < y + height;
  const fixed = [...furniture, ...stairs, ...exitSquares, ...tiles.map((tile) => tile.square)];
  const inside = seen.filter((square) => square.seen === room);
  const square =
    inside.find((one) => isFree(one) && !fixed.some((it) => covers(it, one))) ?? inside[0];
  if (!square) return null;
  const name = _("Room {room}", { room });
  const entered = inside.some((one) => same(one, figureInPlay(table)?.square));
  const inert = entered || table.choices.some((choice) => endsAt(choice, square));
  return h(
    "g.letter",
    { key: room, ...(inert ? {} : destination(table, name, room)) },
    h("title", name),
    h("rect", { ...cell(square, 0.1), rx: 0.4 }),
    label(room, square.x + 0.5, square.y + 0.68, 0.52),
  );
}

/** A square to which the service suggests a journey. */
function waypoint(table, choice) {
  const square = { x: choice.action.column, y: choice.action.row };
  if (choice.kind !== "travel" || choice.target) return null;
  if (table.choices.some((other) => endsAt(other, square))) return null;
  return h(
    "g.waypoint",
    { key: choice.key, ...table.spot(choice.label, [choice]) },
    h("title", choice.label),
    h("rect", { ...cell(square, 0.1), rx: 0.4 }),
    mark("boot", square, 0.5),
  );
}

const pickable = (picking, { x, y }) =>
  h("rect.reach.spot", {
    key: `${x},${y}`,
    ...cell({ x, y }, 0.06),
    rx: 0.14,
    role: "button",
    tabindex: -1,
    "aria-label": place({ x, y }),
    onclick: () => picking.pick({ x, y }),
  });
