"""The one way to write a rule.

A rule names the decisions at which its action may be taken, what can forbid it, and how it is
shown as a choice. Checking an action and listing it ask the same question, so they cannot differ:

    @rule(Decision.BUILD, unless=_cannot_build, offer=_offer_build)
    def build(table: Table[State], action: Build) -> None:
        table.emit(Built(action.card))
"""

import inspect
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import wraps
from types import ModuleType
from typing import Any, Generic, TypeVar, get_type_hints

from msgspec import Struct

from lonehand.engine.choices import action_type
from lonehand.engine.language import _
from lonehand.engine.model import Action, Choice, State
from lonehand.engine.refusals import Illegal, Invalid
from lonehand.engine.table import Table

S = TypeVar("S", bound=State)
A = TypeVar("A", bound=Action)
R = TypeVar("R")


class Objection(Struct, frozen=True):
    """Why an action cannot be taken now."""

    key: str
    """A stable name for this reason, such as "not-enough-gold"."""
    message: str
    """The reason, as a sentence for the player."""
    rule: str | None = None
    """The rule that forbids it. If no `field` is to blame, the default is the action's type."""
    field: str | None = None
    """The part of the action that is wrong."""
    invalid: bool = False
    """The action would be wrong in any position, so it is INVALID_INPUT, not ILLEGAL_ACTION."""


class Interruption(Exception):
    """Raised to drop whatever the rules were in the middle of, as when the hero falls."""


@dataclass(frozen=True, slots=True)
class Rule(Generic[S, A, R]):
    """All that a game knows about one type of action. `@rule` makes it."""

    action: type[A]
    decisions: tuple[Hashable, ...]
    unless: Callable[[S, A], Objection | None] | None
    offer: Callable[[S, A], Choice] | None
    resolve: Callable[[Table[S], A], R]


def rule(
    *decisions: Hashable,
    unless: Callable[[Any, Any], Objection | None] | None = None,
    offer: Callable[[Any, Any], Choice] | None = None,
) -> Callable[[Callable[[Table[S], A], R]], Rule[S, A, R]]:
    """Declare what an action does. Its type is the annotation of the second parameter.

    It may be taken at these decisions, or at any if none is named, `unless` there is an objection.
    That function must cope with any value of the action's type, and may read no secrets. Without
    `offer`, the action is never listed: players type it.
    """

    def declare(resolve: Callable[[Table[S], A], R]) -> Rule[S, A, R]:
        return Rule(action_of(resolve), decisions, unless, offer, resolve)

    return declare


def action_of(resolve: Callable[..., object]) -> type[Any]:
    """The type of action that a rule is for."""
    hints = get_type_hints(resolve)
    match [hints.get(name) for name in inspect.signature(resolve).parameters]:
        case [_table, type() as action, *_rest] if issubclass(action, Action):
            return action
    name = resolve.__name__
    raise TypeError(f"The second parameter of the rule {name} must be annotated with an Action.")


def rules_in(*chapters: ModuleType) -> list[Rule[Any, Any, Any]]:
    """The rules that some modules declare, in order."""
    members = (member for chapter in chapters for member in vars(chapter).values())
    return list(dict.fromkeys(member for member in members if isinstance(member, Rule)))


class Rulebook(Generic[S]):
    """A game's rules, and what they have in common."""

    def __init__(
        self,
        rules: Iterable[Rule[S, Any, Any]],
        *,
        decision: Callable[[S], Hashable] = lambda state: None,
        not_now: Callable[[S, Action], Objection] | None = None,
        unless: Callable[[S, Action], Objection | None] | None = None,
        play_on: Callable[[Table[S], Any], None] = lambda table, result: None,
        on_interruption: Callable[[Table[S], Any], None] | None = None,
    ) -> None:
        """`decision` names what a state is waiting for, and `not_now` objects to an action that
        does not answer it. `unless` is asked first, about every action.

        After a rule, `play_on` takes what it returned and plays to the next decision. If either
        raises an `Interruption`, `on_interruption` takes that and does so instead.
        """
        self._rules: dict[type[Action], Rule[S, Any, Any]] = {}
        for rule in rules:
            if self._rules.setdefault(rule.action, rule) is not rule:
                raise ValueError(f"There are two rules for {rule.action.__name__}.")
        self._decision = decision
        self._not_now = not_now or _not_now
        self._unless = unless
        self._play_on = play_on
        self._on_interruption = on_interruption

    @property
    def rules(self) -> Sequence[Callable[[Table[S], Any], None]]:
        """What `Ruleset.rules` takes."""
        return [self._enforced(rule) for rule in self._rules.values()]

    def objection(self, state: S, action: Action) -> Objection | None:
        """Why an action cannot be taken, if it cannot."""
        return self._objection(self._rules[type(action)], state, action, self._decision(state))

    def offers(self, state: S, candidates: Iterable[Action]) -> list[Choice]:
        """The candidates to which there is no objection, as choices."""
        choices, now = [], self._decision(state)
        for action in candidates:
            rule = self._rules[type(action)]
            if rule.offer and not self._objection(rule, state, action, now):
                choices.append(rule.offer(state, action))
        return choices

    def actions_at(self, decision: Hashable) -> list[type[Action]]:
        """The types of action that may be taken at a decision."""
        rules = self._rules.values()
        return [rule.action for rule in rules if not rule.decisions or decision in rule.decisions]

    def _objection(
        self, rule: Rule[S, Any, Any], state: S, action: Action, now: Hashable
    ) -> Objection | None:
        if self._unless and (objection := self._unless(state, action)):
            return objection
        if rule.decisions and now not in rule.decisions:
            return self._not_now(state, action)
        return rule.unless(state, action) if rule.unless else None

    def _enforced(self, rule: Rule[S, Any, Any]) -> Callable[[Table[S], Any], None]:
        @wraps(rule.resolve)
        def decide(table: Table[S], action: Action) -> None:
            if objection := self.objection(table.state, action):
                if objection.invalid:
                    raise Invalid(objection.message, key=objection.key, field=objection.field)
                slug = objection.rule or (None if objection.field else action_type(rule.action))
                raise Illegal(
                    objection.message, key=objection.key, rule=slug, field=objection.field
                )
            try:
                self._play_on(table, rule.resolve(table, action))
            except Interruption as interruption:
                if self._on_interruption is None:
                    raise
                self._on_interruption(table, interruption)

        return decide


def _not_now(state: State, action: Action) -> Objection:
    return Objection("not-now", _("That cannot be done now."))
