"""A game at one moment, and the two ways to move it on: deciding and folding."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from lonehand.engine.caching import cached, unchanging
from lonehand.engine.choices import offer
from lonehand.engine.dice import Dice
from lonehand.engine.language import N_, _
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
from lonehand.engine.seats import Seats, another_seat, forbidden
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
        return self._run(self.ruleset.start, setup, Table(self.state, dice, None, self.ruleset.say))

    def decide(
        self,
        action: Action,
        dice: Dice,
        *,
        role: Role = Role.OWNER,
        strict: bool = False,
        entered: Sequence[Face | None] | None = None,
        foes: bool = False,
        seats: Seats = (),
    ) -> Step:
        """Run the rules for one action. `entered` and `foes` are as a `Roller` takes them."""
        if refusal := self._forbidden(type(action), role, strict, seats):
            raise refusal
        self.require_active()
        if refusal := self._not_theirs(action, seats):
            raise refusal
        if type(action) in self.ruleset.retired:
            raise Illegal(_("That action is no longer part of the rules."), key="retired-action")
        rule = self._resign if type(action) is Resign else self.ruleset.deciders[type(action)]
        table = Table(self.state, dice, entered, self.ruleset.say, foes=foes, seats=seats)
        return self._run(rule, action, table)

    def fold(self, facts: Iterable[Fact], counters: Mapping[str, int]) -> None:
        """Apply a stored step. No rule runs and no die is rolled."""
        for fact in facts:
            apply(fact, self.state)
        self.counters.update(counters)

    def view(self, role: Role = Role.OWNER) -> View:
        view: View = self.ruleset.worded(self.ruleset.view(self.state, role))
        return view

    def prompt(
        self, role: Role = Role.OWNER, *, strict: bool = False, seats: Seats = ()
    ) -> Prompt | None:
        if not self.active:
            return None
        prompt = self.ruleset.prompt(self.state)
        if role is Role.OWNER and not strict:
            return prompt
        actions, waiting = self.ruleset.actions, bool(seats) and prompt.seat not in seats
        typed = (
            name
            for name in prompt.typed_actions
            if not self._forbidden(actions[name], role, strict, seats)
            and (actions[name].correction or not waiting)
        )
        return replace(prompt, typed_actions=tuple(typed))

    def choices(self, role: Role = Role.OWNER, seats: Seats = ()) -> list[Choice]:
        if not self.active or role is Role.WATCH:
            return []
        if self.state._results is None:
            with unchanging(self.state):
                return self.choices(role, seats)
        choices = [*self.ruleset.choices(self.state), _resigning()]
        if role is Role.OWNER:
            return choices
        return [
            choice
            for choice in choices
            if not self._forbidden(type(choice.action), role, False, seats)
            and not self._not_theirs(choice.action, seats)
        ]

    def hint(self, seats: Seats = ()) -> Hint:
        """The advisor's move. It sees only what a player of the hero's side sees."""
        self.require_active()
        prompt = self.ruleset.prompt(self.state)
        if prompt.waiting_for is not Side.HERO:
            message = _("The game is waiting for the referee, so there is no move to hint at.")
            raise Illegal(message, key="referee-to-move")
        if seats and prompt.seat not in seats:
            message = _("The game is waiting for another seat, so there is no move to hint at.")
            raise Illegal(message, key="another-seat-to-move")
        choices = self.choices(Role.PLAY, seats)
        if seats:  # An advisor must have a way to end any game, though only the owner can take it.
            choices.append(_resigning())
        return self.ruleset.hint(self.view(Role.PLAY), choices)

    def _forbidden(
        self, action: type[Action], role: Role, strict: bool, seats: Seats
    ) -> Refusal | None:
        seating = self.ruleset.seating if seats else None
        return forbidden(action, role, strict=strict, seating=seating)

    def _not_theirs(self, action: Action, seats: Seats) -> Refusal | None:
        seating = self.ruleset.seating
        return (
            another_seat(seating.needed(self.state, action), seats) if seats and seating else None
        )

    def require_active(self) -> None:
        if not self.active:
            raise Refusal(Code.GAME_OVER, _("This game is over."))

    def _resign(self, table: Table[Any], action: Resign) -> None:
        table.end(Status.ENDED, RESIGNED, self.ruleset.score(table.state))

    def _run(
        self, rule: Callable[[Table[Any], Any], None], given: Setup | Action, table: Table[Any]
    ) -> Step:
        try:
            rule(table, given)
        except Finished:
            pass
        except RollsNeeded as pause:
            table.show_rolls()
            raise RollsNeeded(pause.wanted, public(table.facts), foes=pause.foes) from None
        table.refuse_spare_faces()
        table.show_rolls()
        self.counters.update(table.counters)
        return Step(table.facts, table.counters)


@cached(16)
def _resigning() -> Choice:
    return offer(Resign(), _("Resign"), N_("Game"), concedes=True)
