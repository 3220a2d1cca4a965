// The slider through history, and the log in words, the latest entry first.

import { told } from "./dice.js";
import { h } from "./dom.js";
import { LOG_PAGE } from "./following.js";
import { icon } from "./icons.js";
import { _ } from "./language.js";

export const log = (table) =>
  h("section.log", { "aria-label": _("Log") }, slider(table), entries(table));

function slider(table) {
  const last = table.now.version;
  const at = table.sought ?? last;
  const step = (to, label, symbol, key) =>
    h(
      "button.quiet",
      {
        "aria-label": label,
        "aria-keyshortcuts": key,
        "data-repeats": true,
        disabled: to < 0 || to > last,
        onclick: () => table.seek(to),
      },
      icon(symbol),
    );
  return h(
    "div.history",
    step(at - 1, _("Step back"), "left", "["),
    h("input", {
      type: "range",
      "aria-label": _("History"),
      max: last,
      value: at,
      oninput: ({ target }) => table.seek(target.valueAsNumber),
    }),
    step(at + 1, _("Step forward"), "right", "]"),
    h("output", `${at} / ${last}`),
  );
}

function entries(table) {
  const { following, logLength } = table;
  const items = [];
  let version = table.shown.version;
  let standing = version;
  for (; following.entries.has(version) && items.length < logLength; version--) {
    const { events, restoredVersion, by } = following.entries.get(version);
    const undone = version > standing;
    if (!undone) standing = restoredVersion ?? version;
    items.push(
      h(
        "li",
        { key: version, is: { undone } },
        by?.label && (events.length > 0 || restoredVersion != null) && h("h3", by.label),
        restoredVersion != null &&
          h("p.aside", _("Went back to move {version}.", { version: restoredVersion })),
        events.map(told),
      ),
    );
  }
  const readOn = () =>
    table.attempt(async () => {
      await following.readLog(version);
      table.set({ logLength: items.length + LOG_PAGE });
    });
  return h(
    "div.entries",
    { tabindex: 0, role: "log", "aria-label": _("What has happened") },
    h("ol", items),
    version >= 0 && h("button", { onclick: readOn }, _("Earlier")),
  );
}
