// The heroes' sheets, and the armoury.

import { h } from "../../ui/dom.js";
import { explains } from "../../ui/explain.js";
import { icon } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { byKey, meter, panel, tag } from "../../ui/parts.js";
import { choiceButton, term } from "../parts.js";
import { heroSymbol } from "./figures.js";

const NUMBERS = [
  { field: "attack", symbol: "sword", what: _("Attack dice") },
  { field: "defend", symbol: "shield", what: _("Defend dice") },
  { field: "mind", symbol: "eye", what: _("Mind Points") },
  { field: "gold", symbol: "coin", what: _("Gold") },
];

export const sheets = (table) =>
  h(
    "div.sheets",
    table.view.heroes.map((hero) => sheet(table, hero)),
  );

function sheet(table, hero) {
  const { key, name, standing, body, mostBody, items, spells, effects } = hero;
  const { catalogue, view, shown } = table;
  const gone = standing !== "ON_BOARD";
  function number({ field, symbol, what }) {
    const said = _("{what}: {number}", { what, number: hero[field] });
    return h(
      "span",
      { ...explains(name, said), "aria-label": said },
      icon(symbol),
      h("b", hero[field]),
    );
  }
  const held = (deck) => (card) => tag(deck[card].name, deck[card].summary);
  return h(
    "section.panel.sheet",
    {
      key,
      "aria-label": name,
      "data-hero": key,
      is: { active: shown.prompt?.subject === key, gone },
    },
    h("h2", icon(heroSymbol(key)), h("span", name), gone && tag(term(table, "Standing", standing))),
    meter(_("Body"), body, mostBody),
    h("div.numbers", NUMBERS.map(number)),
    h(
      "div.tags",
      h(
        "span.effects",
        effects.map((effect) => tag(term(table, "Effect", effect))),
      ),
      hero.withoutGear && tag(_("Without gear")),
      view.burdens.filter(({ carrier }) => carrier === key).map((one) => tag(one.name)),
      items.map(held(byKey(catalogue.items))),
      h("span.spells", spells.map(held(byKey(catalogue.spells)))),
    ),
  );
}

/** All that is for sale, with a button for each hero who can buy it. */
export function armoury(table) {
  const heroes = byKey(table.view.heroes);
  const offers = Map.groupBy(
    table.choices.filter(({ kind }) => kind === "buy"),
    ({ target }) => target,
  );
  const buyer = (choice) => choiceButton(table, choice, heroes[choice.subject].name);
  const ware = ({ key, name, price, summary }) =>
    h(
      "div.ware",
      { key },
      h("header", h("b", name), h("span.price", _("{gold} gold", { gold: price }))),
      h("small", summary),
      h("div.buttons", offers.get(key)?.map(buyer)),
    );
  const wares = table.catalogue.items.filter(({ price }) => price != null);
  return h("div.armoury", panel(_("Armoury"), h("div.wares", wares.map(ware))));
}
