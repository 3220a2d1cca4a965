"""The default delve: its plan, its signs and its deadline."""

import pytest

from lonehand.engine import Dice, OldStep, Roller, Status
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions import Strike
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Band, Goal, Omen, Passage, Sign, Trap
from lonehand.rulesets.solo_heroes.content.monsters import Effect
from lonehand.rulesets.solo_heroes.events.adventure import DeadlineMissed, DeadlineSet
from lonehand.rulesets.solo_heroes.rules.expedition import roll_expedition
from lonehand.rulesets.solo_heroes.rules.harm import DOOMS
from lonehand.rulesets.solo_heroes.state import Hero, Setback
from tests.rulesets.solo_heroes.scenes import delve, follow_hints, room
from tests.support.play import Match, of_type

DAY = 144


def expeditions(level=1, hero_class=HeroClass.FIGHTER):
    hero = Hero(hero_class=hero_class, level=level)
    return [roll_expedition(CONTENT, Roller(Dice(str(seed))), hero) for seed in range(20)]


def kinds(room):
    return [CONTENT.monsters[band.monster] for band in room.bands]


def signed(dungeon, *omens):
    return [room for room in dungeon.rooms if room.sign and room.sign.omen in omens]


@pytest.mark.parametrize("level", [1, 2, 5, 9, 14])
def test_the_goal_can_be_reached_past_no_sign_and_no_foe_that_needs_magic(level):
    for dungeon in expeditions(level):
        cells = {(room.level, room.x, room.y) for room in dungeon.rooms}
        assert len(cells) == len({room.name for room in dungeon.rooms}) == len(dungeon.rooms)
        assert dungeon.room(dungeon.goal.room).level <= level + 1
        ways = [{p.start, p.end} for p in dungeon.passages if not p.secret and p.way != "SEALED"]
        fair = {
            room.key
            for room in dungeon.rooms
            if not room.sign and not any(kind.harmed_only_by for kind in kinds(room))
        }
        reached = {dungeon.entrance}
        for _ in dungeon.rooms:
            reached |= fair & set().union(*(way for way in ways if way & reached))
        assert dungeon.goal.room in reached


@pytest.mark.parametrize("level", [1, 4])
def test_each_has_rabble_a_brute_a_horror_two_vaults_and_an_obstacle(level):
    for dungeon in expeditions(level):
        [brute], [horror] = signed(dungeon, Omen.BRUTE), signed(dungeon, Omen.DOOM)
        assert kinds(brute)[0].hit_dice > level + 2
        assert DOOMS & {special.effect for special in kinds(horror)[0].specials}
        vaults = signed(dungeon, Omen.RICHES, Omen.SNARED_RICHES)
        assert [len(vault.treasure.items) for vault in vaults] == [1, 1]
        assert vaults[0].sign != vaults[1].sign
        assert all(vault.bands or vault.trap.effect in DOOMS for vault in vaults)
        rabble = [room for room in dungeon.rooms if len(room.bands) == 1 and not room.sign]
        assert [kinds(room)[0].full_hit_dice <= level for room in rabble] == [True] * 5
        assert [passage.way for passage in dungeon.passages if passage.obstacle] == ["STAIRS"]


def test_the_order_of_the_entrance_s_exits_does_not_tell_which_is_the_short_cut():
    def first_is_short(dungeon):
        first = next(p for p in dungeon.passages if dungeon.entrance in (p.start, p.end))
        return bool(dungeon.room(first.end).sign)

    assert set(map(first_is_short, expeditions())) == {True, False}


def test_a_frail_class_meets_smaller_bands():
    def sizes(hero_class):
        rooms = (room for dungeon in expeditions(1, hero_class) for room in dungeon.rooms)
        return {int(r.bands[0].number) for r in rooms if len(r.bands) == 1 and not r.sign}

    # 1d4+4, and 40% of that.
    assert (sizes(HeroClass.FIGHTER), sizes(HeroClass.MAGIC_USER)) == ({5, 6, 7, 8}, {2, 3})


@pytest.mark.parametrize("hero_class", HeroClass)
def test_a_chief_is_larger_than_its_escort(hero_class):
    for dungeon in expeditions(1, hero_class):
        [(chief, escort)] = [kinds(room) for room in dungeon.rooms if len(room.bands) == 2]
        assert chief.full_hit_dice > escort.full_hit_dice


def test_a_game_has_every_site_before_one_comes_again_and_every_goal_likewise():
    match, places, goals = Match(RULESET), [], set()
    for _ in range(18):
        places.append(match.view.adventure.name)
        goals.add(match.view.adventure.goal)
        match.state.encounter, match.state.in_town = None, True
        match.act("abandonAdventure")
        match.act("setOut")
    assert (len(set(places[:6])), len(goals)) == (6, 18)


def test_a_sign_shows_at_the_door_and_a_brute_bars_the_way_without_surprise():
    sign = Sign(Omen.BRUTE, "Something snores.")
    match = delve(room("den", bands=(Band("ogre", "1"),), barred=True, sign=sign))
    told = [RULESET.tell(fact).wording for fact in match.steps[-1].facts if hasattr(fact, "exit")]
    assert told == ["You see the door east. Something snores."]
    assert "The door east: Something snores." in RULESET.picture(match.view)
    assert match.choices["go.exit-1"].label == "Take the door east, towards something too strong"
    match.act("go.exit-1", {"meeting": [6, 1, 1]})
    fight = match.view.encounter
    assert (fight.mood, fight.surprise, match.view.map.exits[0].sign) == (
        "UNFRIENDLY",
        "NOBODY",
        None,
    )
    match.act("parley", {"feat": [4, 4]})
    assert (match.view.encounter, match.view.hero.unbanked_xp) == (None, 215)


def test_the_road_takes_half_a_day_of_the_four_each_way():
    match = Match(RULESET)
    assert match.view.adventure.turns_left == 4 * DAY
    match.act("setOut")
    match.act("goHome")
    assert match.view.adventure.turns_left == 3 * DAY - 1  # The first room took a turn.


@pytest.mark.parametrize(
    ("hurt", "turn", "days", "label"),
    [
        (2, DAY, 2, "Rest until whole"),
        (8, DAY, 2, "Rest for the 2 days that you can spare"),
        (8, 2 * DAY + 36, 1, "Rest for the 1 day that you can spare"),
        (8, 2 * DAY + 37, 8, "Rest until whole, though your goal cannot wait"),
    ],
)
def test_a_rest_in_town_leaves_time_for_the_road_and_six_hours_more(hurt, turn, days, label):
    match = Match(RULESET)
    match.state.hero.hit_points, match.state.turn = 9 - hurt, turn
    assert (match.choices["rest"].label, match.choices["rest"].concedes) == (label, days == 8)
    assert (match.position.hint().choice == "rest") is (days < 8)
    assert match.position.choices()[0].key == ("rest" if days < 8 else "setOut")
    match.act("rest")
    assert (match.state.hero.hit_points, match.state.turn) == (9 - hurt + days, turn + days * DAY)
    assert match.view.adventure.progress == ("FAILED" if days == 8 else "UNDER_WAY")


@pytest.mark.parametrize(("deadline", "progress"), [(2, "FAILED"), (3, "WON")])
def test_the_goal_must_be_achieved_in_time_but_the_way_home_can_be_late(deadline, progress):
    match = delve(room("lair"), goal=Goal(Aim.REACH, "Go.", "lair"))
    DeadlineSet(1, deadline, 72).apply(match.state)
    events = (*match.act("rest"), *match.act("go.exit-1"))
    assert len(of_type(events, DeadlineMissed)) == (progress == "FAILED")
    assert match.position.hint().choice == match.position.choices()[0].key == "goHome"
    match.act("goHome")
    assert match.view.adventure.progress == progress


@pytest.mark.parametrize(("deadline", "progress"), [(2, "UNDER_WAY"), (3, "ACHIEVED")])
def test_the_turn_that_a_fight_takes_counts_against_the_deadline(deadline, progress):
    lair = room("lair", bands=(Band("orc", "1"),))
    match = delve(lair, goal=Goal(Aim.DEFEAT, "Win.", "lair"))
    DeadlineSet(1, deadline, 72).apply(match.state)
    match.act("go.exit-1", {"meeting": [6, 6, 1, 1]})
    match.act(Strike(match.state.encounter.foes[0].key), {"attack": [20], "damage": [8]})
    assert (match.view.encounter, match.view.adventure.progress) == (None, progress)


@pytest.mark.parametrize(("deadline", "progress"), [(74, "FAILED"), (75, "UNDER_WAY")])
def test_a_captive_s_road_home_counts_against_the_deadline(deadline, progress):
    trap = Trap("a needle", effect=Effect.POISON, on_entry=True)
    match = delve(room("vault", trap=trap), enduring=True)
    DeadlineSet(1, deadline, 72).apply(match.state)
    match.act("go.exit-1")
    match.act("acceptDoom", {"peril": [1 + list(Setback).index(Setback.CAPTURE)]})
    assert (match.view.situation, match.view.adventure.progress) == ("TOWN", progress)


@pytest.mark.parametrize(("preset", "left"), [(None, 5), ("classic", 25), ("lighthouse", 25)])
def test_hiring_for_an_expedition_costs_25_gold(preset, left):
    match = Match(RULESET, RULESET.presets.get(preset))
    match.act("hire")
    assert match.state.hero.gold == left


def test_a_setup_of_version_1_means_the_classic_dungeon():
    RULESET.upcast(old := OldStep(1, {}, None, []))
    assert RULESET.read_setup(old.setup) == RULESET.presets["classic"]


def test_the_hint_goes_round_a_brute_and_turns_aside_for_riches_only_while_fit():
    signs = [Sign(Omen.BRUTE, "Roars."), None, Sign(Omen.RICHES, "Gold.")]
    rooms = [room(f"r{n}", sign=sign) for n, sign in enumerate(signs)]
    match = delve(*rooms, passages=[Passage("hall", room.key) for room in rooms])
    DeadlineSet(1, 100, 72).apply(match.state)
    assert match.position.hint().choice == "go.exit-3"
    match.state.hero.hit_points = 5
    assert match.position.hint().choice == "listen.exit-2"


def test_the_hints_win_far_more_often_than_the_first_choice():
    hinted = first = 0
    for seed in map(str, range(20)):
        hinted += follow_hints(Match(RULESET, seed=seed)).state.status is Status.WON
        match = Match(RULESET, seed=seed)
        while match.active:
            match.act(match.position.choices()[0])
        first += match.state.status is Status.WON
    assert first <= 8 < 13 <= hinted
