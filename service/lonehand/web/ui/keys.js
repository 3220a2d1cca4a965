// The keyboard. A key presses the button that names it in aria-keyshortcuts, and the arrows move
// between whatever can be clicked on the board.

import { _, pgettext } from "./language.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const KEYS = [
  [pgettext("key", "1 to 9"), _("Take the choice with that number")],
  ["B", _("Go to the board")],
  [pgettext("key", "Arrows"), _("Move between the marked things on the board")],
  [pgettext("key", "Enter"), _("Choose the one you are on")],
  ["H", _("Ask for a hint, and again to take it")],
  ["U", _("Undo")],
  ["[ ]", _("Step through history")],
  [pgettext("key", "Esc"), _("Go back, or skip the monsters' moves")],
];

export function onKey(event) {
  const { key, target } = event;
  const typing = target.matches("input:not([type=range]), select, textarea");
  const leaving = key === "Escape" && !target.value;
  if ((typing && !leaving) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;

  const board = /** @type {HTMLElement} */ (document.querySelector(".stage"));
  const shortcut = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  if (key in ARROWS && board?.contains(target)) roam(board, target, ARROWS[key]);
  else if ((key === "Enter" || key === " ") && target.matches("[role=button]")) press(target);
  else if (key.toLowerCase() === "b" && board) board.focus();
  else if (shortcut) press(shortcut);
  else return;
  event.preventDefault();
}

function press(element) {
  if (!element.disabled) element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function roam(board, focused, [dx, dy]) {
  const spots = [...board.querySelectorAll(".spot")].filter((spot) => spot.checkVisibility());
  const from = focused.closest(".spot") ?? board.querySelector("[aria-current=location]");
  if (!from) return spots[0]?.focus();
  const [x, y] = centre(from);
  const ahead = spots
    .map((spot) => {
      const [toX, toY] = centre(spot);
      const along = (toX - x) * dx + (toY - y) * dy;
      const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
      return { spot, along, effort: along + 3 * aside };
    })
    .filter(({ along }) => along > 4);
  ahead.sort((a, b) => a.effort - b.effort)[0]?.spot.focus();
}
