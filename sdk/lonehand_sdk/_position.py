"""What a game object knows without asking the service."""

import re
from datetime import datetime
from typing import Any, Generic, TypeVar

from lonehand_sdk._errors import error_of
from lonehand_sdk.models import core

V = TypeVar("V")
A = TypeVar("A")
E = TypeVar("E")


def segment(given: str, thing: str) -> str:
    """An id as part of a path. Even quoted, ".." or a slash would lead to another route."""
    if not re.fullmatch(r"[\w-]+", given, re.ASCII):
        raise error_of({"code": "NOT_FOUND", "message": f"There is no such {thing}."})
    return given


def game_path(game_id: str) -> str:
    return f"/v1/games/{segment(game_id, 'game')}"


class Events(list[E]):
    """What an action did, in order."""

    replayed: bool = False
    """Whether its idempotency key was known, so that this is the first answer again."""


class NewShare(core.Share, frozen=True, kw_only=True):
    """A share that has just been made, which is the one time that its token is shown."""

    token: str


class Position(Generic[V, A, E]):
    """The fields of `core.Game`, as of the latest reply."""

    id: str
    ruleset: str
    rules_version: int
    mode: core.Mode
    dice: core.DiceMode
    name: str | None
    external_id: str | None
    created_at: datetime
    updated_at: datetime
    role: core.Role
    seed: str | None
    provenance: core.Provenance
    version: int
    status: core.Status
    outcome: core.Outcome | None
    rank: int | None
    continues: str | None
    prompt: core.Prompt | None
    seats: list[str] | None
    pending_roll: core.PendingRoll[E] | None
    choices: list[core.Choice[A]]
    view: V

    @property
    def active(self) -> bool:
        return self.status is core.Status.ACTIVE

    def __repr__(self) -> str:
        return f"<{self.ruleset} game {self.id} at version {self.version}, {self.status}>"

    def _take(self, game: core.Game[Any, Any] | core.LeanGame) -> None:
        """After a lean reply it has no `choices` or `view`, since the old ones would mislead."""
        for name in ("choices", "view"):
            vars(self).pop(name, None)
        vars(self).update({name: getattr(game, name) for name in game.__struct_fields__})
