"""What Zargon would keep behind his screen."""

import msgspec

from lonehand.engine import SecretEvent, Square
from lonehand.rulesets.heroquest.formats.quests import Quest
from lonehand.rulesets.heroquest.setup import Villain
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.pieces import Trap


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
