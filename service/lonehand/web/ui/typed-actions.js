// Actions that take values of the player's own: a referee's rulings, corrections and the like.
// The service describes a form for each, afresh at every version of the game.

import { h, redraw } from "./dom.js";
import { Draft } from "./draft.js";
import { fields, form } from "./form.js";
import { _ } from "./language.js";

export class TypedActions {
  #table;
  #forms = [];
  /** The version that the forms are for, and the one that they were last asked for at. */
  #version = null;
  #wanted = null;
  /** By action, what has been entered and not yet sent. */
  #drafts = new Map();

  constructor(table) {
    this.#table = table;
  }

  /** A button that lists them all, or null if there are none just now. */
  opener() {
    const table = this.#table;
    if (!this.#open.length || table.module.choicesSuffice) return null;
    const onclick = () => table.ask(_("Other actions"), () => this.#menu());
    return h("button.others", { onclick }, _("Other actions"));
  }

  /** A button for each of one side's, or null if there are none just now. */
  buttons(side) {
    const forms = this.#current().filter((one) => one.side === side);
    const button = (one) =>
      h("button", { key: one.action, onclick: () => this.#ask(one) }, one.title);
    return forms.length ? h("div.typed", forms.map(button)) : null;
  }

  get #open() {
    const { past, isShared, now } = this.#table;
    return past || isShared ? [] : (now.prompt?.typedActions ?? []);
  }

  get #upToDate() {
    return this.#version === this.#table.now.version || !this.#open.length;
  }

  /** They are read only while they are on show. Meanwhile the last ones stand in. */
  #current() {
    if (!this.#upToDate) this.#read();
    return this.#forms.filter(({ action }) => this.#open.includes(action));
  }

  async #read() {
    const { version } = this.#table.now;
    if (this.#wanted === version) return;
    this.#wanted = version;
    try {
      const forms = await this.#table.game.forms();
      if (this.#wanted === version) this.#forms = forms;
    } catch (error) {
      this.#table.complain(error);
    }
    if (this.#wanted === version) this.#version = version;
    redraw();
  }

  #menu() {
    const [heroes, referees] = [this.buttons("HERO"), this.buttons("REFEREE")];
    const nothing = this.#upToDate ? _("There are none just now.") : _("Loading…");
    return h(
      "div.menu",
      heroes,
      referees && [h("h3", _("Corrections and rulings")), referees],
      !(heroes || referees) && h("p.aside", nothing),
    );
  }

  #ask(asked) {
    if (!this.#drafts.has(asked.action)) this.#drafts.set(asked.action, new Draft(asked));
    const draft = this.#drafts.get(asked.action);
    this.#table.ask(asked.title, () => this.#draw(draft));
  }

  /** The form stays as the game moves on under it, even while its action cannot be taken. */
  #draw(draft) {
    const now = this.#current().find(({ action }) => action === draft.form.action);
    draft.form = now ?? draft.form;
    const pickOnBoard = (field, change) => this.#pickOnBoard(draft, field, change);
    const waiting = _("This cannot be done just now. What you have entered is kept.");
    return form(
      now && (() => this.#send(draft)),
      draft.form.title,
      draft.form.help && h("p.aside", draft.form.help),
      fields(draft, this.#table.module.picksSquares ? { pickOnBoard } : {}),
      h("div.kept", { role: "status" }, !now && h("p", waiting)),
    );
  }

  async #send(draft) {
    const table = this.#table;
    const { action } = draft.form;
    const made = await table.act({ type: action, ...draft.input }, table.now.version);
    if (made) this.#drafts.delete(action);
  }

  #pickOnBoard(draft, field, change) {
    const table = this.#table;
    const back = () => {
      table.set({ picking: null });
      this.#ask(draft.form);
    };
    const take = ({ value }) => {
      change(value);
      back();
    };
    const bySquare = Map.groupBy(field.options, ({ square }) => `${square.x},${square.y}`);
    const pick = ({ x, y }) => {
      const here = bySquare.get(`${x},${y}`);
      if (here.length === 1) return take(here[0]);
      const button = (option) => h("button", { onclick: () => take(option) }, option.label);
      table.ask(field.label, () => h("div.menu", h("div.typed", here.map(button))));
    };
    const squares = [...bySquare.values()].map(([{ square }]) => square);
    table.set({ dialog: null, picking: { squares, pick, cancel: back } });
  }
}
