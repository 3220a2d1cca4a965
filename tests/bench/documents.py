"""GraphQL documents that ask for everything that REST sends."""

from functools import cache

from lonehand.api import shapes
from lonehand.api.graphql.types import output_fields
from lonehand.contract import kinds
from lonehand.contract.kinds import SLOTS, Named
from lonehand.engine import Event
from lonehand.games.model import Game
from lonehand.rulesets import RULESETS


@cache
def act(ruleset):
    game, events = _selection(Game, RULESETS[ruleset]), _selection(Event, RULESETS[ruleset])
    return (
        "mutation Act($game: ID!, $choice: String, $version: Int, $key: String) {"
        " act(gameId: $game, choice: $choice, expectedVersion: $version, idempotencyKey: $key)"
        f" {{ error {{ code message }} game {game} events {events} replayed }} }}"
    )


@cache
def updates(ruleset):
    game = _selection(Game, RULESETS[ruleset])
    return f"subscription($game: ID!) {{ gameUpdates(id: $game) {{ version game {game} }} }}"


def _selection(cls, ruleset, selected=()):
    fields = [field for field in output_fields(cls) if field.name not in selected]
    parts = [_field(field, ruleset) for field in fields]
    for member in shapes.members(cls, ruleset) if cls in SLOTS else ():
        if own := _selection(member, ruleset, [field.name for field in fields]):
            parts.append(f"... on {shapes.type_name(member)} {own}")
    return f"{{ {' '.join(parts)} }}" if parts else ""


def _field(field, ruleset):
    held = kinds.innermost(field.kind)
    is_object = isinstance(held, Named) and hasattr(held.cls, "__struct_fields__")
    return f"{field.name} {_selection(held.cls, ruleset)}" if is_object else field.name
