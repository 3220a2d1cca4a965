// The raid or the planned attack: who goes, and the odds as the service works them out.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { byKey, panel } from "../../ui/parts.js";
import { percent, signed, words } from "../../ui/words.js";
import { ATTRIBUTES } from "./cards.js";

export function battle(table, cards) {
  const { territory, foe, foeStrength, townStrength, combatants, potions, odds } =
    table.view.battle;
  const fighting = byKey(combatants.map((one) => ({ key: one.hero, ...one })));
  const go = table.choices.find(
    ({ kind, target }) => kind === "defend" || (kind === "conquer" && target === territory),
  );
  const { name, weakness } = cards[foe];

  function member({ key }) {
    const toggle = table.choices.filter(
      ({ kind, subject }) => subject === key && kind.endsWith("Attacker"),
    );
    const part = fighting[key];
    return h(
      "div.member",
      { key, ...table.spot(cards[key].name, toggle, { going: part }) },
      h("span", cards[key].name, part?.item && h("small", ` with ${cards[part.item].name}`)),
      h("b", part ? signed(part.strength) : "home"),
    );
  }
  const share = (result) =>
    h("i", { is: { [result]: true }, style: { "flex-grow": odds[result].value } });
  const figure = (result) =>
    h("span", { title: odds[result].fraction }, h("b", percent(odds[result])), ` ${result}`);

  return panel(
    territory ? `Attack on ${territory}` : "Raid on the town",
    h(
      "div.versus",
      h(
        "div",
        h("b", townStrength),
        h("span", territory ? "Your party" : "Your town"),
        potions > 0 && h("small", `Potions: ${potions}`),
      ),
      icon("sword"),
      h(
        "div",
        h("b", foeStrength),
        h("span", name),
        h("small", icon(ATTRIBUTES[weakness]), ` Weak to ${words(weakness)}`),
      ),
    ),
    h("div.shares", ["win", "tie", "loss"].map(share)),
    h("div.chances", { role: "status", "aria-label": "Odds" }, ["win", "tie", "loss"].map(figure)),
    h(
      "div.party",
      table.view.townHeroes.map(member),
      go &&
        h("div.button.primary", table.spot(go.label, [go]), territory ? "Attack" : "Fight a round"),
    ),
  );
}
