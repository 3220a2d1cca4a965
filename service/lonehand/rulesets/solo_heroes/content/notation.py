"""Dice expressions as modules and players write them: 2d4+1, D20, d%, 1-6, 1d6x10, d66, 4d6kh3."""

import re
from collections.abc import Sequence
from itertools import groupby, product

from msgspec.structs import replace

from lonehand.engine import N_, Invalid, Shape, _, cached

MAX_LENGTH = 100
MAX_DICE = 100
MAX_SIDES = 1000
MAX_TOTAL = 1_000_000_000
MAX_POOL = 10
"""The most dice of which only some are kept."""

DIGIT_DICE = {66: (2, 6), 666: (3, 6), 88: (2, 8)}
"""A d66 is no die of 66 sides, but two d6 read as tens and units."""

_COMMON_SIDES = (4, 6, 8, 10, 12, 20, 100, 3)
_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-") | dict.fromkeys("\u00d7*", "x")
)
_NUMBER = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)"
_WHOLE = re.compile(rf"(?P<sum>.*?)(?: ?x ?(?P<times>{_NUMBER}))?(?: ?(?P<coin>[csegp]p))?")
_DICE = re.compile(
    r" ?(?P<sign>[+-]?) ?(?P<count>[0-9]*) ?[dw] ?(?P<sides>[0-9]+|%)"
    r"(?: ?(?P<pick>k[hl]?|d[hl]) ?(?P<picked>[0-9]*))?"
)
_RANGE = re.compile(
    rf" ?(?P<sign>\+?) ?(?P<low>{_NUMBER}) ?--? ?(?P<high>{_NUMBER})(?![0-9]| ?[dw])"
)
_FLAT = re.compile(rf" ?(?P<sign>[+-]?) ?(?P<number>{_NUMBER})")

_FAULTS = {
    "dice-missing": N_("Cannot read the dice {text!r}: there are none. {examples}"),
    "dice-out-of-place": N_("Cannot read the dice {text!r}: {rest!r} is out of place. {examples}"),
    "dice-for-no-range": N_(
        "Cannot read the dice {text!r}: no dice roll from {low} up to {high}. {examples}"
    ),
    "dice-times-zero": N_("Cannot read the dice {text!r}: a multiplier is at least 1."),
    "dice-need-brackets": N_(
        "Cannot read the dice {text!r}: put what is multiplied in brackets, as in (1d6+1)x10."
    ),
    "dice-taken-away": N_("Cannot read the dice {text!r}: dice can be added but not taken away."),
    "dice-negative": N_("Cannot read the dice {text!r}: a flat number cannot be negative."),
    "dice-too-many": N_("Cannot read the dice {text!r}: roll from 1 to {most} dice."),
    "dice-keep-too-many": N_(
        "Cannot read the dice {text!r}: keep some of up to {most} like dice, as in 4d6kh3."
    ),
    "dice-too-many-sides": N_("Cannot read the dice {text!r}: a die has from 1 to {most} sides."),
    "dice-total-too-high": N_("Cannot read the dice {text!r}: a total is at most {most:,}."),
}


class _Unreadable(Exception):
    """One of the `_FAULTS`, with the values that its sentence needs."""

    def __init__(self, key: str, **values: object) -> None:
        self.key = key
        self.values = values


class DiceExpression(Shape, frozen=True):
    """Some dice and a modifier, added up and then multiplied. `str()` spells it canonically."""

    dice: tuple[int, ...] = ()
    """The number of sides of each die, in the order written. A flat number has none."""
    modifier: int = 0
    """What is added to the dice, or the flat number itself."""
    multiplier: int = 1
    """What the sum is multiplied by."""
    coin: str | None = None
    """The coin that it counts, if it names one: cp, sp, ep, gp or pp."""
    keep: int = 0
    """If only some dice count, how many: the highest or, if it is negative, the lowest."""
    literal: bool = False
    """Whether 66 sides mean just that, as in the range 1-66. Such a die is spelt d066."""

    @property
    def groups(self) -> tuple[tuple[int, int], ...]:
        """Each run of like dice, as (how many, sides)."""
        return tuple((len(list(run)), sides) for sides, run in groupby(self.dice))

    @property
    def lowest(self) -> int:
        return self.total(sum(self.kept([self.faces(sides)[0] for sides in self.dice])))

    @property
    def highest(self) -> int:
        return self.total(sum(self.kept(self.dice)))

    def digits(self, sides: int) -> tuple[int, int] | None:
        """If one of its dice is read as digits, the dice that are rolled: (how many, sides)."""
        return None if self.literal else DIGIT_DICE.get(sides)

    def faces(self, sides: int) -> Sequence[int]:
        """All that one of its dice can show, lowest first."""
        count, each = self.digits(sides) or (1, sides)
        one = range(1, each + 1)
        return one if count == 1 else [as_digits(faces) for faces in product(one, repeat=count)]

    def kept(self, faces: Sequence[int]) -> list[int]:
        """The faces that count."""
        return sorted(faces, reverse=self.keep > 0)[: abs(self.keep)] if self.keep else list(faces)

    def total(self, rolled: int) -> int:
        """The result when the faces add up to `rolled`."""
        return (rolled + self.modifier) * self.multiplier

    @cached(256)
    def __str__(self) -> str:
        terms = [
            f"{count}d{'0' * (self.literal and sides in DIGIT_DICE)}{sides}"
            for count, sides in self.groups
        ]
        if self.keep:
            terms[0] += f"kh{self.keep}" if self.keep > 0 else f"kl{-self.keep}"
        if self.modifier or not terms:
            terms.append(str(self.modifier))
        text = "+".join(terms).replace("+-", "-")
        if self.multiplier != 1:
            text = f"({text})x{self.multiplier}" if len(terms) > 1 else f"{text}x{self.multiplier}"
        return f"{text} {self.coin}" if self.coin else text


def as_digits(faces: Sequence[int]) -> int:
    return int("".join(map(str, faces)))


def parse_dice(text: str, field: str | None = None) -> DiceExpression:
    """Read a dice expression, or raise `Invalid` for `field`. A range takes its first reading."""
    if len(text) > MAX_LENGTH:
        message = _("A dice expression has at most {most} characters.", most=MAX_LENGTH)
        raise Invalid(message, key="dice-too-long", field=field)
    try:
        return _parse(text)
    except _Unreadable as fault:
        examples = _("Write it like 2d4+1, d%, 1-6, 1d6x10 or 5.")
        message = _(_FAULTS[fault.key], text=text, examples=examples, **fault.values)
        raise Invalid(message, key=fault.key, field=field) from None


def range_readings(low: int, high: int) -> tuple[DiceExpression, ...]:
    """The usual ways to roll from `low` to `high`, likeliest first: 3-12 is 3d4 or 1d10+2."""
    if not 0 <= low < high:
        return ()
    readings = []
    if low and high % low == 0 and high // low in _COMMON_SIDES:
        if low <= MAX_DICE:
            readings.append(DiceExpression((high // low,) * low))
        if low % 10 == 0:
            readings.insert(low < 100, DiceExpression((high // low,), multiplier=low))
    if high - low + 1 in (*_COMMON_SIDES, 2):
        readings.append(DiceExpression((high - low + 1,), low - 1))
    return tuple(dict.fromkeys(readings)) or _rare_reading(low, high)


def _rare_reading(low: int, high: int) -> tuple[DiceExpression, ...]:
    """Several dice and a bonus, as 4-14 is 2d6+2; failing that, one die that no shop sells."""
    for count in range(2, min(low, 10) + 1):
        steps, left = divmod(high - low, count)
        if not left and steps + 1 in _COMMON_SIDES:
            return (DiceExpression((steps + 1,) * count, low - count),)
    sides = high - low + 1
    die = DiceExpression((sides,), low - 1, literal=sides in DIGIT_DICE)
    return (die,) if sides <= MAX_SIDES else ()


@cached(1024)
def _parse(text: str) -> DiceExpression:
    whole = _WHOLE.fullmatch(" ".join(text.lower().translate(_SIGNS).split()))
    assert whole, "the pattern fits any one line"
    bracketed = whole["sum"].startswith("(") and whole["sum"].endswith(")")
    terms = _terms(whole["sum"][1:-1].strip() if bracketed else whole["sum"])
    times = _number(whole["times"] or "1")
    if not times:
        raise _Unreadable("dice-times-zero")
    if len(terms) > 1 and (
        (whole["times"] and not bracketed) or any(term.multiplier > 1 for term in terms)
    ):
        raise _Unreadable("dice-need-brackets")
    dice = tuple(sides for term in terms for sides in term.dice)
    modifier = sum(term.modifier for term in terms)
    multiplier, literal = times * terms[0].multiplier, any(term.literal for term in terms)
    expression = DiceExpression(dice, modifier, multiplier, whole["coin"], literal=literal)
    if pool := next((term for term in terms if term.keep), None):
        if pool.dice != dice:
            raise _Unreadable("dice-keep-too-many", most=MAX_POOL)
        expression = replace(expression, keep=pool.keep)
    if len(dice) > MAX_DICE:
        raise _Unreadable("dice-too-many", most=MAX_DICE)
    if not dice and modifier < 0:
        raise _Unreadable("dice-negative")
    if max(expression.highest, -expression.lowest, abs(modifier), times) > MAX_TOTAL:
        raise _Unreadable("dice-total-too-high", most=MAX_TOTAL)
    return expression


def _terms(text: str) -> list[DiceExpression]:
    if not text:
        raise _Unreadable("dice-missing")
    text = re.sub(r"\+ ?-", "-", text)
    # In 1d6+1-4 the dash subtracts. It spans a range only where the whole is written in ranges.
    patterns = (_RANGE, _DICE, _FLAT) if _RANGE.match(text) else (_DICE, _FLAT)
    terms: list[DiceExpression] = []
    at = 0
    while at < len(text):
        found = next(filter(None, (pattern.match(text, at) for pattern in patterns)), None)
        if not found or (terms and not found["sign"]):
            raise _Unreadable("dice-out-of-place", rest=text[at:].strip())
        terms.append(_term(found))
        at = found.end()
    return terms


def _term(found: re.Match[str]) -> DiceExpression:
    if found.re is _FLAT:
        return DiceExpression(modifier=_number(found["sign"] + found["number"]))
    if found.re is _RANGE:
        low, high = _number(found["low"]), _number(found["high"])
        if not (readings := range_readings(low, high)):
            raise _Unreadable("dice-for-no-range", low=low, high=high)
        return readings[0]
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] in ("%", "00") else int(found["sides"])
    if found["sign"] == "-":
        raise _Unreadable("dice-taken-away")
    if not 1 <= count <= MAX_DICE:
        raise _Unreadable("dice-too-many", most=MAX_DICE)
    if not 1 <= sides <= MAX_SIDES:
        raise _Unreadable("dice-too-many-sides", most=MAX_SIDES)
    keep = _keep(found, count) if found["pick"] else 0
    literal = sides in DIGIT_DICE and found["sides"].startswith("0")
    return DiceExpression((sides,) * count, keep=keep, literal=literal)


def _keep(found: re.Match[str], count: int) -> int:
    """4d6kh3 keeps the highest three, as does 4d6dl1, which drops the lowest."""
    picked = int(found["picked"] or 1)
    kept = picked if found["pick"].startswith("k") else count - picked
    if not 1 <= kept <= count <= MAX_POOL:
        raise _Unreadable("dice-keep-too-many", most=MAX_POOL)
    return -kept if found["pick"] in ("kl", "dh") else kept


def _number(text: str) -> int:
    return int(text.replace(",", ""))
