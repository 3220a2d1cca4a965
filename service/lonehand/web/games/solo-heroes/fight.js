// The encounter, with a card for each foe.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { byKey, meter, tag } from "../../ui/parts.js";
import { listed } from "../../ui/words.js";
import { dotted, scenePanel, term } from "../parts.js";

const LOOKS = { UNDEAD: "skull", FLIES: "wings", BEAST: "paw", PERSON: "ears", CLEVER: "tusks" };

export const waysOut = ({ retreats }) =>
  _("Ways out: {ways}", { ways: listed(retreats, "disjunction") });

export function fight(table) {
  const { mood, inMelee, round, frayDice, noFrayReason, threat, foes } = table.view.encounter;
  return scenePanel(
    _("Encounter"),
    "encounter",
    h(
      "div.tags",
      tag(term(table, "Mood", mood)),
      tag(inMelee ? _("In melee") : _("At range")),
      round > 0 && tag(_("Round {round}", { round })),
      !noFrayReason && tag(_("Fray dice: {frayDice}", { frayDice })),
    ),
    noFrayReason && h("p.aside", noFrayReason),
    h(
      "div.foes",
      foes.map((one) => foe(table, one)),
    ),
    h("small", waysOut(threat)),
  );
}

/**
 * The service lists choices for one of several like foes. With another's key, they are its own.
 * Their labels name the first, so these say only what is used, to stand under the foe's name.
 */
function choicesAgainst({ choices, catalogue, view }, { key, listedAs }) {
  const listedKey = listedAs ?? key;
  const means = ({ spell, item, weapon = view.hero.weapon }) =>
    spell ? byKey(catalogue.spellList)[spell] : byKey(catalogue.itemList)[item ?? weapon];
  return choices
    .filter(({ target }) => target === listedKey)
    .map((choice) => ({
      ...choice,
      key: choice.key.slice(0, -listedKey.length) + key,
      label: dotted(choice.groupLabel, means(choice.action)?.name),
    }));
}

function foe(table, one) {
  const { key, monster, name, hitDice, fullHitDice, standing, marks, inFray } = one;
  const traits = byKey(table.catalogue.bestiary)[monster]?.monster.traits;
  const look = LOOKS[Object.keys(LOOKS).find((trait) => traits?.includes(trait))] ?? "fangs";
  const out = standing !== "FIGHTING";
  const webbed = one.webbed && !out;
  const choices = choicesAgainst(table, one);
  const press = choices[0]?.kind === "strike" ? "spot" : "menu";
  return h(
    "div.foe",
    { key, ...table[press](name, choices, { out, webbed }) },
    icon(webbed ? "web" : look),
    h("b", name),
    meter(_("Hit dice"), hitDice, fullHitDice),
    h(
      "small",
      dotted(
        out ? term(table, "Standing", standing) : _("AC {armourClass}", one),
        webbed && _("webbed"),
        marks.map((mark) => term(table, "Mark", mark)),
        !out && !inFray && !table.view.encounter.noFrayReason && _("no Fray"),
      ),
    ),
  );
}
