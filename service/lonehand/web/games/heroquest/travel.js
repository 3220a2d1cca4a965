// Travel to wherever is pressed. The service lists only a few journeys, but a key spells any other.

import { _ } from "../../ui/language.js";

/** The choices to send the party, and then the hero in turn, to a target or to a square. */
export function journeys({ choices, shown, view }, { target = "~", square = null }) {
  if (!choices.some(({ kind }) => kind === "endTurn")) return [];
  const journey = (label, hero = "~") => ({
    key: ["travel", target, hero, ...(square ? [square.x, square.y] : [])]
      .join(".")
      .replace(/\.~$/, ""),
    kind: "travel",
    group: "Travel",
    groupLabel: _("Travel"),
    label,
  });
  const party = view.heroes.filter((hero) => hero.square);
  const hero = party.find(({ key }) => key === shown.prompt.subject);
  const alone = _("Send {hero} here", { hero: hero.name });
  if (party.length === 1) return [journey(alone)];
  return [journey(_("Send the party here")), journey(alone, hero.key)];
}

/**
 * Props for a door, a room's letter or a way out. One press sends the party, except beside marked
 * squares or monsters, where a slip of the finger would be dear: there it lists the choices.
 */
export function destination(table, name, target, others = []) {
  const choices = [...others, ...journeys(table, { target })];
  const busy = table.view.monsters.length > 0 || table.choices.some(({ path }) => path?.length);
  if (!choices.length || others.length || busy) return table.menu(name, choices);
  const label = _("{place}: travel there", { place: name });
  return table.spot(label, [{ ...choices[0], label }]);
}
