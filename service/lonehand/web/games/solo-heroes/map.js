// The explored rooms, with a plan for each level of the dungeon.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { byKey, panel, tag } from "../../ui/parts.js";
import { dotted, inSight, term, thing } from "../parts.js";
import { viewport, zoomButton } from "../viewport.js";
import { placed } from "./exits.js";

const MARGIN = 0.85;
const LONG_NAME = /.{29}|\S{11}/;
const WAYS = { DOOR: "door", STUCK: "close", LOCKED: "lock", SEALED: "spark", STAIRS: "stairs" };

export function map(table) {
  const { map: explored, situation } = table.view;
  const { here, rooms, exits } = explored;
  const room = byKey(rooms)[here];
  const levels = Map.groupBy(rooms, ({ level }) => level);
  const warning = ({ direction, sign }) =>
    h("p", h("b.way", term(table, "Direction", direction)), " ", sign.text);
  return panel(
    _("Map"),
    zoomButton(),
    h("div.plan", inSight(situation === "EXPLORING" && here), plan(table, levels.get(room.level))),
    h("p", h("b.here", room.name), " ", h("span.aside", room.description)),
    h(
      "div.tags",
      contents(room).map((fact) => tag(fact)),
    ),
    exits.filter((exit) => exit.sign && exit.room === here).map(warning),
    [...levels]
      .filter(([level]) => level !== room.level)
      .map(([level, those]) =>
        h(
          "details",
          { key: level },
          h("summary", _("Level {level}", { level })),
          plan(table, those),
        ),
      ),
  );
}

const contents = (room) =>
  [
    ...room.occupants.map(({ count, name }) => `${count} × ${name}`),
    room.treasure && _("Treasure: {treasure}", room),
    room.trapArmed && _("Trap: {trap}", room),
  ].filter(Boolean);

/** With a margin for the exits that lead into the dark. */
function span(numbers) {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  return [low - MARGIN, high - low + 2 * MARGIN];
}

function plan(table, rooms) {
  const { here, exits } = table.view.map;
  const [x, width] = span(rooms.map((room) => room.x));
  const [y, height] = span(rooms.map((room) => room.y));
  const known = byKey(rooms);
  const marks = placed(exits, known, here);
  const at = (point) => ({ "--x": point.x - x, "--y": point.y - y });
  return viewport(
    { name: _("Level {level}", rooms[0]), area: { x, y, width, height }, centre: known[here] },
    h(
      "svg.passages",
      { viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": true },
      marks.map(passage),
    ),
    rooms.map((room) => chamber(table, room, at(room))),
    marks.map((mark) => doorway(table, mark, at(mark))),
  );
}

/** From a room through its exit's mark, to the room beyond or else a little way into the dark. */
function passage({ from, to, x, y, leadsTo, secret }) {
  const end = to ?? (leadsTo ? { x, y } : { x: 1.6 * x - 0.6 * from.x, y: 1.6 * y - 0.6 * from.y });
  return h("path", {
    d: `M${from.x} ${from.y}L${x} ${y}L${end.x} ${end.y}`,
    is: { unknown: !leadsTo, secret },
  });
}

/** The service lists a journey to one room at most, but a key spells that to any within reach. */
function waysTo(table, { key, name }) {
  const { here, exits, reachable } = table.view.map;
  if (key === here) return table.choices.filter(({ target }) => target === key);
  const doors = exits.filter(({ room, leadsTo }) => room === key || leadsTo === key);
  const listed = table.choices.find(({ kind, target }) =>
    kind === "go" ? doors.some((door) => door.key === target) : kind === "travel" && target === key,
  );
  if (listed) return [listed];
  const mayTravel = table.choices.some(({ kind }) => kind === "goHome") && reachable.includes(key);
  const label = _("Travel to {room}", { room: name });
  return mayTravel ? [{ key: `travel.${key}`, kind: "travel", label }] : [];
}

function chamber(table, room, style) {
  const { key, name, occupants, treasure, trapArmed } = room;
  const { here, rooms } = table.view.map;
  const symbols = [
    key === here && "person",
    key === rooms[0].key && "house",
    occupants.length > 0 && "fangs",
    treasure && "chest",
    trapArmed && "trap",
  ].filter(Boolean);
  const choices = waysTo(table, room);
  return h(
    "div.room",
    {
      key,
      style,
      "aria-current": key === here ? "location" : null,
      ...thing(table, {
        name,
        about: dotted(contents(room), room.description),
        choices,
        atOnce: ["go", "travel"],
      }),
    },
    h("span", symbols.map(icon)),
    h("b", { is: { long: LONG_NAME.test(name) } }, name),
  );
}

function doorway(table, { key, way, obstacle, monstersBeyond, sign }, style) {
  const name = obstacle?.name ?? term(table, "Way", way);
  return h(
    "div.exit",
    {
      key,
      style,
      "aria-label": name,
      ...thing(table, {
        name,
        about: dotted(sign?.text, monstersBeyond && _("There are monsters beyond it.")),
        choices: table.choices.filter(({ target }) => target === key),
        atOnce: ["go"],
        is: { danger: monstersBeyond || Boolean(sign) },
      }),
    },
    icon(obstacle ? "trap" : (WAYS[way] ?? "cave")),
  );
}
