// The panel that asks the question and lists the answers. It is all that a game needs to be played.

import { told } from "./dice.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { typedActions } from "./typed-actions.js";
import { percent, words } from "./words.js";

const LONG_GROUP = 6;
const ENDINGS = { WON: "Victory", LOST: "Defeat", ENDED: "The game is over" };

export const turn = (table) =>
  h(
    "section.turn",
    { "aria-label": "Your move", tabindex: -1, "data-keeps-focus": true, afterDraw: rewind },
    content(table),
  );

/** A new question is read from its top, however far the last was scrolled. */
function rewind(panel) {
  const question = panel.querySelector(".prompt").textContent;
  if (panel.dataset.question !== question) panel.scrollTop = 0;
  panel.dataset.question = question;
}

const heading = (text) => h("h2.prompt", { "aria-live": "polite" }, text);
const escape = (label, onclick) =>
  h("button", { "aria-keyshortcuts": "Escape", onclick }, label, h("kbd", "Esc"));

function content(table) {
  const { shown, frame, narrowed } = table;
  if (frame?.event) {
    return [
      heading(frame.title),
      h("div.event", told(frame.event)),
      escape("Skip", () => table.skip()),
    ];
  }
  if (table.past) return past(table);
  if (!shown.prompt) return ending(table);
  if (shown.pendingRoll) return pendingRoll(table);
  if (narrowed) {
    return [
      heading(narrowed.title),
      groups(table, narrowed.choices),
      escape("All choices", () => table.set({ narrowed: null })),
    ];
  }
  const listed = shown.choices.filter((choice) => !table.module.onBoardOnly?.(choice));
  const typed = typedActions(table);
  return [
    recap(table),
    heading(shown.prompt.text),
    shown.role === "WATCH" && h("p.aside", "You are watching this game."),
    listed.length < shown.choices.length && h("p.aside.tip", "To move, pick a marked square."),
    hint(table),
    groups(table, listed, typed && h("details.group", h("summary", "Other actions"), typed)),
  ];
}

/** On a phone the log is out of sight, so the latest roll or sentence is repeated here. */
function recap({ session }) {
  const events = session.entries.get(session.game.version)?.events ?? [];
  const event = events.findLast(({ rolls }) => rolls.length) ?? events.at(-1);
  return event && h("div.event.recap", { "aria-hidden": true }, told(event));
}

function pendingRoll(table) {
  const { prompt, pendingRoll: roll } = table.shown;
  return [
    roll.events.slice(-3).map((event) => h("div.event", told(event))),
    heading(prompt.text),
    roll.mayRoll
      ? h("div.buttons", h("button.primary", { onclick: () => table.rollAtTheTable() }, "Roll"))
      : h("p.aside", "This roll is another player's."),
  ];
}

function past(table) {
  const { version, prompt } = table.past;
  return [
    heading(`Looking back at move ${version}`),
    h("p.aside", prompt?.text),
    h(
      "div.buttons",
      escape("Back to now", () => table.seek(Infinity)),
      table.mayUndo && h("button", { onclick: () => table.undo(version) }, "Play on from here"),
    ),
  ];
}

function ending(table) {
  const { status, outcome, seed } = table.shown;
  return h(
    "div.ending",
    { "data-status": status },
    icon(status === "WON" ? "crown" : status === "LOST" ? "skull" : "flag"),
    heading(ENDINGS[status]),
    h("p", words(outcome.reason), outcome.score !== null && ` · Score ${outcome.score}`),
    seed && h("p.aside", `Seed: ${seed}`),
    h("a.button.primary", { href: "#" }, "Play again"),
  );
}

function hint(table) {
  const choice = table.shown.choices.find(({ key }) => key === table.hint?.choice);
  if (!choice) return null;
  return h(
    "div.hint",
    { role: "status", afterDraw: (box) => box.scrollIntoView({ block: "nearest" }) },
    h("p", table.hint.reason),
    button(table, choice, "H"),
  );
}

/** When there are many choices, long groups fold away, as do those that a module calls `minor`. */
function groups(table, choices, more) {
  const rank = ([name, [first]]) =>
    first.concedes ? 2 : table.module.major?.includes(name) ? 0 : 1;
  const grouped = [
    ...Map.groupBy(choices, (choice) => (choice.concedes ? "Give up" : choice.group)),
  ].sort((a, b) => rank(a) - rank(b));
  const folds = ([name, group]) =>
    !table.narrowed &&
    (group[0].concedes ||
      (choices.length > LONG_GROUP && table.module.minor?.includes(name)) ||
      (group.length > LONG_GROUP && group !== grouped[0][1]));
  let number = 0;
  const open = ([name, group]) =>
    h(
      "div.group",
      { key: name, role: "group", "aria-label": name },
      h("h3", name),
      group.map((choice) => button(table, choice, ++number <= 9 && String(number))),
    );
  const folded = ([name, group]) =>
    h(
      "details.group",
      { key: name },
      h("summary", name),
      group.map((choice) => button(table, choice)),
    );
  return [
    h("div.answers", grouped.filter((group) => !folds(group)).map(open)),
    h("div.folded", grouped.filter(folds).map(folded), more),
  ];
}

const button = (table, choice, shortcut) =>
  h(
    "button.choice",
    {
      key: choice.key,
      "data-choice": choice.key,
      "aria-keyshortcuts": shortcut,
      is: { hinted: choice.key === table.hint?.choice },
      onclick: () => table.play(choice),
    },
    shortcut && h("kbd", { "aria-hidden": true }, shortcut),
    h("span", choice.label),
    choice.chance && h("b.chance", { title: choice.chance.fraction }, percent(choice.chance)),
  );
