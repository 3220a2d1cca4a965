"""The tools. A function's docstring, and the strings in its `ask`, are what the model reads."""

from collections.abc import Callable
from itertools import islice
from typing import Any

import msgspec

from lonehand.api import json_schema
from lonehand.cli.mcp.wording import position, story
from lonehand.engine import Illegal, Input, Invalid, _, suggest
from lonehand.rulesets import find_ruleset
from lonehand_sdk import Client

INSTRUCTIONS = """\
Lonehand keeps the rules, the dice and the log of solo tabletop games. Never invent a roll or a
result: `start` a game, and `act` on one of the choices that each position lists. You own the game,
so when it waits for the REFEREE, that is you too."""

_MOST_GAMES = 20


class Listing(Input, frozen=True):
    ruleset: str | None = None
    """Also give this ruleset's setup options."""


class Start(Input, frozen=True):
    ruleset: str
    """The id of a ruleset."""
    preset: str | None = None
    """One of its presets."""
    setup: dict[str, Any] = {}  # noqa: RUF012
    """Its options, which go over any preset's."""
    seed: str | None = None
    """The same seed and moves give the same game."""


class InGame(Input, frozen=True):
    game: str
    """The game's id."""


class Look(InGame, frozen=True):
    labels: bool = False
    """Give every choice with its label, even in a long list."""


class Schemas(InGame, frozen=True):
    type: str | None = None
    """Only the schema of this type of action."""


class Change(InGame, frozen=True):
    version: int | None = None
    """The version that you last saw. If the game has moved on since, nothing is done."""


class Move(Change, frozen=True):
    choice: str | None = None
    """The key of one choice. A listed `move.3.{4,5}` is the keys `move.3.4` and `move.3.5`."""
    action: dict[str, Any] | None = None
    """Or a typed action, with its `type`."""


class Dice(Change, frozen=True):
    faces: list[int | str | None] | None = None
    """What real dice showed, if a person rolled them. Left out, they are rolled for you."""


def games(client: Client, ask: Listing) -> str:
    """List the rulesets that can be started, and your unfinished games."""
    rulesets = {ruleset.id: ruleset for ruleset in client.rulesets()}
    lines = []
    for each in rulesets.values():
        presets = ", ".join(preset.name for preset in each.presets) or "none"
        lines.append(f"{each.id}: {each.description} Presets: {presets}.")
    for game in islice(client.games(ruleset=ask.ruleset, status="ACTIVE"), _MOST_GAMES):
        lines.append(f"Game {game.id}: {game.ruleset}, version {game.version}.")
    for option in rulesets[ask.ruleset].options if ask.ruleset in rulesets else ():
        kind = " | ".join(option.values or [option.type])
        lines.append(f"Option {option.name} ({kind}): {' '.join(option.description.split())}")
    return "\n".join(lines)


def start(client: Client, ask: Start) -> str:
    """Start a game. Gives what happened, and the position."""
    setup, rulesets = ask.setup, {ruleset.id: ruleset for ruleset in client.rulesets()}
    if ask.preset is not None and ask.ruleset in rulesets:  # The service names a wrong ruleset.
        presets = {preset.name: preset.setup for preset in rulesets[ask.ruleset].presets}
        if ask.preset not in presets:
            message = _("That ruleset has no preset {name!r}.", name=ask.preset[:100])
            raise Invalid(message + suggest(ask.preset, presets), key="unknown-preset")
        setup = presets[ask.preset] | setup
    game = client.ruleset(ask.ruleset).create(seed=ask.seed, setup=setup)
    return f"Game {game.id}\n" + story(next(game.log()).events) + position(game)


def look(client: Client, ask: Look) -> str:
    """Show a game's position: its picture, what it waits for, and the choices by key."""
    return position(client.game(ask.game), labels=ask.labels)


def act(client: Client, ask: Move) -> str:
    """Make one move. Gives what happened and the new position, less any map or list that is as it
    was. A refused move changes nothing."""
    move = ask.action if ask.choice is None else ask.choice
    if move is None or (ask.choice is not None and ask.action is not None):
        raise Invalid(_("Send either `choice` or `action`."), key="choice-or-action")
    game = client.game(ask.game)
    before = game.picture()
    events = game.act(
        move, expected_version=ask.version, on_roll=lambda pause: [None] * pause.dice.count
    )
    return story(events) + position(game, before=before)


def roll(client: Client, ask: Dice) -> str:
    """In a game with table dice, make the roll that it is waiting for."""
    game = client.game(ask.game)
    before, count = game.picture(), game.pending_roll.count if game.pending_roll else 0
    faces = [None] * count if ask.faces is None else ask.faces
    return story(game.roll(faces, expected_version=ask.version)) + position(game, before=before)


def undo(client: Client, ask: Change) -> str:
    """Take back the last move. Gives the position."""
    game = client.game(ask.game)
    game.undo(expected_version=ask.version)
    return position(game)


def hint(client: Client, ask: InGame) -> str:
    """Ask the advisor for a good choice, and its reason."""
    advice = client.game(ask.game).hint()
    return f"{advice.choice}: {advice.reason}"


def schemas(client: Client, ask: Schemas) -> str:
    """Give the JSON Schema of each typed action that a game allows now, for `act`."""
    game = client.game(ask.game)
    allowed = game.prompt.typed_actions if game.prompt else []
    if ask.type not in (None, *allowed):
        message = _("That is not among the typed actions that are allowed now.")
        raise Illegal(message + suggest(ask.type or "", allowed), key="not-allowed-now")
    actions = find_ruleset(game.ruleset).actions
    wanted = [actions[kind] for kind in allowed if ask.type in (None, kind)]
    return msgspec.json.encode({"components": {"schemas": json_schema.components(wanted)}}).decode()


READING: list[Callable[[Client, Any], str]] = [games, look, hint, schemas]
CHANGING: list[Callable[[Client, Any], str]] = [start, act, roll, undo]
