// Solo Heroes: the adventure, what the hero faces, the explored map and the sheet.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { meter, panel, tag } from "../../ui/parts.js";
import { typedActions } from "../../ui/typed-actions.js";
import { words } from "../../ui/words.js";
import { map } from "./map.js";
import { sheet } from "./sheet.js";

export const emblems = ["torch", "shield", "chest"];
export const final = ["retire"];
export const minor = ["Buy weapons", "Buy armour", "Buy gear", "Sell", "Referee"];

export const selections = {
  catalogue: `... on SoloHeroesCatalogue {
    itemList { key name } spellList { key name effect } bestiary { key monster { name traits } }
    adventures { key name }
  }`,
  view: `... on SoloHeroesView {
    playStyle situation turn importSummary
    adventure { name goal progress finds turnsLeft roadTurns }
    hero {
      name heroClass level hitPoints maxHitPoints armourClass hitBonus damage frayDie
      xp xpDue nextLevelXp gold weapon armour spells spellSlots freeSpellSlots lightTurns canSee
      abilities { strength dexterity constitution intelligence wisdom charisma }
      saves { breath poison petrify wands spells } items { item count } conditions { condition }
    }
    henchmen { key name hitDice fullHitDice armourClass }
    map {
      here
      rooms { key name level x y description treasure trap trapArmed occupants { name count } }
      exits { key room direction way leadsTo secret monstersBeyond obstacle { name } sign { text } }
    }
    encounter {
      mood inMelee round frayDice noFrayReason threat { danger retreats }
      foes { key monster name hitDice fullHitDice armourClass standing marks }
    }
    dooms { effect source } threat { danger retreats } obstacle { name } call { note }
  }`,
};

export function options({ itemList, spellList, bestiary, adventures }, view) {
  const monsters = bestiary.map(({ key, monster }) => ({ key, name: words(monster.name) }));
  const target = view && [
    { key: "hero", name: view.hero.name },
    ...view.henchmen,
    ...(view.encounter?.foes ?? []),
  ];
  const lists = { item: itemList, spells: spellList, adventure: adventures };
  return { ...lists, monster: monsters, bestiaryKey: monsters, target };
}

export function draw(table) {
  const { adventure, hero, turn, encounter, map: explored, playStyle } = table.view;
  const rulings = playStyle === "REFEREED" && typedActions(table);
  return [
    h(
      "div.scene",
      h(
        "header",
        h("h2", adventure.name),
        h("p.aside", adventure.goal),
        h(
          "div.tags",
          tag(words(adventure.progress)),
          tag(`Turn ${turn}`),
          adventure.turnsLeft !== null && tag(`Turns left: ${adventure.turnsLeft}`),
          adventure.roadTurns > 0 && tag(`Road to town: ${adventure.roadTurns} turns`),
          adventure.finds.map((find) => tag(find)),
        ),
        h(
          "div.vitals",
          { "aria-hidden": true },
          icon("heart"),
          meter("Hit points", hero.hitPoints, hero.maxHitPoints),
        ),
      ),
      imported(table.view),
      perils(table.view),
      encounter && fight(table),
      explored.here ? map(table) : !encounter && backdrop(table.view),
      rulings && panel("Referee's panel", rulings),
    ),
    sheet(table),
  ];
}

const imported = ({ importSummary }) =>
  importSummary.length > 0 &&
  h(
    "details.panel",
    h("summary", "What the import left out or guessed"),
    importSummary.map((sentence) => h("p.aside", sentence)),
  );

function backdrop({ situation }) {
  const [symbols, caption] =
    situation === "TOWN"
      ? [["house", "tower", "house"], "Safe in town"]
      : [["sword", "book", "torch"], "The referee sets the scene"];
  return h(
    "div.panel.backdrop",
    h("div.cover", { "data-ruleset": "solo-heroes" }, symbols.map(icon)),
    h("h2", caption),
  );
}

const peril = (symbol, text, more) =>
  h("div.peril", icon(symbol), h("div", h("p", text), h("small", more)));
const ways = ({ retreats }) => `Ways out: ${retreats.join("; ")}`;

const perils = ({ dooms, threat, obstacle, call }) => [
  dooms.map(({ effect, source }) => peril("skull", `Doom: ${words(effect)}`, `From ${source}`)),
  threat && peril("trap", threat.danger, ways(threat)),
  obstacle && peril("lock", `In the way: ${obstacle.name}`),
  call && peril("die", `The referee calls for a roll: ${call.note}`),
];

const LOOKS = { UNDEAD: "skull", FLIES: "wings", BEAST: "paw", PERSON: "ears", CLEVER: "tusks" };

function fight(table) {
  const { mood, inMelee, round, frayDice, noFrayReason, threat, foes } = table.view.encounter;
  function foe({ key, monster, name, hitDice, fullHitDice, armourClass, standing, marks }) {
    const traits = table.catalogue.bestiary.find((entry) => entry.key === monster)?.monster.traits;
    const choices = table.choices.filter(({ target }) => target === key);
    const clicks = choices[0]?.kind === "strike" ? "spot" : "menu";
    return h(
      "div.foe",
      { key, ...table[clicks](name, choices, { out: standing !== "FIGHTING" }) },
      icon(LOOKS[Object.keys(LOOKS).find((trait) => traits?.includes(trait))] ?? "fangs"),
      h("b", name),
      meter("Hit dice", hitDice, fullHitDice),
      h(
        "small",
        [standing === "FIGHTING" ? `AC ${armourClass}` : words(standing), ...marks.map(words)].join(
          " · ",
        ),
      ),
    );
  }
  return panel(
    "Encounter",
    h(
      "div.tags",
      tag(words(mood)),
      tag(inMelee ? "In melee" : "At range"),
      round > 0 && tag(`Round ${round}`),
      !noFrayReason && tag(`Fray dice: ${frayDice}`),
    ),
    noFrayReason && h("p.aside", noFrayReason),
    h("div.foes", foes.map(foe)),
    h("small", ways(threat)),
  );
}
