"""Positions for the Solo Heroes tests. Dice are scripted by the name of their stream."""

from itertools import pairwise

from msgspec.structs import replace

from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions.referee import FoeGroup, StartEncounter
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Dungeon, Goal, Passage, Room
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.events.adventure import DungeonKeyed
from lonehand.rulesets.solo_heroes.setup import (
    Abilities,
    DungeonKind,
    PlayStyle,
    Setup,
    Sheet,
    Stack,
)
from lonehand.rulesets.solo_heroes.state import Henchman, Mood, Surprise
from tests.support.play import Match

ARMS = ("long-sword", "chain-mail", "shield")
DUMMY = Monster("dummy", 20, 9, morale=12)
"""It does nothing, and outlasts any test."""


def game(
    hero_class="FIGHTER", level=1, *, hp=20, items=ARMS, spells=(), gold=0, seed="test", **more
):
    """A refereed game. Abilities are 10 unless given, so a fighter has AC 4 and no bonuses."""
    scores = {name: more.pop(name) for name in Abilities.__struct_fields__ if name in more}
    sheet = Sheet(Abilities(**scores), hp, None, gold, tuple(map(Stack, items)), tuple(spells))
    ruleset = more.pop("ruleset", RULESET)
    options = {"play_style": PlayStyle.REFEREED, **more}
    setup = Setup(hero_class=HeroClass(hero_class), level=level, sheet=sheet, **options)
    return Match(ruleset, setup, seed)


def fearless(key):
    return replace(CONTENT.monsters[key], morale=12)


def meet(match, *foes, mood="HOSTILE", surprise="NOBODY", in_melee=True, dice=()):
    """Each foe is a bestiary key or a Monster, or a pair of one and its number."""
    groups = []
    for foe in foes:
        kind, count = foe if isinstance(foe, tuple) else (foe, 1)
        named = {"monster": kind} if isinstance(kind, str) else {"custom": kind}
        groups.append(FoeGroup(**named, number=str(count)))
    match.act(StartEncounter(None, tuple(groups), Mood(mood), Surprise(surprise), in_melee), dice)
    return match


def miss(match, **dice):
    """The hero misses, and gives the foes their turn."""
    target = match.state.encounter.fighting[0].key
    frays = any(foe.in_fray for foe in match.view.encounter.foes)
    return match.act(f"strike.{target}", {"attack": [1], "fray": [1] * frays, **dice})


def with_henchman(match, morale=12):
    key = f"ally{len(match.state.henchmen) + 1}"
    match.state.henchmen[key] = Henchman(key, "Wat", 1, 1, 7, "1d6", morale)
    return match


def room(key, x=0, **contents):
    return Room(key, f"the {key}", x, 0, **contents)


def delve(*rooms, passages=None, goal=None, wanderers=(), items=(*ARMS, "torch"), **hero):
    """A hero who has just entered the empty "hall" of a dungeon. Its rooms run east in a row."""
    match = game(play_style=PlayStyle.DELVE, dungeon=DungeonKind.CLASSIC, items=items, **hero)
    rooms = [room("hall"), *(replace(r, x=x) for x, r in enumerate(rooms, 1)), room("end", 50)]
    row = [Passage(a.key, b.key) for a, b in pairwise(rooms[:-1])]
    dungeon = Dungeon(
        name="Test",
        goal=goal or Goal(Aim.REACH, "Reach the end.", "end"),
        entrance="hall",
        rooms=tuple(rooms),
        passages=tuple(row if passages is None else passages),
        wanderers=tuple(wanderers),
    )
    DungeonKeyed(dungeon).apply(match.state)
    match.act("setOut")
    return match


def hit_dice(match):
    return [foe.hit_dice for foe in match.state.encounter.foes]


def conditions(match):
    return set(match.state.hero.conditions)


def chance(match, key):
    return match.choices[key].chance.fraction


def follow_hints(match, limit=4000):
    while match.active and len(match.steps) < limit:
        match.act(match.position.hint().choice)
    assert not match.active, "the hints did not end the game"
    return match
