// One open game's position and log, kept in step with the service. It draws nothing.

import { VersionConflict } from "../sdk/index.js";

export const LOG_PAGE = 40;

export class Following {
  /** The game as it stands. The SDK changes its object in place, so this is a copy. */
  now;
  /** As much of the log as has been read, by version. */
  entries = new Map();
  /** False once the service has refused to send any more updates. */
  live = false;

  #game;
  #listener;
  #watch = new AbortController();

  /**
   * The listener's `moved(before, events)` is called once for each new position, whoever brought
   * it about. Its `heard()` is called for any other news, and `refused(error)` when there is no more.
   */
  constructor(game, listener) {
    this.#game = game;
    this.#listener = listener;
  }

  async start() {
    const now = { ...this.#game };
    const entries = await this.#page(now.version);
    this.now = now;
    this.entries = entries;
    this.#watch.abort();
    this.#watch = new AbortController();
    this.#follow(now.version).catch(this.#listener.refused);
  }

  /** After a conflict, nothing that has been read can be trusted. */
  async restart() {
    await this.#game.refresh();
    await this.start();
    this.#listener.moved(this.now, []);
  }

  async #follow(after) {
    this.live = true;
    try {
      for await (const entry of this.#game.watch({ after, signal: this.#watch.signal })) {
        const { game, ...rest } = entry;
        this.take(rest);
      }
    } catch (error) {
      this.live = false;
      if (!(error instanceof VersionConflict)) throw error;
      await this.restart();
    }
  }

  /** Our own move comes twice, as its answer and from the watch, in either order. */
  take(entry) {
    this.entries.set(entry.version, { ...this.entries.get(entry.version), ...entry });
    const before = this.now;
    if (this.#game.version <= before.version) return this.#listener.heard();
    this.now = { ...this.#game };
    this.#listener.moved(before, entry.version === this.now.version ? entry.events : []);
  }

  /** Read the page of the log that ends at a version. */
  async readLog(version) {
    for (const [at, entry] of await this.#page(version)) this.entries.set(at, entry);
  }

  async #page(version) {
    const after = Math.max(version - LOG_PAGE, -1);
    const page = new Map();
    for await (const entry of this.#game.log({ after, limit: version - after })) {
      page.set(entry.version, entry);
    }
    return page;
  }
}
