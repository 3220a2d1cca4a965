// Moves that have had no answer, kept so that they outlive the program.

/** @import { core } from "./models/index.js" */

/**
 * `localStorage` and React Native's `AsyncStorage` are both one.
 * @typedef {object} Storage
 * @property {(name: string) => string | null | Promise<string | null>} getItem
 * @property {(name: string, value: string) => unknown} setItem
 * @property {(name: string) => unknown} removeItem
 */

/**
 * @typedef {object} Move
 * @property {"act" | "roll" | "undo"} operation
 * @property {string} key
 * @property {core.NewAction & Record<string, unknown>} body
 * @property {boolean} [inDoubt] Whether it may have been sent before.
 */

/** A change reads a list and then writes it, so no two may overlap. */
let changing = Promise.resolve();

/** One token's unanswered moves in one game. It is a list, since each tab may have one. */
export class Outbox {
  #storage;
  #name;

  /**
   * @param {Storage | undefined} storage
   * @param {string} name
   */
  constructor(storage, name) {
    this.#storage = storage;
    this.#name = name;
  }

  /** @returns {Promise<Move[]>} */
  async moves() {
    try {
      /** @type {Move[]} */
      const moves = JSON.parse((await this.#storage?.getItem(this.#name)) ?? "[]");
      return moves.filter((move) => move.body);
    } catch {
      return [];
    }
  }

  /** @param {Move} move */
  add(move) {
    return this.#replace(move.key, [move]);
  }

  /** @param {Move} move */
  remove(move) {
    return this.#replace(move.key, []);
  }

  /**
   * @param {string} key
   * @param {Move[]} replacement
   */
  async #replace(key, replacement) {
    const storage = this.#storage;
    if (!storage) return;
    const change = async () => {
      const moves = [...(await this.moves()).filter((move) => move.key !== key), ...replacement];
      if (moves.length) await storage.setItem(this.#name, JSON.stringify(moves));
      else await storage.removeItem(this.#name);
    };
    // Storage that is full or forbidden must not stop the game.
    await (changing = changing.then(change).catch(() => {}));
  }
}
