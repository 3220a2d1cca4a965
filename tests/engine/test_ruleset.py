from dataclasses import replace

import pytest

from lonehand import engine
from lonehand.engine import Action, Illegal, Invalid, Phrasebook, Role, Rulebook, rule
from lonehand.testing import Match
from tests.support.pig import PIG


class Content(engine.Content, frozen=True):
    mascot: str = "pig"

    def catalogue(self):
        return self.mascot


class Snort(Action, frozen=True, tag="snort"): ...


def test_a_ruleset_plays_with_the_content_that_it_is_given():
    farm = replace(PIG, content=Content(), picture=lambda view, content: content.mascot)
    wild = farm.with_content(Content("boar"))
    assert wild.changed(None) is farm
    assert (farm.picture(None), wild.picture(None), wild.catalogue) == ("pig", "boar", "boar")
    assert Match(wild).position.copy().state.content.mascot == "boar"


def test_a_retired_action_is_read_but_not_taken():
    ruleset = replace(PIG, retired=[Snort])
    with pytest.raises(Illegal) as refusal:
        Match(ruleset).act(ruleset.read_action({"type": "snort"}))
    assert refusal.value.key == "retired-action"


def test_an_unknown_action_is_answered_with_the_nearest():
    with pytest.raises(Invalid, match=r"Pig has no action 'thro'\. Did you mean 'throw'\?"):
        PIG.read_action({"type": "thro"})


def test_each_role_is_offered_only_what_it_may_do():
    position = Match(PIG).position
    assert [choice.key for choice in position.choices(Role.PLAY)] == ["throw", "resign"]
    assert position.choices(Role.WATCH) == []
    assert position.prompt().typed_actions == ("award",)
    assert position.prompt(strict=True).typed_actions == ()
    assert position.prompt(Role.PLAY).typed_actions == ()


def test_a_phrase_is_never_printed_in_another_game_s_words():
    ours, theirs = Phrasebook(), Phrasebook()
    fair = ours.fixed("shared-key", "the fair")
    game = replace(PIG, phrases=ours)
    assert str(fair) == "the fair"
    theirs.fixed("shared-key", "the sale")
    replace(PIG, phrases=theirs)
    with pytest.raises(LookupError, match="shared-key"):
        str(fair)
    assert game.say(fair) == "the fair"


def test_a_rule_s_action_is_its_second_parameter_whatever_else_is_annotated():
    def snort(table, move: Snort) -> None: ...
    def grunt(table, move) -> None: ...

    assert rule()(snort).action is Snort
    assert list(replace(PIG, rules=[snort]).deciders) == [Snort]
    with pytest.raises(TypeError, match="second parameter of the rule grunt"):
        rule()(grunt)
    with pytest.raises(ValueError, match="two rules for Snort"):
        Rulebook([rule()(snort), rule()(snort)])
