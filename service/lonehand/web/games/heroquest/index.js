// HeroQuest: the quest, the Dread Clock, the board and the heroes' sheets.

import { createGame } from "../../api/player.js";
import { h } from "../../ui/dom.js";
import { named } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { byKey, meter, reveal, tag } from "../../ui/parts.js";
import { words } from "../../ui/words.js";
import { board } from "./board.js";
import { heroSymbol } from "./figures.js";

export { frames } from "./frames.js";
export const emblems = ["axe", "helm", "door"];
export const major = ["Attack", "Doors", "Move", "Travel"];
export const minor = ["Oracle", "Spells", "Give"];
export const seats = ({ heroes }) => heroes.filter(({ escort }) => !escort);
export const onBoardOnly = ({ kind }) => kind === "move";

const NUMBERS = { attack: "sword", defend: "shield", mind: "eye", gold: "coin" };
const XY = "{ x y }";
const MONSTER = `{ key card name square ${XY} body effects stats { move attack defend body } }`;

export const selections = {
  catalogue: `... on HeroquestCatalogue {
    board { rows } heroes { key name } monsters { key name } furniture { key name }
    items { key name summary } spells { key name summary } dreadSpells { key name }
    rules { clockMarks } quests { key name } houseRules
  }`,
  view: `... on HeroquestView {
    questName round dreadClock seen objective { description met square ${XY} } heroTurn { hero }
    heroes { key name standing square ${XY} body mostBody mind attack defend gold items spells effects withoutGear }
    monsters ${MONSTER}
    doors { key first ${XY} second ${XY} open secret }
    furniture { key card x y width height }
    stairs ${XY} exitSquares ${XY}
    knownTraps { key kind square ${XY} sprung }
    fallenGear { key square ${XY} }
    goalParts { description met square ${XY} } lockedDoors teleportDoors
    tiles { kind name square ${XY} } burdens { key name carrier square ${XY} }
    importSummary notes { note spoiler byHand }
    nextParty { hero name gold items elements }
  }`,
  events: `
    ... on HeroquestHeroMoved { figure: hero path ${XY} }
    ... on HeroquestFigureActivated { figure path ${XY} }
    ... on HeroquestMonsterWithdrew { figure: monster path ${XY} }
    ... on HeroquestHeroAttacked { figure: attacker }
    ... on HeroquestWounded { figure body }
    ... on HeroquestMonsterSlain { fallen: monster }
    ... on HeroquestNoteRead { spoiler }
    ... on HeroquestFigureCarried { figure carriedTo: square ${XY} }
    ... on HeroquestHeroDied { fallen: hero }
    ... on HeroquestMonstersPlaced { placedMonsters ${MONSTER} }`,
};

export function options({ heroes, monsters, items, dreadSpells, quests }, view) {
  if (!view)
    return { heroes, hero: heroes, monster: monsters, quest: quests, items, spells: dreadSpells };
  const figures = [...view.heroes, ...view.monsters];
  const target = [...figures, named("stairs"), ...view.doors.map(({ key }) => named(key))];
  return { hero: view.heroes, figure: figures, monster: monsters, target, item: items, weapon: items };
}

export function draw(table) {
  const cards = { items: byKey(table.catalogue.items), spells: byKey(table.catalogue.spells) };
  return [
    quest(table),
    board(table),
    h(
      "div.sheets",
      table.view.heroes.map((hero) => sheet(table, hero, cards)),
    ),
  ];
}

function quest(table) {
  const { questName, objective, round, dreadClock, nextParty } = table.view;
  const setup = { heroquest: { party: nextParty, houseRules: table.catalogue.houseRules } };
  const goOn = () => table.enter(() => createGame({ ruleset: "heroquest", setup }));
  return h(
    "header.quest",
    h(
      "div",
      h("h2", questName),
      h("p.aside", objective.met && tag("Done"), " ", objective.description),
      table.view.goalParts.map((part) =>
        h("p.aside", tag(part.met ? "Done" : "To do"), " ", part.description),
      ),
      notes(table.view),
    ),
    nextParty &&
      table.shown.role === "OWNER" &&
      h("button", { onclick: goOn }, "New quest with this party"),
    h("div.dial", h("b", round), h("small", "Round")),
    dreadClock !== null && clock(dreadClock, table.catalogue.rules.clockMarks),
  );
}

/** What a converted quest leaves to the players. */
function notes({ importSummary, notes }) {
  const note = ({ note, spoiler, byHand }) =>
    h("li", byHand && tag("Apply by hand"), " ", note, spoiler && reveal(spoiler));
  return [
    importSummary.length > 0 && h("p.aside", tag("Converted"), " ", importSummary.join(" ")),
    notes.length > 0 &&
      h("details.notes", h("summary", `Notes (${notes.length})`), h("ol", notes.map(note))),
  ];
}

const MOST_SKULLS = 6;
const skulls = (marks, full) =>
  Array.from({ length: full }, (_, n) => h("i", { is: { marked: n < marks } }, icon("skull")));

const clock = (marks, full) =>
  h(
    "div.dial",
    { role: "img", "aria-label": `Dread Clock: ${marks} of ${full}` },
    full > MOST_SKULLS ? h("b", `${marks}/${full}`) : h("div.marks", skulls(marks, full)),
    h("small", "Dread Clock"),
  );

function sheet(table, hero, cards) {
  const { key, name, standing, body, mostBody, items, spells, effects } = hero;
  const number = ([field, symbol]) =>
    h(
      "span",
      { title: words(field), role: "img", "aria-label": `${field} ${hero[field]}` },
      icon(symbol),
      h("b", hero[field]),
    );
  const held = (deck) => (card) => tag(deck[card].name, deck[card].summary);
  return h(
    "section.panel.sheet",
    {
      key,
      "aria-label": name,
      "data-hero": key,
      is: { active: table.shown.prompt?.subject === key, gone: standing !== "ON_BOARD" },
    },
    h("h2", icon(heroSymbol(key)), h("span", name), standing !== "ON_BOARD" && tag(words(standing))),
    meter("Body", body, mostBody),
    h("div.numbers", Object.entries(NUMBERS).map(number)),
    h(
      "div.tags",
      h(
        "span.effects",
        effects.map((effect) => tag(words(effect))),
      ),
      hero.withoutGear && tag("Without gear"),
      table.view.burdens.filter(({ carrier }) => carrier === key).map((one) => tag(one.name)),
      items.map(held(cards.items)),
      h("span.spells", spells.map(held(cards.spells))),
    ),
  );
}
