"""The few journeys that are listed as choices. Any other can be typed."""

from collections.abc import Iterable, Iterator
from itertools import islice

from lonehand.engine import Square
from lonehand.rulesets.heroquest.actions import Travel
from lonehand.rulesets.heroquest.content.board import CORRIDORS, ROOM_AT
from lonehand.rulesets.heroquest.events.searching import FOR_SECRET_DOORS
from lonehand.rulesets.heroquest.rules.decisions import decider
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.figures import can_stand, live_monsters
from lonehand.rulesets.heroquest.rules.movement import moves_left
from lonehand.rulesets.heroquest.rules.travel import faces_a_monster, obstacles
from lonehand.rulesets.heroquest.rules.travel_routes import (
    STAIRS,
    doors_to_the_unseen,
    outward,
    unexplored_corridor,
    with_doors_open,
)
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import ObjectiveKind

_DOORS_LISTED = 2
_NEED_TREASURE = (ObjectiveKind.EMPTY_DECK, ObjectiveKind.FIND)


def journeys(state: State) -> list[Travel]:
    """Those that leave less to do, the most pressing first."""
    written = state.options.dungeon is DungeonKind.WRITTEN
    laden = written and any(hero.captive or state.burden_of(hero.key) for hero in state.party)
    homeward = state.objective.time_to_leave or laden
    home = [Travel(STAIRS)] if homeward and state.chart.ways_out else []
    charge = _to_a_monster(state)
    if charge and any(faces_a_monster(state, hero) for hero in state.party):
        return home + charge
    near = _nearest_first(state)
    if home and not set(near).isdisjoint(state.chart.ways_out):
        return home + charge + _to_loot(state, near)
    explore = _to_explore(state, near) or _to_secret_doors(state, near)
    loot = _to_loot(state, near)
    wanted = loot + explore if state.objective.kind in _NEED_TREASURE else explore + loot
    return charge + _to_the_objective(state, near) + wanted


def _nearest_first(state: State) -> list[Square]:
    """Squares by their distance from the first hero, and then from any who is cut off."""
    near: dict[Square, int] = {}
    for hero in state.party:
        if hero.square not in near:
            near.update(_walk_from(state, hero))
    return list(near)


def _walk_from(state: State, hero: Hero) -> Iterator[tuple[Square, int]]:
    return outward(with_doors_open(state.chart), [hero.square], obstacles(state))


def _to_a_monster(state: State) -> list[Travel]:
    """For the hero in turn, and for the next, each to the nearest monster with room beside it."""
    hero, party = decider(state), state.party
    spent = state.turn.acted or moves_left(state.turn) == 0
    following = party[(party.index(hero) + 1) % len(party)]
    posts = {square: m.key for m in live_monsters(state) for square in state.terrain[m.square]}
    charges: list[Travel] = []
    for sent in [following] if spent else [hero, following]:
        walk = (square for square, _cost in _walk_from(state, sent) if square in posts)
        near = list(islice(walk, min(len(posts), len(party))))
        near.sort(key=lambda square: not can_stand(state, sent, square))
        charges += (Travel(posts[square], sent.key) for square in near[:1])
    return charges


def _to_the_objective(state: State, near: list[Square]) -> list[Travel]:
    if state.objective.time_to_leave:
        return []
    if state.objective.room:
        return [Travel(state.objective.room)]
    goals = {goal.square for goal in (state.objective, *state.goal_parts) if not goal.met}
    return _to_a_square(square for square in near if square in goals)


def _to_a_square(squares: Iterable[Square]) -> list[Travel]:
    return [Travel(column=square.x, row=square.y) for square in islice(squares, 1)]


def _to_explore(state: State, near: list[Square]) -> list[Travel]:
    """The nearest doors to the unseen, and the nearest new stretch of corridor, by distance."""
    rolled = state.options.dungeon is not DungeonKind.WRITTEN
    doors = doors_to_the_unseen(state.chart)
    corridor = unexplored_corridor(state.chart, state.entered if rolled else CORRIDORS)
    found = {s: Travel(doors[s]) for s in islice(filter(doors.get, near), _DOORS_LISTED)}
    for square in islice(filter(corridor.__contains__, near), 1):
        found.setdefault(square, Travel(column=square.x, row=square.y))
    return [found[square] for square in sorted(found, key=near.index)]


def _to_secret_doors(state: State, near: list[Square]) -> list[Travel]:
    """Only a written quest can hide the one way on."""
    if state.options.dungeon is not DungeonKind.WRITTEN:
        return []
    unsearched = (s for s in near if not int(state.searched[s.y][s.x]) & FOR_SECRET_DOORS)
    return _to_a_square(square for square in unsearched if not state.trap_at(square))


def _to_loot(state: State, near: list[Square]) -> list[Travel]:
    """The nearest room that some hero has yet to search for treasure, and that none has."""
    begun: list[Travel] = []
    for room in dict.fromkeys(filter(None, map(ROOM_AT.get, near))):
        places = dungeon_of(state).hiding_places(state, room, None)
        searched = [place in hero.looted for place in places for hero in state.party]
        if places and not any(searched):
            return [*begun, Travel(room)]
        if not all(searched) and not begun:
            begun.append(Travel(room))
    return begun
