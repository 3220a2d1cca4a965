/** @import { core } from "./models/index.js" */
/** @import { Once } from "./game.js" */
/** @import { AnyGame } from "./rulesets.js" */
/** @import { Options } from "./transport.js" */
import { unzip } from "./archive.js";
import { SHARED } from "./documents.js";
import { InvalidInput, NotFound, TooLarge, errorOf, graphqlError, refusal } from "./errors.js";
import { Game } from "./game.js";
import { landsOnce } from "./retries.js";
import { Ruleset } from "./ruleset.js";
import { Rulesets } from "./rulesets.js";
import { fingerprint, gamePath, keyOf, segment } from "./text.js";
import { Transport } from "./transport.js";

const EXPORTED_GAME = /^games\/(\w+)\.json$/;
/** The service may wait out a rate in the middle of a download. */
const DOWNLOAD_SECONDS = 3600;

/**
 * A connection to the service as one player: that of `token`, or else the one whom `idToken` or
 * `code` signs in, or else a new one.
 */
export class Client extends Rulesets {
  #transport;

  /**
   * @param {string | URL | Transport} [url]
   * @param {Options} [options]
   */
  constructor(url = "http://localhost:8000", options = {}) {
    const { idToken, code, label } = options;
    const transport =
      url instanceof Transport ? url : new Transport(`${url}`, options, { idToken, code, label });
    super(transport);
    this.#transport = transport;
  }

  /** The player's token, once there is one. Nothing else opens an anonymous player's games. */
  get token() {
    return this.#transport.token;
  }

  /** False while any request or stream is waiting to try again. */
  get connected() {
    return this.#transport.connected;
  }

  /** The token, from signing in or making a player if there is none yet. */
  authenticate() {
    return this.#transport.authenticate();
  }

  /** End the socket, watches and requests of this client, and of those made from it. */
  close() {
    this.#transport.close();
  }

  /**
   * A client for another player or a share token, with the same options.
   * @param {string} token
   */
  withToken(token) {
    return new Client(this.#transport.forAnother(token ?? "")); // None would make a new player.
  }

  /** The token of another new player, for `withToken`. */
  createPlayer() {
    return this.#transport.forAnother(undefined).authenticate();
  }

  /**
   * A client with a new token for the player of an ID token, an external id or a code.
   * @param {core.SignIn} proof
   */
  async signIn(proof) {
    if (!(proof.idToken || proof.externalId || proof.code)) {
      throw refusal("INVALID_INPUT", "Sign in with an ID token, an external id or a code.");
    }
    return this.withToken(await this.#transport.forAnother(undefined, proof).authenticate());
  }

  /** @returns {Promise<core.RulesetInfo[]>} */
  async rulesets() {
    return (await this.#transport.send("GET", "/v1/rulesets", { anonymous: true })).rulesets;
  }

  /**
   * A ruleset by its id, for code that plays any game, or one that this SDK has no types for.
   * @template {core.Types} [T=core.Types]
   * @param {string} id
   * @returns {Ruleset<T>}
   */
  ruleset(id) {
    return new Ruleset(this.#transport, id);
  }

  /**
   * A game of any ruleset, as it stands.
   * @param {string} id
   */
  async game(id) {
    return this.#open(await this.#transport.send("GET", gamePath(id)));
  }

  /**
   * The player's games, last played first.
   * @param {Omit<core.GameFilter, "after" | "limit">} [filter]
   * @returns {AsyncGenerator<core.GameSummary, void>}
   */
  async *games(filter = {}) {
    if (filter.externalId === "") {
      // In a URL that would mean no filter, and give everybody's games.
      const message = "An external id is never empty.";
      throw errorOf({ code: "INVALID_INPUT", message, field: "externalId" });
    }
    let after = null;
    do {
      /** @type {core.GamePage} */
      const page = await this.#transport.send("GET", "/v1/games", { query: { ...filter, after } });
      yield* page.games;
      after = page.next;
    } while (after !== null);
  }

  /**
   * Delete a game for good, even one that cannot be opened.
   * @param {string} id
   */
  async deleteGame(id) {
    await this.#transport.send("DELETE", gamePath(id));
  }

  /**
   * Make a game from an export.
   * @param {string | object} document
   * @param {Once} [options]
   */
  async importGame(document, { idempotencyKey } = {}) {
    const request = { body: document, key: keyOf(idempotencyKey) };
    return this.#open(await this.#transport.send("POST", "/v1/imports", request));
  }

  /** All the player's games as a ZIP file, for `importGames`. */
  async exportGames() {
    const read = (/** @type {Response} */ reply) => reply.arrayBuffer();
    /** @type {ArrayBuffer} */
    const zip = await this.#transport.send("GET", "/v1/me/export", {
      read,
      timeout: DOWNLOAD_SECONDS,
    });
    return new Uint8Array(zip);
  }

  /**
   * Import each game of a file from `exportGames`, and give each old id with its new one.
   *
   * A game that is refused holds no other back, and is named in an `InvalidInput` at the end.
   * After any error, call it again within a day: no game is made twice.
   * @param {Uint8Array | Record<string, string>} zip The file, or the texts within it by name.
   */
  async importGames(zip) {
    const [made, refused] = /** @type {[Record<string, string>, string[]]} */ ([{}, []]);
    const files = zip instanceof Uint8Array ? unzip(zip, EXPORTED_GAME) : Object.entries(zip);
    for await (const [name, document] of files) {
      const [, id] = EXPORTED_GAME.exec(name) ?? [];
      try {
        if (id) made[id] = (await this.#importOnce(name, document)).id;
      } catch (error) {
        if (!(error instanceof InvalidInput || error instanceof TooLarge)) throw error;
        refused.push(`${name} was left out. ${error.message}`);
      }
    }
    if (refused.length) throw refusal("INVALID_INPUT", refused.join("\n"));
    return made;
  }

  /**
   * The player's id, and the identities that sign in as them.
   * @returns {Promise<core.Player>}
   */
  me() {
    return this.#transport.send("GET", "/v1/me");
  }

  /**
   * Let an identity sign in as this player. One that has a player already is `Forbidden`.
   * @param {core.Proof} proof
   * @returns {Promise<core.Player>}
   */
  link(proof) {
    return this.#transport.send("POST", "/v1/me/identities", { body: proof, repeatable: true });
  }

  /** @param {core.Identity | string} identity */
  async unlink(identity) {
    await this.#transport.send("DELETE", `/v1/me/identities/${segment(identity, "identity")}`);
  }

  /**
   * Another token for this player.
   * @param {core.NewToken} [options]
   * @returns {Promise<string>}
   */
  async addToken(options = {}) {
    return (await this.#transport.send("POST", "/v1/me/tokens", { body: options })).token;
  }

  /** @returns {Promise<core.TokenInfo[]>} */
  async tokens() {
    return (await this.#transport.send("GET", "/v1/me/tokens")).tokens;
  }

  /**
   * Revoke this client's token, one of `tokens()` or its id, or all the player's others.
   * @param {core.TokenInfo | string | null} [token]
   * @param {{ others?: boolean }} [options]
   */
  async revokeToken(token = null, { others } = {}) {
    const path = token === null ? "/v1/me/tokens" : `/v1/me/tokens/${segment(token, "token")}`;
    await this.#transport.send("DELETE", path, { query: { others: others || null } });
  }

  /**
   * A code for another device to sign in with, once and soon.
   * @returns {Promise<core.DeviceCode>}
   */
  createCode() {
    return this.#transport.send("POST", "/v1/me/codes", { repeatable: true });
  }

  /**
   * This moment in the player's stream, for `watch`.
   * @returns {Promise<string>}
   */
  async createCursor() {
    return (await this.#transport.send("POST", "/v1/me/cursors", { repeatable: true })).cursor;
  }

  /**
   * Changes to any of the player's games after a cursor, or from when you begin to iterate.
   *
   * It reconnects by itself, and goes on until you stop, the token is revoked (`Unauthenticated`)
   * or the cursor is too old (`VersionConflict`).
   * @param {{ after?: string, signal?: AbortSignal }} [options]
   * @returns {AsyncGenerator<core.Change, void>}
   */
  async *watch({ after, signal } = {}) {
    await this.authenticate();
    const cursor = { after: after || (await this.createCursor()) };
    const changes = this.#transport.follow(
      "/v1/me/stream",
      cursor,
      (socket, signal) => socket.run(SHARED, "playerUpdates", cursor, signal),
      signal,
    );
    for await (const change of changes) {
      cursor.after = change.cursor;
      yield change;
    }
  }

  /** Delete the player for good, with all their games, tokens and identities. */
  async deletePlayer() {
    await this.#transport.send("DELETE", "/v1/me", { gone: "UNAUTHENTICATED" });
  }

  /**
   * Run a query or a mutation and give its data. An error, or a payload's, is thrown.
   *
   * A mutation is retried only if each of its fields takes `$idempotencyKey`, which is filled in if
   * you do not.
   * @template [Data=Record<string, unknown>]
   * @param {string} query
   * @param {Record<string, unknown>} [variables]
   * @param {{ operationName?: string }} [options]
   * @returns {Promise<Data>}
   */
  graphql(query, variables = {}, { operationName } = {}) {
    if (/\$idempotencyKey\b/.test(query)) {
      variables = { ...variables, idempotencyKey: variables.idempotencyKey ?? keyOf() };
    }
    const body = { query, variables, operationName };
    const request = { body, repeatable: landsOnce(query), read: graphqlData };
    return this.#transport.send("POST", "/graphql", request);
  }

  /** @param {core.Game} game */
  #open(game) {
    return /** @type {AnyGame} */ (new Game(this.#transport, game));
  }

  /**
   * @param {string} name
   * @param {string} document
   */
  async #importOnce(name, document) {
    try {
      const idempotencyKey = `${name}:${fingerprint(document)}`;
      return await this.importGame(document, { idempotencyKey });
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      return this.importGame(document); // The game that this key made has since been deleted.
    }
  }
}

/** @param {Response} reply */
async function graphqlData(reply) {
  const { data, errors } = await reply.json();
  if (errors?.length) throw graphqlError(errors[0]);
  for (const payload of Object.values(data)) {
    if (payload?.error) throw errorOf(payload.error);
  }
  return data;
}
