// A campaign's next game. The owner starts it, and a guest's phone or a shared screen finds it.

import { addressOf } from "./address.js";
import { h, redraw } from "./dom.js";
import { form } from "./form.js";
import { _ } from "./language.js";
import { Setup } from "./setup.js";

const ASK_EVERY_MS = 3000;

export class Sequel {
  #table;
  /** Its address, once someone else has started it. */
  #address = null;
  #setup = null;
  #timer;

  constructor(table) {
    this.#table = table;
  }

  /** Look out for it whenever the game is over, until `close()`. */
  watch() {
    const table = this.#table;
    let asking = false;
    const ask = async () => {
      if (asking || table.game.active || this.#address || document.hidden) return;
      asking = true;
      // If the invitation has been revoked or the game deleted, the game's own watch says so.
      const next = await this.#find().catch(() => null);
      asking = false;
      if (!next) return;
      this.#address = addressOf({ ...table.address, game: next.id });
      if (table.isShared) location.assign(this.#address);
      redraw();
    };
    this.#timer = setInterval(ask, ASK_EVERY_MS);
    ask();
  }

  close() {
    clearInterval(this.#timer);
  }

  async #find() {
    const { game } = this.#table;
    return (await game.campaign()).findLast(({ continues }) => continues === game.id);
  }

  get #ruleset() {
    const { client, game } = this.#table;
    return client.ruleset(game.ruleset);
  }

  /** Whatever `setup` leaves out goes on as it was: the party, the dice and every option. */
  #create(setup) {
    return this.#ruleset.create({ continues: this.#table.game.id, setup });
  }

  async #askForChanges() {
    const table = this.#table;
    if (!this.#setup) {
      const rules = table.catalogue.houseRules ?? undefined;
      const { changes, asItStands } = table.module.campaign;
      const { fields } = await this.#ruleset.form(rules);
      this.#setup = new Setup(table, this.#ruleset, { fields: changes(fields) }, rules);
      this.#setup.own = asItStands(table.now.view);
    }
    const start = () => this.#setup.start((setup) => this.#create(setup));
    table.ask(_("Next quest"), () => form(start, _("Start"), this.#setup.draw()));
  }

  buttons() {
    const table = this.#table;
    const { module, now } = table;
    if (this.#address) {
      return h("a.button.primary", { href: this.#address }, _("Go on to the next quest"));
    }
    if (!module.campaign || now.role !== "OWNER" || table.isShared) return null;
    const goOn = () => table.enter(async () => (await this.#find()) ?? this.#create());
    const change = () => table.attempt(() => this.#askForChanges());
    return [
      module.campaign.goesOn(now.view) && h("button.primary", { onclick: goOn }, _("Next quest")),
      h("button", { onclick: change }, _("Change the quest or party")),
    ];
  }
}
