"""Reading house rules, with Hinterlands as the game."""

import gc
import json
import weakref
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from lonehand.authoring import FileToCheck
from lonehand.engine import Invalid
from lonehand.rulesets import RULESETS
from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.testing import Match
from tests.support.pig import PIG

ROOT = Path(__file__).parents[2]
EXAMPLES = {
    "heroquest": "gentler-hansinger",
    "hinterlands": "harder-hinterlands",
    "solo-heroes": "gritty-delve",
}
YETIS = "{name: Yetis, strength: 7, weakness: fight}"


def check(text):
    return RULESET.tools["check-house-rules"].run(FileToCheck(text=text))


def test_a_file_changes_only_what_it_names():
    content = RULESET.under("Building Cards: {Outpost: {gives: {food: 9}}}").content
    before, after = (each.building_cards["outpost"] for each in (CONTENT, content))
    assert (before.gives.food, after.gives.food) == (0, 9)
    assert (after.name, after.gives.defence) == ("Outpost", 3)
    assert list(content.building_cards) == list(CONTENT.building_cards)
    assert (content.foe_cards, content.rules) == (CONTENT.foe_cards, CONTENT.rules)


def test_a_whole_entry_under_a_key_like_another_is_pointed_out():
    (notice,) = check(f"foeCards: {{yetis: {YETIS}, kobols: {YETIS}}}").notices
    assert (notice.place, notice.line) == ("foeCards.kobols", 1)
    assert "change 'kobolds'" in notice.message


def test_a_new_entry_comes_last_with_its_key_and_the_defaults():
    *_shipped, yetis = RULESET.under(f"foeCards: {{yetis: {YETIS}}}").catalogue.foe_cards
    assert (yetis.key, yetis.copies, yetis.summary) == ("yetis", 1, "Strength 7, weak to Fight.")


def test_a_list_is_replaced_and_null_clears_a_field():
    elf = RULESET.under("heroCards: {elf: {attributes: [HOLY], requires: null}}").content.cards[
        "elf"
    ]
    assert CONTENT.cards["elf"].requires == "ELF_VILLAGE"
    assert (elf.attributes, elf.requires) == (("HOLY",), None)


def test_a_plus_sign_is_taken_where_it_can_mean_only_one_thing():
    content = RULESET.under("buildingCards: {outpost: {gives: {food: +2}}}").content
    assert content.building_cards["outpost"].gives.food == 2


def test_a_name_stays_on_one_line():
    content = RULESET.under('foeCards: {kobolds: {name: "Small\\n\\t{folk}"}}').content
    assert content.foe_cards["kobolds"].name == "Small {folk}"


def test_files_that_say_the_same_give_one_ruleset():
    house = RULESET.under(f"foeCards:\n  yetis: {YETIS}  # Big.\nrules: {{Starting Fame: 20}}")
    assert RULESET.under(house.catalogue.house_rules) is house
    assert RULESET.under(check(house.catalogue.house_rules).document) is house
    assert house.under("{}") is RULESET
    assert RULESET.catalogue.house_rules is None


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("rule: {visitors: 3}", "rule", "Did you mean 'rules'"),
        ("rules: {visitor: 3}", "rules.visitor", "Did you mean 'visitors'"),
        ("rules: {visitors: }", "rules.visitors", "no value"),
        ("rules: {visitors: null}", "rules.visitors", "no value"),
        ("rules: {startingFame: +2}", "rules.startingFame", "2, or 12 for 2 more"),
        ("foeCards: {dragon: {copies: +1}}", "foeCards.dragon.copies", "1, or 2 for 1 more"),
        ("rules: {raidDice: 5}", "rules.raidDice", "the most is 4"),
        ("rules: {idleFame: -1}", "rules.idleFame", "the least is 0"),
        ("rules: {idleFame: 101}", "rules.idleFame", "the most is 100"),
        ("heroCards: {elf: {requires: }}", "heroCards.elf.requires", "no value"),
        ("heroCards: {elf: {name: ''}}", "heroCards.elf.name", "cannot be empty"),
        ("heroCards: {elf: {key: bard}}", "heroCards.elf", "listed under"),
        ("heroCards: {elf: {}, Elf: {}}", "heroCards.Elf", "given twice"),
        ("heroCards: [{key: elf}]", "heroCards", "Expected keys with values"),
        ("foeCards: {kobold: {strength: 2}}", "foeCards.kobold", "Did you mean 'kobolds'"),
        ("foeCards: {yetis: {name: Y}}", "foeCards.yetis", "also needs strength and weakness"),
        (f"foeCards: {{snow.men: {YETIS}}}", "foeCards.snow.men", "lower-case letters"),
        ("harms: [LOOT, KILL]", "harms", "at least 6 entries"),
        ("harms: [KILL, KILL, KILL, KILL, KILL, KILL]", "harms", "would never end"),
        ("landCards: {woods: {copies: 2}}", "landCards", "24 to 200 of these cards, not 23"),
        ("landCards: {swamp: {copies: 2}}", "landCards.swamp.copies", "wall the town in"),
        ("buildingCards: {outpost: {copies: 0}}", "buildingCards.outpost.copies", "starts with"),
        ("rules: {raidOn: 1}", "rules.raidOn", "the least is 2"),
        ("buildingCards: {inn: {attributes: [HOLY]}}", "buildingCards.inn.attributes", "a hero"),
        ("heroCards: {elf: {trade: FARM}}", "heroCards.elf.trade", "Only a building"),
        ("itemCards: {ale: {name: Ale, bonus: 2}}", "itemCards.ale.bonus", "needs wielders"),
        ("itemCards: {potion: {gives: {food: 1}}}", "itemCards.potion.gives", "while it is held"),
        ("itemCards: {potion: {oneUse: no}}", "itemCards.potion", "drunk once"),
        ("plots: {b1: {x: 4}}", "plots.b1", "The map is fixed"),
        (
            "plots: {a1: {x: 0, y: 0, danger: 1}, b1: {}}\nlandCards: {woods: {copies: 4}}",
            "plots.a1",
            "fixed",
        ),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_line(text, place, cause):
    (mistake,) = check(f"# Our table's rules.\n{text}").mistakes
    assert (mistake.place, mistake.line) == (place, 2)
    assert cause in mistake.message
    with pytest.raises(Invalid, match=place) as refused:
        Match(RULESET, RULESET.setup(house_rules=text))
    assert refused.value.field == "setup.houseRules"


def test_an_empty_deck_is_refused():
    text = json.dumps({"foeCards": {key: {"copies": 0} for key in CONTENT.foe_cards}})
    assert list(map(str, check(text).mistakes)) == [
        "line 1, foeCards: A game needs 1 to 200 of these cards, not 0."
    ]


def test_two_cards_cannot_share_a_key():
    assert "foeCards.elf" in [each.place for each in check(f"foeCards: {{elf: {YETIS}}}").mistakes]


def test_the_limit_counts_what_an_alias_stands_for():
    first = f"a-0: &card {{name: {'x' * 200}, summary: {'x' * 200}}}"
    text = f"heroCards: {{{first}, {', '.join(f'a-{n}: *card' for n in range(1, 100))}}}"
    for large in (text, "#" * 33_000):
        assert "at most 32 KB" in check(large).mistakes[0].message


def test_a_game_that_takes_no_house_rules_says_so():
    with pytest.raises(Invalid, match="Pig takes no house rules"):
        PIG.under("rules: {}")


def test_only_the_latest_house_rules_stay_in_memory():
    contents = []
    for fame in range(1, 51):
        match = Match(RULESET, RULESET.setup("elf", f"rules: {{startingFame: {fame}}}"))
        match.ruleset.tell(match.act(match.position.hint().choice)[0])
        assert match.view.fame == fame
        contents.append(weakref.ref(match.state.content))
    gc.collect()
    assert [content() is not None for content in contents] == [False] * 18 + [True] * 32


@pytest.mark.parametrize(("ruleset", "name"), EXAMPLES.items())
def test_each_example_is_playable_and_fits_its_schema(ruleset, name):
    text = (ROOT / "examples" / "house-rules" / f"{name}.yaml").read_text()
    schema = json.loads((ROOT / "schema" / f"{ruleset}-house-rules.schema.json").read_text())
    assert RULESETS[ruleset].under(text).content.plain != RULESETS[ruleset].content.plain
    given = json.loads(json.dumps(yaml.safe_load(text)))
    assert jsonschema_rs.is_valid(schema, given)
    assert not jsonschema_rs.is_valid(schema, given | {"rules": {"nothing": 1}})
