"""The rulebook's named numbers, and its table of harms."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape


class Rules(Shape, frozen=True):
    """The rulebook's numbers."""

    starting_fame: Annotated[int, Meta(ge=1, le=100)]
    """The Fame of a new town."""
    starting_hand: Annotated[int, Meta(ge=0, le=20)]
    """How many Town cards are dealt."""
    visitors: Annotated[int, Meta(ge=0, le=10)]
    """How many Town cards are drawn each turn, before any bonus."""
    shipping_cost: Annotated[int, Meta(ge=1, le=20)]
    """How many other cards pay for a shipment."""
    raid_on: Annotated[int, Meta(ge=2, le=7)]
    """Raiders come when a d6 shows this or more, so never with 7. A turn with a raid has no
    conquest, so with 1 no game could be won."""
    raid_dice: Annotated[int, Meta(ge=1, le=4)]
    """How many d10s each side rolls in a round of a raid."""
    looted_fame: int
    """The Fame lost when raiders loot the town."""
    most_attackers: Annotated[int, Meta(ge=1, le=27)]
    """How many heroes can join an attack."""
    conquest_dice: Annotated[int, Meta(ge=1, le=4)]
    """How many d10s each side rolls in an attack."""
    capture_fame: Annotated[int, Meta(ge=0, le=20)]
    """The Fame gained for a territory."""
    leader_fame: int
    """The Fame lost when the leader is killed."""
    egg_cards: Annotated[int, Meta(ge=0, le=25)]
    """How many Foe cards are turned up each turn for the Dragon's Egg."""
    dragon_leaves_on: Annotated[int, Meta(ge=1, le=7)]
    """The Dragon leaves after a round when a d6 shows this or more, so never with 7."""
    hand_limit: Annotated[int, Meta(ge=0, le=40)]
    """How many cards can be kept at the end of a turn, before any bonus."""
    idle_fame: int
    """The Fame lost when neither a turn nor the one before it brought a capture."""


class Harm(StrEnum):
    """What raiders do when they win a round."""

    DESTROY = "DESTROY"
    KILL = "KILL"
    LOOT = "LOOT"
