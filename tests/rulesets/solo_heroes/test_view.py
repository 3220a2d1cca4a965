"""What a front end is told, so that it needs no rule of its own."""

import pytest

from lonehand.engine import Term
from lonehand.rulesets.solo_heroes import RULESET
from tests.rulesets.solo_heroes.scenes import delve, fearless, game, meet, room


def test_each_foe_that_the_choices_leave_out_names_its_like():
    match = meet(game(level=3), ("goblin", 3), fearless("ogre"))
    goblin, *others, ogre = match.view.encounter.foes
    assert [foe.listed_as for foe in (goblin, *others, ogre)] == [None, *[goblin.key] * 2, None]
    struck = {choice.target for choice in match.choices.values() if choice.kind == "strike"}
    assert struck == {goblin.key, ogre.key}


def test_the_map_names_the_rooms_within_reach_while_the_hero_can_travel():
    match = delve(room("cell"), room("vault"))
    for _room in range(2):
        match.act(next(key for key in match.choices if key.startswith("go.")))
    assert match.view.map.reachable == ("cell", "hall")
    match.act("resign")
    assert match.view.map.reachable == ()


@pytest.mark.parametrize(
    ("item", "summary"),
    [
        ("battle-axe", "Damage 1d8. It leaves no hand for a shield."),
        ("mace-plus-1", "Damage 1d6. +1 to hit and to damage."),
        ("short-bow", "Damage 1d6, at range. Each shot uses up: arrow."),
        ("plate-mail-plus-1", "Armour class 2; lower is better. Its wearer moves 90 feet a turn."),
        ("shield-plus-1", "It betters armour class by 2."),
        ("potion-of-healing", "Heals 1d6+1, or frees a paralysed henchman."),
        ("holy-water", "Thrown once, for 2d8 damage. It harms only the undead."),
        ("garlic", "No rule uses it, though a referee may."),
    ],
)
def test_the_catalogue_says_what_an_item_does(item, summary):
    assert next(one for one in RULESET.catalogue.item_list if one.key == item).summary == summary


def test_an_items_summary_follows_house_rules():
    rules = RULESET.under("{rules: {torchTurns: 9}, itemList: {torch: {summary: It smokes.}}}")
    torch = next(item for item in rules.worded_catalogue().item_list if item.key == "torch")
    assert torch.summary == "Light for 9 turns. It smokes."


def test_the_catalogue_has_words_for_the_views_enums():
    terms = RULESET.worded_catalogue().terms
    assert Term("Condition", "IN_DOORWAY", "holding the doorway") in terms
    assert Term("Effect", "PETRIFY", "being turned to stone") in terms
