"""A hero who was given a name goes by it."""

import msgspec
import pytest

from lonehand.engine import narrate
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.actions import CorrectGold
from lonehand.rulesets.heroquest.state.pieces import FallenGear
from tests.rulesets.heroquest.scenes import game, refused

PARTY = [
    {"hero": "barbarian", "name": "Conan", "gold": 500, "items": ["potion-of-strength"]},
    {"hero": "wizard", "name": "Mirelda", "items": ["potion-of-defense"]},
]


def told(match, action):
    return [narrate(RULESET.tell(event)) for event in match.act(action)]


def test_events_prompts_choices_hints_and_refusals_use_the_name():
    match, said = game(party=PARTY, rooms=2), []
    refused(match, CorrectGold("barbarian", -9999), "Conan has 500 gold")
    while match.position.active and len(said) < 1500:
        hint = match.position.hint()
        said += [match.position.prompt().text, hint.reason]
        said += [choice.label for choice in match.choices.values()]
        said += told(match, hint.choice)
    assert [words for words in said if "Barbarian" in words or "the Wizard" in words] == []
    assert {"Buy Conan the Helmet for 125 gold", "Round 1: Conan's turn."} <= {*said}
    assert any("Conan's move" in words for words in said)


def test_namesakes_are_still_two_heroes():
    match = game(party=[{"hero": hero, "name": "Ash"} for hero in ("wizard", "dwarf")])
    assert told(match, "cast.rock-skin.dwarf")[0] == "Ash casts Rock Skin on Ash."


@pytest.mark.parametrize(("name", "called"), [(None, "The Elf"), ("Thessaly", "Thessaly")])
def test_the_next_quest_calls_a_hero_the_same(name, called):
    first = game(party=[{"hero": "elf", "name": name}])
    first.act("resign")
    second = game(party=msgspec.to_builtins(first.view.next_party))
    assert second.position.prompt().text.startswith(f"{called}'s turn")


def test_a_named_hero_picks_gear_up_as_a_hero():
    match = game(party=PARTY, armoury=False)
    gear = FallenGear("gear", match.view.heroes[0].square, 5, ())
    match.state.fallen_gear.append(gear)
    assert told(match, "pickUp.gear") == ["Conan picks up 5 gold."]
