// The board as one SVG, a square being one unit. It is drawn in layers, from the floor up.

import { h } from "../../ui/dom.js";
import { glyph } from "../../ui/icons.js";
import { byKey } from "../../ui/parts.js";
import { words } from "../../ui/words.js";
import { aimedAt, endsAt, figures } from "./figures.js";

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

const cell = ({ x, y }, inset = 0, width = 1, height = 1) => ({
  x: x + inset,
  y: y + inset,
  width: width - 2 * inset,
  height: height - 2 * inset,
});
const mark = (symbol, { x, y }, size = 0.7) => glyph(symbol, x + 0.5, y + 0.5, size);

export function board(table) {
  const { view, catalogue } = table;
  const { rows } = catalogue.board;
  const squares = rows.flatMap((row, y) =>
    [...row].map((area, x) => ({ x, y, area, seen: view.seen[y][x] })),
  );
  const seen = squares.filter((square) => square.seen !== "?");
  const feature = (kind, symbol, title) => (square) =>
    h(`g.${kind}`, h("title", title), h("rect", cell(square, 0.05)), mark(symbol, square));
  // A move onto a square with something on it is made by clicking that thing.
  const { heroes, monsters, knownTraps, fallenGear, burdens } = view;
  const things = [...heroes, ...monsters, ...knownTraps, ...fallenGear, ...burdens];
  const moves = table.choices.filter(
    (choice) => choice.path?.length && !things.some(({ square }) => endsAt(choice, square)),
  );
  const inView = [...seen, ...moves.map(({ path }) => path.at(-1))];
  const [left, width] = span(
    inView.map(({ x }) => x),
    17,
    rows[0].length,
  );
  const [top, height] = span(
    inView.map(({ y }) => y),
    15,
    rows.length,
  );
  return h(
    "div.dungeon",
    { afterDraw: follow },
    h(
      "svg",
      {
        viewBox: `${left} ${top} ${width} ${height}`,
        style: { "--columns": width },
        role: "group",
        "aria-label": "Dungeon",
      },
      h("path.fog", { d: walls(squares, rows) }),
      h("g", seen.map(floor)),
      h("path.walls", { d: walls(seen, rows) }),
      view.stairs.map(feature("way-out", "stairs", "Stairs")),
      view.exitSquares.map(feature("way-out", "door", "Way out")),
      [view.objective, ...view.goalParts].map(
        ({ square }) => square && feature("way-out", "flag", "The goal")(square),
      ),
      view.tiles.map(({ kind, name, square }) =>
        feature("tile", TILES[kind], name || "Teleport")(square),
      ),
      view.furniture.map((piece) => furniture(table, piece)),
      h(
        "g",
        moves.map((choice) => destination(table, choice)),
      ),
      view.knownTraps.map((trap) => token(table, trap, "trap", words(`${trap.kind} trap`))),
      view.fallenGear.map((gear) => token(table, gear, "chest", "Fallen gear")),
      view.burdens.map((burden) => burden.square && token(table, burden, "stones", burden.name)),
      view.doors.map((one) => door(table, one)),
      figures(table),
    ),
  );
}

/** The stretch of one side of the board to show: what is in view, a margin, and at least `least`. */
function span(numbers, least, whole) {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers) + 1];
  const size = Math.min(Math.max(high - low + 2, least), whole);
  const start = Math.min(Math.max((low + high - size) / 2, 0), whole - size);
  return [start - 0.2, size + 0.4];
}

function floor(square) {
  const { x, y, area, seen } = square;
  const key = `${x},${y}`;
  if (seen === "#")
    return h("g.rubble", { key }, h("rect", cell(square)), mark("mountain", square));
  // Each room has a tint of its own, from its letter.
  const style = { "--hue": area.charCodeAt(0) * 47 };
  return h(
    "rect.floor",
    {
      key,
      ...cell(square),
      style,
      is: { corridor: area === ".", odd: (x + y) % 2 },
    },
    h("title", `(${x}, ${y})`, area !== "." && `, room ${area}`),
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

function furniture(table, piece) {
  const { key, card, x, y, width, height } = piece;
  const { name } = byKey(table.catalogue.furniture)[card];
  return h(
    "g.furniture",
    { key, ...table.menu(name, aimedAt(table, key)) },
    h("title", name),
    h("rect", { ...cell(piece, 0.13, width, height), rx: 0.1 }),
    Object.hasOwn(FURNITURE, card) &&
      glyph(FURNITURE[card], x + width / 2, y + height / 2, 0.55 * Math.min(width, height)),
  );
}

function destination(table, choice) {
  const points = choice.path.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ");
  const square = choice.path.at(-1);
  return [
    h(
      "rect.reach",
      {
        key: choice.key,
        ...cell(square, 0.07),
        rx: 0.14,
        ...table.spot(choice.label, [choice]),
      },
      h("title", choice.label),
    ),
    h("polyline.route", { key: choice.key, points }),
  ];
}

const token = (table, { key, square, sprung }, symbol, name) =>
  h(
    "g.token",
    { key, ...table.menu(name, aimedAt(table, key, square), { sprung }) },
    h("title", name),
    h("circle", { cx: square.x + 0.5, cy: square.y + 0.5, r: 0.33 }),
    mark(symbol, square, 0.48),
  );

function door(table, { key, first, second, open, secret }) {
  const [x, y] = [(first.x + second.x + 1) / 2, (first.y + second.y + 1) / 2];
  const choices = aimedAt(table, key);
  const clicks = ["openDoor", "goThrough"].includes(choices[0]?.kind) ? "spot" : "menu";
  const locked = table.view.lockedDoors.includes(key);
  const teleport = table.view.teleportDoors.includes(key);
  return h(
    "g.door",
    {
      key,
      transform: `translate(${x} ${y}) rotate(${first.y === second.y ? 90 : 0})`,
      ...table[clicks]("The door", choices, { open, secret, locked, teleport }),
    },
    h("rect.handle", { x: -0.45, y: -0.28, width: 0.9, height: 0.56 }),
    h("rect.leaf", { x: -0.38, y: -0.14, width: 0.76, height: 0.28, rx: 0.05 }),
    h("path.posts", { d: "M-.42-.12v.24M.42-.12v.24" }),
    (locked || teleport) && glyph(locked ? "lock" : "spark", 0, 0, 0.5),
  );
}

/** Where the board is wider than the screen, keep the figure in play in the middle of it. */
function follow(frame) {
  const figure = frame.querySelector("[aria-current]");
  const scene = `${figure?.dataset.at} ${frame.firstChild.getAttribute("viewBox")}`;
  if (!figure || scene === frame.dataset.scene) return;
  frame.dataset.scene = scene;
  const [x, y] = figure.dataset.at.split(",").map(Number);
  const box = frame.firstChild.viewBox.baseVal;
  const side = frame.scrollWidth / box.width;
  frame.scrollTo(
    (x + 0.5 - box.x) * side - frame.clientWidth / 2,
    (y + 0.5 - box.y) * side - frame.clientHeight / 2,
  );
}
