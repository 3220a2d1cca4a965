// Letting others into a game: to play, to referee or to watch.

import { h, redraw } from "./dom.js";
import { Draft, ownField } from "./draft.js";
import { fields, form } from "./form.js";
import { _, pgettext } from "./language.js";
import { link } from "./links.js";
import { listed } from "./words.js";

const PARTS = [
  { role: "PLAY", label: _("A player"), help: _("They make the heroes' moves.") },
  { role: "REFEREE", label: _("A referee"), help: _("They make rulings and corrections.") },
  { role: "WATCH", label: _("A watcher"), help: _("They follow the game, and cannot move.") },
  {
    role: "WATCH",
    screen: "shared",
    label: _("A shared screen"),
    help: _("It shows the board and the log, for everyone at the table to see."),
  },
];

const NAME = ownField({
  path: "label",
  kind: "LINE",
  label: _("Their name, if you like"),
  most: 40,
});

const seatsOf = ({ module, now }) => module.seats?.(now.view) ?? [];

export const seatNames = (table, keys) =>
  listed(keys.map((key) => seatsOf(table).find((seat) => seat.key === key)?.name ?? key));

export class Invitations {
  #table;
  /** Those that the service says are live. */
  #shares = [];
  /** By a share's id, the parts of its link. The service tells a token only once. */
  #links = new Map();
  /** The invitation that is being made. */
  #part = PARTS[0];
  #picked = new Set();
  #name = new Draft({ fields: [NAME] });

  constructor(table) {
    this.#table = table;
  }

  get #seats() {
    return seatsOf(this.#table);
  }

  /** Do some work, read the shares afresh, and show the link to one if it is still live. */
  #then(work) {
    const table = this.#table;
    table.attempt(async () => {
      const id = await work();
      this.#shares = await table.game.shares();
      const share = this.#shares.find((one) => one.id === id);
      if (share) table.ask(this.#title(share), () => this.#drawLink(share));
      else table.ask(_("Invite someone"), () => this.#draw());
      if (id && !share) table.set({ refusal: { message: _("That link has been revoked.") } });
    });
  }

  open() {
    this.#then(() => {});
  }

  async #make() {
    const { game } = this.#table;
    const [part, seats] = [this.#part, this.#picked];
    const { id, token } = await game.share(part.role, {
      label: this.#name.input.label?.trim() || undefined,
      seats: part.role === "PLAY" && seats.size ? [...seats] : undefined,
    });
    this.#links.set(id, { game: game.id, token, screen: part.screen });
    seats.clear();
    this.#name.own = {};
    return id;
  }

  #title({ id, role, seats, label }) {
    const screen = this.#links.get(id)?.screen;
    const part = seats
      ? seatNames(this.#table, seats)
      : PARTS.find((one) => one.role === role && one.screen === screen).label;
    return label ? _("{name}: {part}", { name: label, part }) : part;
  }

  #drawLink(share) {
    return [
      h("p", _("Scan this or send it. Whoever has it can take this place, until you revoke it.")),
      link(this.#links.get(share.id)),
      h("div.buttons", h("button", { onclick: () => this.open() }, _("Invite someone else"))),
    ];
  }

  #draw() {
    const choose = (one) => {
      this.#part = one;
      redraw();
    };
    const part = (one) =>
      h(
        "label",
        h("input", {
          type: "radio",
          name: "part",
          checked: one === this.#part,
          onchange: () => choose(one),
        }),
        h("span", one.label, h("small", one.help)),
      );
    return [
      this.#shares.length > 0 &&
        h(
          "ul.invited",
          { "aria-label": _("Invited") },
          this.#shares.map((one) => this.#row(one)),
        ),
      form(
        () => this.#then(() => this.#make()),
        _("Make a link"),
        h("fieldset.parts", h("legend", _("Who is it for?")), PARTS.map(part)),
        this.#part.role === "PLAY" && this.#seats.length > 0 && this.#seatPicker(),
        fields(this.#name),
      ),
    ];
  }

  #seatPicker() {
    const seats = this.#picked;
    const toggle = (key) => {
      if (!seats.delete(key)) seats.add(key);
      redraw();
    };
    const seat = ({ key, name }) =>
      h(
        "button",
        { type: "button", "aria-pressed": seats.has(key), onclick: () => toggle(key) },
        name,
      );
    return h(
      "fieldset.parts",
      h("legend", _("Which heroes do they play?")),
      h("div.seats", this.#seats.map(seat)),
      h("small", _("With none picked, they play them all.")),
    );
  }

  #row(share) {
    const revoke = () => this.#then(() => this.#table.game.revokeShare(share));
    return h(
      "li",
      { key: share.id },
      h("span", this.#title(share)),
      this.#links.has(share.id) &&
        h("button", { onclick: () => this.#then(() => share.id) }, _("Show the link")),
      h("button.danger", { onclick: revoke }, pgettext("invitation", "Revoke")),
    );
  }
}
