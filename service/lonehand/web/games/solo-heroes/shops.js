// The town's shops, one shelf at a time, with what each thing does.

import { h, redraw } from "../../ui/dom.js";
import { _ } from "../../ui/language.js";
import { byKey, panel } from "../../ui/parts.js";
import { choiceButton } from "../parts.js";

const TRADES = ["buy", "sell", "prepareSpell"];
let browsing = null;

/** What the item or the spell of a choice does. */
export const detail = ({ action }, { catalogue }) =>
  byKey(catalogue.itemList)[action?.item ?? action?.weapon]?.summary ??
  byKey(catalogue.spellList)[action?.spell]?.effect;

export function shops(table) {
  const trades = table.choices.filter(({ kind }) => TRADES.includes(kind));
  const shelves = Map.groupBy(trades, ({ group }) => group);
  if (!shelves.size) return null;
  const open = shelves.has(browsing) ? browsing : trades[0].group;
  function browse(group) {
    browsing = group;
    redraw();
  }
  const tab = (group) =>
    h(
      "button",
      { key: group, "aria-pressed": group === open, onclick: () => browse(group) },
      shelves.get(group)[0].groupLabel,
    );
  const ware = (choice) =>
    choiceButton(table, choice, h("span", choice.label), h("small", detail(choice, table)));
  return panel(
    _("The town's shops"),
    h("div.buttons.shelves", [...shelves.keys()].map(tab)),
    h("div.wares", shelves.get(open).map(ware)),
  );
}
