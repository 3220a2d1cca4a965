// Plays a move out, a moment at a time. A move that waits for dice stops where it has got to, which
// the service's view does not show, and goes on from there.

import { redraw } from "./dom.js";
import { justChanged } from "./presses.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Playback {
  /** The moment on show, while a move is being played out. */
  frame = null;
  /** The moments so far of a move that waits for dice. */
  #soFar = [];
  #playing = null;

  /** The view to show in place of the game's own, if there is one. */
  get view() {
    return (this.frame ?? this.#soFar.at(-1))?.view;
  }

  /** `frames` are all of the move's, from its start. With `atOnce`, go straight to the last. */
  async play(frames, { waiting = false, atOnce = false } = {}) {
    const unseen = frames.slice(this.#soFar.length);
    this.#soFar = waiting ? frames : [];
    this.skip();
    if (atOnce || calm.matches || document.hidden) return;
    this.#playing = unseen;
    for (const frame of unseen) {
      this.frame = frame;
      redraw();
      await pause(frame.ms);
      if (this.#playing !== unseen) return;
    }
    justChanged();
    this.skip();
  }

  skip() {
    this.#playing = this.frame = null;
    redraw();
  }
}
