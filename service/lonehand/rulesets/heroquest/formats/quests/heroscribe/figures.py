"""The villains, prisoners and other figures that a file's prose speaks of, and where they stand."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from lonehand.engine import Square, _, card_name
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS, distance
from lonehand.rulesets.heroquest.formats.quests.basics import Doorway
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft, block
from lonehand.rulesets.heroquest.formats.quests.heroscribe.notes import Note, Sentence
from lonehand.rulesets.heroquest.formats.quests.model import (
    Presence,
    QuestMonster,
    QuestPrisoner,
    QuestTrapKind,
)
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue, Gift, Trigger
from lonehand.rulesets.heroquest.words import place

STATS = ("move", "attack", "defend", "body", "mind")
_STAND_IN = "dread-sorcerer"


class Unsure(Exception):
    """The map does not bear out a reading, which is then left to the players."""


@dataclass
class Figure:
    """All that the prose has said of someone."""

    note: Note
    """The first lettered note to say what they are, or else the first to speak of them."""
    name: str | None = None
    kind: str | None = None
    several: bool = False
    everywhere: bool = False
    traits: dict[str, Any] = field(default_factory=dict)
    """Fields of a `QuestMonster`."""
    wakes: Cue | None = None
    drops: Gift | None = None
    friend: bool = False
    prisoner: bool = False
    guards: str | None = None
    """The kind of monster in their room that must die before they are free."""
    alarm: bool = False
    sentences: list[Sentence] = field(default_factory=list)
    """Those that are applied only if the figure can be placed."""

    def belongs_to(self, note: Note) -> None:
        if note.marks and not self.note.marks:
            self.note = note


class Stage:
    """Puts figures on a map whose pieces are all in place and within reach."""

    def __init__(self, draft: Draft, crosses: list[Square], *, doubtful: bool) -> None:
        """It is `doubtful` what an X marks if a sentence that was not understood speaks of one."""
        self._doubtful = doubtful
        self._draft, self._layout = draft, draft.layout()
        self._walk = {square: n for n, square in enumerate(self._layout.walk(self._layout.starts))}
        self.crosses = crosses
        """The X marks that nobody has taken."""

    def place(self, figure: Figure, label: str) -> None:
        """`label` is what triggers call the figure if it has no name."""
        try:
            square = (self._prisoner if figure.prisoner else self._monster)(figure, label)
        except Unsure:
            for sentence in figure.sentences:
                sentence.applied = False
            if figure.name and (figure.traits or figure.prisoner):
                message = _("Nothing on the map shows where {name} stands.", name=figure.name)
                self._draft.tell(figure.note.source, message, Shortfall.MONSTERS_LEFT_OUT)
            return
        if figure.alarm:
            self._add(figure, Trigger(when=Cue.SEEN, at=block(square), alarm=True))
        if figure.name:
            message = _("{name} stands at {square}.", name=figure.name, square=place(square))
            self._draft.tell(figure.note.source, message)

    def _prisoner(self, figure: Figure, label: str) -> Square:
        square = self._cross(figure) or self._beside_mark(figure)
        guards = [m for m in self._draft["monsters"] if m.kind == figure.guards]
        guards = [m for m in guards if ROOM_AT.get(m.square) in figure.note.rooms]
        if not figure.name or (figure.guards and not guards):
            raise Unsure
        stats = {key: figure.traits[key] for key in ("body", "defend") if key in figure.traits}
        prisoner = QuestPrisoner(square.x, square.y, figure.name, held=bool(guards), **stats)
        self._draft.add("prisoners", prisoner, figure.note.source)
        if len(stats) < 2 or stats != figure.traits:
            message = _("{name} moves with one red die, and only defends.", name=figure.name)
            self._draft.tell(figure.note.source, message, Shortfall.STATS_GUESSED)
        if guards:
            for guard in guards:
                self._draft.change("monsters", guard, group=label)
            self._add(figure, Trigger(when=Cue.DEFEATED, target=label, wake=(figure.name,)))
        return square

    def _monster(self, figure: Figure, label: str) -> Square:
        said = figure.traits or figure.wakes or figure.drops or (figure.name and figure.kind)
        if figure.friend or not said:
            raise Unsure
        traits: dict[str, Any] = figure.traits | ({"name": figure.name} if figure.name else {})
        refuge = traits.get("escapes_to")
        if ("escape" in traits.get("spells", ())) != bool(refuge and refuge.square in self._walk):
            traits["spells"] = tuple(s for s in traits.get("spells", ()) if s != "escape")
            traits["escapes_to"] = None
            message = _("The Escape spell is left out, since it has no square to lead to.")
            self._draft.tell(figure.note.source, message, Shortfall.STATS_GUESSED)
        alarm = self._waking(figure, label) if figure.wakes else None
        if figure.wakes:
            traits["starts"] = Presence.ABSENT if figure.wakes is Cue.ENTERED else Presence.DORMANT
        if figure.wakes or figure.drops:
            traits["group"] = label
        monsters = self._pieces(figure)
        for monster in monsters:
            self._draft.change("monsters", monster, **traits)
        if alarm:
            self._add(figure, alarm)
        if figure.drops:
            self._add(figure, Trigger(when=Cue.DEFEATED, target=label, give=figure.drops))
        return monsters[0].square

    def _pieces(self, figure: Figure) -> list[QuestMonster]:
        """The drawn monsters that a figure is, or a new one on an X or by its letter."""
        note, cards = figure.note, self._draft.content.monsters
        drawn = [m for m in self._draft["monsters"] if m.kind == figure.kind and not m.name]
        unique = len(drawn) == 1 and cards[drawn[0].kind].figures <= 1
        if note.marks and not figure.everywhere:
            drawn = [m for m in drawn if ROOM_AT.get(m.square) in note.rooms]
        elif not (figure.name or figure.everywhere or unique):
            raise Unsure
        if drawn and (figure.several or figure.everywhere or unique):
            return drawn
        armed = figure.name and not figure.traits.keys().isdisjoint(("attack", "spells"))
        if armed and (cross := self._cross(figure)):
            under = [m for m in self._draft["monsters"] if m.square == cross]
            return under or [self._new(figure, cross)]
        if armed and not drawn and figure.kind and not note.marks:
            self._guess_place(figure)
            return [self._new(figure, only(self._free(ROOMS)[-1:]))]
        if armed and not drawn:
            return [self._new(figure, self._beside_mark(figure))]
        if not drawn or (len(drawn) > 1 and note.source.tag == "speech"):
            raise Unsure
        if len(drawn) > 1:
            self._guess_place(figure)
        if note.marks:
            return [min(drawn, key=lambda monster: distance(monster.square, note.marks[0]))]
        return [max(drawn, key=lambda monster: self._walk.get(monster.square, 0))]

    def _new(self, figure: Figure, square: Square) -> QuestMonster:
        draft, source = self._draft, figure.note.source
        monster = QuestMonster(square.x, square.y, figure.kind or _STAND_IN)
        draft.add("monsters", monster, source)
        if monster not in draft["monsters"]:
            raise Unsure
        card = card_name(draft.content.monsters, monster.kind)
        if not figure.kind:
            message = _("{name} is played as a {card}.", name=figure.name, card=card)
            draft.tell(source, message, Shortfall.MONSTERS_REPLACED)
        if not figure.traits.keys() >= set(STATS):
            message = _(
                "{name} has a {card}'s stats where none is read.", name=figure.name, card=card
            )
            draft.tell(source, message, Shortfall.STATS_GUESSED)
        return monster

    def _cross(self, figure: Figure) -> Square | None:
        """Take the one X in the figure's room, or if it has no room, on the map."""
        rooms = figure.note.rooms
        crosses = [x for x in self.crosses if not rooms or ROOM_AT.get(x) in rooms]
        if len(crosses) != 1 or crosses[0] not in self._walk:
            return None
        self.crosses.remove(crosses[0])
        if self._doubtful:
            self._guess_place(figure)
        return crosses[0]

    def _beside_mark(self, figure: Figure) -> Square:
        free = self._free(figure.note.rooms)
        if len(figure.note.rooms) != 1 or not free:
            raise Unsure
        return min(free, key=lambda square: distance(square, figure.note.marks[0]))

    def _free(self, rooms: Container[str]) -> list[Square]:
        """The empty squares of some rooms, the nearest to the start first."""
        taken = {piece.square for key in ("monsters", "prisoners") for piece in self._draft[key]}
        return [s for s in self._walk if ROOM_AT.get(s, "") in rooms and s not in taken]

    def _guess_place(self, figure: Figure) -> None:
        name = figure.name or card_name(self._draft.content.monsters, figure.kind or _STAND_IN)
        message = _("The place of this figure is a guess: {name}.", name=name)
        self._draft.tell(figure.note.source, message, Shortfall.PLACES_GUESSED)

    def _waking(self, figure: Figure, label: str) -> Trigger:
        if len(figure.note.rooms) != 1:
            raise Unsure
        ((room, mark),) = figure.note.rooms.items()
        if figure.wakes is Cue.ENTERED:
            return Trigger(when=Cue.ENTERED, at=block(mark), wake=(label,))
        if figure.wakes is Cue.SPRUNG:
            traps = (t for t in self._draft["traps"] if t.kind is QuestTrapKind.CHEST)
            trap = only([trap for trap in traps if ROOM_AT.get(trap.square) == room])
            return Trigger(when=Cue.SPRUNG, at=block(trap.square), wake=(label,), at_once=True)
        # The door that the heroes come in by is open already, so it is the other one.
        doors = [door for door in self._draft["doors"] if room in map(ROOM_AT.get, door.wall)]
        door = only(sorted(doors, key=lambda door: self._walk.get(door.square, 0))[1:])
        return Trigger(when=Cue.OPENED, door=Doorway(door.x, door.y, door.side), wake=(label,))

    def _add(self, figure: Figure, trigger: Trigger) -> None:
        self._draft.add("triggers", trigger, figure.note.source)


def only(candidates: list[Any]) -> Any:
    if len(candidates) != 1:
        raise Unsure
    return candidates[0]
