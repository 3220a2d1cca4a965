// One graphql-transport-ws connection, whose documents go as persisted queries.

import { graphqlError, refusal } from "./errors.js";
import { aborted } from "./retries.js";

/** @typedef {{ hash: string, query: string }} Document */
/** @typedef {{ type: string, id?: string, payload?: any }} Message */

const PULSE_MS = 15_000;
const IDLE_PULSES = 4;
/** The service refuses any more than this at once. */
const MOST_OPERATIONS = 100;

export class Socket {
  #accepted = false;
  #socket;
  #life;
  /** @type {Map<string, (message: Message) => void>} */
  #operations = new Map();
  #lastId = 0;
  #heard = true;
  #idle = 0;

  /**
   * @param {WebSocket} socket
   * @param {string} authorization
   * @param {AbortController} life It aborts when the socket closes, and the other way round.
   */
  constructor(socket, authorization, life) {
    this.#socket = socket;
    this.#life = life;
    const pulse = setInterval(() => this.#pulse(), PULSE_MS);
    /** Settles once it has been accepted, or has failed. */
    this.settled = new Promise((settle) => {
      socket.onopen = () => this.#send({ type: "connection_init", payload: { authorization } });
      socket.onclose = socket.onerror = () => this.close();
      socket.onmessage = ({ data }) => {
        this.#receive(JSON.parse(data));
        if (this.#accepted) settle(undefined);
      };
      life.signal.addEventListener("abort", () => {
        clearInterval(pulse);
        socket.close();
        for (const deliver of this.#operations.values()) deliver({ type: "closed" });
        settle(undefined);
      });
    });
  }

  get closed() {
    return this.#life.signal.aborted;
  }

  /** Whether it can take another operation. */
  get ready() {
    return this.#accepted && !this.closed && this.#operations.size < MOST_OPERATIONS;
  }

  close() {
    this.#life.abort();
  }

  /**
   * Each result of an operation that is named after its root field. It ends only in an error.
   * @param {Document} document
   * @param {string} operationName
   * @param {object} variables
   * @param {AbortSignal} signal
   * @param {string} [query] The document's text, once the service has asked for it.
   * @returns {AsyncGenerator<any, never>}
   */
  async *run(document, operationName, variables, signal, query) {
    const id = String(++this.#lastId);
    /** @type {Message[]} */
    const inbox = [];
    let wake = () => {};
    this.#operations.set(id, (message) => {
      inbox.push(message);
      wake();
    });
    void aborted(signal).then(() => wake());
    const extensions = { persistedQuery: { version: 1, sha256Hash: document.hash } };
    this.#send({ type: "subscribe", id, payload: { query, operationName, variables, extensions } });
    try {
      while (!signal.aborted && (inbox.length || !this.closed)) {
        if (!inbox.length) await new Promise((resolve) => (wake = () => resolve(undefined)));
        const { type, payload } = inbox.shift() ?? {};
        const [error] = (type === "error" ? payload : payload?.errors) ?? [];
        if (error?.message === "PersistedQueryNotFound" && !query) {
          return yield* this.run(document, operationName, variables, signal, document.query);
        }
        if (error) throw graphqlError(error);
        if (type !== "next") break;
        yield payload.data[operationName];
      }
      throw refusal("UNAVAILABLE", "No answer came over the socket.");
    } finally {
      this.#operations.delete(id);
      this.#send({ type: "complete", id });
    }
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heard = true;
    if (message.type === "connection_ack") this.#accepted = true;
    else if (message.type === "ping") this.#send({ type: "pong" });
    else if (message.id) this.#operations.get(message.id)?.(message);
  }

  /** A sleeping phone's socket dies without closing, and only silence tells. */
  #pulse() {
    this.#idle = this.#operations.size ? 0 : this.#idle + 1;
    if (!this.#heard || !this.#accepted || this.#idle > IDLE_PULSES) return this.close();
    this.#heard = false;
    this.#send({ type: "ping" });
  }

  /** @param {Message} message */
  #send(message) {
    if (message.type === "subscribe") this.#idle = 0;
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}
