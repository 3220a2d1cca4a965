"""Two games in one process, each with its own cards and numbers."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from lonehand.engine import OldStep, Phrase, parse
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.content import CONTENT, Content
from lonehand.rulesets.heroquest.events.belongings import GearBought
from lonehand.rulesets.heroquest.events.fighting import AttackMade, Wounded
from tests.rulesets.heroquest.scenes import STAGE, S, W, put, scene, sheet
from tests.support.play import only

ORC = CONTENT.monsters["orc"]
URUK = replace(ORC, name="Uruk", modern=replace(ORC.modern, body=3))
HOUSE = RULESET.with_content(
    replace(
        CONTENT,
        heroes=CONTENT.heroes | {"barbarian": replace(CONTENT.heroes["barbarian"], body=12)},
        monsters=CONTENT.monsters | {"orc": URUK},
        rules=replace(CONTENT.rules, movement_dice=3),
    )
)


def ask(ruleset, tool, **question):
    return ruleset.tools[tool].run(parse(question, ruleset.tools[tool].input))


def upcast(*facts, setup=None):
    RULESET.upcast(old := OldStep(1, setup, None, list(facts)))
    return RULESET.facts_decoder.decode(msgspec.json.encode(old.facts))


def test_the_content_survives_being_written_and_read():
    read = msgspec.json.decode(msgspec.json.encode(CONTENT), type=Content)
    assert read.catalogue() == RULESET.catalogue
    assert read.plain == CONTENT.plain


def test_each_game_starts_with_its_own_body_and_moves_with_its_own_dice():
    for ruleset, body, dice in ((RULESET, 8, 2), (HOUSE, 12, 3)):
        match = scene(ruleset=ruleset, barbarian=(13, 9))
        assert sheet(match, "barbarian").most_body == ruleset.catalogue.heroes[0].body == body
        assert match.choices["rollMovement"].label == f"Roll {dice} red dice to move"
        match.act("rollMovement", [6] * dice)
        assert match.view.hero_turn.moves_left == 6 * dice


def test_each_game_shows_and_plays_by_its_own_content():
    for ruleset, name, body in ((RULESET, "Orc", 1), (HOUSE, "Uruk", 3)):
        match = scene(ruleset=ruleset, barbarian=(13, 9))
        put(match, "orc", 14, 9)
        assert f"{name} 1 (14, 9): Body {body}/{body}" in ruleset.picture(match.view)
        label = f"Attack {name} 1 with the Broadsword (3 dice)"
        assert match.choices["attack.orc-1.broadsword"].label == label
        events = match.act("attack.orc-1.broadsword", [S, W, W, S, S])
        told = ruleset.tell(only(events, AttackMade)).wording
        assert told == f"The Barbarian attacks {name} 1 with the Broadsword: 1 skull."
        assert only(events, Wounded).body == body - 1


def test_each_game_hints_and_gives_odds_by_its_own_content():
    harmless = replace(ORC, modern=replace(ORC.modern, attack=0))
    tame = RULESET.with_content(replace(CONTENT, monsters=CONTENT.monsters | {"orc": harmless}))
    for ruleset, target in ((RULESET, "orc-1"), (tame, "goblin-2")):
        match = scene(ruleset=ruleset, barbarian=(13, 9))
        put(match, "orc", 14, 9)
        put(match, "goblin", 13, 10)
        assert match.position.hint().choice == f"attack.{target}.broadsword"
    for ruleset, name, bodies in ((RULESET, "Orc", (8, 1)), (HOUSE, "Uruk", (12, 3))):
        odds = ask(ruleset, "duel", monster="orc")
        assert (odds.monster.name, (odds.hero.body, odds.monster.body)) == (name, bodies)


def test_each_game_reads_a_quest_by_its_own_names():
    text = json.dumps(STAGE | {"wanderingMonster": "Uruk"})
    assert [ask(ruleset, "check", text=text).valid for ruleset in (RULESET, HOUSE)] == [False, True]


def test_a_card_that_the_game_no_longer_has_still_reads_in_a_log():
    bought = RULESET.tell(GearBought("elf", "flail", 200, 0))
    assert bought.wording == "The Elf buys the flail for 200 gold."


def test_a_defence_that_version_1_stored_in_english_is_told_with_the_game_s_own_names():
    rolls = [{"purpose": "Orc 1's defence", "die": "combat", "faces": [S, S]}]
    stored = {"type": "Defended", "defender": "orc-1", "blocked": 0, "damage": 1, "rolls": rolls}
    (roll,) = HOUSE.tell(*upcast(stored)).rolls
    assert (roll.purpose, roll.purpose_key) == ("Uruk 1's defence", "figure-defence")


@pytest.mark.parametrize(
    ("typed", "kept"), [(None, Phrase("sheet-name", ("elf",))), ("Elf", "Elf"), ("Ash", "Ash")]
)
def test_a_name_that_a_player_typed_in_version_1_stays_as_it_was_typed(typed, kept):
    stored = {"type": "HeroEntered", "hero": "elf", "name": typed or "Elf", "body": 6, "mind": 4}
    stored |= {
        "square": {"x": 1, "y": 1},
        "gold": 0,
        "items": [],
        "spellElements": [],
        "spells": [],
    }
    (entered,) = upcast(stored, setup={"party": [{"hero": "elf", "name": typed}]})
    assert entered.name == kept
