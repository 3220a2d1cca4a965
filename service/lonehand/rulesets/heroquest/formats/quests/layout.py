"""A quest laid on the board: what stands in the way, and where the heroes can walk."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from lonehand.engine import Square
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import (
    AREAS_AT,
    NEIGHBOURS,
    ROOM_AT,
    Wall,
    rectangle,
    wall,
    wall_between,
)
from lonehand.rulesets.heroquest.formats.quests.model import Quest, QuestDoorKind
from lonehand.rulesets.heroquest.formats.quests.triggers import AT_THE_END, Cue, Trigger
from lonehand.rulesets.heroquest.setup import FULL_PARTY
from lonehand.rulesets.heroquest.state.pieces import Furniture


class Layout:
    """The squares of one quest. Building it takes a while, so do it when a game starts."""

    def __init__(self, content: Content, quest: Quest) -> None:
        self.content = content
        self.quest = quest
        self.door_kinds = {door.wall: door.kind for door in (*quest.doors, *quest.secret_doors)}
        self.blocked = frozenset(square for block in quest.blocked for square in block.squares)
        self.furniture = tuple(
            Furniture.at(content.furniture[piece.kind], piece.square, upright=piece.upright)
            for piece in quest.furniture
        )
        self.furnished = frozenset(square for piece in self.furniture for square in piece.squares)
        removed = {spot.square for trigger in quest.triggers for spot in trigger.remove}
        fixed = (piece for piece in self.furniture if removed.isdisjoint(piece.squares))
        self.fixtures = frozenset(square for piece in fixed for square in piece.squares)
        """The squares of the furniture that no trigger takes away."""
        self.stairs = rectangle(quest.stairs.x, quest.stairs.y, 2, 2) if quest.stairs else ()
        self.ways_out = (*self.stairs, *(spot.square for spot in quest.exits))
        """The squares from which a hero can leave. Heroes may share them."""

    @cached_property
    def triggers(self) -> tuple[Trigger, ...]:
        """The quest's own, and then the notes but for those that a look or a search reads."""
        notes = (note for note in self.quest.notes if note.when not in (Cue.SEEN, Cue.SEARCHED))
        return (*self.quest.triggers, *(note.trigger for note in notes))

    def floor(self, squares: Iterable[Square]) -> list[Square]:
        """Those of some squares that hold neither rock nor furniture."""
        return [s for s in squares if s not in self.blocked and s not in self.furnished]

    @cached_property
    def starts(self) -> tuple[Square, ...]:
        """Where each hero of a full party starts, in party order.

        With no `start` they take the ways out in turn. With too short a one, the rest stand as near
        to its first square as they can without passing a door; fewer come back if there is no room.
        """
        if not self.quest.start:
            return (self.ways_out * FULL_PARTY)[:FULL_PARTY]
        quest = self.quest
        named = [spot.square for spot in quest.start]
        pieces = (*quest.monsters, *quest.traps, *quest.teleports, *quest.prisoners)
        taken = {piece.square for piece in pieces} | self.furnished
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
        if not doors:
            return self._walk(origins, avoiding, (), {})
        return self._walk(origins, avoiding, self.doorways, self._jumps)

    def _walk(
        self,
        origins: Iterable[Square],
        avoiding: Collection[Square],
        doorways: Collection[Wall],
        jumps: Mapping[Square, list[Square]],
    ) -> list[Square]:
        found = [square for square in dict.fromkeys(origins) if square in NEIGHBOURS]
        closed = {*found, *self.blocked, *self.fixtures, *avoiding}
        for here in found:
            beside = (s for s in NEIGHBOURS[here] if s not in closed)
            steps = [s for s in beside if not wall_between(here, s) or wall(here, s) in doorways]
            for there in (*steps, *jumps.get(here, ())):
                if there not in closed:
                    closed.add(there)
                    found.append(there)
        return found

    @cached_property
    def doorways(self) -> frozenset[Wall]:
        """The doors that can come to be open. One whose key lies behind it cannot."""
        kinds = self.door_kinds.items()
        waiting = [t for t in self.quest.triggers if t.doorways and t.when not in AT_THE_END]
        keyed = {door.wall for trigger in waiting for door in trigger.doorways}
        walls = {sides for sides, kind in kinds if kind is QuestDoorKind.LOCKED} - keyed
        walls |= {sides for sides, kind in kinds if kind is QuestDoorKind.PLAIN}
        while waiting:
            reached = self._walk(self.starts or self.ways_out, (), walls, self._jumps)
            if not (ready := [trigger for trigger in waiting if self.can_cue(trigger, reached)]):
                break
            walls |= {door.wall for trigger in ready for door in trigger.doorways}
            waiting = [trigger for trigger in waiting if trigger not in ready]
        return frozenset(walls)

    def can_cue(self, trigger: Trigger, reached: Iterable[Square]) -> bool:
        """Whether heroes who get to some squares come to a trigger's room or corridor."""
        squares = trigger.at.squares if trigger.at else trigger.door.wall if trigger.door else ()
        squares += tuple(m.square for m in self.quest.monsters if trigger.target in m.labels)
        areas = {area for square in squares for area in AREAS_AT.get(square, ())}
        return not squares or any(not areas.isdisjoint(AREAS_AT[square]) for square in reached)

    @cached_property
    def _jumps(self) -> dict[Square, list[Square]]:
        """The squares that magic joins. Each link counts both ways, as a path does."""
        quest, jumps = self.quest, dict[Square, list[Square]]()
        numbered = [spot.square for spot in quest.numbered_squares]
        links = [(t.square, [t.to.square] if t.to else numbered) for t in quest.teleports]
        doors = (sides for sides, kind in self.door_kinds.items() if kind is QuestDoorKind.TELEPORT)
        links += [(side, numbered) for sides in doors for side in sides if side in NEIGHBOURS]
        for trigger in quest.triggers:
            origins = self.floor(trigger.at.squares if trigger.at else ()) or self.starts
            if trigger.move_to and origins:
                links.append((origins[0], [trigger.move_to.square]))
        for here, ends in links:
            for there in ends:
                jumps.setdefault(here, []).append(there)
                jumps.setdefault(there, []).append(here)
        return jumps
