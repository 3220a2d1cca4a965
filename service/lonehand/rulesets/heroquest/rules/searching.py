"""Searching for treasure, traps and secret doors."""

from collections.abc import Iterator
from fractions import Fraction

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Probability,
    Square,
    Table,
    _,
    cached,
    offer,
    once_per_state,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest.actions import (
    SearchForSecretDoors,
    SearchForTraps,
    SearchForTreasure,
)
from lonehand.rulesets.heroquest.content.board import AREAS, AREAS_AT, ROOM_AT, ROOMS, squares_of
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.belongings import (
    SearchedForTreasure,
    TreasureCardDrawn,
    TreasureGained,
)
from lonehand.rulesets.heroquest.events.exploring import DoorsPlaced
from lonehand.rulesets.heroquest.events.searching import (
    FOR_SECRET_DOORS,
    FOR_TRAPS,
    RoomTrapFound,
    SearchedForSecretDoors,
    SearchedForTraps,
    TrapsPlaced,
)
from lonehand.rulesets.heroquest.events.turns import TurnLost
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, has_acted
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.figures import monster_in, sees_a_monster
from lonehand.rulesets.heroquest.rules.objections import second_action
from lonehand.rulesets.heroquest.rules.streams import TREASURE_DECK
from lonehand.rulesets.heroquest.rules.traps import spring
from lonehand.rulesets.heroquest.rules.wounds import wound
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.chart import UNSEEN, Rows
from lonehand.rulesets.heroquest.words import hiding_place


@once_per_state
def hiding_places(state: State) -> list[str]:
    here = decider(state).square
    return dungeon_of(state).hiding_places(state, ROOM_AT.get(here), state.pit_at(here))


def _cannot_search_for_treasure(state: State, action: SearchForTreasure) -> Objection | None:
    hero, target = decider(state), action.target
    if target not in (places := hiding_places(state)):
        message = _("{key!r} is not a place to search here.", key=target) + suggest(target, places)
        return Objection("not-a-place-to-search", message, field="action.target")
    if target in hero.looted:
        message = _("Each hero searches a place for treasure only once.")
        return Objection("looted-already", message, "treasure")
    if (room := ROOM_AT.get(hero.square)) and monster_in(state, room):
        message = _("A hero cannot search for treasure with a monster in the room.")
        return Objection("monster-in-the-room", message, "treasure")
    return second_action(state, "treasure") if has_acted(state) else None


def _offer_search_for_treasure(state: State, action: SearchForTreasure) -> Choice:
    good = sum(card in state.content.good_treasure for card in state.deck.pile)
    return offer(
        action,
        _("Search {place} for treasure", place=hiding_place(state.content, action.target)),
        N_("Search"),
        subject=state.turn.hero,
        target=action.target,
        chance=Probability.of(Fraction(good, state.deck.size or 1)),
    )


@rule(Decision.TURN, unless=_cannot_search_for_treasure, offer=_offer_search_for_treasure)
def search_for_treasure(table: Table[State], action: SearchForTreasure) -> None:
    """A chest trap springs first. The first searcher gets any special treasure, and others draw."""
    state = table.state
    hero, dungeon, target = decider(state), dungeon_of(state), action.target
    traps = (*state.traps, *state.secrets.traps)
    chests = (t for t in traps if t.kind is TrapKind.CHEST and ROOM_AT.get(t.square) == target)
    trap = next(chests, None)
    first = not any(target in other.looted for other in state.heroes.values())
    table.emit(SearchedForTreasure(hero.key, target, interrupted=trap is not None))
    if trap:
        spring(table, hero, trap, hero.square)
        return
    dungeon.read_notes(table, ROOMS.get(target, ()))
    if dungeon.give_special_treasure(table, hero, target, first=first):
        return
    if state.deck.size:
        _draw_treasure(table, hero)
    else:  # Under house rules, a deck may have no cards that go back.
        table.emit(TreasureGained(hero.key, (), 0, hero.gold))


def _draw_treasure(table: Table[State], hero: Hero) -> None:
    dungeon = dungeon_of(table.state)
    card = table.state.content.treasure_cards[table.state.deck.next_card(table, TREASURE_DECK)]
    returned = dungeon.returns_cards and card.key not in table.state.content.good_treasure
    table.emit(TreasureCardDrawn(hero.key, card.key, returned))
    if card.wandering:
        dungeon.answer_search(table, hero)
    elif card.damage:
        wound(table, hero.key, card.damage)
        table.emit(TurnLost(hero.key))
    else:
        items = (card.item,) if card.item else ()
        table.emit(TreasureGained(hero.key, items, card.gold, hero.gold + card.gold))


def _areas_searched(state: State, door: str = "") -> tuple[str, ...]:
    """A pit is a room of its own, so a search from one covers no area."""
    if door:
        return (rooms_beyond(state)[door],)
    here = decider(state).square
    return () if state.pit_at(here) else AREAS_AT[here]


def _covered(state: State, areas: tuple[str, ...]) -> Iterator[Square]:
    if not areas:
        yield decider(state).square
    for area in areas:
        yield from filter(state.chart.shows, AREAS[area])


def _cannot_search(state: State, areas: tuple[str, ...], bit: int) -> Objection | None:
    if has_acted(state):
        return second_action(state, "search")
    if _watched(state):
        message = _("A hero cannot search for that with a monster in sight.")
        return Objection("monster-in-sight", message, "search")
    if _searched_before(state, areas, bit):
        message = _("That search has been made already, and would find nothing more.")
        return Objection("search-made-already", message, "search")
    return None


def _searched_before(state: State, areas: tuple[str, ...], bit: int) -> bool:
    if areas:
        return _all_marked(state.searched, state.chart.seen, areas, bit)
    here = decider(state).square
    return bool(int(state.searched[here.y][here.x]) & bit)


@cached(1024)
def _all_marked(searched: Rows, seen: Rows, areas: tuple[str, ...], bit: int) -> bool:
    return all(int(searched[s.y][s.x]) & bit for s in squares_of(areas) if seen[s.y][s.x] != UNSEEN)


@once_per_state
def _watched(state: State) -> bool:
    return sees_a_monster(state, decider(state))


def rooms_beyond(state: State) -> dict[str, str]:
    """By door, the unentered rooms that the hero may search for traps from outside."""
    if state.options.dungeon is not DungeonKind.ROOM_TABLE:
        return {}
    here = decider(state).square
    doors = (door for door in state.chart.doors if door.open and here in door.sides)
    rooms = {door.key: ROOM_AT.get(door.beyond(here)) for door in doors}
    return {door: room for door, room in rooms.items() if room and room not in state.entered}


def _cannot_search_for_traps(state: State, action: SearchForTraps) -> Objection | None:
    if action.door and action.door not in (doors := rooms_beyond(state)):
        message = _("{key!r} is not a door to search by.", key=action.door)
        message += suggest(action.door, doors)
        return Objection("not-a-door-to-search-by", message, field="action.door")
    return _cannot_search(state, _areas_searched(state, action.door), FOR_TRAPS)


def _offer_search_for_traps(state: State, action: SearchForTraps) -> Choice:
    label = _("Search for traps")
    if action.door:
        room = rooms_beyond(state)[action.door]
        label = _("Search room {room} for traps from its door", room=room)
    return offer(action, label, N_("Search"), subject=state.turn.hero, target=action.door or None)


@rule(Decision.TURN, unless=_cannot_search_for_traps, offer=_offer_search_for_traps)
def search_for_traps(table: Table[State], action: SearchForTraps) -> None:
    """With no monster in sight, a hero finds every trap in their room or corridor."""
    state = table.state
    areas = _areas_searched(state, action.door)
    table.emit(SearchedForTraps(state.turn.hero, areas))
    covered = set(_covered(state, areas))
    if areas and areas[0] in state.secrets.trapped_rooms:
        table.emit(RoomTrapFound(areas[0]))
    else:
        table.emit(TrapsPlaced(tuple(t for t in state.secrets.traps if t.square in covered)))
    dungeon_of(state).read_notes(table, covered)


def _cannot_search_for_secret_doors(state: State, action: SearchForSecretDoors) -> Objection | None:
    return _cannot_search(state, _areas_searched(state), FOR_SECRET_DOORS)


def _offer_search_for_secret_doors(state: State, action: SearchForSecretDoors) -> Choice:
    return offer(action, _("Search for secret doors"), N_("Search"), subject=state.turn.hero)


@rule(Decision.TURN, unless=_cannot_search_for_secret_doors, offer=_offer_search_for_secret_doors)
def search_for_secret_doors(table: Table[State], action: SearchForSecretDoors) -> None:
    """With no monster in sight, a hero finds every secret door in their room or corridor."""
    state = table.state
    areas = _areas_searched(state)
    table.emit(SearchedForSecretDoors(state.turn.hero, areas))
    covered, dungeon = set(_covered(state, areas)), dungeon_of(state)
    table.emit(DoorsPlaced(tuple(dungeon.secret_doors(state, covered))))
    dungeon.read_notes(table, covered)
