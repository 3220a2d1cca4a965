// Heroes of the Hinterlands: the totals, the map, the fight at hand, the town and the hand.

import { h } from "../../ui/dom.js";
import { byKey, panel, stat, tag } from "../../ui/parts.js";
import { words } from "../../ui/words.js";
import { battle } from "./battle.js";
import { card, cardsOf } from "./cards.js";
import { map } from "./map.js";

export const emblems = ["tree", "house", "mountain"];
export const minor = ["Plan", "Leader", "Move", "Fortune Teller"];

const CARD = "key name summary";
const CHANCE = "{ value fraction }";

export const selections = {
  catalogue: `... on HinterlandsCatalogue {
    buildingCards { ${CARD} } shipmentCards { ${CARD} } heroCards { ${CARD} attributes }
    landCards { ${CARD} } itemCards { ${CARD} } foeCards { ${CARD} weakness }
  }`,
  view: `... on HinterlandsView {
    turn phase fame scoreSoFar idle townLeader shipments
    totals { food gold board upkeep defence handLimit resources support { attribute sources } }
    territories { key x y land standing foe foeStrength }
    townHeroes { key items } buildings { key items } handCards { card lacks }
    piles { deckName size foreseen } discarding { marked }
    battle {
      territory foe foeStrength townStrength potions combatants { hero item strength }
      odds { win ${CHANCE} tie ${CHANCE} loss ${CHANCE} }
    }
  }`,
};

export function options(catalogue, view) {
  if (!view) return { leader: catalogue.heroCards };
  const cards = cardsOf(catalogue);
  const hand = Object.values(byKey(view.handCards.map((held) => cards[held.card])));
  const hero = view.townHeroes.map(({ key }) => cards[key]);
  return { card: hand, cards: hand, hero, item: catalogue.itemCards };
}

export function draw(table) {
  const cards = cardsOf(table.catalogue);
  const leaders = table.choices.filter(({ kind }) => kind === "chooseLeader");
  const candidate = (choice) => card(cards[choice.subject], table.spot(choice.label, [choice]));
  return [
    totals(table.view),
    h("div.lands", map(table, cards), decks(table.view, cards)),
    h(
      "div.holdings",
      leaders.length > 0 && panel("Choose a leader", h("div.cards", leaders.map(candidate))),
      table.view.battle && battle(table, cards),
      table.view.turn > 0 && [hand(table, cards), town(table, cards)],
    ),
  ];
}

function totals({ turn, phase, fame, idle, scoreSoFar, totals }) {
  const support = (symbol, label, value) =>
    stat(symbol, label, [value, totals.upkeep > 0 && h("small", ` ${totals.upkeep} used`)]);
  return h(
    "div.stats",
    stat("hourglass", words(phase), `Turn ${turn}`),
    stat("star", "Fame", [fame, idle && turn > 0 && h("small", " at risk")]),
    support("wheat", "Food", totals.food),
    support("coin", "Gold", totals.gold),
    support("house", "Board", totals.board),
    stat("shield", "Defence", totals.defence),
    stat("crown", "Score", scoreSoFar),
  );
}

function decks({ piles }, cards) {
  const next = (keys) =>
    keys.length > 0 && `, next ${keys.map((key) => cards[key].name).join(", ")}`;
  return h(
    "div.tags",
    piles.map(({ deckName, size, foreseen }) =>
      tag([`${words(deckName)} deck: ${size}`, next(foreseen)]),
    ),
  );
}

const FROM_THE_HAND = ["build", "ship", "cancelShipment", "recruit", "markCard", "unmarkCard"];

function hand(table, cards) {
  const { handCards, discarding, totals } = table.view;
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
    const needs = lacks.length > 0 && h("small.lacks", `Needs ${lacks.join(", ")}`);
    return card(cards[key], table.spot(cards[key].name, choices, { marked }), needs);
  };
  return panel(
    "Hand",
    h("span.count", `${handCards.length} held, ${totals.handLimit} kept`),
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
      table.spot(
        cards[key].name,
        choices.filter((c) => c.subject === key || c.target === key),
      ),
      h(
        "div.tags",
        key === townLeader && tag("Leader"),
        items.map((item) => tag(cards[item].name, cards[item].summary)),
      ),
    );
  const supported = totals.support.filter(({ sources }) => sources).map((one) => one.attribute);
  return panel(
    "Town",
    h("div.cards", [...townHeroes, ...buildings, ...shipments.map((key) => ({ key }))].map(inPlay)),
    h(
      "div.tags",
      supported.map((name) => tag(`${words(name)} support`)),
      totals.resources.map((name) => tag(words(name))),
    ),
  );
}
