// The answers to a ruleset's setup form, with its files and the house rules that change it.

import { Draft } from "./draft.js";
import { FileField } from "./file-field.js";
import { fields } from "./form.js";
import { _ } from "./language.js";

const HOUSE_RULES = "houseRules";

export class Setup extends Draft {
  #screen;
  #ruleset;
  #standingRules;
  /** By path. */
  #files = new Map();

  /** `standingRules` are the house rules that hold if the form does not ask for any. */
  constructor(screen, ruleset, form, standingRules = undefined) {
    super(form);
    this.#screen = screen;
    this.#ruleset = ruleset;
    this.#standingRules = standingRules;
    for (const { path, kind, check } of form.fields) {
      if (kind !== "FILE") continue;
      const under = () => (path === HOUSE_RULES ? {} : { houseRules: this.#houseRules });
      const ask = (source) => ruleset.use(check, { ...source, ...under() });
      this.#files.set(path, new FileField(ask, () => this.#takeFile(path)));
    }
  }

  get #houseRules() {
    return this.own[HOUSE_RULES] || this.#standingRules;
  }

  /** House rules can add heroes and monsters, so the form and the other files depend on them. */
  async #takeFile(path) {
    const before = this.#houseRules;
    this.own[path] = this.#files.get(path).document;
    this.#screen.set({ refusal: null });
    const rules = this.#houseRules;
    if (rules === before) return;
    for (const [other, file] of this.#files) if (other !== path && file.source) file.check();
    try {
      const changed = await this.#ruleset.form(rules);
      if (rules === this.#houseRules) this.form = changed;
    } catch (error) {
      this.#screen.complain(error);
    }
  }

  /** Once every file is there and sound, go to the game that `create(input)` makes. */
  async start(create) {
    await this.#files.get(HOUSE_RULES)?.checked();
    for (const { field } of this.asked) {
      const file = this.#files.get(field.path);
      await file?.checked();
      if (file?.faulty || (file && field.required && !file.document)) {
        const message = file.faulty
          ? _("Put the file right and choose it again, or remove it.")
          : _("Choose a file first.");
        document.getElementsByName(field.path)[0]?.focus();
        return this.#screen.set({ refusal: { message } });
      }
    }
    this.#screen.enter(() => create(this.input));
  }

  draw() {
    return fields(this, { file: (field) => this.#files.get(field.path).draw(field) });
  }
}
