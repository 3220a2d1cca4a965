// What the boards share.

import { h } from "../ui/dom.js";
import { explains } from "../ui/explain.js";

/** The service's words for a value of an enum: `term(table, "Mood", "HOSTILE")`. */
export const term = ({ catalogue }, name, value) =>
  catalogue.terms.find((one) => one.enumName === name && one.value === value)?.label ?? value;

/** Facts that are each a phrase of their own, on one line. */
export const dotted = (...facts) => facts.flat().filter(Boolean).join(" · ");

/**
 * Props for a thing on a board. Pressing it lists its choices, or says what it is if it has none.
 * A lone choice of one of the kinds `atOnce` is taken without being listed.
 */
export function thing(table, { name, about, choices = [], atOnce = [], is = {} }) {
  if (!choices.length) return { ...explains(name, about), is };
  return table[atOnce.includes(choices[0].kind) ? "spot" : "menu"](name, choices, is, about);
}

/** A button on the board for one choice, which Tab reaches. */
export const choiceButton = (table, choice, ...content) =>
  h("button", { key: choice.key, ...table.spot(choice.label, [choice]), tabindex: 0 }, content);

/** Props that scroll a part of the board into sight whenever it has a new `scene` to show. */
export const inSight = (scene) => ({
  afterDraw(part) {
    if (scene && scene !== part.scene) part.scrollIntoView({ block: "nearest" });
    part.scene = scene;
  },
});

/** A titled panel that does so. */
export const scenePanel = (title, scene, ...content) =>
  h(
    "section.panel",
    { key: title, "aria-label": title, ...inSight(scene) },
    h("h2", title),
    content,
  );
