"""A game at one moment, and the two ways to move it on: deciding and folding."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from lonehand.engine.caching import cached, unchanging
from lonehand.engine.choices import offer
from lonehand.engine.dice import Dice
from lonehand.engine.language import _
from lonehand.engine.model import (
    RESIGNED,
    Action,
    Choice,
    Event,
    Face,
    Fact,
    Hint,
    Prompt,
    Resign,
    Role,
    Setup,
    Side,
    Status,
    View,
)
from lonehand.engine.refusals import Code, Illegal, Refusal, RollsNeeded
from lonehand.engine.ruleset import Ruleset
from lonehand.engine.table import Finished, Table, apply

_encode = msgspec.msgpack.Encoder().encode


class Step(msgspec.Struct, frozen=True):
    """All that one action did."""

    facts: list[Fact]
    counters: dict[str, int]
    """The dice counters that moved, with their new values."""


def public(facts: Iterable[Fact]) -> tuple[Event, ...]:
    """The facts that players may be shown."""
    return tuple(fact for fact in facts if isinstance(fact, Event))


@dataclass(slots=True)
class Position:
    """A state and its dice counters.

    `start` and `decide` change it in place, and leave it half changed if they refuse: call them on
    a private copy, from `load` or `copy`, and drop it on a refusal.
    """

    ruleset: Ruleset[Any, Any]
    state: Any
    counters: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.ruleset.content is not None:
            self.state.content = self.ruleset.content

    @classmethod
    def blank(cls, ruleset: Ruleset[Any, Any]) -> Self:
        return cls(ruleset, ruleset.state())

    @classmethod
    def load(cls, ruleset: Ruleset[Any, Any], snapshot: bytes) -> Self:
        return cls(ruleset, *ruleset.snapshot_decoder.decode(snapshot))

    def dump(self) -> bytes:
        return _encode((self.state, self.counters))

    def copy(self) -> Self:
        return self.load(self.ruleset, self.dump())

    def remember(self) -> Self:
        """Promise that only facts will change this state, so that the rules may keep results."""
        self.state._results = {}
        return self

    @property
    def active(self) -> bool:
        return self.state.status is Status.ACTIVE

    def dice(self, seed: str) -> Dice:
        """The dice for the next step."""
        return Dice(seed, self.counters)

    def start(self, setup: Setup, dice: Dice) -> Step:
        """Set a blank position up. From here on, its `ruleset` follows the setup's house rules."""
        self.ruleset = self.ruleset.for_setup(setup)
        self.__post_init__()
        return self._run(self.ruleset.start, setup, dice, None)

    def decide(
        self,
        action: Action,
        dice: Dice,
        *,
        role: Role = Role.OWNER,
        strict: bool = False,
        entered: Sequence[Face | None] | None = None,
    ) -> Step:
        """Run the rules for one action. `entered` is None unless the player rolls own dice."""
        if refusal := _forbidden(type(action), role, strict):
            raise refusal
        self._require_active()
        if type(action) in self.ruleset.retired:
            raise Illegal(_("That action is no longer part of the rules."), key="retired-action")
        rule = self._resign if type(action) is Resign else self.ruleset.deciders[type(action)]
        return self._run(rule, action, dice, entered)

    def fold(self, facts: Iterable[Fact], counters: Mapping[str, int]) -> None:
        """Apply a stored step. No rule runs and no die is rolled."""
        for fact in facts:
            apply(fact, self.state)
        self.counters.update(counters)

    def view(self, role: Role = Role.OWNER) -> View:
        view: View = self.ruleset.worded(self.ruleset.view(self.state, role))
        return view

    def prompt(self, role: Role = Role.OWNER, *, strict: bool = False) -> Prompt | None:
        if not self.active:
            return None
        prompt = self.ruleset.prompt(self.state)
        if role is Role.OWNER and not strict:
            return prompt
        actions = self.ruleset.actions
        typed = (t for t in prompt.typed_actions if not _forbidden(actions[t], role, strict))
        return replace(prompt, typed_actions=tuple(typed))

    def choices(self, role: Role = Role.OWNER) -> list[Choice]:
        if not self.active or role is Role.WATCH:
            return []
        if self.state._results is None:
            with unchanging(self.state):
                return self.choices(role)
        choices = [*self.ruleset.choices(self.state), _resigning()]
        if role is Role.OWNER:
            return choices
        return [choice for choice in choices if choice.action.side is Side.HERO]

    def hint(self) -> Hint:
        """The advisor's move. It sees only what a player of the hero's side sees."""
        self._require_active()
        if self.ruleset.prompt(self.state).waiting_for is not Side.HERO:
            message = _("The game is waiting for the referee, so there is no move to hint at.")
            raise Illegal(message, key="referee-to-move")
        return self.ruleset.hint(self.view(Role.PLAY), self.choices(Role.PLAY))

    def _require_active(self) -> None:
        if not self.active:
            raise Refusal(Code.GAME_OVER, _("This game is over."))

    def _resign(self, table: Table[Any], action: Resign) -> None:
        table.end(Status.ENDED, RESIGNED, self.ruleset.score(table.state))

    def _run(
        self,
        rule: Callable[[Table[Any], Any], None],
        given: Setup | Action,
        dice: Dice,
        entered: Sequence[Face | None] | None,
    ) -> Step:
        table = Table(self.state, dice, entered, self.ruleset.say)
        try:
            rule(table, given)
        except Finished:
            pass
        except RollsNeeded as pause:
            table.show_rolls()
            raise RollsNeeded(pause.wanted, public(table.facts)) from None
        table.refuse_spare_faces()
        table.show_rolls()
        self.counters.update(dice.moved)
        return Step(table.facts, dice.moved)


@cached(16)
def _resigning() -> Choice:
    return offer(Resign(), _("Resign"), _("Game"), concedes=True)


def _forbidden(action: type[Action], role: Role, strict: bool) -> Refusal | None:
    if role is Role.WATCH:
        return Refusal(Code.FORBIDDEN, _("A WATCH token cannot act."), key="watchers-cannot-act")
    if role is Role.PLAY and (action.side is Side.REFEREE or action.correction):
        message = _("Only the game's owner can referee or correct it.")
        return Refusal(Code.FORBIDDEN, message, key="only-the-owner-referees")
    if strict and action.correction:
        message = _("A strict game allows no corrections.")
        return Refusal(Code.FORBIDDEN, message, key="strict-allows-no-corrections")
    return None
