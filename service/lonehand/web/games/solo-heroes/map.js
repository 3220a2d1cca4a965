// The explored rooms, a grid for each level of the dungeon, with a room at every whole x and y.

import { h } from "../../ui/dom.js";
import { glyph, label } from "../../ui/icons.js";
import { byKey, panel } from "../../ui/parts.js";
import { words } from "../../ui/words.js";

const SIDE = 0.66;
const REACH = 4;
const STEPS = { NORTH: [0, -1], EAST: [1, 0], SOUTH: [0, 1], WEST: [-1, 0] };
const WAYS = { DOOR: "door", STUCK: "close", LOCKED: "lock", SEALED: "spark", STAIRS: "stairs" };

export function map(table) {
  const { here, rooms, exits } = table.view.map;
  const room = byKey(rooms)[here];
  const others = [...Map.groupBy(rooms, ({ level }) => level)].filter(
    ([level]) => level !== room.level,
  );
  const notes = [
    room.description,
    room.treasure && `Treasure: ${room.treasure}.`,
    room.trapArmed && `Trap: ${room.trap}.`,
  ];
  return panel(
    "Map",
    h("p", h("b.here", room.name), " ", h("span.aside", notes.filter(Boolean).join(" "))),
    exits
      .filter((exit) => exit.sign && exit.room === here)
      .map(({ direction, sign }) => h("p", h("b", words(direction)), ": ", sign.text)),
    level(
      table,
      rooms.filter((one) => one.level === room.level),
    ),
    others.map(([number, those]) =>
      h("details", { key: number }, h("summary", `Level ${number}`), level(table, those)),
    ),
  );
}

/** At least `least` wide, with a margin for the exits that lead into the dark. */
function span(numbers, least) {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const size = Math.max(high - low + 1.7, least);
  return [(low + high - size) / 2, size];
}

/** Of a level too large to read at once, the part around the hero. */
function nearby(rooms, here) {
  const room = byKey(rooms)[here];
  const isNear = ({ x, y }) => Math.max(Math.abs(x - room.x), Math.abs(y - room.y)) <= REACH;
  return room ? rooms.filter(isNear) : rooms;
}

function level(table, rooms) {
  const framed = nearby(rooms, table.view.map.here);
  const [x, width] = span(
    framed.map((room) => room.x),
    4.2,
  );
  const [y, height] = span(
    framed.map((room) => room.y),
    3,
  );
  const known = byKey(rooms);
  // Stairs are listed once, from the room where they were first seen, but show at both ends.
  const exits = table.view.map.exits.flatMap((exit) => {
    const room = known[exit.room] ?? known[exit.leadsTo];
    return room ? [{ ...exit, from: room, step: stepOf(exit, known) }] : [];
  });
  fanOut(exits);
  return h(
    "svg.plan",
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      role: "group",
      "aria-label": `Level ${rooms[0].level}`,
    },
    exits.filter(({ step }) => step).map(passage),
    rooms.map((room) => chamber(table, room, exits)),
    exits.map((exit) => doorway(table, exit)),
  );
}

/** From an exit's room to the room beyond or, while that is unknown, one cell in its direction. */
function stepOf({ room, leadsTo, direction }, known) {
  const [from, to] = [known[room], known[leadsTo]];
  return from && to ? [to.x - from.x, to.y - from.y] : STEPS[direction];
}

/** Unexplored exits turn aside from any other that leaves their room in the same direction. */
function fanOut(exits) {
  for (const exit of exits.filter(({ step, leadsTo }) => step && !leadsTo)) {
    const taken = exits
      .filter((other) => other !== exit && other.step)
      .flatMap(({ room, leadsTo, step: [dx, dy] }) =>
        room === exit.room ? [[dx, dy]] : leadsTo === exit.room ? [[-dx, -dy]] : [],
      );
    const [dx, dy] = exit.step;
    const steps = [0, 0.6, -0.6, 1.1, -1.1].map((turn) => [dx - dy * turn, dy + dx * turn]);
    const isFree = (step) => taken.every((other) => cosine(step, other) < 0.95);
    exit.step = steps.find(isFree) ?? exit.step;
  }
}

const cosine = (a, b) => (a[0] * b[0] + a[1] * b[1]) / Math.hypot(...a) / Math.hypot(...b);

const passage = ({ from, step: [dx, dy], leadsTo, secret }) =>
  h("path.passage", {
    d: `M${from.x} ${from.y}l${dx * (leadsTo ? 1 : 0.75)} ${dy * (leadsTo ? 1 : 0.75)}`,
    is: { unknown: !leadsTo, secret },
  });

/** "a flooded cellar" is labelled "flooded cellar", and a word too long for the room is cut. */
const shortName = (name) => name.replace(/^(an?|the) /i, "").replace(/(\S{9})\S{3,}/g, "$1…");

function chamber(table, { key, name, x, y, occupants, treasure, trapArmed }, exits) {
  const { here, rooms } = table.view.map;
  const doors = exits
    .filter(({ room, leadsTo }) => [room, leadsTo].includes(key))
    .map((exit) => exit.key);
  const travel = table.choices.filter(({ kind, target }) =>
    key === here
      ? target === key
      : (kind === "travel" && target === key) || (kind === "go" && doors.includes(target)),
  );
  const symbols = [
    key === here && "person",
    occupants.length > 0 && "fangs",
    treasure && "chest",
    trapArmed && "trap",
  ].filter(Boolean);
  if (!symbols.length && key === rooms[0].key) symbols.push("house");
  const size = Math.min(0.54 / symbols.length, 0.26);
  const lines = shortName(name).split(" ").slice(-2);
  const top = y + (symbols.length ? 0.2 : 0.08) - 0.05 * lines.length;
  return h(
    "g.room",
    {
      key,
      "aria-current": key === here ? "location" : null,
      ...table[key === here ? "menu" : "spot"](name, travel),
    },
    h("title", [name, ...occupants.map((them) => `${them.count} × ${them.name}`)].join(" · ")),
    h("rect", { x: x - SIDE / 2, y: y - SIDE / 2, width: SIDE, height: SIDE, rx: 0.06 }),
    symbols.map((symbol, place) =>
      glyph(symbol, x + (place - (symbols.length - 1) / 2) * size, y - 0.12, size),
    ),
    lines.map((line, place) => label(line, x, top + 0.1 * place, 0.095)),
  );
}

function doorway(table, { key, from, step, way, obstacle, monstersBeyond, sign }) {
  const [dx, dy] = step ?? [0.6, 0.6];
  const reach = 2 * Math.max(1, Math.abs(dx), Math.abs(dy));
  const [x, y] = [from.x + dx / reach, from.y + dy / reach];
  const name = obstacle?.name ?? words(way);
  const choices = table.choices.filter(({ target }) => target === key);
  return h(
    "g.exit",
    {
      key,
      ...table[choices[0]?.kind === "go" ? "spot" : "menu"](name, choices, {
        danger: monstersBeyond || Boolean(sign),
      }),
    },
    h("title", sign?.text ?? name),
    h("circle", { cx: x, cy: y, r: 0.14 }),
    glyph(obstacle ? "trap" : (WAYS[way] ?? "cave"), x, y, 0.19),
  );
}
