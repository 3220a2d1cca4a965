"""What a converted quest lost on the way, told without giving any of its secrets away."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Input, _, ngettext
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.words import PHRASES


class Shortfall(StrEnum):
    """Something that a conversion left out, replaced, guessed or left to the players."""

    GOAL_GUESSED = "GOAL_GUESSED"
    PARTY_GUESSED = "PARTY_GUESSED"
    START_GUESSED = "START_GUESSED"
    WANDERER_GUESSED = "WANDERER_GUESSED"
    STATS_GUESSED = "STATS_GUESSED"
    PLACES_GUESSED = "PLACES_GUESSED"
    MONSTERS_REPLACED = "MONSTERS_REPLACED"
    MONSTERS_LEFT_OUT = "MONSTERS_LEFT_OUT"
    PIECES_REPLACED = "PIECES_REPLACED"
    PIECES_LEFT_OUT = "PIECES_LEFT_OUT"
    NOTES_LEFT_OUT = "NOTES_LEFT_OUT"
    NOTES_BY_HAND = "NOTES_BY_HAND"


class SummaryLine(Input, frozen=True, omit_defaults=True):
    """One line of a converted quest's summary."""

    kind: Shortfall
    """What fell short."""
    count: Annotated[int, Meta(ge=1, le=100_000)] = 1
    """How many times."""


def lost_its_point(summary: Iterable[SummaryLine], monsters: int) -> bool:
    """Whether a conversion lost the goal, or more monsters than it kept."""
    counts = {line.kind: line.count for line in summary}
    return Shortfall.GOAL_GUESSED in counts or counts.get(Shortfall.MONSTERS_LEFT_OUT, 0) > monsters


@PHRASES.computed("import-shortfall")
def shortfall(content: Content, kind: str, count: int) -> str:
    return {
        Shortfall.GOAL_GUESSED: _("The goal is a guess."),
        Shortfall.PARTY_GUESSED: _("That the quest is for one hero is a guess."),
        Shortfall.START_GUESSED: _("Where the heroes start or leave is a guess."),
        Shortfall.WANDERER_GUESSED: _("The wandering monster is a guess."),
        Shortfall.STATS_GUESSED: ngettext(
            "The stats of {count} monster are a guess.",
            "The stats of {count} monsters are a guess.",
            count,
        ),
        Shortfall.PLACES_GUESSED: ngettext(
            "The place of {count} figure or note is a guess.",
            "The places of {count} figures or notes are a guess.",
            count,
        ),
        Shortfall.PIECES_REPLACED: ngettext(
            "{count} piece of the map has a stand-in.",
            "{count} pieces of the map have stand-ins.",
            count,
        ),
        Shortfall.MONSTERS_REPLACED: ngettext(
            "{count} monster has a stand-in.", "{count} monsters have stand-ins.", count
        ),
        Shortfall.MONSTERS_LEFT_OUT: ngettext(
            "{count} monster was left out.", "{count} monsters were left out.", count
        ),
        Shortfall.PIECES_LEFT_OUT: ngettext(
            "{count} piece of the map was left out.",
            "{count} pieces of the map were left out.",
            count,
        ),
        Shortfall.NOTES_LEFT_OUT: ngettext(
            "{count} note was left out.", "{count} notes were left out.", count
        ),
        Shortfall.NOTES_BY_HAND: ngettext(
            "{count} note must be applied by hand when it is read out.",
            "{count} notes must be applied by hand when they are read out.",
            count,
        ),
    }[Shortfall(kind)]
