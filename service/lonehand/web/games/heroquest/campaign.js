// What can be changed between one quest and the next.

import { ownField } from "../../ui/draft.js";
import { _ } from "../../ui/language.js";

export const goesOn = ({ nextParty }) => nextParty?.length > 0;

/** The answers that the form of `changes` starts with. */
export const asItStands = ({ nextParty }) => ({
  heroes: nextParty?.length ? nextParty.map(({ hero }) => hero) : null,
});

/** Of the fields for a new game, the quest and who goes on it. */
export function changes(fields) {
  const field = (path) => fields.find((one) => one.path === path);
  const usual = { value: "", label: _("The one that comes next") };
  return [
    { ...field("dungeon"), default: null, options: [usual, ...field("dungeon").options] },
    field("questFile"),
    ownField({
      path: "heroes",
      kind: "PICK",
      label: field("party").label,
      help: _("Survivors keep what they have, and the others start afresh."),
      required: true,
      mostRows: field("party").mostRows,
      options: field("party.hero").options,
      distinct: true,
    }),
  ];
}
