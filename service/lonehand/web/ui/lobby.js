// The first screen: start a game, go on with one, or import one.

import { moduleFor } from "../games/index.js";
import { addressOf } from "./address.js";
import { askAboutDevices, askForCode } from "./devices.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { _, language } from "./language.js";
import { askForSetup } from "./options.js";
import { brand, languagePicker, tag } from "./parts.js";
import { invitations, playAs, player, players, service } from "./players.js";
import { Screen } from "./screen.js";
import { ENDINGS } from "./words.js";

const PAGE = 20;
const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** One player's games, read a page at a time. */
class Shelf {
  games = [];
  #unread;
  #next;

  constructor(client) {
    this.client = client;
    this.#unread = client.games();
  }

  get hasMore() {
    return !this.#next.done;
  }

  async readOn() {
    this.#next ??= await this.#unread.next();
    for (let count = 0; count < PAGE && this.hasMore; count++) {
      this.games.push(this.#next.value);
      this.#next = await this.#unread.next();
    }
    return this;
  }
}

export class Lobby extends Screen {
  rulesets = [];
  /** The first is that of the player who starts new games. */
  shelves = [];
  invitations = [];

  /** `code` is from a link that another device showed. */
  constructor(code) {
    super();
    this.attempt(async () => {
      const rulesets = await service.rulesets();
      await this.list().finally(() => this.set({ rulesets }));
    }).then(() => code && askForCode(this, code));
  }

  async list() {
    this.invitations = await invitations();
    const clients = await players();
    this.set({ shelves: await Promise.all(clients.map((client) => new Shelf(client).readOn())) });
  }

  #offer(ruleset) {
    const { id, name, description } = ruleset;
    const play = () => this.enter(async () => (await player()).ruleset(id).create());
    const options = () => this.attempt(() => askForSetup(this, ruleset));
    return h(
      "article.offer",
      { "aria-label": name, "data-ruleset": id },
      h("div.cover", moduleFor(id).emblems.map(icon)),
      h("h2", name),
      h("p", description),
      h(
        "div.buttons",
        h("button.primary", { onclick: play }, _("Play")),
        h("button", { onclick: options }, _("Options")),
      ),
    );
  }

  #titleOf({ name, ruleset }) {
    return name ?? this.rulesets.find(({ id }) => id === ruleset)?.name ?? ruleset;
  }

  #saved(game, guest, button) {
    const { id, ruleset, status, version, updatedAt, outcome } = game;
    const when = WHEN.format(new Date(updatedAt));
    return h(
      "li",
      { key: guest ?? id, "data-ruleset": ruleset },
      h(
        "a",
        { href: addressOf({ game: id, guest }) },
        icon(moduleFor(ruleset).emblems[1]),
        h("b", this.#titleOf(game)),
        outcome && tag(ENDINGS[status]),
        outcome?.score != null && tag(_("Score: {score}", outcome)),
        h("small", _("Move {version} · {when}", { version, when })),
      ),
      button,
    );
  }

  #shelf(shelf) {
    const deleter = (game) => {
      const title = this.#titleOf(game);
      const remove = () =>
        this.attempt(async () => {
          await shelf.client.deleteGame(game.id);
          shelf.games = shelf.games.filter((other) => other !== game);
        });
      const ask = () =>
        this.confirm(_("Delete “{title}” for good?", { title }), _("Delete"), remove);
      const label = _("Delete {title}", { title });
      return h("button.quiet", { "aria-label": label, onclick: ask }, icon("close"));
    };
    const readOn = () => this.attempt(() => shelf.readOn());
    return [
      h(
        "ul.saved",
        shelf.games.map((game) => this.#saved(game, null, deleter(game))),
      ),
      shelf.hasMore && h("button", { onclick: readOn }, _("Older games")),
    ];
  }

  #earlierShelf(shelf) {
    const goBack = () =>
      this.attempt(async () => {
        await playAs(shelf.client.token);
        await this.list();
      });
    return [
      h(
        "header",
        h("h2", _("Another player's games in this browser")),
        h("button", { onclick: goBack }, _("Play as this player")),
      ),
      this.#shelf(shelf),
    ];
  }

  #importer() {
    const onchange = ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (file) this.enter(async () => (await player()).importGame(await file.text()));
    };
    return h(
      "label.button",
      icon("upload"),
      _("Import a game"),
      h("input.unseen", { type: "file", onchange }),
    );
  }

  #games() {
    const [own, ...earlier] = this.shelves;
    return [
      this.invitations.length > 0 && [
        h("header", h("h2", _("Games that you were invited to"))),
        h(
          "ul.saved",
          this.invitations.map(({ game, guest }) => this.#saved(game, guest)),
        ),
      ],
      h("header", h("h2", _("Your games")), this.#importer()),
      own?.games.length === 0 && h("p.aside", _("Games that you start will wait for you here.")),
      own && this.#shelf(own),
      earlier.filter(({ games }) => games.length).map((shelf) => this.#earlierShelf(shelf)),
    ];
  }

  draw() {
    const devices = () => this.attempt(() => askAboutDevices(this));
    return [
      h(
        "header.bar",
        brand(),
        h("nav", languagePicker(), h("button.quiet", { onclick: devices }, _("Devices"))),
      ),
      h(
        "main.lobby",
        { "aria-busy": this.busy, tabindex: -1, "data-keeps-focus": true },
        h("h1", _("A table for one")),
        h(
          "p.lede",
          _("Pick a game. Lonehand keeps the rules, plays the other side and saves every move."),
        ),
        h(
          "div.offers",
          this.rulesets.map((ruleset) => this.#offer(ruleset)),
        ),
        this.#games(),
        h(
          "footer",
          this.rulesets.map(({ credit }) => h("p", credit)),
          h("a", { href: "graphql" }, _("Explore the API")),
        ),
      ),
      this.overlays(),
    ];
  }
}
