// A window on a grid. Rather than shrink below a fingertip, the grid scrolls and follows the hero,
// unless the player has asked to see all of it. The style sheet works out the size of a square.

import { h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { _ } from "../ui/language.js";

let overview = false;

export function zoomButton() {
  const label = _("Show the whole map");
  function onclick() {
    overview = !overview;
    redraw();
  }
  return h(
    "button.zoom",
    { "aria-label": label, title: label, "aria-pressed": overview, "data-repeats": true, onclick },
    icon(overview ? "zoomIn" : "zoomOut"),
  );
}

/** `area` is the part of the grid that is drawn, and `centre` the point to keep in the middle. */
export const viewport = ({ name, area, centre }, ...content) =>
  h(
    "div.viewport",
    {
      role: "group",
      "aria-label": name,
      tabindex: 0,
      is: { overview },
      afterDraw: (frame) => centre && follow(frame, area, centre),
    },
    h("div.grid", { style: { "--columns": area.width, "--rows": area.height } }, content),
  );

/** The window moves only when the centre does, so that the player can look around. */
function follow(frame, area, { x, y }) {
  const grid = JSON.stringify([area, overview, frame.clientWidth]);
  const before = frame.followed;
  if (before?.grid === grid && before.x === x && before.y === y) return;
  frame.followed = { grid, x, y };
  frame.scrollTo({
    left: ((x - area.x) / area.width) * frame.scrollWidth - frame.clientWidth / 2,
    top: ((y - area.y) / area.height) * frame.scrollHeight - frame.clientHeight / 2,
    behavior: before?.grid === grid ? "auto" : "instant",
  });
}
