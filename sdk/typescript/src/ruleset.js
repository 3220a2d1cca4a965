/** @import { core } from "./models/index.js" */
/** @import { Once } from "./game.js" */
/** @import { Transport } from "./transport.js" */
import { refusal } from "./errors.js";
import { Game } from "./game.js";
import { gamePath, keyOf, segment } from "./text.js";

/**
 * What can be done with any one ruleset.
 * @template {core.Types} [T=core.Types]
 */
export class Ruleset {
  #transport;

  /**
   * @param {Transport} transport
   * @param {T["id"]} id
   */
  constructor(transport, id) {
    this.#transport = transport;
    /** @readonly */
    this.id = id;
  }

  /**
   * Start a game. With no setup, it is the ruleset's default one. With `continues`, the id of a
   * finished game, it is the next of that game's campaign.
   * @param {Omit<core.NewGame<T>, "ruleset"> & Once} [options]
   * @returns {Promise<Game<T>>}
   */
  async create({ idempotencyKey, ...options } = {}) {
    const request = { body: { ...options, ruleset: this.id }, key: keyOf(idempotencyKey) };
    return new Game(this.#transport, await this.#transport.send("POST", "/v1/games", request));
  }

  /**
   * A game of this ruleset, as it stands.
   * @param {string} id
   * @returns {Promise<Game<T>>}
   */
  async get(id) {
    const game = await this.#transport.send("GET", gamePath(id));
    if (game.ruleset === this.id) return new Game(this.#transport, game);
    throw refusal("NOT_FOUND", `That is a game of ${game.ruleset}, not of ${this.id}.`);
  }

  /**
   * The cards, monsters and boards.
   * @returns {Promise<T["catalogue"]>}
   */
  async catalogue() {
    const path = `/v1/rulesets/${segment(this.id, "ruleset")}/catalogue`;
    return this.#transport.send("GET", path, { anonymous: true });
  }

  /**
   * What to ask a person for a setup, under the text of any house rules.
   * @param {string} [houseRules]
   * @returns {Promise<core.Form>}
   */
  async form(houseRules) {
    const path = `/v1/rulesets/${segment(this.id, "ruleset")}/form`;
    const request = { body: { houseRules }, anonymous: true, repeatable: true };
    return this.#transport.send("POST", path, request);
  }

  /**
   * Use a tool by its name.
   * @template [Answer=Record<string, unknown>]
   * @param {string} tool
   * @param {object} [question]
   * @returns {Promise<Answer>}
   */
  async use(tool, question = {}) {
    const path = `/v1/tools/${segment(this.id, "ruleset")}/${segment(tool, "tool")}`;
    const request = { body: question, anonymous: true, repeatable: true };
    return this.#transport.send("POST", path, request);
  }
}
