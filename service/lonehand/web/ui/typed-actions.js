// Actions that take values of the player's own: a referee's rulings, corrections and the like.
// The prompt names them, and the schema gives each one's form.

import { inputShape } from "../api/schema.js";
import { h } from "./dom.js";
import { fields, form } from "./form.js";
import { words } from "./words.js";

/** A button for each of them, or null if there are none just now. */
export function typedActions(table) {
  const types = table.past ? [] : (table.shown.prompt?.typedActions ?? []);
  const opener = (type) => h("button", { key: type, onclick: () => ask(table, type) }, words(type));
  return types.length ? h("div.buttons.typed", types.map(opener)) : null;
}

function ask(table, type) {
  const { ruleset, view, version } = table.shown;
  table.attempt(async () => {
    const shape = (await inputShape("ActionInput", ruleset)).fields.find((f) => f.name === type);
    const options = table.module.options?.(table.catalogue, view);
    const values = {};
    const send = () => table.act({ type, ...values }, version);
    table.ask(words(type), () =>
      form(
        send,
        words(type),
        h("p.aside", shape.description),
        h("div.fields", fields(shape.fields, values, options)),
      ),
    );
  });
}
