"""Where a hero should be heading. Every errand, once done, leaves less to do."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from lonehand.engine import N_, Square
from lonehand.rulesets.heroquest.content.board import (
    AREAS,
    AREAS_AT,
    CORRIDORS,
    ROOM_AT,
    ROOMS,
    squares_of,
)
from lonehand.rulesets.heroquest.events.searching import FOR_SECRET_DOORS
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.travel_routes import (
    Costs,
    doors_to_the_unseen,
    unexplored_corridor,
)
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster, ObjectiveKind
from lonehand.rulesets.heroquest.state.quest_pieces import TileKind
from lonehand.rulesets.heroquest.view import HeroSheet

GET_OUT = N_("It is time to go, and that is the way out.")
FIGHT = N_("There is a monster to deal with that way.")
TAKE_OBJECTIVE = N_("The objective lies that way.")
SEARCH_FURNITURE = N_("There is furniture to search that way.")
FIND_TREASURE = N_("What the quest is after may lie that way.")
EXPLORE = N_("There is more to explore that way.")
FIND_SECRET_DOOR = N_("There may be a secret door that way.")
ESCORT = N_("The prisoner must be led out, and that is the way.")
FETCH = N_("There is something to carry out that way.")
DELIVER = N_("What is being carried must go to the way out.")
REARM = N_("The heroes' gear is that way.")
HAND_OVER = N_("A hero that way can use the weapon that this one cannot.")
TRY_EVERYTHING = N_("Something that way may open the way on.")
GIVE_UP = N_("The goal is out of reach, so get out alive.")


class Errand(NamedTuple):
    squares: Collection[Square]
    reason: str


def next_errand(outlook: Outlook, hero: HeroSheet) -> Errand | None:
    """None if this hero can do nothing more for the quest.

    Heroes keep together, so each makes for the place that is nearest the first of them.
    """
    for leader in outlook.squares.values():
        near = dict(outlook.outward([leader]))
        if outlook.squares[hero.key] in near:
            break
    return errand_within(outlook, hero, near)


def errand_within(outlook: Outlook, hero: HeroSheet, near: Costs) -> Errand | None:
    """The most pressing one on some squares, which come nearest first."""
    near = {square: cost for square, cost in near.items() if square not in outlook.teleports}
    safe = [s for s, cost in near.items() if cost < OUT_OF_REACH and s not in outlook.shunned_floor]
    # A shunned room, and whatever lies beyond it, is left until there is nothing else.
    for squares in (safe, list(near)):
        for wanted, reason in _errands(outlook, hero, squares):
            if reachable := [square for square in squares if square in wanted]:
                whole = reason in (
                    GET_OUT,
                    TAKE_OBJECTIVE,
                    SEARCH_FURNITURE,
                    ESCORT,
                    DELIVER,
                    FETCH,
                    REARM,
                )
                return Errand(reachable if whole else reachable[:1], reason)
    return None


def _errands(outlook: Outlook, hero: HeroSheet, near: Collection[Square]) -> Iterator[Errand]:
    """The most pressing first."""
    view, chart, objective = outlook.view, outlook.chart, outlook.view.objective
    if view.gear_room and hero.without_gear:
        yield Errand(ROOMS[view.gear_room], REARM)
    if objective.time_to_leave:
        yield Errand(chart.ways_out, GET_OUT)
    if outlook.lost_cause:
        return
    yield Errand({foe.square for foe in outlook.foes}, FIGHT)
    for users in outlook.wasted_weapons(hero).values():
        beside = {square for user in users for square in chart.terrain[user]}
        yield Errand(beside - (set(outlook.squares.values()) - {hero.square}), HAND_OVER)
    yield from _deliveries(outlook, hero)
    for goal in outlook.goals:
        yield Errand(
            [goal.square] if goal.square else ROOMS.get(goal.room or "", ()), TAKE_OBJECTIVE
        )
    if outlook.long_haul:
        rooms = (piece.room for piece in view.furniture if piece.key not in hero.looted)
        yield Errand(_searchable(outlook, rooms), SEARCH_FURNITURE)
    if seeks_treasure(outlook):
        yield Errand(_searchable(outlook, unlooted_rooms(outlook)), FIND_TREASURE)
    quarry = {monster.square for monster in outlook.beatable}
    if objective.kind is not ObjectiveKind.SECURE_ROOM:
        yield Errand({square for square in quarry if square in ROOM_AT}, FIGHT)
    written = view.quest_options.dungeon is DungeonKind.WRITTEN
    if not written:
        yield Errand(_doors_to_rooms(outlook), EXPLORE)
    corridor = unexplored_corridor(chart, CORRIDORS if written else view.entered_areas)
    yield Errand(corridor.union(doors_to_the_unseen(chart)), EXPLORE)
    yield Errand(quarry, FIGHT)
    if not outlook.long_haul:
        yield Errand(_unsearched(outlook, near), FIND_SECRET_DOOR)
    if written:
        plates = {tile.square for tile in view.tiles if tile.kind is TileKind.PLATE}
        yield Errand(plates - set(outlook.squares.values()), TRY_EVERYTHING)
        yield Errand(_searchable(outlook, unlooted_rooms(outlook)), TRY_EVERYTHING)
        yield Errand(squares_of(set(AREAS).difference(view.entered_areas)), TRY_EVERYTHING)


def _deliveries(outlook: Outlook, hero: HeroSheet) -> Iterator[Errand]:
    """The party goes to the way out together, with its prisoners and all that it can carry."""
    ways_out, burdens = outlook.chart.ways_out, outlook.view.burdens
    if outlook.wants(ObjectiveKind.CARRY):
        carriers = {burden.carrier for burden in burdens}
        if hero.key not in carriers and not hero.escort:
            yield Errand(
                squares_of(a for b in burdens if b.square for a in AREAS_AT[b.square]), FETCH
            )
        if carriers - {None}:
            yield Errand(ways_out, DELIVER)
    if any(member.escort for member in outlook.party):
        yield Errand(ways_out, ESCORT)


def is_laden(outlook: Outlook) -> bool:
    """Whether the party has a prisoner or a burden, and so no time for gold."""
    return any(h.escort for h in outlook.party) or any(b.carrier for b in outlook.view.burdens)


def seeks_treasure(outlook: Outlook) -> bool:
    unarmed = not outlook.view.gear_room and any(hero.without_gear for hero in outlook.party)
    return unarmed or outlook.wants(ObjectiveKind.FIND, ObjectiveKind.SPECIAL)


def unlooted_rooms(outlook: Outlook) -> set[str]:
    """The rooms that nobody has searched for treasure, if anyone is left who can."""
    view, searchers = outlook.view, [hero for hero in outlook.party if not hero.escort]
    return set(view.rooms if searchers else ()).difference(*(h.looted for h in view.heroes))


def _searchable(outlook: Outlook, rooms: Iterable[str | None]) -> set[Square]:
    held = {ROOM_AT.get(monster.square) for monster in _awake(outlook)}
    held |= {ROOM_AT.get(square) for square in outlook.menaced}
    squares = (square for room in rooms if room and room not in held for square in ROOMS[room])
    return {square for square in squares if square not in outlook.traps}


def _awake(outlook: Outlook) -> list[Monster]:
    return [monster for monster in outlook.view.monsters if Effect.DORMANT not in monster.effects]


def _doors_to_rooms(outlook: Outlook) -> set[Square]:
    """A new corridor may hold a monster and never holds the goal, so known rooms come first."""
    sides = (
        (side, door.beyond(side)) for door in outlook.chart.passable_doors for side in door.sides
    )
    return {here for here, there in sides if there in ROOM_AT and not outlook.chart.shows(there)}


def _unsearched(outlook: Outlook, near: Collection[Square]) -> set[Square]:
    view, sees = outlook.view, partial(in_sight, outlook.chart.terrain)
    return {
        square
        for square in near
        if not int(view.searched[square.y][square.x]) & FOR_SECRET_DOORS
        and square not in outlook.traps
        and not any(sees(square, monster.square) for monster in _awake(outlook))
    }
