// A press is meant for what was on the screen. The second half of a double click, tap or key would
// land on whatever the first half put there, so it is dropped here, before anything hears of it.

const ECHO_MS = 350;
const REACTION_MS = 200;
const FINGER_PX = 24;
const ACTING_KEYS = /^(Enter|Escape|[ \w])$/;

let last = { at: -Infinity };
let changedAt = -Infinity;
let stray = false;

/** The game has just moved on, and nobody can yet have read what is now under their finger. */
export function justChanged() {
  changedAt = performance.now();
}

const echoes = (event) => event.timeStamp - last.at < ECHO_MS;
const tooSoon = (event) => event.timeStamp - changedAt < REACTION_MS;

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A click is judged as the finger comes down, since a label passes one click on as two.
function onPointerDown(event) {
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER_PX;
  stray = (near && echoes(event)) || tooSoon(event);
}

function onClick(event) {
  const byKeyboard = !event.detail;
  if (byKeyboard || event.target.closest("[data-repeats]")) return;
  if (stray) drop(event);
  else last = { at: event.timeStamp, x: event.clientX, y: event.clientY };
}

function onKeyDown(event) {
  const { key, target } = event;
  if (!ACTING_KEYS.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest("[data-repeats]")) return;
  const typing = target.matches(key === "Enter" ? "textarea" : "input, select, textarea");
  if (key === last.key && echoes(event)) drop(event);
  else if (typing) last = { at: -Infinity };
  else if (event.repeat || tooSoon(event)) drop(event);
  else last = { at: event.timeStamp, key };
}

export function dropStrayPresses() {
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
