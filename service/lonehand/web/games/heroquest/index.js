// HeroQuest: the quest, the Dread Clock, the board and the heroes' sheets.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { byKey, reveal, tag } from "../../ui/parts.js";
import { zoomButton } from "../viewport.js";
import { board } from "./board.js";
import { armoury, sheets } from "./sheets.js";

export * as campaign from "./campaign.js";
export { frames } from "./frames.js";
export const picksSquares = true;
export const emblems = ["axe", "helm", "door"];
export const major = ["Attack", "Doors", "Move", "Travel"];
export const minor = ["Oracle", "Spells", "Give"];
export const seats = ({ heroes }) => heroes.filter(({ escort }) => !escort);
export const onBoardOnly = ({ kind }) => kind === "move" || kind === "buy";

export function tip({ choices }) {
  if (choices.some(({ kind }) => kind === "move")) return _("To move, pick a marked square.");
  if (choices.some(({ kind }) => kind === "buy")) return _("To buy, pick a hero under an item.");
  return null;
}

export function detail({ action }, { catalogue }) {
  const card = byKey(catalogue.spells)[action?.spell] ?? byKey(catalogue.items)[action?.item];
  return card?.summary;
}

export function draw(table) {
  const shopping = table.shown.prompt?.kind === "ARMOURY" && !table.picking;
  return [quest(table, !shopping), shopping ? armoury(table) : board(table), sheets(table)];
}

function quest(table, withBoard) {
  const { questName, objective, round, dreadClock, treasureCardsLeft } = table.view;
  return h(
    "header.quest",
    h("h2", questName),
    h(
      "div.goal",
      h(
        "p.aside",
        objective.met && tag(_("Done")),
        " ",
        objective.description,
        " ",
        objective.room && !objective.met && tag(_("Room {room}", objective)),
      ),
      table.view.goalParts.map((part) =>
        h("p.aside", tag(part.met ? _("Done") : _("To do")), " ", part.description),
      ),
    ),
    h(
      "div.dials",
      dial(_("Round"), round),
      objective.kind === "EMPTY_DECK" && dial(_("Cards left"), treasureCardsLeft),
      dreadClock !== null && clock(dreadClock, table.catalogue.rules.clockMarks),
      withBoard && zoomButton(),
    ),
    notes(table.view),
  );
}

/** What a converted quest leaves to the players. */
function notes({ importSummary, notes }) {
  const folded = (title, lines) =>
    lines.length > 0 && h("details.notes", h("summary", title), h("ol", lines));
  const note = ({ note, spoiler, byHand }) =>
    h("li", byHand && tag(_("Apply by hand")), " ", note, spoiler && reveal(spoiler));
  return [
    folded(
      _("What the import left out or guessed"),
      importSummary.map((line) => h("li", line)),
    ),
    folded(_("Notes ({count})", { count: notes.length }), notes.map(note)),
  ];
}

const dial = (name, value, props = {}) => h("div.dial", props, h("b", value), h("small", name));

const MOST_SKULLS = 6;
const skulls = (marks, full) =>
  Array.from({ length: full }, (_each, n) => h("i", { is: { marked: n < marks } }, icon("skull")));

const clock = (marks, full) =>
  dial(_("Dread Clock"), full > MOST_SKULLS ? `${marks}/${full}` : skulls(marks, full), {
    role: "img",
    "aria-label": _("Dread Clock: {marks} of {full}", { marks, full }),
  });
