"""What the use cases answer with. Both APIs send these, in one shape."""

from datetime import datetime
from typing import Any

from lonehand.engine import (
    Action,
    Choice,
    DiceWanted,
    Event,
    Form,
    Outcome,
    Prompt,
    Role,
    Seats,
    Shape,
    Status,
    View,
)
from lonehand.store.records import DiceMode, EntryKind, Maker, Mode, Origin


class Provenance(Shape, frozen=True):
    """How far a game's result can be trusted."""

    origin: Origin
    """How the game came to be."""
    verified: bool
    """Whether every entry is known to follow from the seed. That is consistency, not authenticity:
    anyone can play a seed until it goes well."""
    seed_chosen: bool
    """Whether the creator picked the seed, and so may have known it."""
    undos: int
    """How many undos the log holds."""
    house_rules: bool
    """Whether it is played under house rules. Its catalogue says what they are."""


class GameSummary(Shape, frozen=True):
    """A game, without its position."""

    id: str
    """The game's opaque, globally unique id."""
    ruleset: str
    """Which game it is, such as "hinterlands"."""
    rules_version: int
    """The version of the rules that made its latest entry."""
    mode: Mode
    """How much help the player may have."""
    dice: DiceMode
    """Who rolls the player's dice."""
    name: str | None
    """What its owner calls it."""
    external_id: str | None
    """Its owner's own reference, to find it by. Only the owner sees it."""
    created_at: datetime
    """When it was created, forked or imported."""
    updated_at: datetime
    """When it reached this version."""
    role: Role
    """What the caller may do in it."""
    seed: str | None
    """The seed of all its dice. Only the owner sees it, and in a strict game only at the end."""
    provenance: Provenance
    """How far its result can be trusted."""
    version: int
    """0 when created, and 1 more for each action, roll or undo."""
    status: Status
    """Whether it goes on."""
    outcome: Outcome | None
    """How it ended, once it has."""
    rank: int | None
    """Once it is over, a number to sort games of one ruleset by, the best result highest: a win is
    above any other ending, resigning is below any other, and the score orders the rest."""
    continues: str | None
    """The id of the game before it in its campaign."""


class PendingRoll(DiceWanted, frozen=True, kw_only=True):
    """The table dice that a game is waiting for."""

    may_roll: bool
    """Whether the caller may enter them."""
    events: tuple[Event, ...]
    """What the paused action has led to so far. The view shows none of it yet, and the entry that
    finishes the action holds it all."""


class LeanGame(GameSummary, frozen=True):
    """A game at one version, without its choices and its view."""

    prompt: Prompt | None
    """The decision that it waits for, unless it is over."""
    seats: Seats | None
    """The seats that the caller holds, if they are tied to any."""
    pending_roll: PendingRoll | None
    """With table dice, the roll that it is waiting for. Until then it has no choices."""


class Game(LeanGame, frozen=True):
    """A game at one version, with all that a front end needs to show it and go on."""

    choices: list[Choice]
    """What the caller may do now."""
    view: View
    """What can be seen."""


class ActionResult(Shape, frozen=True):
    """What an action or an undo did."""

    game: Game
    """The game just after it."""
    events: tuple[Event, ...]
    """What happened, in order."""
    replayed: bool
    """Whether the idempotency key was known, so that this is the first answer again."""


class LeanResult(ActionResult, frozen=True):
    """What a move did, as `reply: EVENTS` tells it."""

    game: LeanGame  # type: ignore[assignment]
    """The game just after it."""


class Entry(Shape, frozen=True):
    """One step of a game's log."""

    version: int
    """The version that it made."""
    kind: EntryKind
    """What it records."""
    role: Role
    """The role of whoever made it."""
    action: Action | None
    """The action that it takes, or that it rolls for."""
    events: tuple[Event, ...]
    """What happened, in order."""
    restored_version: int | None
    """The version that an undo went back to."""
    at: datetime
    """When it was made."""
    by: Maker | None
    """The share that made it. Null is the owner, or a share before release 0.2.0."""
    paused: bool
    """Whether its action is still waiting for table dice, so that it has no events."""


class Update(Entry, frozen=True):
    """An entry, as a watcher receives it."""

    game: Game | None
    """The game just after it, if that was asked for."""


class LogPage(Shape, frozen=True):
    """A stretch of a game's log, oldest first."""

    entries: list[Entry]
    """The entries."""
    next: int | None
    """Pass this as `after` for more. Null at the end."""


class GamePage(Shape, frozen=True):
    """Some of a player's games, last played first."""

    games: list[GameSummary]
    """The games. A filtered page may be short, or empty, and still not be the last."""
    next: str | None
    """Pass this as `after` for more. Null at the end."""


class Campaign(Shape, frozen=True):
    """Games that continue one another."""

    games: list[GameSummary]
    """Those that the caller can open, in the order in which they were started."""


class Token(Shape, frozen=True):
    """A player's new token."""

    token: str
    """Send it as `Authorization: Bearer`. It is shown only now, and cannot be recovered."""
    token_id: str = ""
    """Revoke it by this."""
    player_id: str = ""
    """Whose it is."""
    created: bool = False
    """Whether this call made that player."""


class Share(Shape, frozen=True):
    """A token that opens one game."""

    id: str
    """Revoke it by this."""
    role: Role
    """PLAY, REFEREE or WATCH."""
    name: str | None
    """Whom or what the owner said it was for."""
    created_at: datetime
    """When it was made."""
    token: str | None
    """The token itself. It is shown only when it is made."""
    label: str | None
    """The name on the entries that it makes."""
    seats: Seats | None
    """The seats that it holds, if it is tied to any."""


class ShareList(Shape, frozen=True):
    """A game's share tokens."""

    shares: list[Share]
    """Those not revoked, oldest first."""


class Picture(Shape, frozen=True):
    """A position drawn in plain text, for a terminal or a chat."""

    text: str
    """At most 80 columns, for a fixed-width font."""


class Option(Shape, frozen=True):
    """One field of a ruleset's setup."""

    name: str
    """Its name in `setup`."""
    description: str
    """What it does."""
    type: str
    """Its type, as GraphQL writes it."""
    values: list[str] | None
    """The values that it, or each of its items, may take, if it is an enum."""
    default: Any
    """Its value when it is left out."""


class Preset(Shape, frozen=True):
    """A ready-made setup."""

    name: str
    """What it is called."""
    setup: Any
    """The setup, as REST takes it."""


class ToolInfo(Shape, frozen=True):
    """A function that needs no game."""

    name: str
    """Its name in /v1/tools/{ruleset}/{tool}."""
    description: str
    """What it answers."""


class RulesetInfo(Shape, frozen=True):
    """A game that this service can run."""

    id: str
    """Pass this as `ruleset`."""
    name: str
    """Its title."""
    description: str
    """What it is."""
    credit: str
    """Whose game it is."""
    version: int
    """The version of the rules that new entries follow."""
    options: list[Option]
    """The fields of its setup."""
    presets: list[Preset]
    """Some ready-made setups."""
    tools: list[ToolInfo]
    """Its odds, oracles and rolls."""


class FormList(Shape, frozen=True):
    """The forms for the typed actions that the caller may send now."""

    version: int
    """The version of the game that they are for."""
    forms: list[Form]
    """One for each action that the choices do not cover, and that has something to pick."""


class RulesetList(Shape, frozen=True):
    """The games that this service can run."""

    rulesets: list[RulesetInfo]
    """One for each game."""
