"""When to search, and for what."""

from typing import NamedTuple

from lonehand.engine import Hint, _
from lonehand.rulesets.heroquest.actions import (
    Disarm,
    SearchForSecretDoors,
    SearchForTraps,
    SearchForTreasure,
    Travel,
)
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.hint.errands import (
    TRY_EVERYTHING,
    is_laden,
    next_errand,
    seeks_treasure,
    unlooted_rooms,
)
from lonehand.rulesets.heroquest.hint.outlook import LOW_BODY, Outlook
from lonehand.rulesets.heroquest.rules.paths import steps_to
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.view import HeroSheet


class _Nerve(NamedTuple):
    """What a party needs before it will risk a wandering monster for a card."""

    stamina: int
    odds: float
    """The share of good cards. Bad ones go back, so the deck gets worse."""
    detour: int
    """The most steps to an unsearched room."""


BEFORE_THE_GOAL = _Nerve(stamina=26, odds=0.45, detour=6)
ON_THE_WAY_HOME = _Nerve(stamina=9, odds=0.2, detour=60)
FULL_PURSE = 0.6
"""The share of the deck's gold with which a party goes straight home."""


def search(outlook: Outlook) -> Hint | None:
    view = outlook.view
    if outlook.hero.escort:
        return None
    if outlook.long_haul:
        return outlook.first(SearchForTreasure, _("Each card drawn brings the end nearer."))
    if view.quest_options.dungeon is not DungeonKind.WRITTEN:
        return _for_gold(outlook)
    return (
        outlook.first(SearchForTraps, _("There may be traps here."))
        or outlook.first(SearchForSecretDoors, _("The way on may be hidden."))
        or _disarm_a_chest(outlook)
        or _for_the_goal(outlook)
        or (None if is_laden(outlook) else _for_gold(outlook))
    )


def _disarm_a_chest(outlook: Outlook) -> Hint | None:
    room = ROOM_AT.get(outlook.here)
    if not (chests := _chests(outlook, room)):
        return None
    if disarming := outlook.first(Disarm, _("The chest is trapped, so disarm it."), chests[0]):
        return disarming
    heroes = (hero.key for hero in outlook.party if not hero.escort)
    present = (key for key in heroes if ROOM_AT.get(outlook.squares[key]) == room)
    if any(outlook.content.heroes[key].disarms for key in present) and not outlook.at_wits_end:
        return outlook.end_turn(_("The chest is trapped, so wait until it is disarmed."))
    return None


def _for_the_goal(outlook: Outlook) -> Hint | None:
    room = ROOM_AT.get(outlook.here)
    if room not in unlooted_rooms(outlook) or not (seeks_treasure(outlook) or _is_stumped(outlook)):
        return None
    return outlook.first(SearchForTreasure, _("What the quest is after may be here."), room)


def _is_stumped(outlook: Outlook) -> bool:
    errand = next_errand(outlook, outlook.hero)
    return bool(errand and errand.reason == TRY_EVERYTHING)


def _chests(outlook: Outlook, room: str | None) -> list[str]:
    traps = (trap for trap in outlook.view.known_traps if trap.kind is TrapKind.CHEST)
    return [trap.key for trap in traps if ROOM_AT.get(trap.square) == room]


def _for_gold(outlook: Outlook) -> Hint | None:
    """The party steps into a room that is on its way, and searches it one hero after another."""
    nerve = ON_THE_WAY_HOME if outlook.view.objective.time_to_leave else BEFORE_THE_GOAL
    if not _worth_the_risk(outlook, nerve):
        return None
    rooms = {key: ROOM_AT.get(s) for key, s in outlook.squares.items() if s not in outlook.traps}
    searchers = [h for h in outlook.party if _would_search(outlook, h, rooms.get(h.key))]
    wanted = {rooms[hero.key] for hero in searchers} or ROOMS
    for choice in outlook.offered(Travel):
        if (room := choice.target or "") in wanted and _worth_a_detour(outlook, room, nerve):
            return Hint(choice.key, _("The room has yet to be searched for treasure."))
    if outlook.hero in searchers and (
        searching := outlook.first(SearchForTreasure, _("The deck is still worth a draw."))
    ):
        return searching
    return outlook.end_turn(_("A hero has yet to search here.")) if searchers else None


def _untouched(outlook: Outlook, room: str | None) -> bool:
    return not any(room in hero.looted for hero in outlook.party)


def _worth_the_risk(outlook: Outlook, nerve: _Nerve) -> bool:
    cards, left = outlook.content.treasure_cards.values(), outlook.view.treasure_cards_left
    bad = sum(card.count for card in cards if card.key not in outlook.content.good_treasure)
    purse = sum(hero.gold for hero in outlook.party)
    full = purse >= FULL_PURSE * sum(card.gold * card.count for card in cards)
    if full and outlook.view.objective.time_to_leave:
        return False
    return (
        sum(map(outlook.stamina, outlook.party)) >= nerve.stamina and left - bad > left * nerve.odds
    )


def _would_search(outlook: Outlook, hero: HeroSheet, room: str | None) -> bool:
    if room is None or hero.escort or room in hero.looted or _chests(outlook, room):
        return False
    return outlook.stamina(hero) > LOW_BODY and outlook.held.isdisjoint(ROOMS[room])


def _worth_a_detour(outlook: Outlook, room: str, nerve: _Nerve) -> bool:
    outside = (h for h in outlook.party if ROOM_AT.get(outlook.squares[h.key]) != room)
    if not _untouched(outlook, room) or not any(_would_search(outlook, h, room) for h in outside):
        return False
    far = steps_to(outlook.steps, ROOMS[room], outlook.squares.values())
    return min(far.values()) <= nerve.detour
