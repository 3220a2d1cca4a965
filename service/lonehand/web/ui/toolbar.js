// The bar above a game, and the dialog of all that has no room in it.

import { addressOf } from "./address.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { seatNames } from "./invite.js";
import { KEYS } from "./keys.js";
import { _, pgettext } from "./language.js";
import { brand, languagePicker } from "./parts.js";

const tool = (symbol, label, onclick, props = {}) =>
  h(
    "button.quiet.tool",
    { key: label, title: label, "aria-label": label, onclick, ...props },
    icon(symbol),
    h("span", label),
  );

export function toolbar(table) {
  const { name, role, seats } = table.now;
  return h(
    "header.bar",
    brand(),
    h("h1", name ?? table.rulesetName),
    seats && h("span.tag.held", seatNames(table, seats)),
    role === "WATCH" && table.following.live && h("span.tag.live", pgettext("game", "Live")),
    h(
      "nav",
      { "aria-label": _("Tools") },
      !table.isShared && playersTools(table),
      tool("book", _("Log"), () => table.set({ readingLog: !table.readingLog }), {
        "aria-pressed": table.readingLog,
        is: { "log-switch": true },
      }),
      role === "OWNER" && tool("invite", _("Invite"), () => table.invitations.open()),
      tool("more", _("More"), () => table.ask(_("More"), () => more(table)), {
        "aria-keyshortcuts": "?",
      }),
    ),
  );
}

function playersTools(table) {
  const { role, mode, seats, version, prompt } = table.now;
  if (mode !== "CASUAL") return null;
  const asked = prompt?.waitingFor === "HERO" && (!seats || seats.includes(prompt.seat));
  return [
    (role === "OWNER" || role === "PLAY") &&
      tool("bulb", _("Hint"), () => table.advise(), {
        "aria-keyshortcuts": !table.hint && "H",
        disabled: !asked || !table.choices.length,
      }),
    (role === "OWNER" || role === "REFEREE" || seats) &&
      tool("undo", _("Undo"), () => table.undo(), { "aria-keyshortcuts": "U", disabled: !version }),
  ];
}

function more(table) {
  const { role, seed } = table.now;
  const other = addressOf({ ...table.address, screen: !table.isShared && "shared" });
  return [
    h(
      "div.list",
      role === "OWNER" &&
        h("button", { onclick: () => download(table) }, icon("download"), _("Export")),
      h(
        "a.button",
        { href: other },
        icon("eye"),
        table.isShared ? _("Stop being a shared screen") : _("Use as a shared screen"),
      ),
      languagePicker(),
      seed && h("p.aside", _("Seed: {seed}", { seed })),
    ),
    h(
      "dl.keys",
      KEYS.map(([key, does]) => [h("dt", h("kbd", key)), h("dd", does)]),
    ),
  ];
}

function download(table) {
  table.attempt(async () => {
    const { name, ruleset, version } = table.now;
    const file = new Blob([await table.game.export()], { type: "application/json" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `${name ?? ruleset}-${version}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    table.set({ dialog: null });
  });
}
