// The character sheet. Every number comes with its bonuses already worked in.

import { h } from "../../ui/dom.js";
import { _, pgettext } from "../../ui/language.js";
import { byKey, meter, tag } from "../../ui/parts.js";
import { signed } from "../../ui/words.js";
import { dotted, term } from "../parts.js";

const boxes = (pairs) =>
  h(
    "dl.boxes",
    pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );
const part = (title, things) => things.length > 0 && [h("h3", title), h("div.tags", things)];

export function sheet(table) {
  const { view, catalogue } = table;
  const { hero, henchmen } = view;
  const items = byKey(catalogue.itemList);
  const spells = byKey(catalogue.spellList);
  const heroClass = catalogue.classes.find((one) => one.heroClass === hero.heroClass).name;
  const inUse = ({ item }) => item === hero.weapon || item === hero.armour;
  const carried = ({ item, count }) =>
    tag(count > 1 ? `${items[item].name} × ${count}` : items[item].name, items[item].summary);
  const follower = (one) =>
    tag(dotted(one.name, _("HD {hitDice}/{fullHitDice}", one), _("AC {armourClass}", one)));
  const named = (enumName, numbers) =>
    Object.entries(numbers).map(([field, n]) => [term(table, enumName, field.toUpperCase()), n]);
  return h(
    "section.sheet",
    { "aria-label": _("Character sheet") },
    h(
      "header",
      h("h2", hero.name),
      h("small", _("{heroClass}, level {level}", { heroClass, level: hero.level })),
    ),
    meter(_("Hit points"), hero.hitPoints, hero.maxHitPoints),
    boxes([
      [_("Armour class"), hero.armourClass],
      [_("To hit"), signed(hero.hitBonus)],
      [_("Damage"), hero.damage],
      [_("Fray die"), _("d{frayDie}", hero)],
    ]),
    boxes([
      [_("Gold"), hero.gold],
      [_("XP"), hero.xpDue ? `${hero.xp} +${hero.xpDue}` : hero.xp],
      [_("Next level"), hero.nextLevelXp ?? "–"],
      [pgettext("turns of light left", "Light"), hero.canSee ? hero.lightTurns || "–" : _("Dark")],
    ]),
    part(
      _("Conditions"),
      hero.conditions.map(({ condition }) => tag(term(table, "Condition", condition))),
    ),
    h("h3", _("Abilities")),
    boxes(named("Ability", hero.abilities)),
    h("h3", _("Saving throws")),
    boxes(named("Save", hero.saves)),
    part(_("Spell slots"), [
      ...hero.spellSlots.map((count, below) =>
        tag(_("Level {level} × {count}", { level: below + 1, count })),
      ),
      ...(hero.freeSpellSlots ? [tag(_("Empty: {freeSpellSlots}", hero))] : []),
    ]),
    part(
      _("Spells"),
      hero.spells.map((key) => tag(spells[key].name, spells[key].effect)),
    ),
    part(_("In use"), hero.items.filter(inUse).map(carried)),
    part(_("Carried"), hero.items.filter((stack) => !inUse(stack)).map(carried)),
    part(_("Henchmen"), henchmen.map(follower)),
  );
}
