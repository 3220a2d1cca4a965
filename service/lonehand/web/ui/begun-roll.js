// A roll that is half entered, kept in the browser. The service knows nothing of a move that waits
// for a player's own dice, nor of any faces until they are all sent.

export class BegunRoll {
  #name;

  constructor({ game, guest = "" }) {
    this.#name = `lonehand.roll.${game}.${guest}`;
  }

  /** Its `version` and `faces`, and with own dice the `move` and its earlier `rolls`. */
  read() {
    return JSON.parse(localStorage.getItem(this.#name));
  }

  keep(roll) {
    if (!roll) return localStorage.removeItem(this.#name);
    const { version, move, rolls, faces } = roll;
    localStorage.setItem(this.#name, JSON.stringify({ version, move, rolls, faces }));
  }
}
