"""What happens to the explored map."""

from typing import Any

from msgspec.structs import replace

from lonehand.engine import Event, SecretEvent, listed
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS
from lonehand.rulesets.solo_heroes.content.dungeon import Way
from lonehand.rulesets.solo_heroes.state import State
from lonehand.rulesets.solo_heroes.state.places import Exit, KnownRoom, Occupants
from lonehand.rulesets.solo_heroes.words import opening, sentence, several


class RoomEntered(Event, frozen=True):
    """The hero came into a room for the first time."""

    room: str
    """Its key."""
    name: str
    """Its name."""
    level: int
    """Its dungeon level."""
    x: int
    """Its column."""
    y: int
    """Its row."""
    note: str
    """What it looks like."""
    joined_exits: tuple[str, ...]
    """The keys of the known exits that turn out to lead here."""

    def apply(self, state: State) -> None:
        venture = state.venture
        known = KnownRoom(self.room, self.name, self.level, self.x, self.y, self.note)
        venture.rooms[self.room] = known
        venture.came_from, venture.here = venture.here or None, self.room
        for key in self.joined_exits:
            venture.exits[key] = replace(venture.exits[key], leads_to=self.room)

    def text(self) -> str:
        return f"You enter {self.name}, on level {self.level}. {sentence(self.note)}".strip()


class RoomRevisited(Event, frozen=True):
    """The hero came back to a known room."""

    room: str
    """Its key."""
    name: str
    """Its name."""
    came_from: str | None
    """The key of the room next door that the hero can retreat to."""

    def apply(self, state: State) -> None:
        venture = state.venture
        venture.came_from, venture.here = self.came_from, self.room
        venture.paces += 1

    def text(self) -> str:
        return f"You are back in {self.name}."


class ExitKeyed(SecretEvent, frozen=True):
    """Which of the dungeon's passages an exit is. Its number would hint at those not yet seen."""

    door: str
    passage: int

    def apply(self, state: State) -> None:
        state.secrets.passages[self.door] = self.passage


class ExitFound(Event, frozen=True):
    """The hero saw or uncovered a way on."""

    exit: Exit
    """The exit."""

    def apply(self, state: State) -> None:
        state.venture.exits[self.exit.key] = self.exit

    def text(self) -> str:
        exit = self.exit
        blocked = f", behind {exit.obstacle.name}" if exit.obstacle else ""
        return f"You {'find' if exit.secret else 'see'} {exit.words(exit.room)}{blocked}."


class _ToExit(Event, frozen=True):
    door: str
    """The exit's key."""

    def change(self, state: State, **fields: Any) -> None:
        state.venture.exits[self.door] = replace(state.venture.exits[self.door], **fields)


class DoorUnfastened(_ToExit, frozen=True):
    """A stuck, locked or sealed door now opens."""

    source: str
    """What opened it."""

    def apply(self, state: State) -> None:
        self.change(state, way=Way.DOOR)

    def text(self) -> str:
        return f"The door yields to {self.source}."


class DoorHeld(_ToExit, frozen=True):
    """A door resisted force."""

    noisy: bool
    """Whether the attempt warned whatever is beyond."""

    def apply(self, state: State) -> None:
        self.change(state, rattled=self.noisy or state.venture.exits[self.door].rattled)

    def text(self) -> str:
        return "The door holds."


class LockHeld(_ToExit, frozen=True):
    """A lock was beyond the thief."""

    def apply(self, state: State) -> None:
        self.change(state, lock_tried=True)

    def text(self) -> str:
        return "The lock is beyond you."


class ExitCleared(_ToExit, frozen=True):
    """An obstacle no longer blocks an exit."""

    name: str
    """What it was."""

    def apply(self, state: State) -> None:
        self.change(state, obstacle=None)

    def text(self) -> str:
        return f"You make a way past {self.name}."


class Listened(_ToExit, frozen=True):
    """The hero listened at an exit."""

    succeeded: bool
    """Whether anything was heard."""

    def apply(self, state: State) -> None:
        known = state.venture.exits[self.door].monsters_beyond
        self.change(state, listened=True, monsters_beyond=known or self.succeeded)

    def text(self) -> str:
        return "You hear something moving beyond." if self.succeeded else "You hear nothing."


class EvilSensed(_ToExit, frozen=True):
    """A spell showed monsters beyond an exit."""

    note: str
    """The exit, in words."""

    def apply(self, state: State) -> None:
        self.change(state, monsters_beyond=True)

    def text(self) -> str:
        return f"You sense ill will beyond {self.note}."


class MagicSensed(_ToExit, frozen=True):
    """A spell showed magic beyond an exit."""

    note: str
    """The exit, in words."""

    def apply(self, state: State) -> None:
        self.change(state, magic_beyond=True)

    def text(self) -> str:
        return f"You sense magic beyond {self.note}."


class _ToRoom(Event, frozen=True):
    room: str
    """The room's key."""

    def change(self, state: State, **fields: Any) -> None:
        state.venture.rooms[self.room] = replace(state.venture.rooms[self.room], **fields)


class RoomSearched(_ToRoom, frozen=True):
    """The hero searched a room. What was found follows."""

    count: int
    """How often it has now been searched."""

    def apply(self, state: State) -> None:
        self.change(state, searches=self.count)

    def text(self) -> str:
        return "You search the room."


class RoomYielded(_ToRoom, frozen=True):
    """Monsters kept their room, and will be healed when the hero returns."""

    occupants: tuple[Occupants, ...]
    """Those that are left."""
    count: int
    """How often they have driven the hero out."""

    def apply(self, state: State) -> None:
        self.change(state, occupants=self.occupants, retreats=self.count)

    def text(self) -> str:
        return f"You leave the room to {listed(several(o.count, o.name) for o in self.occupants)}."


class RoomRetaken(_ToRoom, frozen=True):
    """Monsters that once drove the hero out are gone."""

    def apply(self, state: State) -> None:
        self.change(state, occupants=())

    def text(self) -> str:
        return "The room is yours at last."


class TrapSpotted(_ToRoom, frozen=True):
    """The hero found a trap, which is now half as likely to spring."""

    name: str
    """What it is."""

    def apply(self, state: State) -> None:
        self.change(state, trap=self.name, trap_armed=True)

    def text(self) -> str:
        return f"You find a trap: {self.name}."


class TrapSetOff(_ToRoom, frozen=True):
    """A trap sprang, and is spent."""

    name: str
    """What it was."""

    def apply(self, state: State) -> None:
        self.change(state, trap=self.name, trap_armed=False)

    def text(self) -> str:
        return f"You set off a trap: {self.name}."


class TrapWorkedOn(_ToRoom, frozen=True):
    """A thief tried to disarm a trap."""

    succeeded: bool
    """Whether it is now safe."""

    def apply(self, state: State) -> None:
        self.change(state, trap_armed=not self.succeeded, disarm_tried=not self.succeeded)

    def text(self) -> str:
        return "You disarm the trap." if self.succeeded else "You cannot disarm the trap."


class TreasureSeen(_ToRoom, frozen=True):
    """There is treasure for the taking."""

    name: str
    """What it looks like."""

    def apply(self, state: State) -> None:
        self.change(state, treasure=self.name)

    def text(self) -> str:
        return f"There is treasure here: {self.name}."


class TreasureTaken(_ToRoom, frozen=True):
    """The hero took a room's treasure. Its gold and items follow."""

    finds: tuple[str, ...]
    """The things in it that matter to this adventure."""

    def apply(self, state: State) -> None:
        self.change(state, treasure=None, looted=True)
        state.venture.finds += self.finds

    def text(self) -> str:
        return f"You take {listed(self.finds) if self.finds else 'the treasure'}."


class TreasureCarriedOff(_ToRoom, frozen=True):
    """Monsters left in peace, with whatever they owned."""

    def apply(self, state: State) -> None:
        self.change(state, treasure=None, looted=True)

    def text(self) -> str:
        return "They take their belongings with them."


class LightKindled(Event, frozen=True):
    """The hero lit a torch, or filled the lantern."""

    item: str
    """The key of what is burning."""
    count: int
    """How many more of it are carried."""
    turn: int
    """The turn at which it will go out."""

    def apply(self, state: State) -> None:
        state.hero.hold(self.item, self.count)
        state.hero.light_until = self.turn

    def text(self) -> str:
        name = opening(ITEMS[self.item].name)
        return f"{name} lit, to last until turn {self.turn}; you have {self.count} more."


class DarknessFell(Event, frozen=True):
    """The hero has no light left."""

    def apply(self, state: State) -> None:
        state.hero.light_until = 0

    def text(self) -> str:
        return "Your last light goes out."
