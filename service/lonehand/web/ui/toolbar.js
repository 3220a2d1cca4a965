// The bar above a game: hint, undo, a watch link, export, and the keys.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { KEYS } from "./keys.js";
import { _ } from "./language.js";
import { brand } from "./parts.js";

const tool = (symbol, label, onclick, { key, disabled } = {}) =>
  h(
    "button.quiet.tool",
    { key: label, title: label, "aria-label": label, "aria-keyshortcuts": key, disabled, onclick },
    icon(symbol),
    h("span", label),
  );

export function toolbar(table) {
  const { name, role, mode, version, prompt, seed } = table.session.game;
  const stuck = table.past || prompt?.waitingFor !== "HERO";
  return h(
    "header.bar",
    brand(),
    h("h1", { title: seed && `Seed: ${seed}` }, name ?? table.rulesetName),
    role === "WATCH" && table.session.following && h("span.tag.live", "Live"),
    h(
      "nav",
      { "aria-label": "Tools" },
      role !== "WATCH" &&
        mode === "CASUAL" &&
        tool("bulb", "Hint", () => table.advise(), { key: !table.hint && "H", disabled: !!stuck }),
      table.mayUndo && tool("undo", "Undo", () => table.undo(), { key: "U", disabled: !version }),
      logSwitch(table),
      role === "OWNER" && tool("eye", "Share", () => share(table)),
      role === "OWNER" && tool("download", "Export", () => download(table)),
      tool("keyboard", "Keys", () => table.ask("Keys", keys), { key: "?" }),
    ),
  );
}

const logSwitch = (table) =>
  h(
    "button.quiet.tool.log-switch",
    {
      "aria-label": _("Log"),
      "aria-pressed": table.readingLog,
      onclick: () => table.set({ readingLog: !table.readingLog }),
    },
    icon("book"),
  );

const keys = () =>
  h(
    "dl.keys",
    KEYS.map(([key, does]) => [h("dt", h("kbd", key)), h("dd", does)]),
  );

function share(table) {
  const { session } = table;
  const revoke = () =>
    table.attempt(async () => {
      await session.revokeShares();
      table.set({ dialog: null, watchLink: null });
    });
  table.attempt(async () => {
    if (!table.watchLink) {
      const fragment = new URLSearchParams({ game: session.id, token: await session.share() });
      table.watchLink = new URL(`#${fragment}`, location).href;
    }
    const link = table.watchLink;
    table.ask("Watch live", () => [
      h("p", "Anyone with this link can follow the game as you play it, but cannot move."),
      h("input", {
        "aria-label": "Watch link",
        readonly: true,
        autofocus: true,
        value: link,
        onfocus: ({ target }) => target.select(),
      }),
      h(
        "div.buttons",
        h("button.danger", { onclick: revoke }, "Revoke every link"),
        h("a.button.primary", { href: link, target: "_blank" }, "Open in a new tab"),
      ),
    ]);
  });
}

function download(table) {
  table.attempt(async () => {
    const { name, ruleset, version } = table.session.game;
    const file = new Blob([JSON.stringify(await table.session.export())], {
      type: "application/json",
    });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = `${name ?? ruleset}-${version}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}
