// Solo Heroes: the adventure, what the hero faces, the explored map and the sheet.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { _, ngettext, pgettext } from "../../ui/language.js";
import { meter, panel, tag } from "../../ui/parts.js";
import { inSight, term } from "../parts.js";
import { fight, waysOut } from "./fight.js";
import { map } from "./map.js";
import { sheet } from "./sheet.js";
import { shops } from "./shops.js";

export { detail } from "./shops.js";
export const emblems = ["torch", "shield", "chest"];
export const final = ["retire"];
export const minor = ["Buy weapons", "Buy armour", "Buy gear", "Sell", "Prepare spells", "Referee"];

export function draw(table) {
  const { encounter, map: explored, playStyle, situation } = table.view;
  const rulings = playStyle === "REFEREED" && table.typed.buttons("REFEREE");
  return [
    h(
      "div.scene",
      heading(table),
      vitals(table.view),
      imported(table.view),
      perils(table),
      encounter && fight(table),
      explored.here ? map(table) : !encounter && (shops(table) ?? backdrop(situation)),
      rulings && panel(_("Referee's panel"), rulings),
    ),
    sheet(table),
  ];
}

function heading(table) {
  const { adventure, turn, situation } = table.view;
  const { name, goal, progress, turnsLeft, roadTurns, finds } = adventure;
  return h(
    "header",
    inSight(situation === "TOWN"),
    h("h2", name),
    h("p.aside", goal),
    h(
      "div.tags",
      tag(term(table, "Progress", progress)),
      tag(pgettext("ten minutes", "Turn {turn}", { turn })),
      turnsLeft !== null && tag(_("Turns left: {turnsLeft}", adventure)),
      roadTurns > 0 &&
        tag(ngettext("Road to town: {count} turn", "Road to town: {count} turns", roadTurns)),
      finds.map((find) => tag(find)),
    ),
  );
}

/** It repeats the sheet, where that is out of sight. */
const vitals = ({ hero }) =>
  h(
    "div.vitals",
    { "aria-hidden": true },
    icon("heart"),
    meter(_("Hit points"), hero.hitPoints, hero.maxHitPoints),
    h("span", icon("shield"), " ", hero.armourClass),
    h("span", icon("coin"), " ", hero.gold),
  );

const imported = ({ importSummary }) =>
  importSummary.length > 0 &&
  h(
    "details.panel",
    h("summary", _("What the import left out or guessed")),
    importSummary.map((sentence) => h("p.aside", sentence)),
  );

function backdrop(situation) {
  const [symbols, caption] =
    situation === "TOWN"
      ? [["house", "tower", "house"], _("Safe in town")]
      : [["sword", "book", "torch"], _("The referee sets the scene")];
  return h("div.panel.backdrop", h("div", symbols.map(icon)), h("h2", caption));
}

function perils(table) {
  const { dooms, threat, obstacle, call } = table.view;
  const peril = (symbol, text, more) =>
    h("div.peril", inSight(text), icon(symbol), h("div", h("p", text), h("small", more)));
  const doom = ({ effect, source }) =>
    peril(
      "skull",
      _("Doom: {doom}", { doom: term(table, "Effect", effect) }),
      _("Cause: {source}", { source }),
    );
  return [
    dooms.map(doom),
    threat && peril("trap", threat.danger, waysOut(threat)),
    obstacle && peril("lock", _("In the way: {name}", obstacle)),
    call && peril("die", _("The referee calls for a roll: {note}", call)),
  ];
}
