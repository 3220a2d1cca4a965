// One open game: its latest position and its log, kept in step with the service. It draws nothing.

import { idempotencyKey, request, subscribe } from "./graphql.js";

export const LOG_PAGE = 40;

const ROLLS = "rolls { purpose die faces }";
const POSITION = `
  ruleset name mode dice role seed version status
  outcome { reason score }
  prompt { kind text waitingFor subject typedActions }
  choices { key kind group label subject target concedes chance { value fraction } path { x y } }
  pendingRoll { die count purpose faces mayRoll events { text importance ${ROLLS} } }`;
const problem = (events = "") =>
  `error { code message field rule dice { die count purpose faces } ${events} }`;

export const rulesetOf = async (token, id) =>
  (await request(token, "query ($id: ID!) { game(id: $id) { ruleset } }", { id })).ruleset;

export class Session {
  /** The game as it stands. */
  game;
  /** As much of the log as has been read, by version. */
  entries = new Map();
  /** False once the service has refused to send any more updates. */
  following = false;

  #token;
  #position;
  #events;
  #listener;
  #unsubscribe;
  #closed = false;

  /**
   * `selections` has the GraphQL for the ruleset's own `view` and `events`. The listener's
   * `moved(entry, before)` is called once for each new entry, whoever made it, and its
   * `refused(refusal)` if the game can no longer be followed.
   */
  constructor(token, id, selections, listener) {
    this.id = id;
    this.#token = token;
    this.#position = `${POSITION} view { ruleset ${selections.view ?? ""} }`;
    this.#events = `events { type text importance ${ROLLS} ${selections.events ?? ""} }`;
    this.#listener = listener;
  }

  /** Read the game afresh, and follow it from there. */
  async load() {
    this.game = await this.#ask(`query ($id: ID!) { game(id: $id) { ${this.#position} } }`);
    this.entries.clear();
    await this.readLog(this.game.version);
    this.#unsubscribe?.();
    if (!this.#closed) this.#follow();
  }

  close() {
    this.#closed = true;
    this.#unsubscribe?.();
  }

  #follow() {
    const query = `subscription ($id: ID!, $after: Int) {
      gameUpdates(id: $id, after: $after) {
        version restoredVersion ${this.#events} game { ${this.#position} }
      }
    }`;
    let after = this.game.version;
    this.following = true;
    this.#unsubscribe = subscribe(this.#token, query, {
      variables: () => ({ id: this.id, after }),
      next: ({ game, ...entry }) => {
        after = entry.version;
        this.#receive(entry, game);
      },
      refused: (refusal) => {
        this.following = false;
        this.#recover(refusal).catch(this.#listener.refused);
      },
    });
  }

  /** Our own move comes twice, as its answer and over the socket, in either order. */
  #receive(entry, game) {
    const before = this.game;
    this.entries.set(entry.version, { ...this.entries.get(entry.version), ...entry });
    if (game.version > before.version) this.game = game;
    this.#listener.moved(this.game === before ? null : entry, before);
  }

  async #recover(refusal) {
    if (refusal.code === "VERSION_CONFLICT") await this.load();
    throw refusal;
  }

  /** Send `{choice}` or `{action}`, with `rolls` if the player rolls their own dice. */
  act(move, version = this.game.version) {
    return this.#send({ ...move, version, key: idempotencyKey() });
  }

  /** Send again a move that had no answer when the page was last closed. */
  async resume() {
    const unanswered = JSON.parse(sessionStorage.getItem(this.id));
    if (unanswered) await this.#send(unanswered);
  }

  async #send(move) {
    const query = `mutation ($id: ID!, $choice: String, $action: ActionInput, $rolls: [DieFace],
                             $version: Int, $key: String) {
      act(gameId: $id, choice: $choice, action: $action, rolls: $rolls,
          expectedVersion: $version, idempotencyKey: $key) {
        game { ${this.#position} } ${this.#events} ${problem(this.#events)}
      }
    }`;
    sessionStorage.setItem(this.id, JSON.stringify(move));
    try {
      await this.#change(query, move);
    } finally {
      sessionStorage.removeItem(this.id);
    }
  }

  /** Go back to a version, or else to before the last action. */
  undo(to) {
    const query = `mutation ($id: ID!, $to: Int, $version: Int, $key: String) {
      undo(gameId: $id, toVersion: $to, expectedVersion: $version, idempotencyKey: $key) {
        game { ${this.#position} } ${this.#events} ${problem(this.#events)}
      }
    }`;
    return this.#change(query, { to, version: this.game.version, key: idempotencyKey() });
  }

  /** With table dice, answer the roll that the game was waiting for at a version. */
  roll(faces, version) {
    const query = `mutation ($id: ID!, $faces: [DieFace]!, $version: Int, $key: String) {
      roll(gameId: $id, faces: $faces, expectedVersion: $version, idempotencyKey: $key) {
        game { ${this.#position} } ${this.#events} ${problem()}
      }
    }`;
    return this.#change(query, { faces, version, key: idempotencyKey() });
  }

  async #change(query, variables) {
    const { game, events } = await this.#ask(query, variables).catch((no) => this.#recover(no));
    this.#receive({ version: game.version, events }, game);
  }

  /** Read the page of the log that ends at a version. */
  async readLog(version) {
    const { nodes } = await this.#ask(
      `query ($id: ID!, $after: String) {
        log(gameId: $id, first: ${LOG_PAGE}, after: $after) {
          nodes { version restoredVersion ${this.#events} }
        }
      }`,
      { after: version >= LOG_PAGE ? String(version - LOG_PAGE) : null },
    );
    for (const entry of nodes) this.entries.set(entry.version, entry);
  }

  position(version) {
    return this.#ask(
      `query ($id: ID!, $version: Int!) {
        position(gameId: $id, version: $version) { ${this.#position} }
      }`,
      { version },
    );
  }

  picture(version) {
    return this.#ask(
      "query ($id: ID!, $version: Int) { picture(gameId: $id, version: $version) { text } }",
      { version },
    );
  }

  hint() {
    return this.#ask("query ($id: ID!) { hint(gameId: $id) { choice reason } }");
  }

  export() {
    return this.#ask("query ($id: ID!) { exportGame(gameId: $id) }");
  }

  /** Make a token that can watch this game and do nothing else. */
  async share() {
    const query = `mutation ($id: ID!) {
      shareGame(gameId: $id, role: WATCH) { share { token } ${problem()} }
    }`;
    return (await this.#ask(query)).share.token;
  }

  revokeShares() {
    return this.#ask(`mutation ($id: ID!) { revokeShare(gameId: $id) { ${problem()} } }`);
  }

  #ask(query, variables) {
    return request(this.#token, query, { id: this.id, ...variables });
  }
}
