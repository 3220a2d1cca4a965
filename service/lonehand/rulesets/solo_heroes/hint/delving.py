"""Advice in a dungeon: recover, take what is there, and go on, or go home."""

from collections.abc import Iterator
from dataclasses import dataclass

from lonehand.engine import Hint, _
from lonehand.rulesets.solo_heroes import actions as do
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Omen, Way
from lonehand.rulesets.solo_heroes.hint.advice import Advisor
from lonehand.rulesets.solo_heroes.hint.outfitting import equip
from lonehand.rulesets.solo_heroes.rules.casting import WOUNDS
from lonehand.rulesets.solo_heroes.rules.damage import most
from lonehand.rulesets.solo_heroes.rules.deadline import days_to_spare
from lonehand.rulesets.solo_heroes.state import Progress
from lonehand.rulesets.solo_heroes.state.places import Direction, Exit, KnownRoom, routes
from lonehand.rulesets.solo_heroes.view import View

MOST_RETREATS = 8
"""After this many, the advisor gives a room up to its monsters."""
MOST_SEARCHES = 24
"""A secret door escapes this many about one time in eighty."""
_SEARCHES_A_VISIT = 3
_LONGEST_WAIT = 12
_FIT_TO_GO_ON = 0.7
_FIT_FOR_A_DETOUR = 0.6
_FIT_TO_PRESS_ON = 0.5

# What each kind of errand is reckoned to cost, in rooms walked.
_BACK_UPSTAIRS, _TOO_DEEP, _REMATCH, _SEALED, _SEARCHING = 8, 40, 20, 500, 1000
_OMENS = {Omen.RICHES: -4, Omen.SNARED_RICHES: -4, Omen.DOOM: 6, Omen.BRUTE: 100}


@dataclass(frozen=True)
class Errand:
    """Something still worth doing: an exit to try, monsters to face again, or a search."""

    cost: int
    route: list[Exit]
    room: KnownRoom
    exit: Exit | None = None


def _wariness(view: View, omen: Omen) -> int:
    """Riches draw only a hero who is fit for the detour."""
    fit = view.hero.hit_points >= _FIT_FOR_A_DETOUR * view.hero.max_hit_points
    return _OMENS[omen] if fit else abs(_OMENS[omen]) + _REMATCH


def errands(view: View) -> Iterator[Errand]:
    """Most goals lie one level down, so the advisor looks there before above or below."""
    explored = view.map
    rooms, top = {room.key: room for room in explored.rooms}, explored.rooms[0]
    been_down = any(room.level > top.level for room in explored.rooms)

    def remoteness(level: int) -> int:
        return (
            _TOO_DEEP
            if level > top.level + 1
            else _BACK_UPSTAIRS * (been_down and level == top.level)
        )

    ways = routes(explored.here or top.key, rooms, list(explored.exits))
    if not explored.here and top.occupants:
        ways = {top.key: []}
    for key, route in ways.items():
        room = rooms[key]
        if room.occupants:
            if room.retreats < MOST_RETREATS:
                yield Errand(
                    len(route) + remoteness(room.level) + _REMATCH * room.retreats, route, room
                )
        elif room.treasure or (key == view.adventure.goal_left_in and route):
            yield Errand(len(route), route, room)
        elif room.searches < MOST_SEARCHES:
            yield Errand(
                len(route) + _SEARCHING * (1 + room.searches // _SEARCHES_A_VISIT), route, room
            )
    for exit in explored.exits:
        if exit.room in ways and not exit.leads_to and not rooms[exit.room].occupants:
            room, down = rooms[exit.room], exit.direction is Direction.DOWN
            cost = remoteness(room.level + down) - 3 * down + 2 * (not exit.clear)
            cost += 3 * exit.monsters_beyond + _SEALED * (exit.way is Way.SEALED)
            cost += _wariness(view, exit.sign.omen) if exit.sign else 0
            yield Errand(len(ways[exit.room]) + cost, ways[exit.room], room, exit)


def advise(advisor: Advisor) -> Hint | None:
    return (
        _recover(advisor)
        or equip(advisor)
        or _loot(advisor)
        or _homeward(advisor)
        or _onward(advisor)
    )


def _recover(advisor: Advisor) -> Hint | None:
    hero, advise = advisor.hero, advisor.advise
    if aid := advise(do.GiveFirstAid(), _("First aid is free, and the chance will pass.")):
        return aid
    for spell in ("cure-disease", "remove-curse"):
        if cure := advise(do.CastSpell(spell), _("It will rid you of an affliction.")):
            return cure
    if hero.max_hit_points - hero.hit_points >= most(advisor.content.scale, WOUNDS):
        cure = advise(do.CastSpell("cure-light-wounds"), _("None of the healing will be wasted."))
        potions = advisor.uses("cure-light-wounds")
        if not cure and potions and advisor.health < _FIT_TO_GO_ON:
            cure = advise(potions[0], _("You are badly hurt."))
        if cure:
            return cure
    blind = hero.conditions.get(Condition.BLIND)
    if blind and blind.until_turn and blind.until_turn - advisor.view.turn <= _LONGEST_WAIT:
        return advise(do.Rest(), _("Wait for your sight to return."))
    if Condition.WEARY in hero.conditions and advisor.view.adventure.progress is Progress.UNDER_WAY:
        return advise(do.Rest(), _("A turn's rest ends your weariness."))
    return None


def _loot(advisor: Advisor) -> Hint | None:
    disarm = advisor.advise(do.RemoveTrap(), _("A disarmed trap cannot spring."))
    return disarm or advisor.advise(do.TakeTreasure(), _("Treasure is most of your XP."))


def _homeward(advisor: Advisor) -> Hint | None:
    view = advisor.view
    if view.adventure.progress is Progress.ACHIEVED:
        return advisor.advise(do.GoHome(), _("Coming home wins the adventure."))
    left, road = view.adventure.turns_left, view.adventure.road_turns
    if left == 0:
        return advisor.advise(do.GoHome(), _("You are too late, so bank what you have."))
    if left is not None and not days_to_spare(advisor.content, left - road, road):
        return None
    if advisor.health < (_FIT_TO_GO_ON if left is None else _FIT_TO_PRESS_ON):
        return advisor.advise(do.GoHome(), _("Rest in town, and come back stronger."))
    if not view.hero.can_see and view.hero.gold:
        return advisor.advise(do.GoHome(), _("You need more torches."))
    return None


def _onward(advisor: Advisor) -> Hint | None:
    errand = min(errands(advisor.view), key=lambda errand: errand.cost, default=None)
    hint = None
    if errand and errand.route:
        hint = advisor.advise(
            do.Go(errand.route[0].key), _("Make for {room}.", room=errand.room.name)
        )
    elif errand and errand.exit:
        hint = _through(advisor, errand.exit)
    elif errand:
        hint = advisor.advise(do.SearchRoom(), _("The way on must be a secret one."))
    return hint or advisor.advise(do.GoHome(), _("There is nothing more that you can do here."))


def _through(advisor: Advisor, exit: Exit) -> Hint | None:
    key, reason = exit.key, _("Your goal may lie this way.")
    if exit.sign and _OMENS[exit.sign.omen] < 0:
        reason = _("The treasure is worth the risk, while you are strong.")
    elif exit.sign:
        reason = _("It is dangerous, but no other way is better.")
    elif listen := advisor.advise(do.Listen(key), _("Listening may spare you a surprise.")):
        return listen
    ways = (
        do.Go(key),
        do.CastSpell("knock", key),
        do.Overcome(key),
        max((do.ForceDoor(key), do.PickLock(key)), key=advisor.chance),
        do.DefyDeath(key),
    )
    action = next((way for way in ways if way in advisor.offered), ways[0])
    return advisor.advise(action, reason)
