"""When the Fray die is rolled, what henchmen share, dooms in flight, and a goal lost in a fall."""

from collections import Counter

import pytest
from msgspec.structs import replace

from lonehand.engine import Status
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions.referee import AwardTreasure, GrantFrayDice
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Band, Goal, Treasure
from lonehand.rulesets.solo_heroes.events.adventure import GoalLost, TownReached
from lonehand.rulesets.solo_heroes.events.fight import AttackRolled
from lonehand.rulesets.solo_heroes.events.hero import SaveRolled
from lonehand.rulesets.solo_heroes.state.places import Occupants
from tests.rulesets.solo_heroes.scenes import (
    ARMS,
    delve,
    fearless,
    follow_hints,
    game,
    hit_dice,
    meet,
    miss,
    room,
    with_henchman,
)
from tests.support.play import of_type, only

CLOSE = {"meeting": [6, 6, 1, 1]}
PARTING_CLAW = {"feat": [1], "foes": [20, 1, 1, 1], "save": [1]}


@pytest.mark.parametrize(
    ("hero_class", "in_melee", "move", "rolled"),
    [
        ("FIGHTER", True, "useItem.potion-of-flying", True),
        ("FIGHTER", False, "useItem.potion-of-flying", False),
        ("FIGHTER", False, "shoot.sling.stirge-1", True),
        ("FIGHTER", False, "strike.stirge-1", True),
        ("MAGIC_USER", False, "useItem.potion-of-flying", True),
        *((who, near, "flee", False) for who in ("ELF", "MAGIC_USER") for near in (True, False)),
        ("FIGHTER", True, "defyDeath", False),
    ],
)
def test_the_fray_die_needs_melee_or_a_shot_and_no_flight(hero_class, in_melee, move, rolled):
    match = game(hero_class, items=("sling", "potion-of-flying"))
    meet(match, ("stirge", 6), in_melee=in_melee).act(move)
    assert ("fray" in match.position.counters) is rolled


@pytest.mark.parametrize(
    ("foe", "in_melee", "why"),
    [
        ("orc", True, None),
        ("orc", False, "AT_RANGE"),
        ("ogre", True, "TOO_STRONG"),
        ("shadow", True, "IMMUNE"),
    ],
)
def test_the_view_says_why_no_fray_die_will_be_rolled(foe, in_melee, why):
    view = meet(game(level=2), foe, in_melee=in_melee).view
    assert view.encounter.no_fray == why
    assert (view.encounter.no_fray_reason or "Fray dice: 1") in RULESET.picture(view)


def test_the_fray_die_passes_over_a_foe_that_it_cannot_hurt():
    # A d4 does 1 point at most, and a mummy halves that to nothing.
    match = meet(game("MAGIC_USER", hp=200), "mummy", (fearless("kobold"), 3))
    assert [foe.in_fray for foe in match.view.encounter.foes] == [False, True, True, True]
    match.act("strike.mummy-1", {"attack": [1], "fray": [4]})
    assert hit_dice(match) == [5, 0, 1, 1]


@pytest.mark.parametrize(("faces", "left"), [([4, 1], [5, 0, 1]), ([4, 4], [4, 1, 1])])
def test_the_roll_decides_which_foe_the_fray_dice_can_hurt(faces, left):
    match = meet(game("MAGIC_USER", hp=200), "mummy", (fearless("kobold"), 2))
    match.act(GrantFrayDice(1))
    match.act("strike.mummy-1", {"attack": [1], "fray": faces})
    assert hit_dice(match) == left


def test_an_excess_too_small_to_hurt_one_foe_spills_to_the_next():
    # Three points: two fell the first mummy, and the last is nothing to the second.
    match = meet(game("MAGIC_USER", hp=200), ("mummy", 2), fearless("kobold"))
    match.state.encounter.foes[0].hit_dice = 1
    match.act(GrantFrayDice(2))
    match.act("strike.mummy-1", {"attack": [1], "fray": [4, 4, 4]})
    assert hit_dice(match) == [0, 5, 0]


def test_a_lone_foe_shares_its_attacks_evenly_among_the_hero_s_side():
    attacked = Counter()
    for seed in range(150):
        match = meet(with_henchman(with_henchman(game(seed=str(seed)))), fearless("hill-giant"))
        attacked[of_type(miss(match), AttackRolled)[-1].defender] += 1
    assert set(attacked) == {"hero", "ally1", "ally2"}
    assert all(35 <= count <= 65 for count in attacked.values())


@pytest.mark.parametrize(("averted", "saving"), [(False, ["hero", "ally1"]), (True, ["ally1"])])
def test_a_gaze_falls_on_henchmen_too(averted, saving):
    match = meet(with_henchman(game()), "basilisk")
    if averted:
        match.act("lookAway")
    events = miss(match, henchmen=[1, 13], foes=[1])
    assert [save.figure for save in of_type(events, SaveRolled)] == saving
    assert not match.state.henchmen  # A first-level fighter needs 14.


@pytest.mark.parametrize(("henchmen", "xp"), [(0, 300), (1, 200), (2, 150)])
def test_each_henchman_takes_half_a_share_of_xp(henchmen, xp):
    match = game()
    for _ in range(henchmen):
        with_henchman(match)
    match.act(AwardTreasure(1200))
    assert (match.view.hero.unbanked_xp, match.view.hero.xp_due) == (1200, xp)
    match.act("reachSafety")
    assert (match.view.hero.xp, match.view.hero.xp_due) == (xp, 0)


def test_the_view_counts_spell_slots():
    view = game("CLERIC", 4, spells=["bless"]).view
    assert (view.hero.spell_slots, view.hero.free_spell_slots) == ((3, 2), 4)
    assert "Spell slots: 3/2 (4 empty)" in RULESET.picture(view)


def fleeing_a_ghoul(match):
    """The hero breaks away, and fails to save against a parting claw."""
    match = meet(match, "ghoul")
    match.act("flee", {"victims": ["hero"] * len(match.state.henchmen), **PARTING_CLAW})
    assert match.view.situation == "DOOM"
    assert match.view.encounter
    return match


def test_a_hero_who_defies_a_doom_in_flight_then_gets_away():
    match = fleeing_a_ghoul(game())
    assert match.act("defyDeath")[2].ending == "ESCAPED"


def test_a_hero_paralysed_in_flight_does_not_get_away():
    match = fleeing_a_ghoul(with_henchman(game()))
    events = match.act("acceptDoom", {"henchmen": [20, 6]})
    assert [event.ending for event in events if hasattr(event, "ending")] == ["VICTORY"]


def test_a_doom_at_the_entrance_is_settled_before_town_is_reached():
    match = delve(room("cell"))
    hall = match.state.venture.room
    match.act("goHome")
    ghouls = (Occupants("ghoul", "ghoul", 1),)
    match.state.venture.rooms["hall"] = replace(hall, occupants=ghouls)
    match.act("setOut", {"meeting": [1, 1]})
    events = (*match.act("flee", PARTING_CLAW), *match.act("acceptDoom"))
    assert (match.state.outcome.reason, of_type(events, TownReached)) == ("HELPLESS", [])


@pytest.mark.parametrize("aim", Aim)
@pytest.mark.parametrize("setback", [1, 2, 3, 4])
def test_no_setback_wins_an_adventure(aim, setback):
    lair = room("lair", treasure=Treasure(finds=("the bell",)))
    guardroom = room("guardroom", bands=(Band("skeleton", "1"),))
    goal = Goal(aim, "Go.", "lair", "the bell", reward=300)
    match = delve(lair, guardroom, goal=goal, enduring=True, items=(*ARMS, "torch", "torch"))
    match.act("go.exit-1")
    match.act("takeTreasure")
    assert match.view.adventure.progress == "ACHIEVED"
    match.state.hero.hit_points = 1
    match.act("go.exit-2", CLOSE)
    only(miss(match, foes=[20, 6], peril=[setback]), GoalLost)
    adventure = match.view.adventure
    assert adventure.progress == ("FAILED" if setback == 1 else "UNDER_WAY")
    assert (match.state.hero.gold, "the bell" in adventure.finds) == (0, aim is not Aim.FIND)
    if setback > 1:
        assert follow_hints(match).state.status is Status.WON
        assert match.view.adventure.finds == ("the bell",)
