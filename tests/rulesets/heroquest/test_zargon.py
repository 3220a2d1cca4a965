"""Both Zargons, and the Dread Clock."""

import pytest
from msgspec.structs import replace

from lonehand.engine import read_key
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.content.board import ROOMS
from lonehand.rulesets.heroquest.events.fighting import (
    FigureActivated,
    HeroAttacked,
    MonsterWithdrew,
)
from lonehand.rulesets.heroquest.events.spells import DreadSpellCast
from lonehand.rulesets.heroquest.state.pieces import Effect
from tests.rulesets.heroquest.scenes import (
    B,
    S,
    W,
    game,
    mark,
    put,
    scene,
    show_corridors,
    where,
    zargon,
)
from tests.support.play import of_type, only

RUTHLESS = {"zargon": "RUTHLESS"}


def activations(match):
    return [(e.figure, e.tactic, e.target) for e in of_type(zargon(match), FigureActivated)]


@pytest.mark.parametrize(
    ("monster", "tactic"), [((12, 9), "ATTACK_ADJACENT"), ((12, 11), "MOVE_AND_ATTACK")]
)
@pytest.mark.parametrize(
    ("bodies", "helmets", "victim"),
    [((5, 4), ["dwarf"], "dwarf"), ((5, 5), ["barbarian"], "dwarf"), ((5, 5), [], "barbarian")],
    ids=["fewest Body", "fewer defend dice", "next to play"],
)
def test_rules_1_and_2_pick_their_victim_alike(monster, tactic, bodies, helmets, victim):
    match = scene(items={hero: ["helmet"] for hero in helmets}, barbarian=(11, 9), dwarf=(13, 9))
    match.state.heroes["barbarian"].body, match.state.heroes["dwarf"].body = bodies
    orc = put(match, "orc", *monster)
    assert activations(match) == [(orc, tactic, victim)]


def test_rule_1_comes_before_a_weaker_hero_within_reach():
    match = scene(barbarian=(12, 9), wizard=(12, 11))
    orc = put(match, "orc", 13, 9)
    assert activations(match) == [(orc, "ATTACK_ADJACENT", "barbarian")]


def test_rule_2_takes_the_shortest_route_and_then_the_upper_square():
    match = scene(barbarian=(12, 9))
    orc = put(match, "orc", 14, 11)
    assert len(only(zargon(match), FigureActivated).path) == 3
    assert where(match, orc) == (13, 9)


def test_rule_3_moves_in_full_towards_the_nearest_hero_in_sight():
    match = scene(barbarian=(25, 8), wizard=(10, 0))
    show_corridors(match)
    mummy = put(match, "mummy", 25, 0)
    assert activations(match) == [(mummy, "APPROACH", "barbarian")]
    assert where(match, mummy) == (25, 4)


@pytest.mark.parametrize(
    ("setup", "tactic", "square"), [({}, "WAIT", (25, 2)), (RUTHLESS, "APPROACH", (25, 6))]
)
def test_only_a_ruthless_monster_closes_on_a_hero_out_of_sight(setup, tactic, square):
    match = scene(setup=setup, barbarian=(12, 9))
    show_corridors(match)
    mummy = put(match, "mummy", 25, 2)
    assert (activations(match)[0][1], where(match, mummy)) == (tactic, square)


def test_the_closest_monster_acts_first_and_then_the_lower_number():
    match = scene(barbarian=(12, 9))
    far, first, second = (put(match, "goblin", *square) for square in ((15, 11), (14, 9), (12, 11)))
    assert [figure for figure, _, _ in activations(match)] == [first, second, far]


def test_monsters_pass_each_other_and_open_pits_but_no_hero():
    match = scene(barbarian=(18, 9), wizard=(17, 9))
    show_corridors(match)
    mark(match, "PIT", 20, 9, sprung=True)
    put(match, "orc", 21, 9, effects=(Effect.TEMPEST,))
    goblin = put(match, "goblin", 22, 9)
    assert activations(match)[-1] == (goblin, "MOVE_AND_ATTACK", "barbarian")
    assert where(match, goblin) == (19, 9)


def test_a_ruthless_monster_weighs_the_chance_of_a_kill_and_the_damage_to_expect():
    armour = {"barbarian": ["shortsword", "plate-mail", "helmet", "shield"]}
    for body, victim in ((2, "barbarian"), (4, "dwarf")):
        match = scene(setup=RUTHLESS, items=armour, barbarian=(12, 9), dwarf=(12, 11))
        match.state.heroes["barbarian"].body = body
        put(match, "orc", 13, 9)
        assert activations(match)[0][2] == victim


@pytest.mark.parametrize(("wizards_body", "victim"), [(4, "elf"), (1, "wizard")])
def test_a_ruthless_monster_leaves_a_fighter_for_the_wizard_only_to_kill(wizards_body, victim):
    match = scene(setup=RUTHLESS, elf=(12, 9), wizard=(12, 11))
    match.state.heroes["wizard"].body = wizards_body
    put(match, "orc", 13, 9)
    assert activations(match)[0][2] == victim


def test_ruthless_monsters_cost_a_party_more_body_in_the_same_skirmishes():
    def body_lost(zargon, seed):
        match = scene(setup={"zargon": zargon}, barbarian=(17, 9), dwarf=(18, 9))
        show_corridors(match)
        for x in range(19, 23):
            put(match, "orc", x, 9)
        position = match.position
        while position.active and position.state.monsters:
            position.decide(read_key(position.hint().choice, RULESET.actions), position.dice(seed))
        return sum(hero.most_body - hero.body for hero in match.view.heroes)

    seeds = [f"skirmish-{number}" for number in range(40)]
    priority, ruthless = (
        sum(body_lost(z, seed) for seed in seeds) for z in ("PRIORITY", "RUTHLESS")
    )
    assert ruthless > priority


@pytest.mark.parametrize(("setup", "attacks"), [({}, 1), (RUTHLESS, 2)])
def test_a_ruthless_monster_steps_away_to_let_another_in(setup, attacks):
    match = scene(setup=setup, barbarian=(18, 9))
    show_corridors(match)
    put(match, "goblin", 19, 9)
    put(match, "goblin", 20, 9)
    assert len(of_type(zargon(match), HeroAttacked)) == attacks


def test_a_ruthless_goblin_strikes_and_runs_to_where_a_hero_is_least_likely_to_follow():
    match = scene(setup=RUTHLESS, barbarian=(10, 7))
    goblin = put(match, "goblin", 11, 7)
    events = zargon(match)
    assert only(events, HeroAttacked).attacker == goblin
    assert (where(match, goblin), only(events, MonsterWithdrew).motive) == ((15, 11), "AVOID_BLOWS")


def test_a_ruthless_monster_that_cannot_get_away_stands_its_ground():
    match = scene(setup=RUTHLESS, barbarian=(12, 9))
    orc = put(match, "orc", 13, 9, stats=replace(CONTENT.monsters["orc"].modern, move=1))
    assert activations(match) == [(orc, "ATTACK_ADJACENT", "barbarian")]


def test_a_ruthless_guard_does_not_run_out_of_the_objective():
    for room, inside in (("K", True), (None, False)):
        match = scene(setup=RUTHLESS, barbarian=(13, 9))
        show_corridors(match)
        match.state.objective = replace(match.state.objective, room=room)
        goblin = put(match, "goblin", 14, 9)
        zargon(match)
        assert (match.state.monsters[goblin].square in ROOMS["K"]) == inside


def test_a_ruthless_monster_attacks_from_where_the_other_hero_cannot_answer():
    match = scene(setup=RUTHLESS, items={"wizard": []}, barbarian=(10, 7), wizard=(15, 8))
    match.state.heroes["wizard"].body = 1
    orc = put(match, "orc", 14, 10)
    assert activations(match) == [(orc, "MOVE_AND_ATTACK", "wizard")]
    assert where(match, orc) == (15, 9)


def test_a_ruthless_monster_out_of_reach_stops_one_move_short_of_its_attack():
    match = scene(setup=RUTHLESS, barbarian=(5, 0))
    show_corridors(match)
    orc = put(match, "orc", 16, 0)
    assert only(zargon(match), FigureActivated).motive == "STRIKE_FIRST"
    assert where(match, orc) == (5 + 1 + 8, 0)
    assert activations(match) == [(orc, "MOVE_AND_ATTACK", "barbarian")]


@pytest.mark.parametrize(
    ("setup", "orcs", "spell"),
    [({}, 4, "firestorm"), (RUTHLESS, 2, "firestorm"), (RUTHLESS, 3, "fear")],
)
def test_a_ruthless_caster_holds_a_spell_that_would_cost_its_own_side_more(setup, orcs, spell):
    """Firestorm should take 7/3 Body from a hero, and is sure to take each orc's 1."""
    match = scene(setup=setup, barbarian=(10, 9))
    put(match, "dread-sorcerer", 11, 9, spells=["firestorm", "fear"])
    for y in range(7, 7 + orcs):
        put(match, "orc", 15, y)
    assert only(zargon(match), DreadSpellCast).spell == spell


def test_a_ruthless_caster_moves_off_after_its_spell():
    match = scene(setup=RUTHLESS, barbarian=(10, 7))
    caster = put(match, "dread-sorcerer", 12, 7, spells=["fear"])
    zargon(match)
    assert where(match, caster) == (15, 11)


@pytest.mark.parametrize(("setup", "numbered"), [({}, True), (RUTHLESS, False)])
@pytest.mark.parametrize("square", [(13, 9), (15, 11), (0, 0)])
def test_only_the_priority_list_cites_its_rules(setup, numbered, square):
    match = scene(setup=setup, barbarian=(12, 9))
    show_corridors(match)
    put(match, "orc", *square)
    event = only(zargon(match), FigureActivated)
    assert ("(rule" in event.text(), event.motive is None) == (numbered, numbered)


@pytest.mark.parametrize(("searches", "victim"), [(True, "barbarian"), (False, "dwarf")])
def test_the_third_black_shield_brings_a_monster_to_the_searcher_or_the_farthest(searches, victim):
    match = scene(setup={"dreadClock": True}, barbarian=(12, 9), dwarf=(15, 11))
    if searches:
        match.act("searchForTraps")
    for face, marks in ((B, 1), (S, 1), (W, 1), (B, 2)):
        zargon(match, [face])
        assert (match.view.dread_clock, match.view.monsters) == (marks, ())
    assert only(zargon(match, [B]), HeroAttacked).defender == victim
    assert match.view.dread_clock == 0


@pytest.mark.parametrize(
    ("dungeon", "policy", "clock"), [("ROOM_TABLE", "PRIORITY", 0), ("HANSINGER", "RUTHLESS", None)]
)
def test_the_defaults_follow_the_dungeon(dungeon, policy, clock):
    view = game(dungeon=dungeon).view
    assert (view.quest_options.zargon, view.dread_clock) == (policy, clock)
