"""Chance as a pure function of (seed, stream, counter)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2b
from itertools import count as attempts
from typing import Generic, Self, TypeVar

from lonehand.engine.language import _, code_words
from lonehand.engine.model import Face, Roll, Words
from lonehand.engine.phrases import key_of
from lonehand.engine.refusals import DiceWanted, Invalid, RollsNeeded

T = TypeVar("T")
F_co = TypeVar("F_co", bound=Face, covariant=True)

_SPAN = 1 << 64


@dataclass(frozen=True, slots=True)
class Die(Generic[F_co]):
    """A die with equally likely sides. Two sides may show the same face."""

    name: str
    sides: Sequence[F_co]

    def read(self, given: Face, field: str) -> F_co:
        """The face that a player has typed."""
        wanted = "_".join(str(given).upper().split())
        for side in self.sides:
            if str(side) == wanted:
                return side
        sides = [str(side) for side in dict.fromkeys(self.sides)]
        message = _(
            "A {die} die cannot show {face!r}: its faces are {faces}.",
            die=code_words(self.name),
            face=given,
            faces=_("1 to {last}", last=len(sides)) if sides[0] == "1" else ", ".join(sides),
        )
        raise Invalid(message, key="no-such-face", field=field)


@lru_cache(maxsize=128)
def d(sides: int) -> Die[int]:
    """The die numbered from 1 to `sides`."""
    return Die(f"d{sides}", range(1, sides + 1))


D4, D6, D8, D10, D12, D20, D100 = (d(sides) for sides in (4, 6, 8, 10, 12, 20, 100))


@dataclass(frozen=True, slots=True)
class Stream:
    """One purpose for chance. Using one stream never changes what another gives."""

    name: str
    own: bool = False
    """The player rolls these at a real table, in a game with own dice."""
    secret: bool = False
    """These rolls are not shown."""
    asked_as: Words = ""
    """What a player is asked to roll these for, where the real purpose would give a secret away."""
    foes: bool = False
    """These are the monsters' dice, which a table can choose to roll too."""
    seat: str | None = None

    def by(self, seat: str) -> Self:
        """The same stream, when it is one seat that rolls."""
        return replace(self, seat=seat)

    def at(self, *place: object) -> Self:
        """A stream of its own for one place, such as a room."""
        return replace(self, name="/".join([self.name, *map(str, place)]))


class Dice:
    """The seeded source of all chance. `moved` holds the counters that it has advanced."""

    def __init__(self, seed: str, counters: Mapping[str, int] | None = None) -> None:
        self._key = blake2b(seed.encode(), digest_size=32).digest()
        self._counters = counters or {}
        self.moved: dict[str, int] = {}

    def pick(self, stream: str, options: Sequence[T]) -> T:
        """One of the options, each as likely as any other."""
        counter = self.moved.get(stream) or self._counters.get(stream, 0)
        self.moved[stream] = counter + 1
        # Numbers in the last, partial lap of the options would favour the first ones.
        fair = _SPAN - _SPAN % len(options)
        for attempt in attempts():
            message = f"{stream}:{counter}:{attempt}".encode()
            number = int.from_bytes(blake2b(message, key=self._key, digest_size=8).digest())
            if number < fair:
                break
        return options[number % len(options)]


class Roller:
    """Rolls dice and draws cards, and notes the rolls that the players see.

    `entered` is None when the service rolls everything. Otherwise it holds the faces that the
    player has rolled so far for this action, in order, with None for "roll this one for me".
    `say` words the purpose of a roll that the player is asked for. With `foes`, they are asked
    for the monsters' dice too.
    """

    def __init__(
        self,
        dice: Dice,
        entered: Sequence[Face | None] | None = None,
        say: Callable[[Words], str] = str,
        *,
        foes: bool = False,
    ) -> None:
        self._dice = dice
        self._foes = foes
        self._say = say
        self._entered = entered
        self._used = 0
        self._shown: list[Roll] = []

    @property
    def counters(self) -> dict[str, int]:
        """The counters that have moved, with their new values."""
        return self._dice.moved

    def roll(self, die: Die[int], purpose: Words, stream: Stream, count: int = 1) -> int:
        """The total of some numbered dice."""
        return sum(self.faces(die, purpose, stream, count))

    def faces(
        self, die: Die[F_co], purpose: Words, stream: Stream, count: int = 1
    ) -> tuple[F_co, ...]:
        """The faces of some dice. `purpose` completes "Roll 2 d6 dice for ..."."""
        faces = [self._dice.pick(stream.name, die.sides) for _place in range(count)]
        entered = []
        if self._entered is not None and (stream.own or (stream.foes and self._foes)):
            given = self._entered[self._used : self._used + count]
            for place, face in enumerate(given):
                if face is not None:
                    faces[place] = die.read(face, f"rolls[{self._used + place}]")
                    entered.append(place)
            self._used += len(given)
            if len(given) < count:
                sides = tuple(dict.fromkeys(die.sides))
                wanted = DiceWanted(
                    die=die.name,
                    count=count - len(given),
                    purpose=self._say(stream.asked_as or purpose),
                    faces=sides,
                    purpose_key=key_of(stream.asked_as or purpose),
                    seat=stream.seat,
                    face_labels=tuple(code_words(str(face)) for face in sides),
                )
                raise RollsNeeded(wanted, foes=stream.foes)
        if faces and not stream.secret:
            self._shown.append(Roll(purpose, die.name, tuple(faces), tuple(entered)))
        return tuple(faces)

    def pick(self, options: Sequence[T], stream: Stream) -> T:
        """One of the options at random, with no die to show. Their order must be deterministic."""
        return self._dice.pick(stream.name, options)

    def sample(self, cards: Iterable[str], count: int, stream: Stream) -> tuple[str, ...]:
        """Up to `count` cards of a multiset, in the order drawn. The multiset is not changed."""
        left, drawn = sorted(cards), []
        for _draw in range(min(count, len(left))):
            drawn.append(self.pick(left, stream))
            left.remove(drawn[-1])
        return tuple(drawn)

    def take_rolls(self) -> tuple[Roll, ...]:
        """The rolls shown since this was last asked."""
        rolls = tuple(self._shown)
        self._shown.clear()
        return rolls

    def refuse_spare_faces(self) -> None:
        if self._entered is not None and self._used < len(self._entered):
            message = _(
                "This action takes {used} of your dice, but {sent} were sent.",
                used=self._used,
                sent=len(self._entered),
            )
            raise Invalid(message, key="too-many-rolls", field="rolls")
