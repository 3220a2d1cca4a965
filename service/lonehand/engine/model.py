"""The vocabulary that every ruleset shares.

Each type is written once. Its docstring, and the string under each field, become the descriptions
in GraphQL, OpenAPI and the SDK. A type that reaches an API may hold `bool`, `int`, `float`, `str`,
`Words`, a `StrEnum` whose values are its names, another `Shape`, a `tuple[X, ...]` or `X | None`.
"""

from enum import IntEnum, StrEnum
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Self

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from lonehand.engine.grammar import capitalised
from lonehand.engine.homes import HOMES, PHRASEBOOKS
from lonehand.engine.language import N_, _, code_words

Key = Annotated[str, Meta(min_length=1, max_length=64)]
"""The key of a card, monster, spell or figure, in an input."""
Name = Annotated[str, Meta(min_length=1, max_length=100)]
"""A short name that a user typed."""
Text = Annotated[str, Meta(min_length=1, max_length=2000)]
"""A few sentences that a user typed."""
MAX_HOUSE_RULES = 32 * 1024
HouseRules = Annotated[str, Meta(max_length=MAX_HOUSE_RULES)]
"""The text of a YAML or JSON file that changes a ruleset's content."""
Seed = Annotated[str, Meta(max_length=256)]
Face = int | str
"""A die's face: its number, or its name on a die without numbers."""


class Shape(Struct, frozen=True, rename="camel"):
    """An immutable value: game data, or part of a view or an event."""


class Input(Shape, frozen=True, forbid_unknown_fields=True):
    """A value that a client sends. Every number, string and list in it states its bounds."""


class Part(Struct):
    """A mutable part of a game's state. It is never shown, so it may hold any msgspec type."""


Shared = tuple  # type: ignore[type-arg]
"""Another name for `tuple`, which programs written for version 0.1.0 may import."""


class Phrase(Struct, frozen=True, array_like=True, cache_hash=True):
    """A few words, stored as a key and values. A ruleset's `Phrasebook` makes and says them."""

    key: str
    values: tuple["str | int | Phrase", ...] = ()

    def __str__(self) -> str:
        homes = [ruleset for book, ruleset in PHRASEBOOKS.items() if self.key in book]
        if len(homes) != 1:
            raise LookupError(f"Only its own game can word {self!r}: use its phrasebook's `say`.")
        return str(homes[0].say(self))


Words = str | Phrase
"""A phrase of the game's, or text as a user typed it. Clients receive a string either way."""


class Role(StrEnum):
    """What a caller may do in a game: OWNER anything, PLAY the hero's actions, REFEREE the
    referee's actions and corrections, and WATCH only read."""

    OWNER = "OWNER"
    PLAY = "PLAY"
    WATCH = "WATCH"
    REFEREE = "REFEREE"


class Side(StrEnum):
    """Whose decision it is. A game's owner speaks for both sides."""

    HERO = "HERO"
    REFEREE = "REFEREE"


class Status(StrEnum):
    """Whether a game goes on. ENDED is over but neither won nor lost, as after resigning."""

    ACTIVE = "ACTIVE"
    WON = "WON"
    LOST = "LOST"
    ENDED = "ENDED"


class Square(Input, frozen=True, order=True, cache_hash=True):
    """A place on a game's grid."""

    x: Annotated[int, Meta(ge=-1000, le=1000)]
    """The column."""
    y: Annotated[int, Meta(ge=-1000, le=1000)]
    """The row."""


class Probability(Shape, frozen=True):
    """An exact chance."""

    fraction: str
    """In lowest terms, such as "39/43". Never is "0/1" and always is "1/1"."""
    value: float
    """The same as a decimal from 0 to 1."""

    @classmethod
    def of(cls, chance: Fraction) -> Self:
        return cls(f"{chance.numerator}/{chance.denominator}", float(chance))


class Quantity(Shape, frozen=True):
    """An exact number that need not be whole, such as a mean."""

    fraction: str
    """In lowest terms, such as "65/48"."""
    value: float
    """The same as a decimal."""

    @classmethod
    def of(cls, number: Fraction) -> Self:
        return cls(f"{number.numerator}/{number.denominator}", float(number))


class Roll(Shape, frozen=True):
    """Dice of one kind, rolled together."""

    purpose: Words
    """What they were rolled for."""
    die: str
    """The kind of die, such as "d6" or "combat"."""
    faces: tuple[Face, ...]
    """What each die showed."""
    entered: tuple[int, ...] = ()
    """The places in `faces`, from 0, of those that the player rolled and entered."""
    purpose_key: str | UnsetType = UNSET
    """A stable key for the purpose, which is the same in every language."""


RESIGNED = N_("RESIGNED")
_MOST_RANKED = 499_999_999


class Outcome(Shape, frozen=True):
    """How a game ended."""

    reason: str
    """A stable code, such as RESIGNED."""
    score: int | None = None
    """The final score, in a game that keeps one."""
    label: str | UnsetType = UNSET
    """The reason in words."""

    def labelled(self) -> Self:
        """It as clients receive it. The label is never stored."""
        return replace(self, label=capitalised(code_words(self.reason)))

    def rank(self, status: Status) -> int:
        """Wins are around a billion, resignations around minus a billion, and the rest around 0."""
        tier = 1 if status is Status.WON else -1 if self.reason == RESIGNED else 0
        return tier * 10**9 + max(-_MOST_RANKED, min(self.score or 0, _MOST_RANKED))


class State(Part, kw_only=True, dict=True):
    """Everything that a game's events have established.

    What the players have not seen goes in one field called `secrets`. Rules may read it; `view`,
    `prompt` and `choices` may not, and the conformance suite holds them to that.

    If the ruleset has a `Content`, the engine sets `state.content` to the game's. Declare it as a
    `ClassVar`, since it is no part of what is stored.
    """

    status: Status = Status.ACTIVE
    outcome: Outcome | None = None
    user_names: dict[str, str] = field(default_factory=dict)
    """By key, what users have called things. An event that holds such a key is told by its name."""
    _results: ClassVar[dict[object, object] | None] = None
    """What `once_per_state` has kept, if it may keep anything."""


class Setup(Input, frozen=True):
    """The options for a new game. Each has a default."""


class View(Shape, frozen=True, tag_field="ruleset"):
    """What the players can see of a position."""


class Term(Shape, frozen=True):
    """What to call one value of an enum that a view holds."""

    enum_name: str
    """The enum, without its ruleset's prefix, such as "Mood"."""
    value: str
    """The value, such as "HOSTILE"."""
    label: str
    """Its words."""


class Catalogue(Shape, frozen=True, kw_only=True, tag_field="ruleset"):
    """What never changes in a game: its cards, monsters and boards."""

    house_rules: str | None = None
    """The house rules that it follows, as JSON text, to give to a tool or to a new game."""
    terms: tuple[Term, ...] = ()
    """The words for the values of its views' enums."""


class Action(Input, frozen=True, tag=lambda name: name[0].lower() + name[1:]):
    """Something that a player asks to do."""

    side: ClassVar[Side] = Side.HERO
    correction: ClassVar[bool] = False
    """A correction bends the rules to match a real table, so a strict game refuses it."""


class Fact(Shape, frozen=True, tag=True):
    """Something that happened. It holds outcomes and new totals, so applying it needs no rule."""

    def apply(self, state: Any) -> None:
        """Change the state to match. This is the only place where a state changes."""


class SecretEvent(Fact, frozen=True):
    """A fact that no player is shown. It may change `state.secrets` and nothing else."""


class Importance(IntEnum):
    """How much an event matters to a player who is told only a little of a move."""

    ROUTINE = 0
    """Bookkeeping, such as the start of a turn."""
    ORDINARY = 1
    """A step, a roll or a purchase."""
    NOTABLE = 2
    """A wound, a find or a discovery."""
    MAJOR = 3
    """A death, a battle, a trap or a goal."""
    READ_OUT = 4
    """Words for the player that the view does not keep, such as an oracle's answer."""


class Event(Fact, frozen=True, kw_only=True):
    """Something that the players saw happen."""

    matters: ClassVar[Importance] = Importance.ORDINARY
    """How much events of this type matter."""
    tells_by_phrase: ClassVar[bool] = False
    """Leave the phrases as they are stored for `tell`, which picks its sentence by them."""

    rolls: tuple[Roll, ...] = ()
    """The dice rolled since the event before."""
    wording: str | UnsetType = field(default=UNSET, name="text")
    """What happened, as a sentence."""
    user_names: tuple[tuple[str, str], ...] | UnsetType = UNSET
    """The state's `user_names` that its sentence needs. They are stored, and never sent."""
    importance: int | UnsetType = UNSET
    """How much it matters: 0 routine, 1 ordinary, 2 notable, 3 major, 4 to be read out."""

    def weigh(self) -> Importance:
        """How much this one matters. Define it where that depends on how things turned out."""
        return self.matters

    def tell(self, content: Any) -> str:
        """Write the sentence. `Ruleset.tell` calls this, with each phrase already put into words.

        A game with no content or phrases may define `text` instead.
        """
        return self.text()

    def text(self) -> str:
        """What happened, as a sentence. It is made on reading and never stored."""
        return self.wording or str(HOMES[type(self)].tell(self).wording)


class Resign(Action, frozen=True, tag="resign"):
    """Give up the game."""


class DiceRolled(Event, frozen=True, tag="DiceRolled"):
    """Dice were rolled, and nothing has come of them."""

    def text(self) -> str:
        return _("The dice are rolled.")


class GameEnded(Event, frozen=True, tag="GameEnded"):
    """The game is over."""

    matters = Importance.MAJOR

    status: Status
    """Whether it was won, lost or neither."""
    outcome: Outcome
    """Why, and the score."""

    def apply(self, state: State) -> None:
        state.status, state.outcome = self.status, self.outcome

    def text(self) -> str:
        reason, score = code_words(self.outcome.reason), self.outcome.score
        if self.status is Status.WON:
            ending = _("The game is won: {reason}.", reason=reason)
        elif self.status is Status.LOST:
            ending = _("The game is lost: {reason}.", reason=reason)
        else:
            ending = _("The game is over: {reason}.", reason=reason)
        return ending if score is None else ending + " " + _("Score: {score}.", score=score)


class Prompt(Shape, frozen=True):
    """The decision that a game is waiting for."""

    kind: str
    """A stable code for the kind of decision."""
    text: str
    """The question, in words."""
    waiting_for: Side = Side.HERO
    """Whose decision it is."""
    subject: str | None = None
    """The key of the figure or card that it concerns."""
    typed_actions: tuple[str, ...] = ()
    """The types of action that the caller may also send now with values of their own."""
    seat: str | None = None
    """The seat that it waits for, in a game that has seats."""


class Choice(Shape, frozen=True):
    """One thing that the caller may do now."""

    key: str
    """Send this to make the choice. It is URL-safe and always means the same action."""
    kind: str
    """The action's type."""
    group: str
    """What to group it by. It is English, and the same in every language."""
    label: str
    """Words for a button."""
    action: Action
    """The action that the key stands for."""
    subject: str | None = None
    """The key of the figure or card that acts."""
    target: str | None = None
    """The key of the figure, card or place acted upon."""
    chance: Probability | None = None
    """The exact chance of success, if the choice rolls for a result."""
    concedes: bool = False
    """Whether it gives up the game or its goal."""
    path: tuple[Square, ...] | None = None
    """For a move on a grid: the squares stepped on, the destination last."""
    group_label: str = ""
    """A heading for its group."""


class Hint(Shape, frozen=True):
    """A good next move."""

    choice: str
    """The key of one of the position's choices."""
    reason: str
    """Why, in a sentence."""
