// The options of a new game.

import { h, redraw } from "./dom.js";
import { Draft, ownField } from "./draft.js";
import { fields, form } from "./form.js";
import { _ } from "./language.js";
import { player, service } from "./players.js";
import { Setup } from "./setup.js";
import { listed } from "./words.js";

/** What every game takes beside its setup. */
const [DICE, ...LABELS] = [
  {
    path: "dice",
    kind: "PICK",
    label: _("Dice"),
    default: "SEEDED",
    options: [
      { value: "SEEDED", label: _("Rolled for you") },
      {
        value: "STRICT",
        label: _("Rolled for you, in a strict game"),
        help: _("No undo, hints or corrections."),
        sends: { mode: "STRICT" },
      },
      {
        value: "OWN",
        label: _("Your own"),
        help: _("You roll for your side, and enter the faces."),
      },
      {
        value: "TABLE",
        label: _("Table dice"),
        help: _("For several devices: each player enters their own rolls, and all see them."),
      },
      {
        value: "TABLE_ALL",
        label: _("Table dice, for the foes too"),
        help: _("For several devices: each player enters their own rolls, and all see them."),
      },
    ],
  },
  { path: "name", kind: "LINE", label: _("Name of the game") },
  {
    path: "seed",
    kind: "LINE",
    label: _("Seed"),
    help: _("The same seed deals the same game."),
  },
].map(ownField);

class Options {
  dice = new Draft({ fields: [DICE] });
  labels = new Draft({ fields: LABELS });

  constructor(screen, ruleset, setupForm) {
    this.ruleset = ruleset;
    this.setup = new Setup(screen, ruleset, setupForm);
  }

  async #create(setup) {
    const asked = { ...this.dice.input, ...this.labels.input, setup };
    return (await player()).ruleset(this.ruleset.id).create(asked);
  }

  #presets() {
    const { setup } = this;
    const button = (preset) => {
      const pressed = preset.name === setup.preset?.name;
      const onclick = () => {
        setup.preset = pressed ? null : preset;
        redraw();
      };
      return h("button", { type: "button", "aria-pressed": pressed, onclick }, preset.label);
    };
    const legend = h("legend", _("Ready-made options"));
    return [
      setup.form.presets.length > 0 &&
        h("fieldset", legend, h("div.presets", setup.form.presets.map(button))),
      h("div.kept", { role: "status" }, this.#kept()),
    ];
  }

  /** A preset fills in only what the person has not, and says so. */
  #kept() {
    const { overruled, own } = this.setup;
    if (!overruled.length) return null;
    const list = listed(overruled.map(({ field }) => field.label));
    const onclick = () => {
      for (const { name } of overruled) delete own[name];
      redraw();
    };
    return [
      h("p", _("Kept as you set it: {list}.", { list })),
      h("button", { type: "button", onclick }, _("Use the ready-made options")),
    ];
  }

  draw() {
    return form(
      () => this.setup.start((setup) => this.#create(setup)),
      _("Start"),
      fields(this.dice),
      h("hr"),
      this.#presets(),
      this.setup.draw(),
      h("hr"),
      fields(this.labels),
    );
  }
}

/** By screen and ruleset, so that closing the dialog loses nothing. */
const begun = new WeakMap();

export async function askForSetup(screen, { id, name }) {
  if (!begun.has(screen)) begun.set(screen, {});
  const ruleset = service.ruleset(id);
  const options = (begun.get(screen)[id] ??= new Options(screen, ruleset, await ruleset.form()));
  screen.ask(name, () => options.draw());
}
