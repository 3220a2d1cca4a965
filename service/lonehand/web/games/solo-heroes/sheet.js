// The character sheet. Every number comes with its bonuses already worked in.

import { h } from "../../ui/dom.js";
import { byKey, meter, tag } from "../../ui/parts.js";
import { signed, words } from "../../ui/words.js";

const boxes = (pairs) =>
  h(
    "dl.boxes",
    pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );
const part = (title, things) => things.length > 0 && [h("h3", title), h("div.tags", things)];

export function sheet({ view: { hero, henchmen }, catalogue }) {
  const items = byKey(catalogue.itemList);
  const spells = byKey(catalogue.spellList);
  const carried = ({ item, count }) =>
    h(
      "span.tag",
      { is: { used: item === hero.weapon || item === hero.armour } },
      items[item].name,
      count > 1 && ` × ${count}`,
    );
  const follower = ({ name, hitDice, fullHitDice, armourClass }) =>
    tag(`${name} · HD ${hitDice}/${fullHitDice} · AC ${armourClass}`);
  return h(
    "section.sheet",
    { "aria-label": "Character sheet" },
    h("header", h("h2", hero.name), h("small", `${words(hero.heroClass)}, level ${hero.level}`)),
    meter("Hit points", hero.hitPoints, hero.maxHitPoints),
    boxes([
      ["Armour", hero.armourClass],
      ["To hit", signed(hero.hitBonus)],
      ["Damage", hero.damage],
      ["Fray", `d${hero.frayDie}`],
    ]),
    boxes([
      ["Gold", hero.gold],
      ["XP", hero.xpDue ? `${hero.xp} +${hero.xpDue}` : hero.xp],
      ["Next level", hero.nextLevelXp ?? "–"],
      ["Light", hero.canSee ? hero.lightTurns || "–" : "Dark"],
    ]),
    part(
      "Conditions",
      hero.conditions.map(({ condition }) => tag(words(condition))),
    ),
    h("h3", "Abilities"),
    boxes(Object.entries(hero.abilities).map(([name, score]) => [words(name).slice(0, 3), score])),
    h("h3", "Saving throws"),
    boxes(Object.entries(hero.saves).map(([name, number]) => [words(name), number])),
    part("Spell slots", [
      ...hero.spellSlots.map((count, level) => tag(`Level ${level + 1} × ${count}`)),
      ...(hero.freeSpellSlots ? [tag(`${hero.freeSpellSlots} empty`)] : []),
    ]),
    part(
      "Spells",
      hero.spells.map((key) => tag(spells[key].name, spells[key].effect)),
    ),
    part("Carried", hero.items.map(carried)),
    part("Henchmen", henchmen.map(follower)),
  );
}
