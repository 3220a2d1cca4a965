// Dice as they fell, and the dialog in which a player enters their own.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { reveal } from "./parts.js";
import { words } from "./words.js";

const FACES = { SKULL: "skull", WHITE_SHIELD: "shield", BLACK_SHIELD: "shield" };
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pips = (face) =>
  h(
    "svg",
    { viewBox: "-1 -1 4 4" },
    PIPS[face - 1].map((pip) => h("circle", { cx: pip % 3, cy: Math.floor(pip / 3), r: 0.4 })),
  );

export const die = (kind, face) =>
  h(
    "span.die",
    { role: "img", "aria-label": words(face), "data-die": kind, "data-face": face },
    kind === "d6" ? pips(face) : face in FACES ? icon(FACES[face]) : face,
  );

function without(spoiler, text) {
  const at = text.lastIndexOf(spoiler);
  return `${text.slice(0, at)}…${text.slice(at + spoiler.length)}`;
}

/** An event's sentence, after the dice that led to it. A spoiler in it waits to be asked for. */
export const told = ({ text, rolls, spoiler }) => [
  rolls.map(({ purpose, die: kind, faces }) =>
    h(
      "span.roll",
      faces.map((face) => die(kind, face)),
      h("small", typeof faces[0] === "number" && kind !== "d6" ? `${purpose} (${kind})` : purpose),
    ),
  ),
  h("p", spoiler ? without(spoiler, text) : text),
  spoiler && reveal(spoiler),
];

/**
 * Ask for the faces that a ROLLS_NEEDED refusal wants, and call `send` with them. A null face has
 * the service roll that die.
 */
export function askForDice(screen, { dice, events }, send) {
  const entered = [];
  const enter = (...faces) => {
    if (screen.busy) return;
    entered.push(...faces);
    if (entered.length < dice.count) return screen.set({});
    screen.set({ dialog: null });
    send(entered);
  };
  const rollTheRest = () => enter(...Array(dice.count - entered.length).fill(null));
  const slot = (_, place) =>
    place in entered ? die(dice.die, entered[place]) : h("span.die.blank");
  const button = (face, place) =>
    h("button", { autofocus: !place, onclick: () => enter(face) }, die(dice.die, face));
  const takeBack = () => {
    entered.pop();
    screen.set({});
  };

  const body = () => [
    h(
      "div.so-far",
      events.slice(-3).map((event) => h("div.event", told(event))),
    ),
    h("p", `Roll ${dice.count} × ${dice.die} for ${dice.purpose}, and enter each face.`),
    h("div.slots", Array.from({ length: dice.count }, slot)),
    h("div.faces", [...new Set(dice.faces)].map(button)),
    h(
      "div.buttons",
      h("button", { disabled: !entered.length, onclick: takeBack }, "Take one back"),
      h("button", { onclick: rollTheRest }, "Roll for me"),
    ),
  ];
  // What has happened so far may have shown a trap or a room, so the move then stands.
  screen.ask("Roll your dice", body, events.length ? rollTheRest : undefined);
}
