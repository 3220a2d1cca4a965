"""What a rule's rolls and facts come to, and what each side is shown of them."""

from dataclasses import replace

import pytest

from lonehand import engine
from lonehand.engine import D6, DiceRolled, Illegal, Invalid, Role, Roll, RollsNeeded, Status, Table
from tests.support import pig
from tests.support.play import Match

WORLD = engine.Stream("world")


class Plotted(engine.SecretEvent, frozen=True): ...


class Overrule(engine.Action, frozen=True):
    side = engine.Side.REFEREE


def plot(table: Table, action: pig.Throw):
    table.roll(D6, "the plot", WORLD)
    table.roll(D6, "no dice at all", WORLD, 0)
    table.emit(Plotted())
    table.roll(D6, "the first pair", pig.THROWS, 2)
    table.roll(D6, "the second pair", pig.THROWS, 2)


def overrule(table: Table, action: Overrule):
    table.end(Status.LOST, "OVERRULED")


PLOTTING = replace(
    pig.PIG,
    facts=[*pig.PIG.facts, Plotted],
    rules=[plot, overrule, pig.award],
    choices=lambda state: [engine.offer(a, "Go", "Turn") for a in (pig.Throw(), Overrule())],
)


def started(ruleset=PLOTTING):
    position = engine.Position.blank(ruleset)
    position.start(pig.Setup(), position.dice("seed"))
    return position


def test_rolls_that_no_public_event_carries_get_one_of_their_own():
    position = started()
    secret, shown = position.decide(pig.Throw(), position.dice("seed")).facts
    assert (secret, type(shown), engine.public([secret, shown])) == (
        Plotted(),
        DiceRolled,
        (shown,),
    )
    assert [len(roll.faces) for roll in shown.rolls] == [1, 2, 2]


def test_a_pause_shows_the_rolls_so_far_and_asks_only_for_the_dice_that_are_lacking():
    with pytest.raises(RollsNeeded) as pause:
        Match(PLOTTING).act("throw", entered=[1, 2, 3])
    [shown] = pause.value.events
    assert (pause.value.wanted.count, shown.rolls[-1].faces) == (1, (1, 2))


def test_an_impossible_face_is_named_by_its_place_among_all_that_were_sent():
    with pytest.raises(Invalid, match="its faces are 1 to 6") as refusal:
        Match(PLOTTING).act("throw", entered=[1, 2, 3, 7])
    assert refusal.value.field == "rolls[3]"
    coin = engine.Die("coin", ("HEADS", "TAILS"))
    with pytest.raises(Invalid, match="its faces are HEADS, TAILS"):
        engine.Roller(engine.Dice("seed"), ["EDGE"]).faces(coin, "a toss", pig.THROWS)


def test_a_counter_is_the_number_of_dice_rolled_whether_decided_or_folded():
    decided, folded = started(), started()
    for _ in range(2):
        step = decided.decide(pig.Throw(), decided.dice("seed"))
        folded.fold(step.facts, step.counters)
    assert decided.counters == folded.counters == {"world": 2, "throws": 8}


def test_the_referees_action_is_not_the_heros_to_see_or_take_but_is_no_correction():
    position = started()
    assert [choice.key for choice in position.choices(Role.PLAY)] == ["throw", "resign"]
    assert [choice.key for choice in position.choices()] == ["throw", "overrule", "resign"]
    with pytest.raises(engine.Refusal, match="Only the game's owner"):
        position.decide(Overrule(), position.dice("seed"), role=Role.PLAY)
    position.decide(Overrule(), position.dice("seed"), strict=True)
    assert position.state.status is Status.LOST


def test_there_is_no_hint_while_the_referee_is_to_move():
    prompt = engine.Prompt("RULING", "What happens?", waiting_for=engine.Side.REFEREE)
    with pytest.raises(Illegal, match="waiting for the referee"):
        started(replace(PLOTTING, prompt=lambda state: prompt)).hint()


def test_a_game_that_is_over_has_no_prompt_choices_or_hint():
    position = started()
    position.decide(Overrule(), position.dice("seed"))
    assert (position.prompt(), position.choices()) == (None, [])
    with pytest.raises(engine.Refusal, match="This game is over"):
        position.hint()


@pytest.mark.parametrize(
    ("status", "score", "text"),
    [
        (Status.LOST, None, "The game is lost: out of time."),
        (Status.ENDED, 0, "The game is over: out of time. Score: 0."),
    ],
)
def test_an_ending_says_how_the_game_went(status, score, text):
    assert engine.GameEnded(status, engine.Outcome("OUT_OF_TIME", score)).text() == text


def test_a_narration_marks_the_players_own_dice():
    rolls = Roll("luck", "d6", (1, 2)), Roll("the attack", "combat", ("SKULL",), entered=(0,))
    assert engine.narrate(DiceRolled(rolls=rolls)) == (
        "The dice are rolled. [luck, d6: 1 2; the attack, combat, own dice: skull]"
    )
