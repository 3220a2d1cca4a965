import pytest

from lonehand.engine import Code, Illegal, Invalid, Refusal, Role, Roll, RollsNeeded, Status
from tests.support.pig import PIG, Award, Setup
from tests.support.play import Match


def test_each_event_carries_the_rolls_that_led_to_it():
    first, second = Match(PIG).act("throw", dice=[3, 4])
    assert (first.held, first.rolls) == (3, (Roll("the first throw", "d6", (3,)),))
    assert (second.held, second.rolls) == (7, (Roll("the second throw", "d6", (4,)),))


def test_a_game_that_has_ended_refuses_actions():
    match = Match(PIG, Setup(goal=5))
    match.act("throw", dice=[3, 4])
    assert match.act("bank")[-1].text() == "The game is won: goal reached. Score: 7."
    assert match.folded().state.status is Status.WON
    with pytest.raises(Refusal) as refusal:
        match.act("throw")
    assert refusal.value.code is Code.GAME_OVER


def test_a_key_that_is_not_on_offer_gets_the_reason_from_the_rule():
    with pytest.raises(Illegal, match="nothing to bank"):
        Match(PIG).act("bank")


@pytest.mark.parametrize("key", ["", "fly", "throw.1", "award", "award.x", "award.100"])
def test_a_key_that_spells_no_action_is_illegal(key):
    with pytest.raises(Illegal, match="not one of this game's choices"):
        Match(PIG).act(key)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ([], "action.type"),
        ({"type": "thro"}, "action.type"),
        ({"type": "award"}, "action.points"),
        ({"type": "award", "points": -1}, "action.points"),
        ({"type": "throw", "twice": True}, "action.twice"),
    ],
)
def test_a_malformed_action_names_its_field(given, field):
    with pytest.raises(Invalid) as refusal:
        PIG.read_action(given)
    assert refusal.value.field == field


@pytest.mark.parametrize("options", [{"role": Role.PLAY}, {"role": Role.WATCH}, {"strict": True}])
def test_only_the_owner_of_a_casual_game_may_correct_it(options):
    match = Match(PIG)
    assert match.position.prompt(**options).typed_actions == ()
    with pytest.raises(Refusal) as refusal:
        match.act(Award(5), **options)
    assert refusal.value.code is Code.FORBIDDEN
    assert match.act(Award(5))[0].banked == 5


def test_own_dice_are_asked_for_one_roll_at_a_time():
    match = Match(PIG)
    with pytest.raises(RollsNeeded, match="Roll 1 d6 die for the second throw") as pause:
        match.act("throw", entered=[5])
    assert [event.held for event in pause.value.events] == [5]
    first, second = match.act("throw", entered=["5", None], dice=[1, 2])
    assert (first.rolls[0].entered, second.rolls[0].entered, second.held) == ((0,), (), 7)


@pytest.mark.parametrize(
    ("entered", "field"), [([7], "rolls[0]"), ([2, "SKULL"], "rolls[1]"), ([2, 2, 2], "rolls")]
)
def test_impossible_or_spare_faces_are_refused(entered, field):
    with pytest.raises(Invalid) as refusal:
        Match(PIG).act("throw", entered=entered)
    assert refusal.value.field == field
