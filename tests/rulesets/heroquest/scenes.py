"""Positions for rules tests.

The stage is the centre room, K: x from 10 to 15, y from 7 to 11. The stairs are in its top left
corner, and a closed door at (15, 9) leads east to the corridor.
"""

import json

import pytest
from msgspec.structs import replace

from lonehand.engine import Refusal, Square, read_key
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.content.board import CORRIDORS, squares_of
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.exploring import (
    CorridorRevealed,
    DoorOpened,
    MonstersPlaced,
)
from lonehand.rulesets.heroquest.events.hidden import SpellsDealt
from lonehand.rulesets.heroquest.rules.figures import new_monster
from lonehand.rulesets.heroquest.state.pieces import Trap
from tests.support.play import Match

S, W, B = "SKULL", "WHITE_SHIELD", "BLACK_SHIELD"
EAST_DOOR = "door-15-9-east"
STAGE = {
    "name": "The Stage",
    "goal": {"kind": "REACH", "at": {"x": 0, "y": 0}},
    "wanderingMonster": "orc",
    "stairs": {"x": 10, "y": 7},
    "doors": [{"x": 15, "y": 9, "side": "EAST"}],
}


def game(seed="test", dice=(), ruleset=RULESET, **setup):
    return Match(ruleset, ruleset.read_setup(setup), seed, dice)


def scene(quest=None, setup=None, items=None, elements=None, ruleset=RULESET, **heroes):
    """The stage, with heroes on the squares given, in that order of play, and no Dread Clock."""
    party = [
        {"hero": hero, "items": (items or {}).get(hero), "elements": (elements or {}).get(hero)}
        for hero in heroes
    ]
    text = json.dumps(STAGE | (quest or {}))
    options = {"questFile": text, "party": party, "dreadClock": False} | (setup or {})
    match = game(ruleset=ruleset, **options)
    for hero, square in heroes.items():
        match.state.heroes[hero].square = Square(*square)
    return match


def put(match, card, x, y, spells=(), **changes):
    """Add a monster, and give its key."""
    monster = replace(new_monster(match.state, card, Square(x, y)), **changes)
    MonstersPlaced((monster,)).apply(match.state)
    SpellsDealt(monster.key, tuple(spells)).apply(match.state)
    return monster.key


def mark(match, kind, x, y, **changes):
    """Add a known trap, and give its key."""
    trap = replace(Trap.at(TrapKind(kind), Square(x, y)), **changes)
    match.state.traps.append(trap)
    return trap.key


def show_corridors(match):
    """Open the stage's door, and show every corridor."""
    DoorOpened("", EAST_DOOR).apply(match.state)
    CorridorRevealed(tuple(squares_of(CORRIDORS))).apply(match.state)
    match.state.entered += CORRIDORS


def roll(match, first=6, second=6):
    match.act("rollMovement", [first, second])


def zargon(match, dice=()):
    """End turns until Zargon has begun his, and give the events of that last action."""
    while match.state.turn.hero != match.state.party[-1].key:
        match.act("endTurn")
    return match.act("endTurn", dice)


def sheet(match, hero):
    return next(each for each in match.view.heroes if each.key == hero)


def where(match, figure):
    square = match.state.figure(figure).square
    return square.x, square.y


def dice_rolled(events):
    """How many dice each roll had."""
    return [len(roll.faces) for event in events for roll in event.rolls]


def refused(match, action, words):
    with pytest.raises(Refusal, match=words):
        match.act(action)


def follow_hints(match, most=6000):
    position = match.position
    for _ in range(most):
        if position.active:
            position.decide(
                read_key(position.hint().choice, RULESET.actions), position.dice(match.seed)
            )
    assert not position.active, RULESET.picture(match.view)
    RULESET.check(match.state)
    return match.state.status
