// The screen of one game. It holds what the player is looking at. The game itself is the SDK's,
// and the board is drawn by the ruleset's module in games/.

import { moduleFor } from "../games/index.js";
import { RollsNeeded, Unauthenticated, VersionConflict } from "../sdk/index.js";
import { BegunRoll } from "./begun-roll.js";
import { h, redraw } from "./dom.js";
import { Following, LOG_PAGE } from "./following.js";
import { Invitations } from "./invite.js";
import { _ } from "./language.js";
import { log } from "./log.js";
import { brand } from "./parts.js";
import { Playback } from "./playback.js";
import { openGame, service } from "./players.js";
import { justChanged } from "./presses.js";
import { MOVED_ON, Screen } from "./screen.js";
import { Sequel } from "./sequel.js";
import { toolbar } from "./toolbar.js";
import { turn } from "./turn.js";
import { TypedActions } from "./typed-actions.js";
import { percent } from "./words.js";

export class Table extends Screen {
  /** The SDK's client and game, for whoever opened this table, and the game's catalogue. */
  client;
  /** @type {any} */
  game;
  catalogue;
  /** The version that the slider is at, and the position there, unless it is at the end. */
  sought = null;
  past = null;
  /** The choices about one thing that was clicked on the board. */
  narrowed = null;
  hint = null;
  /** On a phone, whether the log is in the place of the choices. */
  readingLog = false;
  logLength = LOG_PAGE;
  sequel = new Sequel(this);
  invitations = new Invitations(this);
  typed = new TypedActions(this);
  /** While a form's square is picked on the board: `{squares, pick(square), cancel()}`. */
  picking = null;

  #ready = false;
  #closed = false;
  #seeking = false;
  #playback = new Playback();
  #rolls = 0;
  #roll = null;
  #begun;

  constructor(address) {
    super();
    this.address = address;
    this.#begun = this.isShared ? null : new BegunRoll(address);
    this.attempt(() => this.#open());
  }

  async #open() {
    const [{ client, game }, rulesets] = await Promise.all([
      openGame(this.address.game, this.address.guest),
      service.rulesets(),
    ]);
    this.client = client;
    this.game = game;
    this.rulesetName = rulesets.find(({ id }) => id === game.ruleset).name;
    this.module = moduleFor(game.ruleset);
    this.following = new Following(game, {
      moved: (before, events) => this.#moved(before, events),
      heard: redraw,
      refused: (error) => this.complain(error),
    });
    [this.catalogue] = await Promise.all([game.catalogue(), this.following.start()]);
    if (this.#closed) return this.close();
    this.#ready = true;
    const begun = this.#begun?.read();
    this.#askForTableDice();
    this.#playSoFar(this.now.pendingRoll?.events ?? [], true);
    if (game.seats || (this.isShared && game.role === "OWNER")) this.sequel.watch();
    await this.#send(() => game.resend());
    if (begun?.version === game.version) await this.#goOnWith(begun);
  }

  /** Take up a roll that was half entered when the page was left. */
  async #goOnWith({ version, move, rolls, faces }) {
    if (move && this.roll) return; // Its faces had been sent, and more are wanted.
    if (move) await this.#make({ version, move, rolls });
    if (this.roll) this.set({ roll: { ...this.roll, faces } });
  }

  close() {
    this.#closed = true;
    this.client?.close();
    this.sequel.close();
  }

  /** The game as it stands. */
  get now() {
    return this.following.now;
  }

  /** The real dice that the player is being asked for. */
  get roll() {
    return this.#roll;
  }

  set roll(roll) {
    this.#roll = roll;
    this.#begun?.keep(roll);
  }

  /** A shared screen is there to be looked at, so it takes no moves. */
  get isShared() {
    return Boolean(this.address.screen);
  }

  /** The position on show: the game as it stands, or a past one. */
  get shown() {
    return this.past ?? this.now;
  }

  /** One moment of a move that is being played out. */
  get frame() {
    return this.#playback.frame;
  }

  get view() {
    return this.past?.view ?? this.#playback.view ?? this.now.view;
  }

  /** What can be done on the board just now. */
  get choices() {
    const elsewhere = this.past || this.frame || this.roll || this.picking;
    return elsewhere || this.isShared ? [] : this.now.choices;
  }

  get mayRewind() {
    return this.now.role === "OWNER" && this.now.mode === "CASUAL" && !this.isShared;
  }

  /** Props that make something on the board list some choices, under a title, when clicked. */
  menu(title, choices, is = {}, about = null) {
    if (!choices.length) return { is };
    return {
      role: "button",
      tabindex: -1,
      "aria-description": title,
      "data-choices": choices.map(({ key }) => key).join(" "),
      is: { ...is, spot: true, hinted: choices.some(({ key }) => key === this.hint?.choice) },
      onclick: () => {
        this.set({ narrowed: { title, choices, about }, readingLog: false });
        queueMicrotask(() =>
          /** @type {HTMLElement} */ (document.querySelector(".turn .choice"))?.focus(),
        );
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
    const { version } = this.now;
    const make = () => this.act(key, version);
    if (concedes || this.module.final?.includes(kind))
      this.confirm(_("Are you sure?"), label, make);
    else make();
  }

  /**
   * Send a choice's key or a typed action, and say whether the move was made. `version` is the one
   * that the player saw when they began to decide.
   */
  act(move, version) {
    return this.attempt(() => this.#make({ version, move, rolls: [] }));
  }

  #make(making) {
    const { version, move, rolls } = making;
    return this.#send(() => this.game.act(move, { expectedVersion: version, rolls }), making);
  }

  undo(to) {
    const { version } = this.now;
    this.attempt(async () => {
      await this.#send(() => this.game.undo(to, { expectedVersion: version }), { version });
      this.seek(Infinity);
    });
  }

  /**
   * Change the game, asking for the player's own dice if the move needs them. `making` is what is
   * known of the change: the `version` that it is from, the `move`, and its `rolls` so far.
   */
  async #send(change, making = {}) {
    const { version, rolls = [] } = making;
    try {
      const events = await change();
      if (version === undefined) return true; // The watch will tell of it.
      this.following.take({ version: version + 1, events: events ?? [] });
      this.set({ dialog: null, readingLog: false });
      return true;
    } catch (error) {
      if (error instanceof VersionConflict) await this.following.restart();
      if (!(error instanceof RollsNeeded)) throw error;
      const { message, dice, events } = error;
      // What has happened so far may have shown a trap or a room, so the move then stands.
      const stands = rolls.length > 0 || events.length > 0;
      const send = (faces) =>
        this.attempt(() =>
          this.#send(() => error.resume(faces), { ...making, rolls: [...rolls, ...faces] }),
        );
      this.#askForDice({ ...making, message, dice, events, stands, send });
      this.#playSoFar(events);
      this.set({ dialog: null });
      return false;
    }
  }

  #askForTableDice() {
    const { pendingRoll: dice, prompt, version } = this.now;
    if (!dice?.mayRoll || this.isShared) return this.set({ roll: null });
    const send = (faces) =>
      this.attempt(() =>
        this.#send(() => this.game.roll(faces, { expectedVersion: version }), { version }),
      );
    this.#askForDice({
      version,
      message: prompt.text,
      dice,
      events: dice.events,
      stands: true,
      send,
    });
  }

  #askForDice(asked) {
    const roll = { ...asked, faces: Array(asked.dice.count).fill(null), id: ++this.#rolls };
    this.set({ roll, hint: null, narrowed: null, readingLog: false });
    justChanged();
  }

  complain(error) {
    if (!(this.address.guest && error instanceof Unauthenticated)) return super.complain(error);
    this.set({ refusal: { message: _("That link has been revoked.") } });
  }

  advise() {
    this.attempt(async () => {
      const { now } = this;
      const hint = await this.game.hint();
      if (now === this.now) this.set({ hint, narrowed: null, readingLog: false });
    });
  }

  /** Look at a version. While the slider is dragged, only the latest place is fetched. */
  async seek(version) {
    this.skip();
    if (version >= this.now.version) return this.set({ sought: null, past: null });
    this.set({ sought: version });
    if (this.#seeking) return;
    this.#seeking = true;
    try {
      while (this.sought !== null && this.sought !== this.past?.version) {
        const { sought, following } = this;
        if (!following.entries.has(sought)) await following.readLog(sought);
        const past = await this.game.at(sought);
        if (this.sought !== null) this.set({ past });
      }
    } catch (error) {
      this.complain(error);
    } finally {
      this.#seeking = false;
    }
  }

  #moved(before, events) {
    // Another's move has overtaken one that waited here for the player's own dice.
    if (this.roll?.move && !this.busy) this.set({ refusal: { message: MOVED_ON } });
    this.set({ hint: null, narrowed: null });
    this.#askForTableDice();
    justChanged();
    const waiting = this.now.pendingRoll;
    if (waiting) this.#playSoFar(waiting.events);
    else this.#playback.play(this.#frames(before.view, events), { atOnce: Boolean(this.past) });
  }

  #playSoFar(events, atOnce = Boolean(this.past)) {
    this.#playback.play(this.#frames(this.now.view, events), { waiting: true, atOnce });
  }

  #frames(from, events) {
    return [...(this.module.frames?.(from, this.now.view, events) ?? [])];
  }

  skip() {
    this.#playback.skip();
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
          is: { past: this.past, reading: this.readingLog, shared: this.isShared },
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
