"""What a game is waiting for, and what can be done about it."""

from collections.abc import Iterable, Iterator
from functools import partial

from lonehand.engine import N_, Action, Choice, Prompt, Side, _, action_type, cached, once_per_state
from lonehand.rulesets.solo_heroes import actions as do
from lonehand.rulesets.solo_heroes.actions import referee as rulings
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.dungeon import Cost, Way
from lonehand.rulesets.solo_heroes.content.equipment import ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import Mood
from lonehand.rulesets.solo_heroes.rules import RULEBOOK, deadline
from lonehand.rulesets.solo_heroes.rules.casting import Aims
from lonehand.rulesets.solo_heroes.rules.decisions import Decision, decision
from lonehand.rulesets.solo_heroes.rules.obstacles import passable
from lonehand.rulesets.solo_heroes.rules.rooms import known_routes
from lonehand.rulesets.solo_heroes.rules.sheet import in_hand, slots, weapon_harms
from lonehand.rulesets.solo_heroes.rules.spells import SPELL_BOOK
from lonehand.rulesets.solo_heroes.rules.wounds import divisor, fray_targets
from lonehand.rulesets.solo_heroes.state import (
    HERO,
    OBSTACLE,
    Foe,
    Setback,
    State,
)
from lonehand.rulesets.solo_heroes.state.places import Exit
from lonehand.rulesets.solo_heroes.words import PHRASES, one_stop, opening, terms

_OPEN_ENDED = {
    Decision.EXPLORING: (do.Travel,),
    Decision.ENCOUNTER: (do.Strike, do.Shoot, do.CastSpell),
}
"""The hero's actions that can name more rooms or foes than are listed."""
_READY_MONSTERS = 4
_READY_GOLD_A_LEVEL = 100


def prompt(state: State) -> Prompt:
    now, obstacle = decision(state), state.venture.obstacle
    stuck = now is Decision.OBSTACLE and obstacle and not passable(state, obstacle)
    typed = _typed_actions(now, state.refereed)
    if stuck or now in (Decision.SCENE, Decision.SETBACK):
        return Prompt(now, _question(state), Side.REFEREE, None, typed)
    return Prompt(now, _question(state), Side.HERO, HERO, typed)


def choices(state: State) -> list[Choice]:
    return RULEBOOK.offers(state, _candidates(state))


@cached(64)
def _typed_actions(now: Decision, with_referee: bool) -> tuple[str, ...]:
    referees = [a for a in RULEBOOK.actions_at(now) if with_referee and a.side is Side.REFEREE]
    return tuple(map(action_type, [*_OPEN_ENDED.get(now, ()), *referees]))


def _question(state: State) -> str:
    venture, say = state.venture, partial(PHRASES.say, state.content)
    if state.fallen:
        return _("The hero has fallen. What is the setback?")
    if state.dooms:
        doom, source = _(terms.DOOMS[state.dooms[0].effect]), say(state.dooms[0].source)
        question = N_("{source} threatens you with {doom}. Do you Defy Death?")
        return opening(_(question, doom=doom, source=source))
    if state.call:
        return one_stop(_("The referee calls for a roll: {note}.", note=say(state.call.note)))
    if fight := state.encounter:
        if fight.mood is Mood.HOSTILE:
            return _("Round {number}. What do you do?", number=fight.round)
        return _("They are {mood}. What do you do?", mood=_(terms.MOODS[fight.mood]))
    if state.in_town:
        where = _("You are in town.")
        return f"{where} {say(venture.goal)}" if venture.goal and venture.open else where
    if venture.obstacle:
        obstacle = say(venture.obstacle.name)
        return _("In the way is {obstacle}. How does the hero get past?", obstacle=obstacle)
    if state.refereed:
        return _("What happens next?")
    if venture.homeward:
        return _("You are in {room}. It is time to go home.", room=say(venture.room.name))
    return _("You are in {room}. Where next?", room=say(venture.room.name))


def _candidates(state: State) -> Iterable[Action]:
    """The actions worth asking the rulebook about. The referee's are a few ready ones."""
    match decision(state):
        case Decision.TOWN:
            return _in_town(state)
        case Decision.EXPLORING:
            return _in_dungeon(state)
        case Decision.SCENE:
            return _in_scene(state)
        case Decision.ENCOUNTER:
            return _in_encounter(state)
        case Decision.DOOM:
            return do.DefyDeath(), do.AcceptDoom()
        case Decision.CALL:
            return (do.AnswerCall(),)
        case Decision.OBSTACLE:
            return _at_posed_obstacle(state)
        case Decision.SETBACK:
            return map(rulings.ChooseSetback, reversed(Setback))


def _in_town(state: State) -> Iterator[Action]:
    content, hero = state.content, state.hero
    done = state.adventures_won > 0 and not state.venture.open
    if done:
        yield do.Retire()
    left = deadline.turns_left(state)
    hurried = left is not None and not deadline.days_to_spare(
        content, left, state.venture.road_turns
    )
    yield from (do.SetOut(), do.Rest()) if hurried else (do.Rest(), do.SetOut())
    yield from (do.VisitTemple(), do.Hire())
    yield from map(do.Dismiss, state.henchmen)
    yield from _belongings(state)
    if len(hero.prepared) < sum(slots(content, hero)):
        yield from map(do.PrepareSpell, content.spell_list)
    yield from map(do.ForgetSpell, dict.fromkeys(hero.prepared))
    yield from (buy for price, buy in _wares(content, hero.hero_class) if price <= hero.gold)
    yield from map(do.Sell, hero.items)
    yield do.AbandonAdventure()
    if not done:
        yield do.Retire()


@cached(32)
def _wares(content: Content, hero_class: HeroClass) -> list[tuple[int, Action]]:
    items = (item for item in content.item_list.values() if item.for_sale)
    return [(item.price, do.Buy(item.key)) for item in items if item.suits(hero_class)]


def _in_dungeon(state: State) -> Iterator[Action]:
    """What leads on to the goal, or home with it, comes before what leads back."""
    venture = state.venture
    homeward, exits = venture.homeward, venture.exits_here
    yield from (do.GiveFirstAid(), do.TakeTreasure())
    if homeward:
        yield do.GoHome()
    onward = [exit for exit in exits if _leads_on(exit)]
    for exit in onward:
        yield from _at_exit(exit)
    if not onward:
        yield from _travel(state)
    yield do.SearchRoom()
    if not homeward:
        yield do.GoHome()
    for exit in exits:
        if not _leads_on(exit):
            yield from _at_exit(exit)
    yield from (do.RemoveTrap(), do.Rest())
    yield from _belongings(state)


def _leads_on(exit: Exit) -> bool:
    return not exit.leads_to and exit.way is not Way.SEALED


def _travel(state: State) -> list[Action]:
    """To a lost goal or the nearest room with a way still to try, or else back to monsters."""
    venture = state.venture
    frontier = {exit.room for exit in venture.exits.values() if _leads_on(exit)}
    frontier.add(venture.goal_left_in or "")
    rooms = [venture.rooms[key] for key in known_routes(state)]
    wanted = [room for room in rooms if room.key in frontier and not room.occupants]
    wanted = wanted or [room for room in rooms if room.occupants]
    return [do.Travel(room.key) for room in wanted[:1]]


def _at_exit(exit: Exit) -> Iterator[Action]:
    key = exit.key
    yield do.Go(key)
    if exit.obstacle:
        yield from (do.Overcome(key), do.Climb(key))
    if exit.shut:
        yield from (do.DefyDeath(key), do.PickLock(key), do.ForceDoor(key))
    if not exit.leads_to:
        yield do.Listen(key)


def _in_encounter(state: State) -> Iterator[Action]:
    """Flight comes before attack when blows are useless, so that the first choice gets on."""
    hero, foes = state.hero, _distinct_foes(state)
    harms = weapon_harms(hero, in_hand(state.content, hero))
    open_to_it = [foe for foe in foes if divisor(state.kind(foe), harms)]
    hopeless = not open_to_it and not fray_targets(state)
    ways_out = (do.Flee(), do.Flee(bait=True), do.DefyDeath())
    yield do.PassBy()
    if hopeless:
        yield from ways_out
    for foe in [*open_to_it, *(foe for foe in foes if foe not in open_to_it)]:
        yield do.Strike(foe.key)
    for key in hero.items:
        if state.content.item_list[key].kind in (ItemKind.MISSILE, ItemKind.FLASK):
            yield from (do.Shoot(key, foe.key) for foe in foes)
    yield from _belongings(state)
    yield from (do.TurnUndead(), do.Hide(), do.PickPocket())
    yield from (do.HoldDoorway(), do.LookAway(), do.Parley())
    if not hopeless:
        yield from ways_out
    if state.refereed:
        granted = state.fight.granted_fray_dice
        yield from (rulings.GrantFrayDice(count) for count in (1, 2, 3, 0) if count != granted)
        yield rulings.EndEncounter()


@once_per_state
def _distinct_foes(state: State) -> list[Foe]:
    """One of each set of foes that are alike. The others can still be named in an action."""
    listed = listed_as(state)
    return [foe for foe in state.fight.fighting if listed[foe.key] == foe.key]


@once_per_state
def listed_as(state: State) -> dict[str, str]:
    """For each foe in the fight, the first that is like it."""
    firsts: dict[object, str] = {}
    return {
        foe.key: firsts.setdefault(
            (foe.monster, foe.hit_dice, foe.webbed_until, *foe.marks), foe.key
        )
        for foe in state.fight.fighting
    }


def _in_scene(state: State) -> Iterator[Action]:
    level = state.hero.level
    yield from (do.GiveFirstAid(), rulings.EndAdventure())
    fitting = [entry for entry in state.content.bestiary.values() if entry.dungeon_level <= level]
    depth = max(entry.dungeon_level for entry in fitting)
    deepest = [entry.key for entry in fitting if entry.dungeon_level == depth]
    yield from map(rulings.StartEncounter, deepest[:_READY_MONSTERS])
    yield from map(rulings.CallForSave, Save)
    yield from (rulings.DeclareDoom(), rulings.PoseObstacle("portcullis"))
    yield rulings.AwardTreasure(_READY_GOLD_A_LEVEL * level)
    yield from (rulings.PassTime(), rulings.ReachSafety(), rulings.EndAdventure(won=False))
    yield do.Rest()
    yield from _belongings(state)


def _at_posed_obstacle(state: State) -> Iterator[Action]:
    yield from (do.Overcome(OBSTACLE), do.Climb(OBSTACLE))
    if not state.venture.simplified:
        yield from map(rulings.SimplifyObstacle, Cost)
    yield from (do.TurnBack(), do.DefyDeath(OBSTACLE), do.GiveFirstAid())
    yield from _belongings(state)


def _belongings(state: State) -> Iterator[Action]:
    """Spells, potions, scrolls, and what could be equipped."""
    in_use = state.hero.weapon, state.hero.armour
    hero = state.hero
    for spell in dict.fromkeys(hero.spells):
        yield from (do.CastSpell(spell, aim) for aim in _aims(state, spell))
    for key in hero.items:
        item = state.content.item_list[key]
        if item.spell:
            yield from (do.UseItem(key, aim) for aim in _aims(state, item.spell))
        elif item.kind in (ItemKind.WEAPON, ItemKind.ARMOUR) and key not in in_use:
            yield do.Equip(key)


def _aims(state: State, spell: str) -> Aims:
    aims = SPELL_BOOK[spell].aims(state)
    if not state.encounter:
        return aims
    listed = {None, *state.henchmen, *(foe.key for foe in _distinct_foes(state))}
    return [aim for aim in aims if aim in listed]
