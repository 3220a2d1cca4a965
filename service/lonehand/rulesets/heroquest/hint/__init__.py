"""The advisor. It keeps the party together, fights what it meets, explores, and goes home."""

from collections.abc import Sequence

from lonehand.engine import Choice, Hint, Resign, _
from lonehand.rulesets.heroquest.actions import (
    Buy,
    Disarm,
    Dodge,
    Drink,
    EndTurn,
    Leave,
    LeaveArmoury,
    OpenDoor,
    PickUp,
    SearchForSecretDoors,
    SearchForTraps,
    SearchForTreasure,
    Succumb,
    UseArtifact,
)
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.hint.errands import Errand, next_errand, unlooted_rooms
from lonehand.rulesets.heroquest.hint.fighting import (
    fight,
    hangs_back,
    heal_someone,
    manoeuvre,
    share_healing,
)
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.hint.purposes import FIGHT, GIVE_UP
from lonehand.rulesets.heroquest.hint.travel import travel
from lonehand.rulesets.heroquest.hint.walled_in import break_out, can_break_out
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state.pieces import ObjectiveKind
from lonehand.rulesets.heroquest.view import HeroSheet, HeroTurn, View


def hint(view: View, choices: Sequence[Choice], content: Content) -> Hint:
    outlook = Outlook(content, view, choices)
    if view.hero_turn and outlook.offered(EndTurn):
        return _take_turn(outlook, view.hero_turn)
    if outlook.offered(LeaveArmoury):
        return _shop(outlook) or Hint(choices[0].key, _("Nothing more here would help."))
    if view.blow:
        heavy = view.blow.skulls >= min(2, outlook.heroes[view.blow.defender].body)
        potion = outlook.first(Drink, _("This blow is worth the potion.")) if heavy else None
        return potion or Hint(choices[0].key, _("Keep the potion for a heavier blow."))
    if outlook.offered(Dodge):
        return Hint(choices[0].key, _("Going back keeps the way home open."))
    if outlook.offered(Succumb):
        return Hint(choices[0].key, _("It is this or death."))
    healing = (
        choice for choice in choices if choice.target and content.spells[choice.target].heals
    )
    return Hint(next(healing, choices[0]).key, _("This spell is worth having twice."))


def _take_turn(outlook: Outlook, turn: HeroTurn) -> Hint:
    view, hero = outlook.view, outlook.heroes[turn.hero]
    return (
        (outlook.first(Leave, _("It is time to go.")) if view.objective.time_to_leave else None)
        or outlook.first(PickUp, _("Do not leave it for the monsters."))
        or _revive(outlook)
        or heal_someone(outlook)
        or share_healing(outlook, hero)
        or fight(outlook, hero)
        or manoeuvre(outlook, turn, hero)
        or _search(outlook, turn)
        or _go(outlook, turn, hero)
        or _search_in_passing(outlook)
        or Hint(outlook.offered(EndTurn)[0].key, _("There is nothing more to gain this turn."))
    )


def _revive(outlook: Outlook) -> Hint | None:
    elixirs = (choice for choice in outlook.offered(UseArtifact) if choice.target)
    return next((Hint(choice.key, _("Every hero counts.")) for choice in elixirs), None)


def _search(outlook: Outlook, turn: HeroTurn) -> Hint | None:
    """The searches that the quest needs, and those that make the next move safe."""
    view = outlook.view
    if view.objective.kind is ObjectiveKind.EMPTY_DECK:
        return outlook.first(SearchForTreasure, _("Each card drawn brings the end nearer."))
    if view.quest_options.dungeon is DungeonKind.ROOM_TABLE:
        beyond = (choice for choice in outlook.offered(SearchForTraps) if choice.target)
        return next((Hint(choice.key, _("The room may be trapped.")) for choice in beyond), None)
    room = ROOM_AT.get(outlook.squares[turn.hero])
    wanted = room in unlooted_rooms(view)
    if (wanted or not turn.moved) and (
        hint := outlook.first(SearchForTraps, _("It may be trapped."))
    ):
        return hint
    if not wanted:
        return None
    chests = (
        t for t in view.known_traps if t.kind is TrapKind.CHEST and ROOM_AT.get(t.square) == room
    )
    disarming = (outlook.first(Disarm, _("The chest is trapped."), trap.key) for trap in chests)
    return next(disarming, None) or outlook.first(SearchForTreasure, _("It may be here."), room)


def _search_in_passing(outlook: Outlook) -> Hint | None:
    """With an action to spare. Only a written quest hides anything that the heroes need."""
    if outlook.view.quest_options.dungeon is not DungeonKind.WRITTEN:
        return None
    traps = outlook.first(SearchForTraps, _("There is an action to spare."))
    return traps or outlook.first(SearchForSecretDoors, _("The way on may be hidden."))


def _go(outlook: Outlook, turn: HeroTurn, hero: HeroSheet) -> Hint | None:
    if turn.moves_left == 0 and not outlook.offered(OpenDoor):
        return None
    if errand := next_errand(outlook, hero):
        made_way = turn.acted and turn.moved
        if errand.purpose == FIGHT and (made_way or hangs_back(outlook, hero)):
            return None
        return travel(outlook, turn, errand)
    if can_break_out(outlook, hero):
        return break_out(outlook, hero)
    party = [outlook.heroes[key] for key in outlook.squares]
    if any(next_errand(outlook, other) or can_break_out(outlook, other) for other in party):
        return None
    if outlook.squares[hero.key] in outlook.homeward:
        leaving = outlook.first(Leave, _("The goal is out of reach."))
        return leaving or travel(outlook, turn, Errand(outlook.chart.ways_out, GIVE_UP))
    lost = outlook.first(Succumb, _("This hero is walled in, but the others can still win."))
    return lost or outlook.first(Resign, _("There is no way on, and no way out."))


def _shop(outlook: Outlook) -> Hint | None:
    """Buy the cheapest thing that adds a die."""
    items, upgrades = outlook.content.items, []
    for choice in outlook.offered(Buy):
        assert isinstance(choice.action, Buy)
        hero, card = outlook.heroes[choice.action.hero], items[choice.action.item]
        new_slot = all(items[item].slot is not card.slot for item in hero.items)
        better = card.attack > hero.attack and not card.ranged
        if better or (card.defend and new_slot and not card.slow):
            upgrades.append((card.price, choice.key))
    return Hint(min(upgrades)[1], _("It adds a die.")) if upgrades else None
