/** @import { core } from "./models/index.js" */
/** @import { Move } from "./outbox.js" */
/** @import { Socket } from "./socket.js" */
/** @import { Request, Transport } from "./transport.js" */
import { DOCUMENTS, SHARED } from "./documents.js";
import { InvalidInput, RollsNeeded, Unavailable, isVague } from "./errors.js";
import { Position } from "./position.js";
import { gamePath, keyOf, segment } from "./text.js";

/** @typedef {readonly (number | string | null)[]} Faces One for each die. Null rolls it for you. */
/** @typedef {(pause: RollsNeeded) => Faces | undefined | Promise<Faces | undefined>} OnRoll */
/** @typedef {{ idempotencyKey?: string }} Once */

/**
 * A move is refused unless the game is at `expectedVersion`: by default the version that the object
 * holds, and with null any.
 * @typedef {Once & { expectedVersion?: number | null }} Guards
 */

/** @typedef {Guards & { rolls?: Faces, onRoll?: OnRoll, reply?: core.Reply }} ActOptions */

/**
 * What a move did, in order. `replayed` says whether this is its first answer, given again.
 * @template {core.Types} [T=core.Types]
 * @typedef {T["event"][] & { replayed: boolean }} Events
 */

/**
 * @template {core.Types} [T=core.Types]
 * @typedef {core.Update<T> & { game: core.Game<T> }} Update
 */

const PATHS = { act: "/actions", roll: "/rolls", undo: "/undo" };
const LOG_PAGE = 100;

/**
 * A game, with the API's fields as of the latest reply. Get one from a client.
 * @template {core.Types} [T=core.Types]
 * @extends {Position<T>}
 */
export class Game extends Position {
  #transport;
  #outbox;

  /**
   * @param {Transport} transport
   * @param {core.Game<T>} game
   */
  constructor(transport, game) {
    super(game);
    this.#transport = transport;
    this.#outbox = transport.outbox(game.id);
    this.#take(game);
  }

  get active() {
    return this.status === "ACTIVE";
  }

  /**
   * Take a choice, its key or a typed action. It lands once, however often it is retried.
   *
   * With own dice, `onRoll` is asked for the faces of each roll; without it, `RollsNeeded` is
   * thrown and can be resumed. With `reply: "EVENTS"`, this object has no `choices` or `view` until
   * it is refreshed.
   * @overload
   * @param {string | core.Choice} move
   * @param {ActOptions} [options]
   * @returns {Promise<Events<T>>}
   */
  /**
   * @overload
   * @param {string | core.Choice | T["action"]} move
   * @param {ActOptions} [options]
   * @returns {Promise<Events<T>>}
   */
  /**
   * The first form stands apart so that it can be called on a game of any ruleset.
   * @param {string | core.Choice | T["action"]} move
   * @param {ActOptions} [options]
   */
  async act(move, { rolls, onRoll, reply, ...guards } = {}) {
    const given = typeof move === "string" || "type" in move ? move : move.key;
    const body = { [typeof given === "string" ? "choice" : "action"]: given, rolls, reply };
    return this.#play(this.#move("act", body, guards), onRoll);
  }

  /**
   * With table dice, answer `pendingRoll`. There are no events until the action's last roll.
   * @param {Faces} faces
   * @param {Guards} [guards]
   */
  async roll(faces, guards = {}) {
    return this.#play(this.#move("roll", { faces }, guards));
  }

  /**
   * Take back the last move that still stands, or go back to a version.
   * @param {number | null} [toVersion]
   * @param {Guards} [guards]
   */
  async undo(toVersion, guards = {}) {
    await this.#play(this.#move("undo", { toVersion }, guards));
  }

  /**
   * Send again each move in the client's `storage` that was never answered, and give their events.
   * One that had landed does not land twice. The first refusal is thrown once all have been sent.
   * @param {{ onRoll?: OnRoll }} [options]
   * @returns {Promise<T["event"][]>}
   */
  async resend({ onRoll } = {}) {
    const [events, errors] = /** @type {[T["event"][], unknown[]]} */ ([[], []]);
    for (const move of await this.#outbox.moves()) {
      try {
        events.push(...(await this.#play(move, onRoll)));
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0];
    return events;
  }

  /** Catch up with moves made elsewhere. */
  async refresh() {
    const before = this.version;
    const game = await this.#send("GET", "");
    // It goes back only for a log that has lost entries, and not because a move overtook this.
    if (this.version === before) this.#take(game);
    else this.#advance(game);
  }

  /**
   * The game as it was at a version.
   * @param {number} version
   * @returns {Promise<core.Game<T>>}
   */
  at(version) {
    return this.#send("GET", "", { query: { version } });
  }

  /** @returns {Promise<core.Hint>} */
  hint() {
    return this.#send("GET", "/hint");
  }

  /**
   * The position, drawn in plain text.
   * @returns {Promise<string>}
   */
  async picture(version = this.version) {
    return (await this.#send("GET", "/picture", { query: { version } })).text;
  }

  /**
   * The ruleset's catalogue as this game has it, under any house rules.
   * @returns {Promise<T["catalogue"]>}
   */
  catalogue() {
    return this.#send("GET", "/catalogue");
  }

  /**
   * What to ask a person for the typed actions that the caller may send now.
   * @returns {Promise<core.Form[]>}
   */
  async forms() {
    return (await this.#send("GET", "/forms")).forms;
  }

  /**
   * Every entry after a version, oldest first, or the first `limit` of them.
   * @param {{ after?: number, limit?: number }} [range]
   * @returns {AsyncGenerator<core.Entry<T>, void>}
   */
  async *log({ after = -1, limit = Infinity } = {}) {
    while (limit > 0) {
      const query = { after, limit: Math.min(limit, LOG_PAGE) };
      /** @type {core.LogPage<T>} */
      const { entries, next } = await this.#send("GET", "/log", { query });
      yield* entries;
      if (next === null) return;
      [after, limit] = [next, limit - entries.length];
    }
  }

  /**
   * Each entry after a version (by default, this object's), once and in order, whoever made it.
   *
   * It keeps this object up to date and reconnects by itself. It goes on until you stop, the game
   * is deleted (`NotFound`), the token is revoked (`Unauthenticated`) or the log no longer holds
   * what was seen (`VersionConflict`).
   * @param {{ after?: number, signal?: AbortSignal }} [options]
   */
  watch({ after = this.version, signal } = {}) {
    // Not in the generator, which starts only when it is first asked, perhaps after a move.
    const seenAt = after === this.version ? this.updatedAt : undefined;
    return this.#watch({ after, seenAt, game: true }, signal);
  }

  /**
   * A new game that is a copy of this one up to a version, or up to its latest.
   * @param {number | null} [version]
   * @param {Omit<core.NewFork, "version"> & Once} [options]
   * @returns {Promise<Game<T>>}
   */
  async fork(version, { idempotencyKey, ...options } = {}) {
    const request = { body: { ...options, version }, key: keyOf(idempotencyKey) };
    return new Game(this.#transport, await this.#send("POST", "/forks", request));
  }

  /**
   * Change the game's name or external id. Null clears one.
   * @param {core.GameChanges} changes
   */
  async update(changes) {
    const given = Object.entries(changes).map(([name, to]) => [name, to === null ? "" : to]);
    this.#advance(await this.#send("PATCH", "", { body: Object.fromEntries(given) }));
  }

  /**
   * The games that this one continues and is continued by, with itself, in order.
   * @returns {Promise<core.GameSummary[]>}
   */
  async campaign() {
    return (await this.#send("GET", "/campaign")).games;
  }

  /**
   * Make a WATCH, PLAY or REFEREE token for this game. A PLAY token may hold some `seats`.
   * @param {core.Role} [role]
   * @param {Omit<core.NewShare, "role">} [options]
   * @returns {Promise<core.Share & { token: string }>}
   */
  share(role = "WATCH", options = {}) {
    return this.#send("POST", "/shares", { body: { ...options, role } });
  }

  /** @returns {Promise<core.Share[]>} */
  async shares() {
    return (await this.#send("GET", "/shares")).shares;
  }

  /** @param {core.Share | string} share */
  async revokeShare(share) {
    await this.#send("DELETE", `/shares/${segment(share, "share")}`);
  }

  /**
   * The whole game as one JSON document, for `importGame`.
   * @returns {Promise<string>}
   */
  export() {
    return this.#send("GET", "/export", { read: (reply) => reply.text() });
  }

  /**
   * The game told in Markdown.
   * @returns {Promise<string>}
   */
  journal() {
    return this.#send("GET", "/journal", { read: (reply) => reply.text() });
  }

  async delete() {
    await this.#send("DELETE", "");
  }

  /**
   * @param {Move["operation"]} operation
   * @param {Move["body"]} body
   * @param {Guards} guards
   * @returns {Move}
   */
  #move(operation, body, { expectedVersion = this.version, idempotencyKey }) {
    return { operation, key: keyOf(idempotencyKey), body: { ...body, expectedVersion } };
  }

  /**
   * @param {Move} move
   * @param {OnRoll} [onRoll]
   * @returns {Promise<Events<T>>}
   */
  async #play(move, onRoll) {
    try {
      const { game, events, replayed } = await this.#deliver(move);
      this.#advance(game);
      return Object.assign(events, { replayed });
    } catch (pause) {
      if (!(pause instanceof RollsNeeded)) throw pause;
      const withMore = (/** @type {Faces} */ faces) => {
        const rolls = [...(move.body.rolls ?? []), ...faces];
        return { ...move, body: { ...move.body, rolls }, inDoubt: false };
      };
      pause.resume = (faces) => this.#play(withMore(faces));
      const faces = await onRoll?.(pause);
      if (!faces?.length) throw pause;
      return this.#play(withMore(faces), onRoll);
    }
  }

  /**
   * Send a move, which stays in the outbox for as long as its outcome is unknown.
   * @param {Move} move
   * @returns {Promise<core.ActionResult<T>>}
   */
  async #deliver(move) {
    const { operation, key, body } = move;
    // It may be sent again after the service has forgotten its key, so it must name a version.
    const expectedVersion = body.expectedVersion ?? this.version;
    await this.#outbox.add({ operation, key, body: { ...body, expectedVersion }, inDoubt: true });
    let isAnswered = true;
    try {
      const mutation = this.#mutation(move);
      return await this.#send("POST", PATHS[operation], { body, key, mutation });
    } catch (error) {
      isAnswered = !(error instanceof Unavailable || (move.inDoubt && isVague(error)));
      throw error;
    } finally {
      if (isAnswered) await this.#outbox.remove(move);
    }
  }

  /**
   * A move as GraphQL takes it, if this SDK can select all of its answer.
   * @param {Move} move
   */
  #mutation({ operation, key, body: { action, reply, ...rest } }) {
    const document = DOCUMENTS.get(this.ruleset);
    if (!document || reply === "EVENTS") return;
    const ruleset = this.ruleset.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const input = action && { [ruleset]: { [action.type]: action } };
    const variables = { ...rest, action: input, gameId: this.id, idempotencyKey: key };
    return { document, operation, variables };
  }

  /**
   * @param {{ after: number, seenAt?: string, game: true }} cursor
   * @param {AbortSignal} [signal]
   * @returns {AsyncGenerator<Update<T>, void>}
   */
  async *#watch(cursor, signal) {
    const updates = this.#transport.follow(
      `${gamePath(this.id)}/stream`,
      cursor,
      (socket, signal) => this.#subscribe(socket, cursor, signal),
      signal,
    );
    for await (const update of updates) {
      Object.assign(cursor, { after: update.version, seenAt: update.at });
      this.#advance(update.game);
      yield update;
    }
  }

  /**
   * @param {Socket} socket
   * @param {{ after: number, seenAt?: string }} cursor
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Update<T>>}
   */
  async *#subscribe(socket, { after, seenAt }, signal) {
    const [document, variables] = [DOCUMENTS.get(this.ruleset), { id: this.id, after, seenAt }];
    try {
      if (document) yield* socket.run(document, "gameUpdates", variables, signal);
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
    }
    // With no document that suits the service, the socket only says which entries to read.
    for await (const { version } of socket.run(SHARED, "gameUpdates", variables, signal)) {
      const game = await this.at(version);
      for await (const entry of this.log({ after: version - 1, limit: 1 }))
        yield { ...entry, game };
    }
  }

  /**
   * A first answer given again, or an old entry, may be behind what this object holds.
   * @param {core.Game<T>} game
   */
  #advance(game) {
    if (game.version >= this.version) this.#take(game);
  }

  /**
   * After a lean reply it has no `choices` or `view`, since the old ones would mislead.
   * @param {core.Game<T>} game
   */
  #take(game) {
    // A newer service's field must not hide a method.
    const fields = Object.entries(game).filter(([name]) => !(name in Game.prototype));
    Object.assign(this, { choices: undefined, view: undefined }, Object.fromEntries(fields));
  }

  /**
   * @param {Parameters<Transport["send"]>[0]} method
   * @param {string} path
   * @param {Request} [request]
   */
  #send(method, path, request) {
    return this.#transport.send(method, gamePath(this.id) + path, request);
  }
}
