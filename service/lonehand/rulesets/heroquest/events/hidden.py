"""What Zargon would keep behind his screen."""

import msgspec

from lonehand.engine import SecretEvent, Square
from lonehand.rulesets.heroquest.formats.quests import Quest
from lonehand.rulesets.heroquest.setup import Villain
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.pieces import Monster, Trap


class QuestHidden(SecretEvent, frozen=True, tag="QuestHidden"):
    """The game keeps its own copy of a written quest."""

    quest: Quest

    def apply(self, state: State) -> None:
        state.secrets.quest = msgspec.msgpack.encode(self.quest)


class TrapsHidden(SecretEvent, frozen=True, tag="TrapsHidden"):
    traps: tuple[Trap, ...]

    def apply(self, state: State) -> None:
        state.secrets.traps += self.traps


class RoomTrapped(SecretEvent, frozen=True, tag="RoomTrapped"):
    room: str

    def apply(self, state: State) -> None:
        state.secrets.trapped_rooms.append(self.room)


class RoomQuieted(SecretEvent, frozen=True, tag="RoomQuieted"):
    """A search for secret doors in this room will find one."""

    room: str

    def apply(self, state: State) -> None:
        state.secrets.quiet_rooms.append(self.room)


class VillainChosen(SecretEvent, frozen=True, tag="VillainChosen"):
    villain: Villain

    def apply(self, state: State) -> None:
        state.secrets.villain = self.villain


class SpellsDealt(SecretEvent, frozen=True, tag="SpellsDealt"):
    monster: str
    spells: tuple[str, ...]
    refuge: Square | None = None
    """Where the Escape spell takes the monster."""

    def apply(self, state: State) -> None:
        state.secrets.spells[self.monster] = self.spells
        if self.refuge:
            state.secrets.refuges[self.monster] = self.refuge


class NoteFound(SecretEvent, frozen=True, tag="NoteFound"):
    """A search turned up one of the quest's notes, by its place in the list."""

    number: int

    def apply(self, state: State) -> None:
        state.secrets.notes_found.append(self.number)


class TriggerTripped(SecretEvent, frozen=True, tag="TriggerTripped"):
    """A hero's step, trap or teleport gave a trigger its cue."""

    number: int
    hero: str

    def apply(self, state: State) -> None:
        tripped = state.secrets.tripped
        tripped[self.number] = (*tripped.get(self.number, ()), self.hero)


class TriggerFired(SecretEvent, frozen=True, tag="TriggerFired"):
    number: int
    repeats: bool
    worked: bool
    """False if its die came up too low."""

    def apply(self, state: State) -> None:
        secrets = state.secrets
        secrets.tripped.pop(self.number, None)
        if not self.repeats:
            secrets.spent += (self.number,)
        if self.worked and self.number not in secrets.fired:
            secrets.fired += (self.number,)


class SleepersWoken(SecretEvent, frozen=True, tag="SleepersWoken"):
    labels: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.secrets.woken += self.labels


class MonsterGrouped(SecretEvent, frozen=True, tag="MonsterGrouped"):
    monster: str
    group: str

    def apply(self, state: State) -> None:
        state.secrets.groups[self.monster] = self.group


class MonsterHeldBack(SecretEvent, frozen=True, tag="MonsterHeldBack"):
    """A monster is placed later: when its square has been seen."""

    monster: Monster

    def apply(self, state: State) -> None:
        state.secrets.escaped.append(self.monster)


class LockTurned(SecretEvent, frozen=True, tag="LockTurned"):
    door: str

    def apply(self, state: State) -> None:
        state.secrets.unlocked += (self.door,)


class RubbleHidden(SecretEvent, frozen=True, tag="RubbleHidden"):
    square: Square

    def apply(self, state: State) -> None:
        state.secrets.rubble += (self.square,)
        state.secrets.traps = [trap for trap in state.secrets.traps if trap.square != self.square]
