import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { byKey } from "../../ui/parts.js";

export const ATTRIBUTES = {
  FIGHT: "sword",
  MAGIC: "spark",
  HOLY: "sun",
  ARMOR: "shield",
  NATURE: "leaf",
  BOW: "bow",
  ROGUE: "dagger",
  DEATH: "skull",
  MUSIC: "note",
};
const SUITS = {
  building: "house",
  shipment: "chest",
  hero: "person",
  item: "potion",
  foe: "fangs",
  land: "tree",
};

/** Every card of the catalogue by its key, with its `suit`. */
export const cardsOf = (catalogue) =>
  byKey(
    ...Object.keys(SUITS).map((suit) => catalogue[`${suit}Cards`].map((one) => ({ ...one, suit }))),
  );

export const described = ({ name, summary }) =>
  summary ? _("{name}: {summary}", { name, summary }) : name;

export const card = ({ key, name, summary, suit, attributes }, props, ...more) =>
  h(
    "div.card",
    { key, "data-suit": suit, ...props },
    h(
      "div.band",
      attributes?.length ? attributes.map((one) => icon(ATTRIBUTES[one])) : icon(SUITS[suit]),
    ),
    h("b", name),
    h("small", summary),
    more,
  );
