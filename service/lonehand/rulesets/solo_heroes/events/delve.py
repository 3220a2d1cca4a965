"""What happens to the explored map."""

from typing import Any

from msgspec.structs import replace

from lonehand.engine import Event, Importance, SecretEvent, Words, _, card_name, listed
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import Way
from lonehand.rulesets.solo_heroes.state import State
from lonehand.rulesets.solo_heroes.state.places import Exit, KnownRoom, Occupants
from lonehand.rulesets.solo_heroes.words import PHRASES, names, said, sentence


class RoomEntered(Event, frozen=True, tag="RoomEntered"):
    """The hero came into a room for the first time."""

    matters = Importance.NOTABLE

    room: str
    """Its key."""
    name: Words
    """Its name."""
    level: int
    """Its dungeon level."""
    x: int
    """Its column."""
    y: int
    """Its row."""
    note: Words
    """What it looks like."""
    joined_exits: tuple[str, ...]
    """The keys of the known exits that turn out to lead here."""

    def apply(self, state: State) -> None:
        venture = state.venture
        known = KnownRoom(self.room, self.name, self.level, self.x, self.y, self.note)
        venture.rooms[self.room] = known
        venture.came_from, venture.here = venture.here or None, self.room
        for key in self.joined_exits:
            venture.exits[key] = replace(venture.exits[key], leads_to=self.room, sign=None)

    def tell(self, content: Content) -> str:
        entry = _("You enter {room}, on level {level}.", room=self.name, level=self.level)
        return f"{entry} {sentence(PHRASES.say(content, self.note))}".strip()


class RoomRevisited(Event, frozen=True, tag="RoomRevisited"):
    """The hero came back to a known room."""

    room: str
    """Its key."""
    name: Words
    """Its name."""
    came_from: str | None
    """The key of the room next door that the hero can retreat to."""

    def apply(self, state: State) -> None:
        venture = state.venture
        venture.came_from, venture.here = self.came_from, self.room
        venture.paces += 1

    def tell(self, content: Content) -> str:
        return _("You are back in {name}.", name=self.name)


class ExitKeyed(SecretEvent, frozen=True, tag="ExitKeyed"):
    """Which of the dungeon's passages an exit is. Its number would hint at those not yet seen."""

    door: str
    passage: int

    def apply(self, state: State) -> None:
        state.secrets.passages[self.door] = self.passage


class ExitFound(Event, frozen=True, tag="ExitFound"):
    """The hero saw or uncovered a way on."""

    exit: Exit
    """The exit."""

    def apply(self, state: State) -> None:
        state.venture.exits[self.exit.key] = self.exit

    def tell(self, content: Content) -> str:
        sight, sign = self._sight(content), self.exit.sign
        return f"{sight} {sentence(PHRASES.say(content, sign.text))}" if sign else sight

    def _sight(self, content: Content) -> str:
        exit = names.exit_name(content, self.exit, self.exit.room)
        if not (obstacle := self.exit.obstacle):
            return (
                _("You find {exit}.", exit=exit)
                if self.exit.secret
                else _("You see {exit}.", exit=exit)
            )
        if self.exit.secret:
            return _("You find {exit}, behind {obstacle}.", exit=exit, obstacle=obstacle.name)
        return _("You see {exit}, behind {obstacle}.", exit=exit, obstacle=obstacle.name)


class _ToExit(Event, frozen=True):
    door: str
    """The exit's key."""

    def change(self, state: State, **fields: Any) -> None:
        state.venture.exits[self.door] = replace(state.venture.exits[self.door], **fields)


class DoorUnfastened(_ToExit, frozen=True, tag="DoorUnfastened"):
    """A stuck, locked or sealed door now opens."""

    source: Words
    """What opened it."""

    def apply(self, state: State) -> None:
        self.change(state, way=Way.DOOR)

    def tell(self, content: Content) -> str:
        return _("The door yields to {source}.", source=self.source)


class DoorHeld(_ToExit, frozen=True, tag="DoorHeld"):
    """A door resisted force."""

    noisy: bool
    """Whether the attempt warned whatever is beyond."""

    def apply(self, state: State) -> None:
        self.change(state, rattled=self.noisy or state.venture.exits[self.door].rattled)

    def tell(self, content: Content) -> str:
        return _("The door holds.")


class LockHeld(_ToExit, frozen=True, tag="LockHeld"):
    """A lock was beyond the thief."""

    def apply(self, state: State) -> None:
        self.change(state, lock_tried=True)

    def tell(self, content: Content) -> str:
        return _("The lock is beyond you.")


class ExitCleared(_ToExit, frozen=True, tag="ExitCleared"):
    """An obstacle no longer blocks an exit."""

    name: Words
    """What it was."""

    def apply(self, state: State) -> None:
        self.change(state, obstacle=None)

    def tell(self, content: Content) -> str:
        return _("You make a way past {name}.", name=self.name)


class Listened(_ToExit, frozen=True, tag="Listened"):
    """The hero listened at an exit."""

    matters = Importance.NOTABLE

    succeeded: bool
    """Whether anything was heard."""

    def apply(self, state: State) -> None:
        known = state.venture.exits[self.door].monsters_beyond
        self.change(state, listened=True, monsters_beyond=known or self.succeeded)

    def tell(self, content: Content) -> str:
        return _("You hear something moving beyond.") if self.succeeded else _("You hear nothing.")


class EvilSensed(_ToExit, frozen=True, tag="EvilSensed"):
    """A spell showed monsters beyond an exit."""

    matters = Importance.NOTABLE

    note: Words
    """The exit, in words."""

    def apply(self, state: State) -> None:
        self.change(state, monsters_beyond=True)

    def tell(self, content: Content) -> str:
        return _("You sense ill will beyond {note}.", note=self.note)


class MagicSensed(_ToExit, frozen=True, tag="MagicSensed"):
    """A spell showed magic beyond an exit."""

    matters = Importance.NOTABLE

    note: Words
    """The exit, in words."""

    def apply(self, state: State) -> None:
        self.change(state, magic_beyond=True)

    def tell(self, content: Content) -> str:
        return _("You sense magic beyond {note}.", note=self.note)


class _ToRoom(Event, frozen=True):
    room: str
    """The room's key."""

    def change(self, state: State, **fields: Any) -> None:
        state.venture.rooms[self.room] = replace(state.venture.rooms[self.room], **fields)


class RoomSearched(_ToRoom, frozen=True, tag="RoomSearched"):
    """The hero searched a room. What was found follows."""

    count: int
    """How often it has now been searched."""

    def apply(self, state: State) -> None:
        self.change(state, searches=self.count)

    def tell(self, content: Content) -> str:
        return _("You search the room.")


class RoomYielded(_ToRoom, frozen=True, tag="RoomYielded"):
    """Monsters kept their room, and will be healed when the hero returns."""

    occupants: tuple[Occupants, ...]
    """Those that are left."""
    count: int
    """How often they have driven the hero out."""

    def apply(self, state: State) -> None:
        self.change(state, occupants=self.occupants, retreats=self.count)

    def tell(self, content: Content) -> str:
        foes = (names.several_monsters(content, o.monster, o.name, o.count) for o in self.occupants)
        return _("You leave the room to {foes}.", foes=listed(foes))


class RoomRetaken(_ToRoom, frozen=True, tag="RoomRetaken"):
    """Monsters that once drove the hero out are gone."""

    def apply(self, state: State) -> None:
        self.change(state, occupants=())

    def tell(self, content: Content) -> str:
        return _("The room is yours at last.")


class TrapSpotted(_ToRoom, frozen=True, tag="TrapSpotted"):
    """The hero found a trap, which is now half as likely to spring."""

    matters = Importance.NOTABLE

    name: Words
    """What it is."""

    def apply(self, state: State) -> None:
        self.change(state, trap=self.name, trap_armed=True)

    def tell(self, content: Content) -> str:
        return _("You find a trap: {name}.", name=self.name)


class TrapSetOff(_ToRoom, frozen=True, tag="TrapSetOff"):
    """A trap sprang, and is spent."""

    matters = Importance.MAJOR

    name: Words
    """What it was."""

    def apply(self, state: State) -> None:
        self.change(state, trap=self.name, trap_armed=False)

    def tell(self, content: Content) -> str:
        return _("You set off a trap: {name}.", name=self.name)


class TrapWorkedOn(_ToRoom, frozen=True, tag="TrapWorkedOn"):
    """A thief tried to disarm a trap."""

    matters = Importance.NOTABLE

    succeeded: bool
    """Whether it is now safe."""

    def apply(self, state: State) -> None:
        self.change(state, trap_armed=not self.succeeded, disarm_tried=not self.succeeded)

    def tell(self, content: Content) -> str:
        return _("You disarm the trap.") if self.succeeded else _("You cannot disarm the trap.")


class TreasureSeen(_ToRoom, frozen=True, tag="TreasureSeen"):
    """There is treasure for the taking."""

    matters = Importance.NOTABLE

    name: Words
    """What it looks like."""

    def apply(self, state: State) -> None:
        self.change(state, treasure=self.name)

    def tell(self, content: Content) -> str:
        return _("There is treasure here: {name}.", name=self.name)


class TreasureTaken(_ToRoom, frozen=True, tag="TreasureTaken"):
    """The hero took a room's treasure. Its gold and items follow."""

    matters = Importance.NOTABLE

    finds: tuple[Words, ...]
    """The things in it that matter to this adventure."""

    def apply(self, state: State) -> None:
        self.change(state, treasure=None, looted=True)
        state.venture.finds += self.finds

    def tell(self, content: Content) -> str:
        if not self.finds:
            return _("You take the treasure.")
        return _("You take {things}.", things=listed(said(content, self.finds)))


class TreasureCarriedOff(_ToRoom, frozen=True, tag="TreasureCarriedOff"):
    """Monsters left in peace, with whatever they owned."""

    def apply(self, state: State) -> None:
        self.change(state, treasure=None, looted=True)

    def tell(self, content: Content) -> str:
        return _("They take their belongings with them.")


class LightKindled(Event, frozen=True, tag="LightKindled"):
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

    def tell(self, content: Content) -> str:
        return _(
            "{item} lit, to last until turn {turn}; you have {count} more.",
            item=card_name(content.equipment, self.item),
            turn=self.turn,
            count=self.count,
        )


class DarknessFell(Event, frozen=True, tag="DarknessFell"):
    """The hero has no light left."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.hero.light_until = 0

    def tell(self, content: Content) -> str:
        return _("Your last light goes out.")
