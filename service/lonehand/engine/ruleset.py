"""The contract between a game and everything else."""

import inspect
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial, reduce
from types import ModuleType
from typing import Any, Generic, Self, TypeVar

import msgspec

from lonehand.engine.caching import Fleeting, cached
from lonehand.engine.choices import action_type
from lonehand.engine.content import Content
from lonehand.engine.forms import Questionnaire
from lonehand.engine.grammar import capitalised
from lonehand.engine.homes import HOMES, PHRASEBOOKS
from lonehand.engine.language import _
from lonehand.engine.model import (
    Action,
    Catalogue,
    Choice,
    DiceRolled,
    Event,
    Fact,
    GameEnded,
    Hint,
    Prompt,
    Resign,
    Role,
    Setup,
    Shape,
    State,
    Term,
    View,
    Words,
)
from lonehand.engine.naming import as_spoken
from lonehand.engine.parsing import parse
from lonehand.engine.phrases import Phrasebook, reworded
from lonehand.engine.refusals import Invalid, suggest
from lonehand.engine.rulebook import action_of
from lonehand.engine.seats import Seating, Seats
from lonehand.engine.table import Table
from lonehand.engine.tools import Question, SeededQuestion, Tool

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset(Fleeting, Generic[S, V]):
    """One game. Everything in it is pure: no I/O, no clock, no chance but the table's."""

    id: str
    name: str
    description: str
    credit: str
    """Whose game this is."""
    version: int
    """Raised when, after a release, outcomes or stored types change."""
    upcast: Callable[..., None] = lambda old: None
    """Brings an `OldStep`, which an older version stored, up to today's types."""
    without_remarks: Callable[[Fact], Fact] = lambda fact: fact
    """Blanks what a fact only says about how a text was read. An older export need not match it."""
    retired: Sequence[type[Action]] = ()
    """Types of action that old logs hold, and that can no longer be taken."""

    setup: type[Setup] = Setup
    """The options for a new game, if there are any."""
    state: type[S]
    """Called with no arguments, it gives the blank state that a game's first events fill."""
    view_type: type[V]
    catalogue: Catalogue
    terms: Sequence[Mapping[Any, str]] = ()
    """Tables of the words for the members of a view's enums, which the catalogue is to give."""
    content: Content | None = None
    """The cards and numbers. Rules find them in `state.content`. `upcast`, `picture`, `hint` and
    the tools are given them if they have a parameter called `content`."""
    house_rules: Callable[[Any, str, str], str | None] | None = None
    """`authoring.read_house_rules`, if a setup's `house_rules` may change the content."""
    phrases: Phrasebook = field(default_factory=Phrasebook)
    """The phrases that its facts hold in place of words."""
    facts: Sequence[type[Fact]]
    """Every event type that was ever stored, public or secret."""

    start: Callable[[Table[S], Any], None]
    """Set up a game from a `setup`, and play on to the first decision. Raises `Invalid`."""
    rules: Sequence[Callable[[Table[S], Any], None]]
    """A `Rulebook`'s `rules`: one function for each type of action, which its second parameter's
    annotation names. It raises `Illegal`, or emits events up to the next decision.
    """

    prompt: Callable[[S], Prompt]
    """What an active game is waiting for."""
    choices: Callable[[S], list[Choice]]
    """What either side may do in an active game. Each succeeds, and one does not concede.

    Always taking the first must make progress. The engine adds resigning, and leaves out what the
    caller's role may not do.
    """
    view: Callable[[S, Role], V]
    picture: Callable[..., str]
    """A view as plain text, at most 80 columns wide."""
    check: Callable[[S], None]
    """Raises `Broken` unless the state is one that play could have reached."""
    hint: Callable[..., Hint]
    """A good move for the hero's side, from a view and its choices. It is deterministic, and
    following it ends the game."""
    score: Callable[[S], int | None] = lambda state: None
    """The score of a game that is resigned here."""
    seating: Seating[S] | None = None
    """How several players share a game, if they can."""
    sequel: Callable[[S, Any, Mapping[str, Any]], Setup] | None = None
    """If the game has campaigns, the setup that follows a finished state. It is also given that
    game's setup, and the fields that the player wants changed. Raises `Invalid`."""

    presets: Mapping[str, Setup] = field(default_factory=dict)
    """Named setups besides the default. The conformance suite plays each one."""
    tool_functions: Sequence[Callable[..., Shape]] = ()
    questions: Mapping[str, object] = field(default_factory=dict)
    """By tool, a question as JSON, where the conformance suite cannot guess a good one."""
    file_formats: Mapping[str, type[msgspec.Struct]] = field(default_factory=dict)
    """The files that people write for this game, by name. Each gets a JSON Schema.

    The ruleset then has a tool called `check`, and setup fields NAME and NAME_file.
    """
    setup_form: Callable[[Any], Questionnaire] | None = None
    """How to ask a person for a setup, given the content. By default, in its type's own words."""
    forms: Callable[[S, Seats], Iterable[Questionnaire]] | None = None
    """The same for typed actions, for a caller with these seats. It may read no secrets. The
    engine keeps those that the prompt names."""
    _original: Self | None = field(default=None, init=False)
    """The ruleset that this one was made from, by giving it other content."""

    def __post_init__(self) -> None:
        if self.setup is Setup:
            object.__setattr__(self, "setup", _no_options(self.state.__module__))
        for name in ("upcast", "picture", "hint"):
            object.__setattr__(self, name, self._given_content(getattr(self, name)))
        for fact in self.facts:
            HOMES.setdefault(fact, self)
        PHRASEBOOKS.setdefault(self.phrases, self)

    def with_content(self, content: Content, changes: str | None = None) -> Self:
        """The same rules with other cards and numbers, and the house rules that gave them."""
        variant = replace(self, content=content, catalogue=_catalogue(content, changes))
        same = ("deciders", "actions", "facts_decoder", "snapshot_decoder")
        vars(variant).update({name: getattr(self, name) for name in same})
        vars(variant).update(_original=self._original or self)
        return variant

    def under(self, house_rules: str | None, field: str = "setup.houseRules") -> Self:
        """The same rules under the text of a file of house rules. Raises `Invalid` for `field`."""
        if house_rules is None:
            return self
        if self.house_rules is None:
            message = _("{game} takes no house rules.", game=_(self.name))
            raise Invalid(message, key="no-house-rules", field=field)
        return self.changed(self.house_rules((self._original or self).content, house_rules, field))

    def changed(self, changes: str | None) -> Self:
        """The same, for house rules that were accepted before: a catalogue's `house_rules`."""
        original = self._original or self
        variant: Self = _changed(original, changes) if changes else original
        return variant

    def for_setup(self, setup: Any) -> Self:
        """The ruleset that a game with this setup is played by."""
        return self.under(setup.house_rules) if self.house_rules else self

    @cached_property
    def deciders(self) -> dict[type[Action], Callable[[Table[S], Any], None]]:
        return {action_of(rule): rule for rule in self.rules}

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        actions: list[type[Action]] = [*self.deciders, *self.retired, Resign]
        return {action_type(action): action for action in actions}

    @cached_property
    def events(self) -> tuple[type[Event], ...]:
        """The facts that players may be shown."""
        return (*(fact for fact in self.facts if issubclass(fact, Event)), DiceRolled, GameEnded)

    @cached_property
    def tools(self) -> dict[str, Tool]:
        tools = map(Tool.of, self.tool_functions)
        return {tool.name: replace(tool, run=partial(self._answer, tool)) for tool in tools}

    @cached_property
    def facts_decoder(self) -> msgspec.json.Decoder[list[Fact]]:
        union = reduce(operator.or_, (*self.facts, DiceRolled, GameEnded))
        return msgspec.json.Decoder(list[union])  # type: ignore[valid-type]

    @cached_property
    def snapshot_decoder(self) -> msgspec.msgpack.Decoder[tuple[S, dict[str, int]]]:
        return msgspec.msgpack.Decoder(tuple[self.state, dict[str, int]])  # type: ignore[name-defined]

    @cached(64)
    def worded_catalogue(self) -> Catalogue:
        """The catalogue in the reader's language."""
        catalogue = self.catalogue
        if self.content:
            catalogue = _catalogue(self.content, catalogue.house_rules)
        terms = tuple(
            Term(type(member).__name__, member.value, _(words))
            for table in self.terms
            for member, words in table.items()
        )
        return msgspec.structs.replace(catalogue, terms=terms) if terms else catalogue

    @cached(2048)
    def say(self, words: Words) -> str:
        """A phrase in the reader's language."""
        return self.phrases.say(self.content, words)

    def worded(self, value: T) -> T:
        """A view or an answer, with every phrase in it put into words."""
        return reworded(value, self.say, self._worded_item)

    def tell(self, event: E) -> E:
        """An event as clients receive it: with its phrases in words, sentence and importance."""
        worded = spoken = self.worded(event)
        if event.user_names:  # No cache can tell a name from a key that is spelt the same.
            event = as_spoken(event)
            spoken = reworded(event, partial(self.phrases.say, self.content))
            worded = msgspec.structs.replace(worded, rolls=spoken.rolls, user_names=msgspec.UNSET)
        if isinstance(worded, GameEnded):
            worded = msgspec.structs.replace(worded, outcome=worded.outcome.labelled())
        sentence = (event if event.tells_by_phrase else spoken).tell(self.content)
        return msgspec.structs.replace(
            worded, wording=capitalised(sentence), importance=int(event.weigh())
        )

    def read_setup(self, given: object) -> Setup:
        """A setup from decoded JSON, or the default one from None."""
        return parse({} if given is None else given, self.setup, "setup")

    def read_action(self, given: object) -> Action:
        """An action from decoded JSON."""
        kind = given.get("type") if isinstance(given, dict) else None
        if not isinstance(kind, str):
            message = _("An action is an object with a `type`.")
            raise Invalid(message, key="action-has-no-type", field="action.type")
        if kind not in self.actions:
            message = _("{game} has no action {kind!r}.", game=_(self.name), kind=kind[:100])
            message += suggest(kind, self.actions)
            raise Invalid(message, key="no-such-action", field="action.type")
        return parse(given, self.actions[kind], "action")

    @cached(2048)
    def _worded_item(self, item: object) -> object:
        """Every view of a game repeats most of the rooms, cards and figures of the one before."""
        return self.worded(item)

    def _given_content(self, function: Callable[..., T]) -> Callable[..., T]:
        wants_it = "content" in inspect.signature(function).parameters
        return partial(function, content=self.content) if wants_it else function

    def _answer(self, tool: Tool, question: Any) -> Shape:
        is_open = isinstance(question, Question | SeededQuestion)
        ruleset = self.under(question.house_rules if is_open else None, "houseRules")
        return ruleset.worded(ruleset._given_content(tool.run)(question))


def _no_options(module: str) -> type[msgspec.Struct]:
    """The schemas need a type of the game's own. To another process it travels as the base."""
    members = {"__doc__": "This game has no options.", "__reduce__": lambda self: (Setup, ())}
    return msgspec.defstruct("Setup", [], bases=(Setup,), module=module, namespace=members)


@lru_cache(maxsize=32)
def _changed(ruleset: Any, changes: str) -> Any:
    return ruleset.with_content(ruleset.content.changed(changes), changes)


def _catalogue(content: Content, changes: str | None) -> Catalogue:
    catalogue = content.catalogue()
    return msgspec.structs.replace(catalogue, house_rules=changes) if changes else catalogue


def facts_in(*modules: ModuleType) -> list[type[Fact]]:
    """The event types that some modules define."""
    return [
        member
        for module in modules
        for name, member in vars(module).items()
        if isinstance(member, type)
        and issubclass(member, Fact)
        and member.__module__ == module.__name__
        and not name.startswith("_")
    ]
