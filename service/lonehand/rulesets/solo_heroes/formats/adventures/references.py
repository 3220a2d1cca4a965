"""Looks up every name that an adventure uses, and spells it as its owner does."""

from collections.abc import Iterable

from msgspec.structs import replace

from lonehand.authoring import MAX_MISTAKES, Document, fold
from lonehand.engine import N_, _, suggest
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.formats.adventures.model import (
    Adventure,
    AdventureBand,
    AdventureExit,
    AdventureRoom,
)


class _Index:
    """The names of one kind of thing, and what is said of a name that is not among them."""

    def __init__(self, unknown: str, names: Iterable[str], document: Document[Adventure]) -> None:
        self.unknown = unknown
        self.names = {fold(name): name for name in names}
        self.document = document

    def find(self, name: str, place: str) -> str:
        found = self.names.get(fold(name))
        if found is None and len(self.document.mistakes) < MAX_MISTAKES:
            advice = suggest(name, self.names.values())
            self.document.mistake(place, _(self.unknown, name=name) + advice)
        return found or name

    def find_any(self, name: str | None, place: str) -> str | None:
        return None if name is None else self.find(name, place)


def with_known_names(
    content: Content, adventure: Adventure, document: Document[Adventure]
) -> Adventure:
    """The same adventure, with each reference exact. One that names nothing is a mistake."""
    _refuse_repeats([room.key for room in adventure.rooms], "rooms", document)
    _refuse_repeats([monster.key for monster in adventure.monsters], "monsters", document)
    return _Speller(content, adventure, document).adventure(adventure)


def _refuse_repeats(keys: list[str], place: str, document: Document[Adventure]) -> None:
    first: dict[str, int] = {}
    for n, key in enumerate(keys):
        if (earlier := first.setdefault(fold(key), n)) != n:
            message = _(
                "The key {key!r} is taken by {section}[{index}].",
                key=key,
                section=place,
                index=earlier,
            )
            document.mistake(f"{place}[{n}].key", message)


class _Speller:
    def __init__(
        self, content: Content, adventure: Adventure, document: Document[Adventure]
    ) -> None:
        finds = (find for room in adventure.rooms if room.treasure for find in room.treasure.finds)
        rooms = (room.key for room in adventure.rooms)
        own = (monster.key for monster in adventure.monsters)
        self.rooms = _Index(N_("There is no room {name!r}."), rooms, document)
        self.monsters = _Index(
            N_("There is no monster {name!r}."), (*content.monsters, *own), document
        )
        self.finds = _Index(N_("There is no treasure with the find {name!r}."), finds, document)
        self.items = _Index(N_("There is no item {name!r}."), content.item_list, document)
        self.items.names |= {fold(item.name): key for key, item in content.item_list.items()}

    def adventure(self, adventure: Adventure) -> Adventure:
        goal = adventure.goal
        return replace(
            adventure,
            goal=replace(
                goal,
                room=self.rooms.find(goal.room, "goal.room"),
                prize=self.finds.find_any(goal.prize, "goal.prize"),
            ),
            entrance=self.rooms.find_any(adventure.entrance, "entrance"),
            rooms=tuple(self.room(room, f"rooms[{n}]") for n, room in enumerate(adventure.rooms)),
            wandering=tuple(
                replace(table, monsters=self.bands(table.monsters, f"wandering[{n}]"))
                for n, table in enumerate(adventure.wandering)
            ),
        )

    def room(self, room: AdventureRoom, place: str) -> AdventureRoom:
        if treasure := room.treasure:
            items = enumerate(treasure.items)
            treasure = replace(
                treasure,
                items=tuple(self.items.find(i, f"{place}.treasure.items[{n}]") for n, i in items),
                finds=tuple(self.finds.find(find, place) for find in treasure.finds),
            )
        return replace(
            room,
            exits=tuple(self.exit(way, f"{place}.exits[{n}]") for n, way in enumerate(room.exits)),
            monsters=self.bands(room.monsters, place),
            treasure=treasure,
        )

    def exit(self, exit: AdventureExit, place: str) -> AdventureExit:
        return replace(
            exit,
            to=self.rooms.find(exit.to, f"{place}.to"),
            opened_by=self.finds.find_any(exit.opened_by, f"{place}.openedBy"),
        )

    def bands(self, bands: tuple[AdventureBand, ...], place: str) -> tuple[AdventureBand, ...]:
        find = self.monsters.find_any
        return tuple(
            replace(band, monster=find(band.monster, f"{place}.monsters[{n}].monster"))
            for n, band in enumerate(bands)
        )
