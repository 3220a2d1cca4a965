"""What the rules make up is stored as phrases, and said in messages that can be translated."""

from gettext import NullTranslations

import msgspec
import pytest

from lonehand.engine import _, speaking
from lonehand.languages import language
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.content.classes import Skill
from lonehand.rulesets.solo_heroes.events.fight import FoeSplit
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import read_stat_block
from lonehand.rulesets.solo_heroes.words import names, notes, one_stop
from tests.rulesets.solo_heroes.scenes import game, meet


class Polish(NullTranslations):
    def __init__(self, more=()):
        super().__init__()
        self.messages = {"small {monster}": "mały {monster}", "morale": "duch", **dict(more)}

    def gettext(self, message):
        return self.messages.get(message, message)

    def ngettext(self, singular, plural, count):
        return (
            {1: "1 {thing}", 2: "2 {thing:few}", 5: "5 {thing:many}"}.get(count, singular)
            if "{thing}" in singular
            else singular
        )

    def pgettext(self, context, message):
        return "ork|few=orki|many=orków" if context == "orc" else message


def test_an_offshoot_is_named_on_reading():
    match = meet(game(hp=200), "black-pudding")
    match.act("strike.black-pudding-1", {"attack": [20], "damage": [8]})
    [split] = (fact for fact in match.steps[-1].facts if isinstance(fact, FoeSplit))
    assert b"black pudding" not in msgspec.json.encode(split)
    for spoken, small in ((NullTranslations(), "small"), (Polish(), "mały")):
        with speaking(spoken):
            [shown] = match.position.view().encounter.custom_monsters
            told = RULESET.tell(split).offshoot.custom
        assert shown.monster.name == told.name == f"{small} black pudding"


def test_a_stat_block_s_doubt_stores_only_what_was_typed():
    block = read_stat_block(RULESET.content, "Imp: AC 6, HD 1, DG 1d6, ML 8 shy.", "text")
    assert '"morale shy" is not applied.' in RULESET.worded(block).ambiguities
    with speaking(Polish()):
        assert '"duch shy" is not applied.' in RULESET.worded(block).ambiguities


def test_a_stat_block_s_attacks_are_named_as_in_a_fight():
    blocks = ("Imp: AC 6, HD 1, D 1d6", "Imp: AC 6, HD 1, #AT 1 bite/1 tongue, D 1d6/1d4")
    with speaking(language("de")):
        bare, named = (RULESET.say(read_stat_block(RULESET.content, b).echo) for b in blocks)
    assert "Angriff (1d6)" in bare
    assert "Biss (1d6)" in named
    assert "tongue (1d4)" in named


def test_a_card_has_as_many_plurals_as_the_language():
    with speaking(Polish()):
        said = [names.several_monsters(RULESET.content, "orc", "", count) for count in (1, 2, 5)]
    assert said == ["1 ork", "2 orki", "5 orków"]


@pytest.mark.parametrize(
    ("note", "said"), [("gas", "gas."), ("gas ", "gas."), ("gas.", "gas."), ("gas! ", "gas!")]
)
def test_a_sentence_that_ends_with_a_note_has_one_stop(note, said):
    assert one_stop(_("Threat: {danger}.", danger=note)) == f"Threat: {said}"


@pytest.mark.parametrize("feat", [notes.GET_CLEAR, notes.climb("it"), *map(notes.skill, Skill)])
@pytest.mark.parametrize(("succeeded", "verb"), [(True, "manage"), (False, "fail")])
def test_a_feat_is_told_in_one_whole_message(feat, succeeded, verb):
    event, english = FeatTried(feat, succeeded), f"You {verb} to {RULESET.say(feat)}."
    assert RULESET.tell(event).wording == english
    with speaking(Polish({english.replace(" it.", " {it}."): "Stało się."})):
        assert RULESET.tell(event).wording == "Stało się."
