"""The rulebook's named numbers and switches."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape
from lonehand.rulesets.heroquest.content.cards import DiceCount

_RedDice = Annotated[int, Meta(ge=1, le=4)]
_FaceOrNever = Annotated[int, Meta(ge=1, le=7)]
_RoomCount = Annotated[int, Meta(ge=0, le=21)]


class Priority(StrEnum):
    """A rule on the PRIORITY Zargon's list: attack a hero who is adjacent, move and attack one in
    reach, or approach one in sight."""

    ATTACK_ADJACENT = "ATTACK_ADJACENT"
    MOVE_AND_ATTACK = "MOVE_AND_ATTACK"
    APPROACH = "APPROACH"


class TieBreak(StrEnum):
    """A way for a monster to choose between heroes."""

    FEWEST_BODY = "FEWEST_BODY"
    FEWEST_DEFEND_DICE = "FEWEST_DEFEND_DICE"
    NEXT_TO_PLAY = "NEXT_TO_PLAY"


class Rules(Shape, frozen=True):
    """The rulebook's named numbers and switches."""

    movement_dice: _RedDice
    """Red dice that a hero rolls to move."""
    slow_movement_dice: _RedDice
    """The same, in armour that slows its wearer."""
    jump_cost: Annotated[int, Meta(ge=1, le=6)]
    """Squares of movement that it takes to jump a trap."""
    falling_block_dice: DiceCount
    """Combat dice that a falling block attacks with."""
    bonus_dice: Annotated[int, Meta(ge=0, le=4)]
    """What Courage, or a Potion of Strength or Defense, adds."""
    saves_from: _FaceOrNever
    """The lowest face of a red die that cancels a point of a spell's damage. With 7, none does."""
    priorities: Annotated[tuple[Priority, ...], Meta(max_length=len(Priority))]
    """A PRIORITY monster follows the first of these rules that it can, or else stays put."""
    tie_breaks: Annotated[tuple[TieBreak, ...], Meta(max_length=len(TieBreak))]
    """How it picks its victim, in order. Any tie that is left goes to the next hero to play."""
    clock_marks: Annotated[int, Meta(ge=1, le=100)]
    """Marks that fill the Dread Clock."""
    enough_doors: Annotated[int, Meta(ge=1, le=8)]
    """Doors after which a random dungeon's room rolls for no more."""
    reroll_dead_ends: bool
    """Whether "none" on the door table is rolled again for any room with no other way out, as
    Hansinger writes, and not only when the whole dungeon has no way onward."""
    roll_corridors_on_sight: bool
    """Whether a corridor's doors, and a HANSINGER corridor's monster, are rolled on first sight of
    it, and not when a hero steps in."""
    corridor_monster_from: _FaceOrNever
    """The lowest face of a red die that puts a monster in a ROOM_TABLE corridor."""
    objective_from: _RoomCount
    """Rooms explored before a lair or throne room holds the objective."""
    objective_by: _RoomCount
    """Rooms explored before any room with monsters does."""
    lair_guard: str
    """The monster that a Dread lair adds to its Monster Roll."""
    throne_guard: str
    """The monster that guards a throne room, unless the setup names a villain."""
    twist_from: _FaceOrNever
    """The lowest face of a red die that gives the oracle's answer a twist."""
