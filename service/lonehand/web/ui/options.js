// The options of a new game.

import * as player from "../api/player.js";
import { inputKey, inputShape, readCatalogue } from "../api/schema.js";
import { moduleFor } from "../games/index.js";
import { h } from "./dom.js";
import { fields, form } from "./form.js";
import { words } from "./words.js";

const BASICS = [
  { name: "name", scalar: "String", description: "What to call this game." },
  { name: "seed", scalar: "String", description: "The same seed deals the same game." },
  {
    name: "dice",
    required: true,
    values: ["SEEDED", "OWN"],
    description: "With your own, you roll and enter the faces.",
  },
  {
    name: "mode",
    required: true,
    values: ["CASUAL", "STRICT"],
    description: "Strict has no undo, hints or own dice.",
  },
];

export async function askForSetup(screen, { id, name, presets }) {
  const module = moduleFor(id);
  const [shape, catalogue] = await Promise.all([
    inputShape("SetupInput", id),
    readCatalogue(id, module.selections.catalogue),
  ]);
  const options = module.options?.(catalogue);
  const basics = { dice: "SEEDED", mode: "CASUAL" };
  let chosen = { setup: {} };
  const start = () =>
    screen.enter(() =>
      player.createGame({ ruleset: id, ...basics, setup: { [inputKey(id)]: chosen.setup } }),
    );
  const preset = (one) => {
    const pressed = one.name === chosen.name;
    const onclick = () => {
      chosen = pressed ? { setup: {} } : structuredClone(one);
      screen.set({});
    };
    return h("button", { type: "button", "aria-pressed": pressed, onclick }, words(one.name));
  };
  screen.ask(name, () =>
    form(
      start,
      "Start",
      h("div.fields", fields(BASICS, basics)),
      h("h3", "Options"),
      h(
        "div.presets",
        { role: "group", "aria-label": "Ready-made options" },
        presets.map(preset),
      ),
      h("div.fields", { key: chosen.name }, fields(shape.fields, chosen.setup, options)),
    ),
  );
}
