// Requests and streams, with their token and their retries.

/** @import { core } from "./models/index.js" */
/** @import { Storage } from "./outbox.js" */
/** @import { Document } from "./socket.js" */
import { InvalidInput, LonehandError, Unavailable } from "./errors.js";
import { errorInReply, errorOf, isVague, refusal } from "./errors.js";
import { canStream, serverSentEvents } from "./events.js";
import { Outbox } from "./outbox.js";
import { aborted, pauseBeforeRetry, within } from "./retries.js";
import { Socket } from "./socket.js";
import { credential, fingerprint, queryString } from "./text.js";

/**
 * @typedef {object} Options
 * @property {string | null} [token] The player's token, or a share's.
 * @property {string} [idToken] With no `token`, an ID token to sign in with.
 * @property {string} [code] With no `token`, a code from another device to sign in with.
 * @property {string} [label] What to call a new token.
 * @property {string} [apiKey] For a service that wants one before it makes a player.
 * @property {string} [backendKey] Lets `signIn` and `link` take an external id.
 * @property {string} [language] The language to answer in, such as "de".
 * @property {number} [timeout] Seconds to wait for an answer. Default: 30.
 * @property {number} [retries] How often to send a request again, where that is safe. Default: 6.
 * @property {Storage} [storage] Where to keep a move until it is answered.
 * @property {(connected: boolean) => void} [onConnection] Told when `connected` changes.
 * @property {(url: string, init: RequestInit) => Promise<Response>} [fetch] Default: the global one.
 * @property {(new (url: string, protocol: string) => unknown) | null} [WebSocket] Default: the
 *   global one, if there is one. With null, everything goes by HTTP.
 */

/**
 * @typedef {object} Request
 * @property {unknown} [body] Text is sent as it is, and anything else as JSON.
 * @property {Parameters<typeof queryString>[0]} [query]
 * @property {string} [key] Its idempotency key.
 * @property {boolean} [anonymous] Whether it needs no token.
 * @property {boolean} [repeatable] Whether this POST is safe to send twice, though it has no key.
 * @property {core.Code} [gone] What a DELETE is told the second time, if not NOT_FOUND.
 * @property {number} [timeout]
 * @property {(reply: Response) => Promise<unknown>} [read] By default, as JSON.
 * @property {{ document: Document, operation: string, variables: object }} [mutation] The same
 *   request, for the socket.
 */

/** A stream with no heartbeat for this many seconds is taken for dead. */
const SILENCE = 60;
/** A stream that lasted this long was sound, so the next pause is a short one. */
const STEADY_MS = 5000;

export class Transport {
  #url;
  #options;
  #proof;
  /** @type {Transport[]} This one, and those that it was made from, the first of all last. */
  #lineage;
  /** @type {Set<AbortController>} All that `close` must end. */
  #tasks = new Set();
  /** @type {Set<AbortController>} Those that are waiting to try again. */
  #waiting;
  /** @type {Promise<string> | undefined} */
  #joining;
  /** @type {Socket | undefined} */
  #socket;
  /** @type {Set<Document>} Those that name something which this service does not have. */
  #refused = new Set();

  /**
   * @param {string} url
   * @param {Options} options
   * @param {core.SignIn} proof What to get a token with, if there is none.
   * @param {Transport} [parent]
   */
  constructor(url, options, proof, parent) {
    this.#url = url.replace(/\/+$/, "");
    this.#options = { WebSocket: globalThis.WebSocket, ...options };
    this.#proof = proof;
    this.#lineage = parent ? [this, ...parent.#lineage] : [this];
    this.#waiting = parent ? parent.#waiting : new Set();
    this.token = options.token ?? undefined;
  }

  /**
   * @param {string | undefined} token
   * @param {core.SignIn} [proof]
   */
  forAnother(token, proof = {}) {
    return new Transport(this.#url, { ...this.#options, token }, proof, this);
  }

  get connected() {
    return this.#waiting.size === 0;
  }

  close() {
    for (const task of this.#tasks) task.abort();
  }

  /** @param {string} gameId */
  outbox(gameId) {
    const name = `lonehand.moves.${gameId}.${fingerprint(this.token ?? "")}`;
    return new Outbox(this.#options.storage, name);
  }

  /** The token, from signing in or making a player if there is none yet. */
  async authenticate() {
    if (this.token !== undefined) return this.token;
    return (this.#joining ??= this.#join().finally(() => (this.#joining = undefined)));
  }

  async #join() {
    const request = { body: this.#proof, anonymous: true, repeatable: !this.#proof.code };
    /** @type {core.Token} */
    const { token } = await this.send("POST", "/v1/players", request);
    return (this.token = token);
  }

  /**
   * Send a request until it is answered, if sending it twice is the same as once.
   * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
   * @param {string} path
   * @param {Request} [request]
   * @returns {Promise<any>}
   */
  async send(method, path, request = {}) {
    const { key, gone = "NOT_FOUND" } = request;
    const repeatable = request.repeatable || key !== undefined || method !== "POST";
    const task = this.#begin();
    /** @type {LonehandError | undefined} */
    let doubt;
    try {
      if (!request.anonymous) await this.authenticate();
      for (let attempt = 0; ; attempt++) {
        try {
          return await this.#attempt(method, path, request, task.signal);
        } catch (error) {
          if (!(error instanceof LonehandError)) throw error;
          if (method === "DELETE" && doubt && error.code === gone) return; // An earlier one did it.
          if (error instanceof Unavailable) doubt = error;
          const mayRetry = attempt < (this.#options.retries ?? 6);
          if (mayRetry && (await this.#wait(task, pauseBeforeRetry(error, attempt, repeatable)))) {
            continue;
          }
          throw Object.assign((isVague(error) && doubt) || error, { idempotencyKey: key });
        }
      }
    } finally {
      task.abort();
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #attempt(method, path, request, signal) {
    const { mutation, read = (reply) => (reply.status === 204 ? null : reply.json()) } = request;
    const isFast = mutation && !this.#refused.has(mutation.document);
    const patience = within(signal, request.timeout ?? this.#options.timeout ?? 30);
    try {
      if (isFast && this.#socket?.ready) {
        const result = await this.#mutate(this.#socket, mutation, patience.signal);
        if (result) return result;
      }
      const reply = await this.#fetch(method, path, request, patience.signal);
      const answer = await this.#reach(() => read(reply));
      // It is opened for the next move. None waits for a socket, since a network may block them.
      if (isFast && !signal.aborted) this.#connect();
      return answer;
    } finally {
      patience.abort();
    }
  }

  /**
   * It gives nothing if GraphQL cannot take the request, so that REST may, or may say why not.
   * @param {Socket} socket
   * @param {NonNullable<Request["mutation"]>} mutation
   * @param {AbortSignal} signal
   */
  async #mutate(socket, { document, operation, variables }, signal) {
    let payload;
    try {
      for await (payload of socket.run(document, operation, variables, signal)) break;
    } catch (error) {
      if (signal.aborted) socket.close();
      if (!(error instanceof InvalidInput)) throw error;
      if (!error.field) this.#refused.add(document);
      return;
    }
    if (payload.error) throw errorOf(payload.error);
    return payload;
  }

  /**
   * Each item of a stream, across any number of connections, until `signal` or `close` ends it.
   * @template Item
   * @param {string} path
   * @param {NonNullable<Request["query"]>} cursor Where each connection starts. The caller moves it.
   * @param {(socket: Socket, signal: AbortSignal) => AsyncIterable<Item>} subscribe
   * @param {AbortSignal} [signal]
   * @returns {AsyncGenerator<Item, void>}
   */
  async *follow(path, cursor, subscribe, signal) {
    const task = this.#begin(signal);
    try {
      for (let attempt = 0; !task.signal.aborted; attempt++) {
        const [began, connection] = [Date.now(), within(task.signal)];
        try {
          const socket = this.#connect();
          await Promise.race([socket?.settled, aborted(connection.signal)]);
          if (socket?.ready) this.#report(task, false);
          const items =
            socket && (socket.ready || !canStream())
              ? subscribe(socket, connection.signal)
              : this.#stream(path, cursor, connection, () => this.#report(task, false));
          for await (const item of items) {
            if (task.signal.aborted) return;
            attempt = 0;
            yield item;
          }
        } catch (error) {
          if (Date.now() - began > STEADY_MS) attempt = 0;
          const goesOn = await this.#wait(task, pauseBeforeRetry(error, attempt, true));
          if (!goesOn && !task.signal.aborted) throw error;
        } finally {
          connection.abort();
        }
      }
    } finally {
      task.abort();
    }
  }

  /**
   * Server-sent events, for where there is no socket. It ends only in an error.
   * @param {string} path
   * @param {Request["query"]} cursor
   * @param {AbortController} connection
   * @param {() => void} opened
   */
  async *#stream(path, cursor, connection, opened) {
    if (!canStream()) {
      throw refusal("INVALID_INPUT", "Watching needs a WebSocket, or a fetch that can stream.");
    }
    /** @type {<T>(step: () => Promise<T>) => Promise<T>} */
    const promptly = (step) => {
      const timer = setTimeout(() => connection.abort(), 1000 * SILENCE);
      return this.#reach(step).finally(() => clearTimeout(timer));
    };
    const query = { ...cursor, lang: this.#options.language };
    const reply = await promptly(() => this.#fetch("GET", path, { query }, connection.signal));
    const reader = /** @type {ReadableStream<Uint8Array>} */ (reply.body).getReader();
    opened();
    yield* serverSentEvents(async () => (await promptly(() => reader.read())).value);
    throw refusal("UNAVAILABLE", "The stream ended.");
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  async #fetch(method, path, { body, query = {}, key, anonymous }, signal) {
    const { apiKey, backendKey, language, fetch = globalThis.fetch } = this.#options;
    const headers = {
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(!anonymous && { Authorization: this.#authorization() }),
      ...(apiKey && { "X-API-Key": credential(apiKey, "API key") }),
      ...(backendKey && { "X-Backend-Key": credential(backendKey, "backend key") }),
      ...(language && { "Accept-Language": language }),
      ...(key && { "Idempotency-Key": key }),
    };
    const url = this.#url + path + queryString(query);
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const reply = await this.#reach(() =>
      fetch(url, { method, headers, body: text, signal, redirect: "manual" }),
    );
    if (!reply.ok) throw await errorInReply(reply);
    return reply;
  }

  /**
   * Take a step that needs the network.
   * @template T
   * @param {() => T | Promise<T>} step
   */
  async #reach(step) {
    try {
      return await step();
    } catch (cause) {
      if (cause instanceof LonehandError) throw cause;
      const message = `No answer from ${this.#url.replace(/\/\/.*@/, "//")}: ${cause}`;
      throw errorOf({ code: "UNAVAILABLE", message, cause });
    }
  }

  #authorization() {
    return `Bearer ${credential(this.token ?? "", "token")}`;
  }

  /** The socket, open or opening, if there can be one. */
  #connect() {
    const { WebSocket, language } = this.#options;
    if (WebSocket && (!this.#socket || this.#socket.closed)) {
      const url = `${this.#url.replace(/^http/, "ws")}/graphql${queryString({ lang: language })}`;
      const authorization = this.#authorization();
      try {
        const socket = /** @type {WebSocket} */ (new WebSocket(url, "graphql-transport-ws"));
        this.#socket = new Socket(socket, authorization, this.#begin());
      } catch {
        this.#socket = undefined; // A browser throws where a page's policy forbids the socket.
      }
    }
    return this.#socket;
  }

  /**
   * Begin something that `close` ends. Abort it when it is done.
   * @param {AbortSignal} [signal]
   */
  #begin(signal) {
    const task = within(signal);
    for (const owner of this.#lineage) owner.#tasks.add(task);
    void aborted(task.signal).then(() => {
      for (const owner of this.#lineage) owner.#tasks.delete(task);
      this.#report(task, false);
    });
    return task;
  }

  /**
   * Pause before trying again, and say whether to.
   * @param {AbortController} task
   * @param {number | null} seconds
   */
  async #wait(task, seconds) {
    if (seconds === null || task.signal.aborted) return false;
    this.#report(task, true);
    await aborted(within(task.signal, seconds).signal);
    return !task.signal.aborted;
  }

  /**
   * @param {AbortController} task
   * @param {boolean} isWaiting
   */
  #report(task, isWaiting) {
    const before = this.connected;
    if (isWaiting) this.#waiting.add(task);
    else this.#waiting.delete(task);
    if (this.connected !== before) this.#options.onConnection?.(this.connected);
  }
}
