"""What an author is told of triggers, locks and teleports that cannot work."""

import json

import pytest

from lonehand.authoring import FileToCheck
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.formats.quests import check, shipped_quest
from tests.rulesets.heroquest.scenes import STAGE

HERE, EAST = {"x": 13, "y": 9}, {"x": 15, "y": 9, "side": "EAST"}
START = {"when": "ROUND", "round": 1}


def checked(changes):
    return check(FileToCheck(json.dumps(STAGE | changes)), CONTENT)


@pytest.mark.parametrize(
    ("trigger", "key", "words"),
    [
        ({"when": "SEEN"}, "at", "SEEN needs `at`"),
        (START | {"repeats": True}, "repeats", "ROUND takes no `repeats`"),
        ({"when": "WON", "harm": 1}, "when", "only read out words and give"),
        ({"when": "STEPPED_ON", "at": HERE, "repeats": True, "give": {}}, "give", "cannot give"),
        ({"when": "SPRUNG", "at": HERE}, "at", "no trap there"),
        ({"when": "SEEN", "at": HERE | {"width": 20}}, "at", "off the board"),
        ({"when": "DEFEATED", "target": "Nib"}, "target", "No monster is named 'Nib'"),
        (START | {"name": "bell", "after": ["bel"]}, "after", "Did you mean 'bell'"),
        (START | {"wake": ["Nib"]}, "wake", "No DORMANT or ABSENT monster"),
        (START | {"unlock": [EAST]}, "unlock[0]", "no LOCKED door"),
        (START | {"reveal": [EAST]}, "reveal[0]", "no secret door"),
        (START | {"block": [{"x": 10, "y": 7}]}, "block[0]", "bare floor"),
        (START | {"give": {"items": ["helmit"]}}, "give.items[0]", "Did you mean 'helmet'"),
    ],
)
def test_a_trigger_that_cannot_work_is_a_mistake(trigger, key, words):
    (mistake,) = checked({"triggers": [trigger]}).mistakes
    assert mistake.place == f"triggers[0].{key}"
    assert words in mistake.message


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        ({"doors": [EAST | {"kind": "FALSE"}]}, "goal.at", "cannot be reached"),
        (
            {
                "doors": [EAST | {"kind": "LOCKED"}],
                "triggers": [{"when": "ENTERED", "at": {"x": 16, "y": 9}, "unlock": [EAST]}],
            },
            "goal.at",
            "cannot be reached",
        ),
        (
            {
                "goal": {"kind": "SPECIAL", "target": "a"},
                "triggers": [{"when": "ENTERED", "at": {"x": 2, "y": 2}, "name": "a"}],
            },
            "triggers[0]",
            "cannot be reached",
        ),
        ({"teleports": [HERE]}, "numberedSquares", "Each total from 2 to 12"),
        ({"goal": {"kind": "RESCUE"}}, "goal", "no prisoner"),
        ({"goal": {"kind": "ALL"}}, "goal", "has `parts`"),
        ({"goal": {"kind": "ALL", "parts": [{"kind": "CARRY"}]}}, "goal.parts[0]", "no burden"),
        ({"next": "the-salt-valt"}, "next", "Did you mean 'the-salt-vault'"),
        ({"triggers": [START] * 101}, "triggers", "100"),
    ],
)
def test_a_quest_that_cannot_be_won_is_a_mistake(changes, place, words):
    (mistake,) = checked(changes).mistakes
    assert mistake.place == place
    assert words in mistake.message


def test_what_no_trigger_sees_to_is_a_notice():
    report = checked(
        {
            "doors": [EAST | {"kind": "LOCKED"}],
            "monsters": [HERE | {"kind": "orc", "starts": "DORMANT"}],
            "triggers": [START | {"name": "a", "after": ["a"]}],
        }
    )
    assert report.valid
    assert {n.place for n in report.notices} == {"doors[0]", "monsters[0]", "triggers[0].after"}


@pytest.mark.parametrize(
    ("changes", "notices"), [({}, 1), ({"tile": "Plate"}, 0), ({"meetGoal": False}, 0)]
)
def test_a_step_that_leads_on_and_cannot_be_seen_is_a_notice(changes, notices):
    report = checked({"triggers": [{"when": "STEPPED_ON", "at": HERE, "meetGoal": True} | changes]})
    assert [n.place for n in report.notices] == ["triggers[0].at"] * notices


def test_the_catalogue_lists_each_shipped_quest_as_its_file_has_it():
    for entry in RULESET.catalogue.quests:
        quest = shipped_quest(CONTENT, entry.key)
        assert (entry.name, entry.next) == (quest.name, quest.next)
    assert sum(bool(entry.next) for entry in RULESET.catalogue.quests) == 2
