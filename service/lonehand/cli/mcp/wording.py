"""A game in few words, since a model pays for each of them at every move."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from lonehand.engine import percent
from lonehand_sdk import Choice, Game

_MOST_LABELLED = 4
"""A kind of action with more choices than this is listed by key alone."""


def story(events: Iterable[Any]) -> str:
    return " ".join(event.text for event in events) + "\n\n"


def position(game: Game[Any, Any, Any], *, labels: bool = False) -> str:
    lines = [f"Game {game.id}, version {game.version}", game.picture()]
    if prompt := game.prompt:
        lines += [f"To the {prompt.waiting_for}: {prompt.text}", *_choices(game.choices, labels)]
        if prompt.typed_actions:
            lines.append(f"Typed actions: {' '.join(prompt.typed_actions)}")
    elif outcome := game.outcome:
        score = "" if outcome.score is None else f", score {outcome.score}"
        lines.append(f"{game.status}: {outcome.reason}{score}")
    return "\n".join(lines)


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
