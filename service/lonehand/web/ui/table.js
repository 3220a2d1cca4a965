// The screen of one game. It holds what the player is looking at; the game itself is the session's,
// and the board is drawn by the ruleset's module in games/.

import { pause } from "../api/graphql.js";
import { listRulesets, playerToken } from "../api/player.js";
import { readGameCatalogue } from "../api/schema.js";
import { LOG_PAGE, rulesetOf, Session } from "../api/session.js";
import { moduleFor } from "../games/index.js";
import { h, redraw } from "./dom.js";
import { _ } from "./language.js";
import { log } from "./log.js";
import { brand } from "./parts.js";
import { justChanged } from "./presses.js";
import { Screen } from "./screen.js";
import { toolbar } from "./toolbar.js";
import { turn } from "./turn.js";
import { percent } from "./words.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Table extends Screen {
  /** The version that the slider is at, and the position there, unless it is at the end. */
  sought = null;
  past = null;
  /** One moment of a move that is being played out. */
  frame = null;
  /** The choices about one thing that was clicked on the board. */
  narrowed = null;
  /** The real dice that the player is being asked for. */
  roll = null;
  hint = null;
  /** On a phone, whether the log is in the place of the choices. */
  readingLog = false;
  watchLink = null;
  logLength = LOG_PAGE;

  #ready = false;
  #closed = false;
  #seeking = false;
  #playing = null;
  #rolls = 0;

  constructor(id, token) {
    super();
    this.attempt(() => this.#open(id, token));
  }

  async #open(id, token) {
    token ??= await playerToken();
    const [ruleset, rulesets] = await Promise.all([rulesetOf(token, id), listRulesets()]);
    if (this.#closed) return;
    this.rulesetName = rulesets.find((one) => one.id === ruleset).name;
    this.module = moduleFor(ruleset);
    this.session = new Session(token, id, this.module.selections, {
      moved: (entry, before) => this.#moved(entry, before),
      refused: (refusal) => this.complain(refusal),
    });
    [this.catalogue] = await Promise.all([
      readGameCatalogue(token, id, this.module.selections.catalogue),
      this.session.load(),
    ]);
    this.#ready = true;
    this.#askForTableDice();
    await this.session.resume();
  }

  close() {
    this.#closed = true;
    this.session?.close();
  }

  /** The position on show: the game as it stands, or a past one. */
  get shown() {
    return this.past ?? this.session.game;
  }

  get view() {
    return this.frame?.view ?? this.shown.view;
  }

  /** What can be done on the board just now. */
  get choices() {
    return this.past || this.frame || this.roll ? [] : this.session.game.choices;
  }

  get mayUndo() {
    return this.session.game.role === "OWNER" && this.session.game.mode === "CASUAL";
  }

  /** Props that make something on the board list some choices, under a title, when clicked. */
  menu(title, choices, is = {}, about = null) {
    if (!choices.length) return { is };
    return {
      role: "button",
      tabindex: -1,
      "aria-label": title,
      "data-choices": choices.map(({ key }) => key).join(" "),
      is: { ...is, spot: true, hinted: choices.some(({ key }) => key === this.hint?.choice) },
      onclick: () => {
        this.set({ narrowed: { title, choices, about }, readingLog: false });
        queueMicrotask(() => document.querySelector(".turn .choice")?.focus());
      },
    };
  }

  /** The same, but a lone choice is taken at once. */
  spot(title, choices, is, about) {
    if (choices.length !== 1) return this.menu(title, choices, is, about);
    const [choice] = choices;
    const label = choice.chance ? `${choice.label}, ${percent(choice.chance)}` : choice.label;
    return { ...this.menu(label, choices, is), onclick: () => this.play(choice) };
  }

  /** Make a choice. One that gives up, or ends the game for good, asks first. */
  play({ key, kind, label, concedes }) {
    const { version } = this.session.game;
    const make = () => this.act({ choice: key }, version);
    if (concedes || this.module.final?.includes(kind))
      this.confirm(_("Are you sure?"), label, make);
    else make();
  }

  /** `version` is the one that the player saw when they began to decide. */
  act(move, version) {
    this.attempt(async () => {
      try {
        await this.session.act(move, version);
      } catch (refusal) {
        if (refusal.code !== "ROLLS_NEEDED") throw refusal;
        const { message, dice, events } = refusal;
        // What has happened so far may have shown a trap or a room, so the move then stands.
        const stands = events.length > 0 || "rolls" in move;
        const send = (faces) =>
          this.act({ ...move, rolls: [...(move.rolls ?? []), ...faces] }, version);
        this.#askForDice({ message, dice, events, stands, send });
      }
      this.set({ dialog: null, readingLog: false });
    });
  }

  #askForTableDice() {
    const { pendingRoll: dice, prompt, version } = this.session.game;
    if (!dice?.mayRoll) return this.set({ roll: null });
    const send = (faces) => this.attempt(() => this.session.roll(faces, version));
    this.#askForDice({ message: prompt.text, dice, events: dice.events, stands: true, send });
  }

  #askForDice(roll) {
    const faces = Array(roll.dice.count).fill(null);
    this.set({ roll: { ...roll, faces, id: ++this.#rolls }, hint: null, narrowed: null });
    justChanged();
  }

  /** After a conflict the session has reloaded, and whatever was being decided is out of date. */
  complain(error) {
    if (error.code === "VERSION_CONFLICT") {
      this.set({ dialog: null, hint: null, narrowed: null });
      this.#askForTableDice();
      error.message = _("The game had moved on somewhere else. This is how it stands now.");
    }
    super.complain(error);
  }

  undo(version) {
    this.attempt(async () => {
      await this.session.undo(version);
      this.seek(Infinity);
    });
  }

  advise() {
    this.attempt(async () => {
      const { game } = this.session;
      const hint = await this.session.hint();
      if (game === this.session.game) this.set({ hint, narrowed: null, readingLog: false });
    });
  }

  /** Look at a version. While the slider is dragged, only the latest place is fetched. */
  async seek(version) {
    this.skip();
    if (version >= this.session.game.version) return this.set({ sought: null, past: null });
    this.set({ sought: version });
    if (this.#seeking) return;
    this.#seeking = true;
    try {
      while (this.sought !== null && this.sought !== this.past?.version) {
        const { sought, session } = this;
        if (!session.entries.has(sought)) await session.readLog(sought);
        const past = await session.position(sought);
        if (this.sought !== null) this.set({ past });
      }
    } catch (error) {
      this.complain(error);
    } finally {
      this.#seeking = false;
    }
  }

  #moved(entry, before) {
    if (!entry) return redraw();
    this.set({ hint: null, narrowed: null });
    this.#askForTableDice();
    justChanged();
    this.skip();
    if (this.module.frames && !this.past && !calm.matches && !document.hidden) {
      this.#playOut(this.module.frames(before.view, this.session.game.view, entry.events));
    }
  }

  async #playOut(frames) {
    this.#playing = frames;
    for (const frame of frames) {
      this.set({ frame });
      await pause(frame.ms);
      if (this.#playing !== frames) return;
    }
    justChanged();
    this.skip();
  }

  skip() {
    this.#playing = null;
    this.set({ frame: null });
  }

  draw() {
    if (!this.#ready) {
      const state = this.busy ? _("Setting the table…") : _("This game could not be opened.");
      return [
        h("header.bar", brand()),
        h("main.waiting", h("p", state), h("a", { href: "#" }, _("All games"))),
        this.overlays(),
      ];
    }
    const { ruleset, version } = this.shown;
    return [
      toolbar(this),
      h(
        "main.table",
        {
          "aria-busy": this.busy,
          "data-version": version,
          is: { past: this.past, reading: this.readingLog },
        },
        h(
          "section.stage",
          {
            "aria-label": _("Board"),
            tabindex: 0,
            "data-keeps-focus": true,
            is: { [ruleset]: true },
          },
          this.module.draw(this),
        ),
        turn(this),
        log(this),
      ),
      this.overlays(),
    ];
  }
}
