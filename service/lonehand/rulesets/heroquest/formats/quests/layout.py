"""A quest laid on the board: what stands in the way, and where the heroes can walk."""

from collections.abc import Collection, Iterable
from functools import cached_property

from lonehand.engine import Square
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import (
    NEIGHBOURS,
    ROOM_AT,
    rectangle,
    wall,
    wall_between,
)
from lonehand.rulesets.heroquest.formats.quests.model import Quest
from lonehand.rulesets.heroquest.setup import FULL_PARTY
from lonehand.rulesets.heroquest.state.pieces import Furniture


class Layout:
    """The squares of one quest. Building it takes a while, so do it when a game starts."""

    def __init__(self, content: Content, quest: Quest) -> None:
        self.content = content
        self.quest = quest
        self.doorways = frozenset(door.wall for door in (*quest.doors, *quest.secret_doors))
        self.blocked = frozenset(square for block in quest.blocked for square in block.squares)
        self.furniture = tuple(
            Furniture.at(content.furniture[piece.kind], piece.square, upright=piece.upright)
            for piece in quest.furniture
        )
        self.furnished = frozenset(square for piece in self.furniture for square in piece.squares)
        self.stairs = rectangle(quest.stairs.x, quest.stairs.y, 2, 2) if quest.stairs else ()
        self.ways_out = (*self.stairs, *(spot.square for spot in quest.exits))
        """The squares from which a hero can leave. Heroes may share them."""

    @cached_property
    def starts(self) -> tuple[Square, ...]:
        """Where each hero of a full party starts, in party order.

        With no `start` they take the ways out in turn. With too short a one, the rest stand as near
        to its first square as they can without passing a door; fewer come back if there is no room.
        """
        if not self.quest.start:
            return (self.ways_out * FULL_PARTY)[:FULL_PARTY]
        named = [spot.square for spot in self.quest.start]
        taken = {piece.square for piece in (*self.quest.monsters, *self.quest.traps)}
        nearby = self.walk(named[:1], avoiding=taken, doors=False)
        return tuple(dict.fromkeys([*named, *nearby]))[:FULL_PARTY]

    @cached_property
    def reachable(self) -> frozenset[Square]:
        """Every square joined to the first way out, once all doors are found and monsters slain."""
        return frozenset(self.walk(self.ways_out[:1]))

    @cached_property
    def rooms(self) -> frozenset[str]:
        """The rooms that the heroes can enter."""
        return frozenset(ROOM_AT[square] for square in self.reachable if square in ROOM_AT)

    def walk(
        self, origins: Iterable[Square], avoiding: Collection[Square] = (), *, doors: bool = True
    ) -> list[Square]:
        """The squares within walking reach of some origins, nearest first."""
        found = [square for square in dict.fromkeys(origins) if square in NEIGHBOURS]
        closed = {*found, *self.blocked, *self.furnished, *avoiding}
        for here in found:
            for there in NEIGHBOURS[here]:
                if there in closed:
                    continue
                if not wall_between(here, there) or (doors and wall(here, there) in self.doorways):
                    closed.add(there)
                    found.append(there)
        return found
