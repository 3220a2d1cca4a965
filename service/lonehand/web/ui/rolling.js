// Where a player enters the faces of real dice. Each die has a row of its own, so that pressing a
// face twice says no more than pressing it once.

import { die } from "./dice.js";
import { h } from "./dom.js";
import { _, ngettext } from "./language.js";

const MOST_FACES = 20;
const MOST_ACROSS = 7;
const keyboard = matchMedia("(hover: hover)");

/**
 * `roll` has the `dice` that are wanted, the `faces` entered so far, and `send`, which takes them
 * all. A null face has the service roll that die.
 */
export function rolling(table, roll, ...buttons) {
  const { dice, faces, send } = roll;
  const sides = [...new Set(dice.faces)];
  const enter = (place, face) => {
    table.set({ roll: { ...roll, faces: faces.with(place, face) } });
    if (!table.roll.faces.includes(null)) send(table.roll.faces);
  };
  const across = Math.ceil(sides.length / Math.ceil(sides.length / MOST_ACROSS));
  const row = (entered, place) =>
    h(
      "div.faces",
      {
        role: "group",
        style: { "--across": across },
        "aria-label": _("Die {number}", { number: place + 1 }),
      },
      sides.map((face) =>
        h(
          "button",
          { "aria-pressed": face === entered, onclick: () => enter(place, face) },
          die(dice.die, face, dice.faceLabels[dice.faces.indexOf(face)]),
        ),
      ),
    );
  const begun = faces.some((face) => face !== null);
  const hasRows = sides.length <= MOST_FACES;
  return h(
    "div.rolling",
    { key: roll.id },
    hasRows && h("div.dice", faces.map(row)),
    typeof sides[0] === "number" && (keyboard.matches || !hasRows) && typed(table, roll, sides),
    h(
      "div.buttons",
      h(
        "button",
        { onclick: () => send(faces) },
        begun ? _("Roll the rest for me") : _("Roll for me"),
      ),
      buttons,
    ),
  );
}

/** The faces that have not been pressed can be typed. */
function typed(table, { faces, send }, sides) {
  const wanted = faces.filter((face) => face === null).length;
  const label = ngettext(
    "Type a number from {least} to {most}",
    "Type {count} numbers from {least} to {most}, with spaces between",
    wanted,
    { least: Math.min(...sides), most: Math.max(...sides) },
  );
  function onsubmit(event) {
    event.preventDefault();
    const given = event.target.elements.faces.value.match(/[^\s,]+/g) ?? [];
    const read = given.map((text) => sides.find((side) => side === Number(text)));
    if (read.length === wanted && !read.includes(undefined)) {
      send(faces.map((face) => face ?? read.shift()));
    } else {
      table.set({ refusal: { message: _("Those are not the faces that this roll needs.") } });
    }
  }
  const focusOnce = (input) => {
    if (!input.dataset.greeted) input.focus({ preventScroll: true });
    input.dataset.greeted = true;
  };
  const input = h("input", {
    name: "faces",
    autocomplete: "off",
    inputmode: wanted === 1 ? "numeric" : "text",
    afterDraw: focusOnce,
  });
  return h(
    "form",
    { onsubmit },
    h("label.field", h("small", label), input),
    h("button", _("Enter the roll")),
  );
}
