// The first screen: start a game, go on with one, or import one.

import * as player from "../api/player.js";
import { moduleFor } from "../games/index.js";
import { h } from "./dom.js";
import { fields, form, textOf } from "./form.js";
import { icon } from "./icons.js";
import { askForSetup } from "./options.js";
import { brand, tag } from "./parts.js";
import { addressOf, Screen } from "./screen.js";
import { words } from "./words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class Lobby extends Screen {
  rulesets = [];
  games = [];
  page = null;

  constructor() {
    super();
    this.attempt(async () => {
      const rulesets = await player.listRulesets();
      await this.#list().finally(() => this.set({ rulesets }));
    });
  }

  async #list(after) {
    const { nodes, pageInfo } = await player.listGames(after);
    this.set({ games: after ? [...this.games, ...nodes] : nodes, page: pageInfo });
  }

  async #askForToken() {
    const mine = await player.playerToken().catch(() => "");
    const given = {};
    const another = {
      name: "token",
      scalar: "String",
      required: true,
      description: "Paste one from another device to go on with its games here.",
    };
    const change = () =>
      this.attempt(async () => {
        await player.switchPlayer(given.token.trim());
        await this.#list();
        this.set({ dialog: null });
      });
    this.ask("Your player", () =>
      form(
        change,
        "Use this token",
        h(
          "p",
          "There is no account. Whoever has this token has your games, so keep it to yourself.",
        ),
        h("details", h("summary", "Show my token"), h("code", mine)),
        fields([another], given),
      ),
    );
  }

  #offer(ruleset) {
    const { id, name, description } = ruleset;
    const { emblems } = moduleFor(id);
    return h(
      "article.offer",
      { "aria-label": name, "data-ruleset": id },
      h("div.cover", emblems.map(icon)),
      h("h2", name),
      h("p", description),
      h(
        "div.buttons",
        h(
          "button.primary",
          { onclick: () => this.enter(() => player.createGame({ ruleset: id })) },
          "Play",
        ),
        h("button", { onclick: () => this.attempt(() => askForSetup(this, ruleset)) }, "Options"),
      ),
    );
  }

  #saved({ id, ruleset, name, status, version, updatedAt, outcome }) {
    const title = name ?? this.rulesets.find((one) => one.id === ruleset)?.name ?? ruleset;
    const remove = () =>
      this.attempt(async () => {
        await player.deleteGame(id);
        this.set({ games: this.games.filter((game) => game.id !== id) });
      });
    const onclick = () => this.confirm(`Delete “${title}” for good?`, "Delete", remove);
    return h(
      "li",
      { key: id, "data-ruleset": ruleset },
      h(
        "a",
        { href: addressOf(id) },
        icon(moduleFor(ruleset).emblems[1]),
        h("b", title),
        status !== "ACTIVE" &&
          tag(words(status) + (outcome.score === null ? "" : ` · ${outcome.score}`)),
        h("small", `Move ${version} · ${WHEN.format(new Date(updatedAt))}`),
      ),
      h("button.quiet", { "aria-label": `Delete ${title}`, onclick }, icon("close")),
    );
  }

  #importer() {
    const onchange = ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (file) this.enter(async () => player.importGame(await textOf(file)));
    };
    return h(
      "label.button",
      icon("upload"),
      "Import a game",
      h("input.unseen", { type: "file", onchange }),
    );
  }

  draw() {
    const more = () => this.attempt(() => this.#list(this.page.endCursor));
    return [
      h(
        "header.bar",
        brand(),
        h(
          "nav",
          h("button.quiet", { onclick: () => this.attempt(() => this.#askForToken()) }, "Player"),
          h("a.button.quiet", { href: "graphql" }, "API"),
        ),
      ),
      h(
        "main.lobby",
        { "aria-busy": this.busy, tabindex: -1, "data-keeps-focus": true },
        h("h1", "A table for one"),
        h(
          "p.lede",
          "Pick a game. Lonehand keeps the rules, plays the other side and saves every move.",
        ),
        h(
          "div.offers",
          this.rulesets.map((ruleset) => this.#offer(ruleset)),
        ),
        h("header", h("h2", "Your games"), this.#importer()),
        this.page &&
          !this.games.length &&
          h("p.aside", "Games that you start will wait for you here."),
        h(
          "ul.saved",
          this.games.map((game) => this.#saved(game)),
        ),
        this.page?.hasNextPage && h("button", { onclick: more }, "More"),
        h(
          "footer",
          this.rulesets.map(({ credit }) => h("p", credit)),
        ),
      ),
      this.overlays(),
    ];
  }
}
