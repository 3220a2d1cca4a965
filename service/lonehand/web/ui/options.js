// Starting a game: its options, or the next quest of a campaign.

import { h, redraw } from "./dom.js";
import { Draft } from "./draft.js";
import { FileField } from "./file-field.js";
import { fields, form } from "./form.js";
import { _ } from "./language.js";
import { player, service } from "./players.js";
import { listed } from "./words.js";

const HOUSE_RULES = "houseRules";
const BLANK = { help: "", default: null, mostRows: null, options: [], when: [] };

/** What every game takes beside its setup, in the shape of the service's forms. */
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
].map((field) => ({ ...BLANK, ...field }));

class Options {
  dice = new Draft({ fields: [DICE] });
  labels = new Draft({ fields: LABELS });
  /** By path. */
  files = new Map();

  constructor(screen, ruleset, setupForm) {
    this.screen = screen;
    this.ruleset = ruleset;
    this.setup = new Draft(setupForm);
    for (const { path, kind, check } of setupForm.fields) {
      if (kind !== "FILE") continue;
      const under = () => (path === HOUSE_RULES ? {} : { houseRules: this.#houseRules });
      const ask = (source) => ruleset.use(check, { ...source, ...under() });
      this.files.set(path, new FileField(ask, () => this.#takeFile(path)));
    }
  }

  get #houseRules() {
    return this.setup.own[HOUSE_RULES] || undefined;
  }

  /** House rules can add heroes and monsters, so the form and the other files depend on them. */
  async #takeFile(path) {
    const before = this.#houseRules;
    this.setup.own[path] = this.files.get(path).document;
    this.screen.set({ refusal: null });
    const rules = this.#houseRules;
    if (rules === before) return;
    for (const [other, file] of this.files) if (other !== path && file.source) file.check();
    try {
      const changed = await this.ruleset.form(rules);
      if (rules === this.#houseRules) this.setup.form = changed;
    } catch (error) {
      this.screen.complain(error);
    }
  }

  async #start() {
    await this.files.get(HOUSE_RULES)?.checked();
    for (const { field } of this.setup.asked) {
      const file = this.files.get(field.path);
      await file?.checked();
      if (file?.faulty || (file && field.required && !file.document)) {
        const message = file.faulty
          ? _("Put the file right and choose it again, or remove it.")
          : _("Choose a file first.");
        document.getElementsByName(field.path)[0]?.focus();
        return this.screen.set({ refusal: { message } });
      }
    }
    const asked = { ...this.dice.input, ...this.labels.input, setup: this.setup.input };
    this.screen.enter(
      async () => (await (await player()).ruleset(this.ruleset.id).create(asked)).id,
    );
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
    const group = { role: "group", "aria-label": _("Ready-made options") };
    return [
      setup.form.presets.length > 0 && h("div.presets", group, setup.form.presets.map(button)),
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
      () => this.#start(),
      _("Start"),
      fields(this.dice),
      h("hr"),
      this.#presets(),
      fields(this.setup, { file: (field) => this.files.get(field.path).draw(field) }),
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

/** Go on with the same party, dice and options. If that has been done, go to that game. */
export function nextQuest(table) {
  const { game, client } = table;
  table.enter(async () => {
    const next = (await game.campaign()).findLast(({ continues }) => continues === game.id);
    return (next ?? (await client.ruleset(game.ruleset).create({ continues: game.id }))).id;
  });
}
