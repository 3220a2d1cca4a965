// What a thing does, on a tap. A tooltip alone would tell only those who have a mouse.

import { h, redraw } from "./dom.js";

let shown = null;

function show(explanation) {
  shown = explanation;
  redraw();
}

/** Props that make any element show some text, under a title, when it is pressed. */
export const explains = (title, text) => ({
  role: "button",
  tabindex: 0,
  title: text,
  "data-explains": true,
  onclick: () => show({ title, text }),
});

/** The text that was last asked for. It stays until the next press. */
export const explanation = () =>
  h(
    "div.explanation",
    { role: "status" },
    shown && [shown.title && h("b", shown.title), h("p", shown.text)],
  );

for (const press of ["click", "keydown"]) {
  addEventListener(press, () => shown && show(null), { capture: true });
}
