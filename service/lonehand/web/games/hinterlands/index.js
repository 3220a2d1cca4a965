// Heroes of the Hinterlands: the totals, the map, the fight at hand, the town and the hand.

import { h } from "../../ui/dom.js";
import { _, pgettext } from "../../ui/language.js";
import { panel, stat, tag } from "../../ui/parts.js";
import { listed } from "../../ui/words.js";
import { dotted, scenePanel, term } from "../parts.js";
import { battle } from "./battle.js";
import { card, cardsOf } from "./cards.js";
import { map } from "./map.js";

export const choicesSuffice = true;
export const emblems = ["tree", "house", "mountain"];
export const minor = ["Plan", "Leader", "Move", "Fortune Teller"];

const FROM_THE_HAND = ["build", "ship", "cancelShipment", "recruit", "markCard", "unmarkCard"];

export function draw(table) {
  const cards = cardsOf(table.catalogue);
  const leaders = table.choices.filter(({ kind }) => kind === "chooseLeader");
  const candidate = (choice) => card(cards[choice.subject], table.spot(choice.label, [choice]));
  return [
    totals(table),
    h("div.lands", map(table, cards), decks(table, cards)),
    h(
      "div.holdings",
      leaders.length > 0 &&
        scenePanel(_("Choose a leader"), "leader", h("div.cards", leaders.map(candidate))),
      table.view.battle && battle(table, cards),
      table.view.turn > 0 && [hand(table, cards), town(table, cards)],
    ),
  ];
}

function totals(table) {
  const { turn, phase, fame, idle, scoreSoFar, totals } = table.view;
  const used = totals.upkeep > 0 && h("small", _("{number} used", { number: totals.upkeep }));
  return h(
    "div.stats",
    stat("hourglass", term(table, "Phase", phase), _("Turn {turn}", { turn })),
    stat("star", _("Fame"), [fame, " ", idle && turn > 0 && h("small", _("at risk"))]),
    stat("wheat", _("Food"), [totals.food, " ", used]),
    stat("coin", _("Gold"), [totals.gold, " ", used]),
    stat("house", pgettext("lodging", "Board"), [totals.board, " ", used]),
    stat("shield", _("Defence"), totals.defence),
    stat("crown", _("Score"), scoreSoFar),
  );
}

function decks(table, cards) {
  function pile({ deckName, size, foreseen }) {
    const next = listed(
      foreseen.map((key) => cards[key].name),
      "unit",
    );
    const deck = term(table, "DeckName", deckName);
    return tag(
      dotted(_("{deck} deck: {size}", { deck, size }), next && _("next: {next}", { next })),
    );
  }
  return h("div.tags", table.view.piles.map(pile));
}

function hand(table, cards) {
  const { turn, phase, handCards, discarding, totals } = table.view;
  const marks = [...(discarding?.marked ?? [])];
  const offered = table.choices.filter(
    ({ kind }) => FROM_THE_HAND.includes(kind) || kind === "attach",
  );
  const held = ({ card: key, lacks }) => {
    // Of two copies, only as many show as marked as are.
    const marked = marks.includes(key) && marks.splice(marks.indexOf(key), 1);
    const choices = offered.filter(
      (c) => c.subject === key && (c.kind === "unmarkCard") === !!marked,
    );
    const needs =
      lacks.length > 0 && h("small.lacks", _("Lacks {needs}", { needs: listed(lacks) }));
    return card(cards[key], table.spot(cards[key].name, choices, { marked }), needs);
  };
  return scenePanel(
    _("Hand"),
    offered.length > 0 && `${turn} ${phase}`,
    h(
      "span.count",
      _("{held} held, limit {limit}", { held: handCards.length, limit: totals.handLimit }),
    ),
    h("div.cards", handCards.map(held)),
  );
}

function town(table, cards) {
  const { townHeroes, townLeader, buildings, shipments, totals } = table.view;
  // A card in play may have a twin in the hand, whose choices are not its own.
  const choices = table.choices.filter(({ kind }) => !FROM_THE_HAND.includes(kind));
  const inPlay = ({ key, items = [] }) =>
    card(
      cards[key],
      table.menu(
        cards[key].name,
        choices.filter((c) => c.subject === key || c.target === key),
      ),
      key === townLeader && h("div.tags", tag(_("Leader"))),
      items.map((item) => h("small.item", h("b", cards[item].name), " ", cards[item].summary)),
    );
  const support = ({ attribute }) =>
    tag(_("{attribute} support", { attribute: term(table, "Attribute", attribute) }));
  return panel(
    _("Town"),
    h("div.cards", [...townHeroes, ...buildings, ...shipments.map((key) => ({ key }))].map(inPlay)),
    h(
      "div.tags",
      totals.support.filter(({ sources }) => sources).map(support),
      totals.resources.map((name) => tag(term(table, "Requirement", name))),
    ),
  );
}
