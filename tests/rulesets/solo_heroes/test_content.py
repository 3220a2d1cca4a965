"""Two games in one process, each with its own cards and numbers."""

import msgspec
import pytest
from msgspec.structs import replace

from lonehand.engine import OldStep, parse
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.content import CONTENT, Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.events.belongings import WeaponReadied
from lonehand.rulesets.solo_heroes.events.meeting import EncounterBegan
from lonehand.rulesets.solo_heroes.setup import DungeonKind, Setup
from tests.rulesets.solo_heroes.scenes import chance, game, meet
from tests.support.play import Match, only

ORC = CONTENT.bestiary["orc"]
BRUTE = replace(ORC, monster=replace(ORC.monster, name="brute", armour_class=2))
HOUSE = RULESET.with_content(
    replace(
        CONTENT,
        bestiary=CONTENT.bestiary | {"orc": BRUTE},
        rules=replace(CONTENT.rules, hiring_fee=500, defiance_dice=(12,)),
    )
)


def ask(ruleset, tool, **question):
    return ruleset.tools[tool].run(parse(question, ruleset.tools[tool].input))


def from_version_1(*facts):
    RULESET.upcast(old := OldStep(1, None, None, list(facts)))
    return RULESET.facts_decoder.decode(msgspec.json.encode(old.facts))


def test_the_content_survives_being_written_and_read():
    read = msgspec.json.decode(msgspec.json.encode(CONTENT), type=Content)
    assert read.catalogue() == RULESET.catalogue
    assert read.plain == CONTENT.plain


def test_each_game_shows_and_plays_by_its_own_content():
    # A first-level fighter hits AC 6 on 13, and AC 2 on 17.
    for ruleset, name, hits in ((RULESET, "orc", "2/5"), (HOUSE, "brute", "1/5")):
        match = meet(game(ruleset=ruleset), ("orc", 2))
        began = ruleset.tell(only(match.steps[-1].facts, EncounterBegan))
        assert began.wording.startswith(f"You find 2 {name}s, hostile and close.")
        assert f"{name} 2" in ruleset.picture(match.view)
        assert match.choices["strike.orc-1"].label == f"Strike {name} 1 with the long sword"
        assert chance(match, "strike.orc-1") == hits
        match.act("strike.orc-1", {"attack": [13], "fray": [1]})
        hit = [fact for fact in match.steps[-1].facts if getattr(fact, "attacker", "") == "hero"]
        assert [attack.count for attack in hit] == [int(ruleset is RULESET)]
        assert name in [entry.monster.name for entry in ruleset.catalogue.bestiary]


def test_each_game_hints_and_gives_odds_by_its_own_content():
    # A d4 costs a point unless it shows 1, and so does a d12.
    for ruleset, hires, survives in ((RULESET, True, "1/4"), (HOUSE, False, "1/12")):
        match, advice = (
            Match(ruleset, Setup(hero_class=HeroClass.THIEF, dungeon=DungeonKind.CLASSIC)),
            [],
        )
        while match.state.in_town:
            advice.append(match.position.hint().choice)
            match.act(advice[-1])
        assert ("hire" in advice) is hires
        assert ask(ruleset, "defy-death", hitPoints=1).survives.fraction == survives
    usual, house = (ask(ruleset, "duel", monster="orc") for ruleset in (RULESET, HOUSE))
    assert usual.hero_wins.value > house.hero_wins.value


def test_a_card_that_the_game_no_longer_has_still_reads_in_a_log():
    assert RULESET.tell(WeaponReadied("glaive")).wording == "You ready the glaive."


@pytest.mark.parametrize("preset", ["caster", "thief", "veteran"])
def test_what_version_1_stored_in_english_becomes_what_is_stored_today(preset):
    match = Match(RULESET, replace(RULESET.presets[preset], dungeon=DungeonKind.CLASSIC))
    while match.active and len(match.steps) < 150:
        match.act(match.position.hint().choice)
    facts = [fact for step in match.steps for fact in step.facts]
    in_english = msgspec.json.decode(msgspec.json.encode(RULESET.worded(facts)))
    for roll in (roll for fact in in_english for roll in fact.get("rolls", ())):
        del roll["purposeKey"]
    assert from_version_1(*in_english) == facts


@pytest.mark.parametrize("typed", ["Bob's axe", "the silver bell", "it\nhurts 007", "x (y) " * 300])
def test_what_a_user_typed_into_version_1_reads_as_it_was_typed(typed):
    roll = {"raw": [2], "converted": [1], "points": 1}
    hurt = {"type": "HeroHurt", "source": typed, "damageRoll": roll, "damage": 1, "hitPoints": 3}
    hurt, note = from_version_1(hurt, {"type": "NoteAdded", "note": typed})
    assert (RULESET.say(hurt.source), note.note) == (typed, typed)


def test_a_hero_s_own_name_is_stored_as_it_was_typed():
    assert Match(RULESET, Setup(name="the fighter")).state.hero.name == "the fighter"
