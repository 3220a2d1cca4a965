"""A game in few words, since a model pays for each of them at every move."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from lonehand.engine import percent
from lonehand_sdk import Choice, Game

_MOST_LABELLED = 4
"""A kind of action with more choices than this is listed by key alone."""


def story(events: Iterable[Any]) -> str:
    return " ".join(event.text for event in events) + "\n\n"


def position(game: Game[Any, Any, Any], *, labels: bool = False, before: str = "") -> str:
    """`before` is the picture that the reader last saw."""
    lines = [f"Version {game.version}", *_picture(game.picture(), before)]
    if (roll := game.pending_roll) and game.prompt:
        lines += [f"So far: {story(roll.events).strip()}"] if roll.events else []
        lines.append(
            f"{'For `roll`' if roll.may_roll else 'For another player'}: {game.prompt.text}"
        )
    elif prompt := game.prompt:
        lines += [f"To the {prompt.waiting_for}: {prompt.text}", *_choices(game.choices, labels)]
        if prompt.typed_actions:
            lines.append(f"Typed actions: {' '.join(prompt.typed_actions)}")
    elif outcome := game.outcome:
        score = "" if outcome.score is None else f", score {outcome.score}"
        lines.append(f"{game.status}: {outcome.reason}{score}")
    return "\n".join(lines)


def _picture(picture: str, before: str) -> Iterator[str]:
    """A map, or a list under a heading, is left out if nothing in it has changed."""
    known = set(_blocks(before))
    for block in _blocks(picture):
        is_long = block.count("\n") >= 2 and not block[0].isalpha()
        yield "  [the same as before]" if is_long and block in known else block


def _blocks(picture: str) -> list[str]:
    """Runs of lines that start with a word, and the drawings and indented runs between them."""
    runs = groupby(picture.splitlines(), key=lambda line: line[:1].isalpha())
    return ["\n".join(lines) for _worded, lines in runs]


def _choices(choices: list[Choice[Any]], labels: bool) -> Iterator[str]:
    kinds = defaultdict(list)
    for choice in choices:
        kinds[choice.kind].append(choice)
    for kind in kinds.values():
        if labels or len(kind) <= _MOST_LABELLED:
            yield from (f"{choice.key}: {choice.label}{_chance(choice)}" for choice in kind)
        else:
            yield _folded(kind)


def _folded(choices: list[Choice[Any]]) -> str:
    """Keys that differ only at the end share their start, as in `move.3.{4,5}`."""
    ends = defaultdict(list)
    for choice in choices:
        stem, dot, end = choice.key.rpartition(".")
        ends[stem + dot].append(end + _chance(choice))
    return " ".join(
        stem + (f"{{{','.join(each)}}}" if len(each) > 1 else each[0])
        for stem, each in ends.items()
    )


def _chance(choice: Choice[Any]) -> str:
    return f" ({percent(choice.chance.value)})" if choice.chance else ""
