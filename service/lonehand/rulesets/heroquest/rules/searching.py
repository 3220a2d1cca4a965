"""Searching for treasure, traps and secret doors."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from lonehand.engine import Choice, Probability, Square, Stream, Table, offer
from lonehand.rulesets.heroquest.actions import (
    SearchForSecretDoors,
    SearchForTraps,
    SearchForTreasure,
)
from lonehand.rulesets.heroquest.content.board import AREAS, AREAS_AT, ROOM_AT, ROOMS
from lonehand.rulesets.heroquest.content.cards import TREASURE
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.events.belongings import (
    SearchedForTreasure,
    TreasureCardDrawn,
    TreasureGained,
)
from lonehand.rulesets.heroquest.events.exploring import (
    FOR_SECRET_DOORS,
    FOR_TRAPS,
    DoorsPlaced,
    RoomTrapFound,
    SearchedForSecretDoors,
    SearchedForTraps,
    TrapsPlaced,
)
from lonehand.rulesets.heroquest.events.turns import TurnLost
from lonehand.rulesets.heroquest.rules.figures import monster_in, sees_a_monster
from lonehand.rulesets.heroquest.words import hiding_place
from lonehand.rulesets.heroquest.state.pieces import TrapKind
from lonehand.rulesets.heroquest.rules.decisions import Objection, acted, expect, forbid, one_of
from lonehand.rulesets.heroquest.rules.traps import spring
from lonehand.rulesets.heroquest.rules.wounds import wound
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state import Hero, State

_TREASURE_DECK = Stream("treasure")
_GOOD_CARDS = frozenset(card.key for card in TREASURE.values() if card.gold or card.item)


def _areas_searched(state: State, hero: Hero) -> tuple[str, ...]:
    """A pit is a room of its own, so a search from one covers no area."""
    return () if state.pit_at(hero.square) else AREAS_AT[hero.square]


def _covered(state: State, hero: Hero, areas: tuple[str, ...]) -> Iterator[Square]:
    if not areas:
        yield hero.square
    for area in areas:
        yield from filter(state.chart.shows, AREAS[area])


def _done_before(state: State, hero: Hero, areas: tuple[str, ...], bit: int) -> Objection:
    if all(int(state.searched[s.y][s.x]) & bit for s in _covered(state, hero, areas)):
        return "That search has been made already, and would find nothing more."
    return None


def _distracted(state: State, hero: Hero) -> Objection:
    watched = "A hero cannot search for that with a monster in sight."
    return acted(state) or (watched if sees_a_monster(state, hero) else None)


def _rooms_beyond(state: State, hero: Hero) -> dict[str, str]:
    """By door, the unentered rooms that a hero may search for traps from outside."""
    if state.options.dungeon is not DungeonKind.ROOM_TABLE:
        return {}
    doors = (door for door in state.chart.doors if door.open and hero.square in door.sides)
    rooms = {door.key: ROOM_AT.get(door.beyond(hero.square)) for door in doors}
    return {door: room for door, room in rooms.items() if room and room not in state.entered}


def offer_searches(state: State, hero: Hero) -> Iterator[Choice]:
    if _distracted(state, hero):
        return
    areas = _areas_searched(state, hero)
    if not _done_before(state, hero, areas, FOR_TRAPS):
        yield offer(SearchForTraps(), "Search for traps", "Search", subject=hero.key)
    for door, room in _rooms_beyond(state, hero).items():
        if not _done_before(state, hero, (room,), FOR_TRAPS):
            label = f"Search room {room} for traps from its door"
            yield offer(SearchForTraps(door), label, "Search", subject=hero.key, target=door)
    if not _done_before(state, hero, areas, FOR_SECRET_DOORS):
        yield offer(SearchForSecretDoors(), "Search for secret doors", "Search", subject=hero.key)


def search_for_traps(table: Table[State], action: SearchForTraps) -> None:
    state = table.state
    hero = expect(state)
    areas = _areas_searched(state, hero)
    if action.door:
        areas = (one_of(_rooms_beyond(state, hero), action.door, "a door to search by", "door"),)
    forbid(_distracted(state, hero) or _done_before(state, hero, areas, FOR_TRAPS), "search")
    table.emit(SearchedForTraps(hero.key, areas))
    covered = set(_covered(state, hero, areas))
    if areas and areas[0] in state.secrets.trapped_rooms:
        table.emit(RoomTrapFound(areas[0]))
    else:
        table.emit(TrapsPlaced(tuple(t for t in state.secrets.traps if t.square in covered)))
    dungeon_of(state).read_notes(table, covered)


def search_for_secret_doors(table: Table[State], action: SearchForSecretDoors) -> None:
    state = table.state
    hero = expect(state)
    areas = _areas_searched(state, hero)
    forbid(_distracted(state, hero) or _done_before(state, hero, areas, FOR_SECRET_DOORS), "search")
    table.emit(SearchedForSecretDoors(hero.key, areas))
    covered, dungeon = set(_covered(state, hero, areas)), dungeon_of(state)
    table.emit(DoorsPlaced(tuple(dungeon.secret_doors(state, covered))))
    dungeon.read_notes(table, covered)


def _hiding_places(state: State, hero: Hero) -> list[str]:
    room = ROOM_AT.get(hero.square)
    return dungeon_of(state).hiding_places(state, room, state.pit_at(hero.square))


def _cannot_loot(state: State, hero: Hero, target: str) -> Objection:
    if target in hero.looted:
        return "Each hero searches a place for treasure only once."
    if (room := ROOM_AT.get(hero.square)) and monster_in(state, room):
        return "A hero cannot search for treasure with a monster in the room."
    return acted(state)


def offer_treasure(state: State, hero: Hero) -> Iterator[Choice]:
    for target in _hiding_places(state, hero):
        if not _cannot_loot(state, hero, target):
            good = sum(card in _GOOD_CARDS for card in state.deck.pile)
            yield offer(
                SearchForTreasure(target),
                f"Search {hiding_place(target)} for treasure",
                "Search",
                subject=hero.key,
                target=target,
                chance=_share(good, state.deck.size),
            )


@lru_cache(maxsize=512)
def _share(part: int, whole: int) -> Probability:
    return Probability.of(Fraction(part, whole))


def search_for_treasure(table: Table[State], action: SearchForTreasure) -> None:
    state = table.state
    hero, dungeon, target = expect(state), dungeon_of(state), action.target
    one_of(dict.fromkeys(_hiding_places(state, hero)), target, "a place to search here", "target")
    forbid(_cannot_loot(state, hero, target), "treasure")

    traps = (*state.traps, *state.secrets.traps)
    chests = (t for t in traps if t.kind is TrapKind.CHEST and ROOM_AT.get(t.square) == target)
    trap = next(chests, None)
    first = not any(target in other.looted for other in state.heroes.values())
    table.emit(SearchedForTreasure(hero.key, target, interrupted=trap is not None))
    if trap:
        spring(table, hero, trap, hero.square)
        return
    dungeon.read_notes(table, ROOMS.get(target, ()))
    if not (first and dungeon.give_special_treasure(table, hero, target)):
        _draw_treasure(table, hero)


def _draw_treasure(table: Table[State], hero: Hero) -> None:
    dungeon = dungeon_of(table.state)
    card = TREASURE[table.state.deck.next_card(table, _TREASURE_DECK)]
    returned = dungeon.returns_cards and card.key not in _GOOD_CARDS
    table.emit(TreasureCardDrawn(hero.key, card.key, returned))
    if card.wandering:
        dungeon.answer_search(table, hero)
    elif card.damage:
        wound(table, hero.key, card.damage)
        table.emit(TurnLost(hero.key))
    else:
        items = (card.item,) if card.item else ()
        table.emit(TreasureGained(hero.key, items, card.gold, hero.gold + card.gold))
