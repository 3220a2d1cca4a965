"""What each reading in `data/wording.yaml` does to a quest. One that cannot raises `Unsure`."""

from typing import Any

import msgspec
from msgspec.structs import replace

from lonehand.engine import Square, _
from lonehand.rulesets.heroquest.content.board import ROOM_AT, distance
from lonehand.rulesets.heroquest.content.cards import Element, Slot
from lonehand.rulesets.heroquest.formats.quests.basics import Doorway
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft, block, spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.figures import Figure, Unsure, only
from lonehand.rulesets.heroquest.formats.quests.heroscribe.notes import Note, Sentence
from lonehand.rulesets.heroquest.formats.quests.heroscribe.pieces import Pieces
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wandering import monster_named
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wording import number, wording_of
from lonehand.rulesets.heroquest.formats.quests.model import (
    TOTALS,
    Bounty,
    NumberedSquare,
    QuestBurden,
    QuestDoorKind,
    QuestMonster,
    QuestNote,
    QuestTrap,
    QuestTrapKind,
    QuestTreasure,
)
from lonehand.rulesets.heroquest.formats.quests.placement import misplaced
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue, Gift, Trigger


class Readings:
    """The readings of one sentence. `subject` is whom it is about, if that is known."""

    def __init__(
        self, draft: Draft, pieces: Pieces, note: Note, sentence: Sentence, subject: Figure | None
    ) -> None:
        self._draft, self._pieces, self._content = draft, pieces, draft.content
        self._note, self._sentence, self._subject = note, sentence, subject

    # Treasure

    def finds(self, loot: str) -> None:
        for room in self._rooms():
            self._stock(room, self._gift(loot))

    def finds_in_each(self, loot: str) -> None:
        gift = self._gift(loot)
        for room in self._rooms():
            chests = len(self._chests(room))
            self._stock(room, Gift(gold=gift.gold * chests, items=gift.items * chests))

    def empty(self) -> None:
        self.finds("")

    def nothing_else(self) -> None:
        for room in self._rooms():
            self._draft.change("treasures", only(self._in(room, "treasures")), nothing_else=True)

    def heals(self, body: str) -> None:
        """The treasure card's potion heals by a die, and a quest's by a number."""
        flasks = {card.heals: card.key for card in self._content.items.values() if card.heals}
        for room, mark in self._rooms().items():
            hoard = only(self._in(room, "treasures"))
            if "potion-of-healing" not in hoard.items:
                raise Unsure
            flask = flasks.get(number(body), "healing-flask")
            items = tuple(flask if item == "potion-of-healing" else item for item in hoard.items)
            self._draft.change("treasures", hoard, items=items)
            if number(body) not in flasks:
                text = f"This flask restores up to {number(body)} Body."
                cue = Cue.SEARCHED_FOR_TREASURE
                self._add("notes", QuestNote(mark.x, mark.y, text, cue, by_hand=True))

    def gear(self) -> None:
        self._add("gearAt", spot(only(list(self._rooms().values()))))

    def burdens(self) -> None:
        """What such chests hold is not the heroes' to keep."""
        for room in self._rooms():
            for chest in self._chests(room):
                self._add("burdens", QuestBurden(chest.x, chest.y, "The chest"))
            for hoard in self._in(room, "treasures"):
                self._draft.change("treasures", hoard, gold=0, items=())

    def bounty(self, monster: str, gold: str, other: str = "") -> None:
        if other:
            self.bounty(other, gold)
        kind = monster_named(self._content, monster)
        if kind is None or any(bounty.kind == kind for bounty in self._draft["bounties"]):
            raise Unsure
        self._add("bounties", checked(Bounty(kind, number(gold))))

    # Traps and doors

    def trapped(self) -> None:
        for room in self._rooms():
            if not self._chest_traps(room):
                chest = only(self._chests(room))
                self._add("traps", QuestTrap(chest.x, chest.y, QuestTrapKind.CHEST))

    def trap_damage(self, body: str) -> None:
        self.trapped()
        for room in self._rooms():
            for trap in self._chest_traps(room):
                checked(replace(trap, damage=number(body)))
                self._draft.change("traps", trap, damage=number(body))

    def hazard(self, least: str, body: str) -> None:
        """Falling blocks that only mark where the ceiling is unsafe."""
        traps = self._draft.pieces["traps"]
        blocks = [each for each in traps if each[0].kind is QuestTrapKind.FALLING_BLOCK]
        if not blocks or "falling block" not in self._note.sentences[0].text.casefold():
            raise Unsure
        fall = Trigger(when=Cue.STEPPED_ON, repeats=True, on_roll=number(least), harm=number(body))
        for trap, source in blocks:
            traps.remove((trap, source))
            self._add("triggers", checked(replace(fall, at=block(trap.square))))

    def collapses(self) -> None:
        mark, traps = only(self._note.marks), self._draft.pieces["traps"]
        blocks = (each for each in traps if each[0].kind is QuestTrapKind.FALLING_BLOCK)
        trap, source = only([each for each in blocks if distance(each[0].square, mark) <= 1])
        traps.remove((trap, source))
        fall = Trigger(when=Cue.PASSED, at=block(trap.square), block=(spot(trap.square),))
        self._add("triggers", fall)

    def false_doors(self) -> None:
        doors = [
            only([door for door in self._draft["doors"] if mark in door.wall] or self._near(mark))
            for mark in self._note.marks
        ]
        if not doors:
            raise Unsure
        for door in dict.fromkeys(doors):
            self._draft.change("doors", door, kind=QuestDoorKind.FALSE)

    def reveals(self) -> None:
        room, mark = only(list(self._rooms().items()))
        door = only([d for d in self._draft["secretDoors"] if room in map(ROOM_AT.get, d.wall)])
        if self._sentence.cue is Cue.SEARCHED_FOR_TREASURE:
            self._draft.change("secretDoors", door, kind=QuestDoorKind.LOCKED)
            found = (Doorway(door.x, door.y, door.side),)
            hiding = tuple(
                spot(f.square) for f in self._draft["furniture"] if f.square in door.wall
            )
            trigger = Trigger(when=self._sentence.cue, at=block(mark), reveal=found, remove=hiding)
            self._add("triggers", trigger)
        elif self._sentence.cue is not Cue.SEARCHED_FOR_SECRET_DOORS:
            raise Unsure

    def teleport_doors(self) -> None:
        marks, squares = self._pieces.marks, []
        labels = [label for label in marks if label[0].isdigit()]
        for label in labels:
            square, totals = only(marks[label]).square, tuple(map(int, label.split("-")))
            squares.append(checked(NumberedSquare(square.x, square.y, totals)))
        if sorted(total for square in squares for total in square.totals) != list(TOTALS):
            raise Unsure
        for square in squares:
            self._add("numberedSquares", square)
        if any(fault.field == "numberedSquares" for fault in misplaced(self._draft.layout())):
            raise Unsure
        for label in labels:
            del marks[label]
        for door in self._draft["doors"]:
            self._draft.change("doors", door, kind=QuestDoorKind.TELEPORT)

    def tunnel(self) -> None:
        if not self._draft["teleports"]:
            raise Unsure

    def start(self, mark: str = "") -> None:
        marked = [icon.square for icon in self._pieces.marks.get(mark.upper(), ())]
        if len(squares := marked if mark else self._note.marks) != 1:
            message = _("No mark shows where the heroes start. If one room is bare, it is there.")
            self._draft.tell(self._note.source, message, Shortfall.START_GUESSED)
            used = [p.square for field in ("monsters", "furniture") for p in self._draft[field]]
            used += [stairs.square for stairs in self._pieces.stairways]
            rooms = {ROOM_AT.get(s): s for door in self._draft["doors"] for s in door.wall}
            squares = [rooms[room] for room in rooms.keys() - map(ROOM_AT.get, used) if room]
        self._add("start", checked(spot(only(squares))))

    # Figures

    def stats(self, **stats: str) -> None:
        self._set(**{stat: number(value) for stat, value in stats.items()})

    def extra_defence(self) -> None:
        card = self._content.monsters.get(self._figure().kind or "")
        if card is None:
            raise Unsure
        self._set(defend=only(list({card.modern.defend, card.classic.defend})) + 1)

    def casts(self, spells: str) -> None:
        found = wording_of(self._content)["<name:spell><twice:twice>"].finditer(spells)
        names = (each["name"] for each in found for _cast in range(2 if each["twice"] else 1))
        self._set(spells=tuple(map(_key, map(self._content.dread_spell_names.named, names))))

    def escapes(self, mark: str) -> None:
        self._set(escapes_to=only(self._pieces.marks.get(mark.upper(), [])).spot)
        del self._pieces.marks[mark.upper()]

    def harmed_by(self, item: str) -> None:
        weapon = self._content.item_names.named(item)
        if weapon is None or weapon.slot is not Slot.WEAPON:
            raise Unsure
        self._set(harmed_by=(weapon.key,))

    def immune(self, element: str) -> None:
        self._set(immune_to=(Element(element.upper()),))

    def drops(self, loot: str) -> None:
        self._figure().drops = checked(self._gift(loot))

    def holds(self, name: str) -> None:
        item = self._content.item_names.named(name)
        self._figure().drops = Gift(name, items=(item.key,) if item else ())

    def wakes_on_entry(self) -> None:
        self._figure().wakes = Cue.ENTERED

    def wakes_on_door(self) -> None:
        self._figure().wakes = Cue.OPENED

    def wakes_on_trap(self) -> None:
        self._figure().wakes = Cue.SPRUNG
        self.trap_damage("0")

    def prisoner(self) -> None:
        self._figure().prisoner = True

    def freed(self, guards: str) -> None:
        self._figure().guards = monster_named(self._content, guards)

    def alarm(self) -> None:
        self._figure().alarm = True

    def _figure(self) -> Figure:
        if self._subject is None:
            raise Unsure
        self._subject.sentences.append(self._sentence)
        self._subject.belongs_to(self._note)
        return self._subject

    def _set(self, **traits: Any) -> None:
        known = self._figure().traits
        checked(QuestMonster(0, 0, "orc", **traits))
        if any(known.get(key, value) != value for key, value in traits.items()):
            raise Unsure
        known.update(traits)

    def _gift(self, loot: str) -> Gift:
        wording = wording_of(self._content)
        gold = sum(number(found[0]) for found in wording["<coins>"].finditer(loot))
        items = (self._content.item_names.named(f[0]) for f in wording["<item>"].finditer(loot))
        return Gift(gold=gold, items=tuple(map(_key, items)))

    def _stock(self, room: str, gift: Gift) -> None:
        if not self._in(room, "treasures"):
            mark = self._note.rooms[room]
            self._add("treasures", QuestTreasure(mark.x, mark.y))
        hoard = only(self._in(room, "treasures"))
        if 0 < gift.gold == hoard.gold or set(gift.items) & set(hoard.items):
            raise Unsure  # It may be the same find, told twice.
        more = {"gold": hoard.gold + gift.gold, "items": hoard.items + gift.items}
        checked(replace(hoard, **more))
        self._draft.change("treasures", hoard, **more)

    def _rooms(self) -> dict[str, Square]:
        if not self._note.rooms:
            raise Unsure
        return self._note.rooms

    def _in(self, room: str, field: str) -> list[Any]:
        return [piece for piece in self._draft[field] if ROOM_AT.get(piece.square) == room]

    def _chests(self, room: str) -> list[Any]:
        if chests := [piece for piece in self._in(room, "furniture") if piece.kind == "chest"]:
            return chests
        raise Unsure

    def _chest_traps(self, room: str) -> list[QuestTrap]:
        return [trap for trap in self._in(room, "traps") if trap.kind is QuestTrapKind.CHEST]

    def _near(self, mark: Square) -> list[Any]:
        return [d for d in self._draft["doors"] if any(distance(mark, s) == 1 for s in d.wall)]

    def _add(self, field: str, piece: object) -> None:
        self._draft.add(field, piece, self._note.source)


def checked(piece: Any) -> Any:
    """A piece whose numbers are within the format's bounds."""
    try:
        return msgspec.convert(msgspec.to_builtins(piece), type(piece))
    except msgspec.ValidationError:
        raise Unsure from None


def _key(card: Any) -> str:
    if card is None:
        raise Unsure
    return str(card.key)
