// The five by five map, with the town at its bottom left.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { _ } from "../../ui/language.js";
import { percent } from "../../ui/words.js";
import { dotted, inSight, thing } from "../parts.js";
import { described } from "./cards.js";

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

export function map(table, cards) {
  const { turn, battle, territories } = table.view;
  const choosing = !battle && table.choices.some(({ kind }) => kind === "conquer");
  // Where the whole map does not fit, the border is nearest to the town.
  return h(
    "div.map",
    { role: "group", "aria-label": _("Map"), ...inSight(choosing && turn) },
    h(
      "div.plot.town",
      { style: at(0, 0), ...inSight(choosing && turn) },
      icon("house"),
      h("b", _("Town")),
    ),
    territories.map((territory) => plot(table, cards, territory)),
  );
}

function plot(table, cards, { key, x, y, land, standing, foe, foeStrength }) {
  const offered = (kind) => table.choices.find((c) => c.kind === kind && c.target === key);
  const attack = offered("conquer");
  const symbol = Object.hasOwn(LANDS, land) ? LANDS[land] : "grass";
  const captured = standing === "CAPTURED";
  return h(
    "div.plot",
    {
      key,
      style: at(x, y),
      "data-standing": standing,
      "data-terrain": symbol,
      ...thing(table, {
        name: dotted(key, cards[land].name),
        about: dotted(captured && _("Captured"), cards[land].summary, foe && described(cards[foe])),
        // A press shows the party and its odds, and never attacks.
        choices: [offered("planAttack") ?? attack].filter(Boolean),
        atOnce: ["planAttack"],
        is: { planned: table.view.battle?.territory === key },
      }),
    },
    h("small.place", key),
    attack?.chance && h("small.odds", percent(attack.chance)),
    captured && h("span.banner", icon("flag")),
    icon(symbol),
    h("b", cards[land].name),
    foe && h("span.foe", h("span", cards[foe].name), h("b", foeStrength)),
  );
}
