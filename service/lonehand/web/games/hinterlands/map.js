// The five by five map, with the town at its bottom left.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { percent } from "../../ui/words.js";

const SIDE = 5;
const LANDS = {
  "iron-mine": "mountain",
  "stone-quarry": "mountain",
  "herb-garden": "leaf",
  "mandrake-grove": "leaf",
  "fairy-circle-ring": "mushroom",
  "mystic-stones": "stones",
  ruins: "stones",
  spire: "tower",
  graveyard: "grave",
  "holy-ground": "sun",
  "elf-village": "bow",
  "dwarf-village": "axe",
  "natural-spring": "drop",
  "druids-grove": "tree",
  "hunting-grounds": "paw",
  "fertilizer-deposit": "wheat",
  swamp: "waves",
  lair: "cave",
  woods: "tree",
};

const at = (x, y) => ({ "grid-area": `${SIDE - y} / ${x + 1}` });

export const map = (table, cards) =>
  h(
    "div.map",
    { role: "group", "aria-label": "Map" },
    h("div.plot.town", { style: at(0, 0) }, icon("house"), h("b", "Town")),
    table.view.territories.map((territory) => plot(table, cards, territory)),
  );

function plot(table, cards, { key, x, y, land, standing, foe, foeStrength }) {
  const offered = (kind) => table.choices.find((c) => c.kind === kind && c.target === key);
  const attack = offered("conquer");
  // The first click shows the party and its odds, and only the second attacks.
  const click = offered("planAttack") ?? attack;
  const symbol = LANDS[land] ?? "grass";
  return h(
    "div.plot",
    {
      key,
      style: at(x, y),
      title: [land, foe]
        .filter(Boolean)
        .map((one) => `${cards[one].name}: ${cards[one].summary}`)
        .join("\n"),
      "data-standing": standing,
      "data-terrain": symbol,
      ...table.spot(key, click ? [click] : [], { planned: table.view.battle?.territory === key }),
    },
    h("small.place", key),
    attack?.chance && h("small.odds", percent(attack.chance)),
    standing === "CAPTURED" &&
      h("span.banner", { role: "img", "aria-label": "Captured" }, icon("flag")),
    icon(symbol),
    h("b", cards[land].name),
    foe && h("span.foe", h("span", cards[foe].name), h("b", foeStrength)),
  );
}
