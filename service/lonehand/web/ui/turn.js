// The panel that asks the question and lists the answers. It is all that a game needs to be played.

import { told } from "./dice.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { _, pgettext } from "./language.js";
import { recap } from "./recap.js";
import { rolling } from "./rolling.js";
import { ENDINGS, percent } from "./words.js";

const LONG_GROUP = 6;

export const turn = (table) =>
  h(
    "section.turn",
    {
      "aria-label": _("Your move"),
      tabindex: 0,
      "data-keeps-focus": true,
      afterDraw: (panel) => rewind(panel, table.shown.version),
    },
    content(table),
  );

/** A new question is read from its top, however far the last was scrolled. */
function rewind(panel, version) {
  const question = `${version} ${panel.querySelector(".prompt").textContent}`;
  if (panel.dataset.question !== question) panel.scrollTop = 0;
  panel.dataset.question = question;
}

const heading = (text) => h("h2.prompt", { "aria-live": "polite" }, text);
const escape = (label, onclick) =>
  h(
    "button",
    { "aria-keyshortcuts": "Escape", onclick },
    label,
    h("kbd", { "aria-hidden": true }, pgettext("key", "Esc")),
  );

function content(table) {
  const { shown, frame, narrowed, roll, picking } = table;
  if (frame?.event) {
    return [heading(frame.title), told(frame.event), escape(_("Skip"), () => table.skip())];
  }
  if (table.past) return past(table);
  if (roll) return dice(table);
  if (picking) return [heading(_("Pick a marked square.")), escape(_("Cancel"), picking.cancel)];
  if (narrowed) {
    return [
      heading(narrowed.title),
      narrowed.about && h("p.aside", narrowed.about),
      groups(table, narrowed.choices),
      escape(_("All choices"), () => table.set({ narrowed: null })),
    ];
  }
  const events = shown.pendingRoll?.events ?? table.following.entries.get(shown.version)?.events;
  return [
    recap(events ?? [], { waiting: Boolean(shown.pendingRoll) }),
    shown.prompt ? question(table) : ending(table),
  ];
}

function question(table) {
  const { prompt, choices } = table.shown;
  if (table.isShared) return heading(prompt.text);
  const listed = choices.filter((choice) => !table.module.onBoardOnly?.(choice));
  const aside = waiting(table.shown) ?? table.module.tip?.(table);
  return [
    heading(prompt.text),
    aside && h("p.aside.tip", aside),
    hint(table),
    groups(table, listed, table.typed.opener()),
  ];
}

/** Why the question is not for this device, if it is not. */
function waiting({ role, seats, prompt, pendingRoll }) {
  if (role === "WATCH") return _("You are watching this game.");
  if (pendingRoll) return _("This roll is another player's.");
  if (seats && prompt.seat && !seats.includes(prompt.seat))
    return _("It is another player's turn.");
  return null;
}

function dice(table) {
  const { roll } = table;
  const drop = () => table.set({ roll: null });
  const label = _("Choose another move");
  // Escape is pressed by habit, so it never throws away a face that has been entered.
  const begun = roll.faces.some((face) => face !== null);
  const back = begun ? h("button", { onclick: drop }, label) : escape(label, drop);
  return [
    recap(roll.events, { waiting: true }),
    heading(roll.message),
    rolling(table, roll, !roll.stands && back),
  ];
}

function past(table) {
  const { version, prompt } = table.past;
  return [
    heading(_("Looking back at move {version}", { version })),
    h("p.aside", prompt?.text),
    h(
      "div.buttons",
      escape(_("Back to now"), () => table.seek(Infinity)),
      table.mayRewind &&
        h("button", { onclick: () => table.undo(version) }, _("Play on from here")),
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
    h("p", outcome.label),
    outcome.score !== null && h("p", _("Score: {score}", outcome)),
    seed && h("small", _("Seed: {seed}", { seed })),
    h("div.buttons", table.sequel.buttons(), h("a.button", { href: "#" }, _("All games"))),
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

const titleOf = ([first]) => (first.concedes ? _("Give up") : first.groupLabel);

/** When there are many choices, long groups fold away, as do those that a module calls `minor`. */
function groups(table, choices, more) {
  const rank = ([name, group]) =>
    group[0].concedes ? 2 : table.module.major?.includes(name) ? 0 : 1;
  const grouped = [...Map.groupBy(choices, (choice) => (choice.concedes ? "" : choice.group))].sort(
    (a, b) => rank(a) - rank(b),
  );
  const isMinor = (name) => table.module.minor?.includes(name);
  const hasOthers = grouped.some(([name, [first]]) => !first.concedes && !isMinor(name));
  const folds = ([name, group]) =>
    !table.narrowed &&
    (group[0].concedes ||
      (choices.length > LONG_GROUP && hasOthers && isMinor(name)) ||
      (group.length > LONG_GROUP && group !== grouped[0][1]));
  let number = 0;
  const open = ([name, group]) =>
    h(
      "div.group",
      { key: name, role: "group", "aria-label": titleOf(group) },
      h("h3", titleOf(group)),
      group.map((choice) => button(table, choice, ++number <= 9 && String(number))),
    );
  const folded = ([name, group]) =>
    h(
      "details.group",
      { key: name },
      h("summary", titleOf(group)),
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
    h("span", choice.label, h("small", table.module.detail?.(choice, table))),
    choice.chance && h("b.chance", { title: choice.chance.fraction }, percent(choice.chance)),
  );
