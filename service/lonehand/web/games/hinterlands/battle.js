// The raid or the planned attack: who goes, and the odds as the service works them out.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { percent, signed } from "../../ui/words.js";
import { choiceButton, scenePanel, term } from "../parts.js";
import { ATTRIBUTES, described } from "./cards.js";

const RESULTS = {
  win: (chance) => _("{chance} win", { chance }),
  tie: (chance) => _("{chance} tie", { chance }),
  loss: (chance) => _("{chance} loss", { chance }),
};

export function battle(table, cards) {
  const { territory, foe, foeStrength, townStrength, odds } = table.view.battle;
  const { name, weakness } = cards[foe];
  const land = table.view.territories.find(({ key }) => key === territory)?.land;
  const share = (result) =>
    h("i", { is: { [result]: true }, style: { "flex-grow": odds[result].value } });
  const figure = ([result, say]) =>
    h("span", { title: odds[result].fraction }, say(percent(odds[result])));
  return scenePanel(
    territory ? _("Attack on {territory}", { territory }) : _("Raid on the town"),
    territory ?? "raid",
    land && h("small", described(cards[land])),
    h(
      "div.versus",
      h("div", h("b", townStrength), h("span", territory ? _("Your party") : _("Your town"))),
      icon("sword"),
      h(
        "div",
        h("b", foeStrength),
        h("span", name),
        h(
          "small",
          icon(ATTRIBUTES[weakness]),
          " ",
          _("Weak to {attribute}", { attribute: term(table, "Attribute", weakness) }),
        ),
      ),
    ),
    h("div.shares", Object.keys(RESULTS).map(share)),
    h(
      "div.chances",
      { role: "status", "aria-label": _("Odds") },
      Object.entries(RESULTS).map(figure),
    ),
    party(table, cards),
  );
}

/** Every part of the town's strength, and the button that fights. */
function party(table, cards) {
  const { territory, combatants, potionStrength, defence } = table.view.battle;
  const offered = (kind) => table.choices.filter((choice) => choice.kind === kind);
  const go = territory
    ? offered("conquer").find((c) => c.target === territory)
    : offered("defend")[0];

  function member({ key }) {
    const toggle = table.choices.filter((c) => c.subject === key && c.kind.endsWith("Attacker"));
    const part = combatants.find(({ hero }) => hero === key);
    return h(
      "div.member",
      { key, ...table.spot(cards[key].name, toggle, { going: part }) },
      h("span", cards[key].name, part?.item && h("small", cards[part.item].name)),
      part ? h("b", signed(part.strength)) : h("small", _("at home")),
    );
  }
  const aid = (name, strength) =>
    strength > 0 && h("div.member.aid", { key: name }, h("span", name), h("b", signed(strength)));
  return h(
    "div.party",
    table.view.townHeroes.map(member),
    aid(_("Defence"), defence),
    aid(_("Potions"), potionStrength),
    [...offered("addPotion"), ...offered("removePotion")].map((choice) =>
      choiceButton(table, choice, choice.label),
    ),
    go &&
      h("button.primary", table.spot(go.label, [go]), territory ? _("Attack") : _("Fight a round")),
  );
}
