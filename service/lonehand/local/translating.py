"""Between the engine's types and the SDK's. They meet in JSON, as they do over HTTP."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, Generic, TypeVar

import msgspec

from lonehand.engine import Action, Invalid, Position, Refusal, Resign, Seed, _, parse, read_key
from lonehand.engine.grammar import as_text
from lonehand.games.log import history
from lonehand.store.records import Header
from lonehand_sdk.extending import Types, error_of
from lonehand_sdk.models import core

V = TypeVar("V")
A = TypeVar("A")
E = TypeVar("E")

encode = msgspec.json.Encoder(enc_hook=as_text).encode


class Shown(msgspec.Struct, Generic[V, A, E]):
    """The parts of a game, under the names that the SDK knows them by."""

    outcome: core.Outcome | None = None
    prompt: core.Prompt | None = None
    choices: list[core.Choice[A]] = []
    view: V | None = None
    events: list[E] = []
    entries: list[core.Entry[A, E]] = []


def shown(ruleset: str, **parts: object) -> Shown[Any, Any, Any]:
    """Some of the engine's values, in the SDK's types."""
    decoded: Shown[Any, Any, Any] = Types.of(ruleset).decode(encode(parts), Shown)
    return decoded


def as_json(value: object) -> Any:
    """A caller's value, as the service would receive it."""
    try:
        return msgspec.json.decode(history.encode(value))
    except (TypeError, ValueError, RecursionError) as error:
        message = _("This cannot be written as JSON: {cause}.", cause=error)
        raise Invalid(message, key="not-json") from None


def read_seed(seed: object) -> str | None:
    return None if seed is None else parse(as_json(seed), Seed, "seed")


def read_move(position: Position, move: object) -> Action:
    """The action that a choice, its key or a typed action stands for."""
    if not position.active:
        return Resign()  # Whatever was sent, the player of a finished game is told that first.
    given = as_json(move.key if isinstance(move, core.Choice) else move)
    if isinstance(given, str):
        return read_key(given, position.ruleset.actions)
    if not isinstance(given, dict):
        message = _(
            "A move is a choice, a choice's key or a typed action, not {given}.",
            given=repr(move)[:100],
        )
        raise Invalid(message, key="not-a-move", field="action")
    return position.ruleset.read_action(given)


@contextmanager
def sdk_errors(header: Header | None = None) -> Iterator[None]:
    """Raise a refusal as the SDK would. `header` is the game's, once there is one."""
    try:
        with history.blaming_the_file(header) if header else nullcontext():
            yield
    except Refusal as refusal:
        fields = {name: getattr(refusal, name) for name in ("code", "key", "field", "rule")}
        fields |= {"message": str(refusal.message), "currentVersion": refusal.current_version}
        raise error_of(fields) from None
