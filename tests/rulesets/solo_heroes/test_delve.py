"""Rooms, doors, traps, obstacles, light, wanderers and goals, rolled and written."""

import os
import re

import msgspec
import pytest

from lonehand.engine import Dice, Illegal, Invalid, Role, Roller, Status, public
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.dungeon import (
    Aim,
    Band,
    Cost,
    Goal,
    Obstacle,
    Passage,
    Trap,
    Treasure,
    Wanderers,
    Way,
)
from lonehand.rulesets.solo_heroes.events.adventure import ObstacleSimplified, StatBlockRead
from lonehand.rulesets.solo_heroes.events.delve import DarknessFell, TrapSetOff
from lonehand.rulesets.solo_heroes.events.hero import SetbackSuffered
from lonehand.rulesets.solo_heroes.formats.adventures.reading import SHIPPED
from lonehand.rulesets.solo_heroes.rules.classic import roll_classic
from lonehand.rulesets.solo_heroes.setup import Setup
from tests.rulesets.solo_heroes.scenes import (
    chance,
    delve,
    follow_hints,
    hit_dice,
    miss,
    room,
    with_henchman,
)
from tests.support.play import Match, of_type, only

GAMES = int(os.environ.get("SOLO_HEROES_GAMES", "40"))
LIGHTHOUSE = "the-dark-lighthouse"
SKELETON = (Band("skeleton", "1"),)
UNSURPRISED = {"meeting": [6, 6, 1, 1]}
ORCS = [Wanderers(1, (Band("orc", "1"),))]


def door(way="DOOR", **more):
    return [Passage("hall", "cell", Way(way), **more)]


@pytest.mark.parametrize("level", [1, 2, 5, 9, 14])
def test_a_classic_dungeon_is_fair(level):
    for seed in range(GAMES // 2):
        dungeon = roll_classic(CONTENT, Roller(Dice(str(seed))), level)
        assert len({(room.level, room.x, room.y) for room in dungeon.rooms}) == len(dungeon.rooms)
        assert len({room.level for room in dungeon.rooms}) == 3
        assert dungeon.room(dungeon.goal.room).level <= level + 1
        ways = [{p.start, p.end} for p in dungeon.passages if not p.secret and p.way != "SEALED"]
        fair = {
            room.key
            for room in dungeon.rooms
            if not any(CONTENT.monsters[band.monster].harmed_only_by for band in room.bands)
        }
        reached = {dungeon.entrance}
        for _ in dungeon.rooms:
            reached |= fair & set().union(*(way for way in ways if way & reached))
        assert dungeon.goal.room in reached


@pytest.mark.parametrize(
    ("way", "hero", "odds"),
    [
        ("STUCK", {}, "1/3"),
        ("STUCK", {"strength": 3}, "1/6"),
        ("LOCKED", {}, "1/6"),
        ("STUCK", {"strength": 18, "items": ["crowbar"]}, "5/6"),
    ],
)
def test_the_chance_to_force_a_door(way, hero, odds):
    assert chance(delve(room("cell"), passages=door(way), **hero), "forceDoor.exit-1") == odds


def test_failing_to_force_a_door_costs_a_turn_and_any_surprise():
    match = delve(room("cell", bands=SKELETON), passages=door("STUCK"))
    with pytest.raises(Illegal, match="stuck"):
        match.act("go.exit-1")
    match.act("forceDoor.exit-1", [3])
    match.act("forceDoor.exit-1", [2])
    match.act("go.exit-1", {"meeting": [6, 1, 1]})
    assert (match.state.turn, match.view.encounter.surprise) == (2, "NOBODY")


def test_a_thief_has_one_try_at_a_lock():
    match = delve(
        room("cell"), passages=door("LOCKED"), hero_class="THIEF", items=("thieves-tools", "torch")
    )
    assert chance(match, "pickLock.exit-1") == "17/100"
    match.act("pickLock.exit-1", [18])
    assert "pickLock.exit-1" not in match.choices


def test_a_key_opens_its_door():
    passages = [*door("SEALED", opened_by="the iron key"), Passage("hall", "nook")]
    match = delve(
        room("cell"), room("nook", treasure=Treasure(finds=("the iron key",))), passages=passages
    )
    for move in ("go.exit-2", "takeTreasure", "travel.hall", "go.exit-1"):
        match.act(move)
    assert match.view.map.here == "cell"


def test_defying_death_opens_a_sealed_door():
    match = delve(room("cell"), passages=door("SEALED"))
    match.act("defyDeath.exit-1", {"defiance": [2]})
    assert (match.state.hero.hit_points, match.view.map.exits[0].way) == (19, "DOOR")


@pytest.mark.parametrize(("hero_class", "finds_on"), [("FIGHTER", 1), ("ELF", 2)])
def test_a_search_finds_a_secret_door_with_a_roll_that_is_not_shown(hero_class, finds_on):
    match = delve(room("cell"), passages=door(secret=True), hero_class=hero_class)
    events = match.act("searchRoom", {"search": [6, finds_on + 1]})
    assert (match.view.map.exits, [event.rolls for event in events if event.rolls]) == ((), [])
    match.act("searchRoom", {"search": [6, finds_on]})
    assert match.view.map.exits[0].secret


@pytest.mark.parametrize(("monster", "heard"), [("orc", True), ("skeleton", False)])
def test_listening_hears_all_but_the_undead(monster, heard):
    match = delve(room("cell", bands=(Band(monster),)))
    match.act("listen.exit-1", {"search": [1]})
    assert match.view.map.exits[0].monsters_beyond is heard


def trapped(**hero):
    match = delve(
        room("cell", trap=Trap("a blade", "1d8"), treasure=Treasure(100)), room("crypt"), **hero
    )
    match.act("go.exit-1")
    return match


@pytest.mark.parametrize("move", ["takeTreasure", "go.exit-2"])
@pytest.mark.parametrize(("face", "left"), [(2, 18), (3, 20)])
def test_a_trap_springs_on_two_in_six(move, face, left):
    match = trapped()
    match.act(move, {"traps": [face], "peril": [8] * (face == 2)})
    assert match.state.hero.hit_points == left


def test_a_found_trap_springs_on_one_in_six_and_a_thief_can_remove_it():
    match = trapped(hero_class="THIEF", level=9, items=("thieves-tools", "torch"))
    match.act("searchRoom", {"search": [73, 6]})
    assert not of_type(match.act("takeTreasure", {"traps": [2]}), TrapSetOff)
    match.act("removeTrap", {"feat": [73]})
    assert not match.state.venture.room.trap_armed


@pytest.mark.parametrize(
    ("cost", "dice", "turn", "left", "met"),
    [
        ("TIME", {"wanderers": [6, 6]}, 4, 20, False),
        ("NOISE", {"wanderers": [6, 3], "meeting": [6, 6, 6, 6]}, 2, 20, True),
        ("RISK", {"save": [13], "peril": [6], "wanderers": [6]}, 2, 18, False),
    ],
)
def test_one_pair_of_hands_pays_in_time_noise_or_risk(cost, dice, turn, left, met):
    match = delve(
        room("cell"), passages=door(obstacle=Obstacle("a gate", 2, Cost(cost))), wanderers=ORCS
    )
    assert (
        only(match.act("overcome.exit-1", dice), ObstacleSimplified)
        .text()
        .startswith("One pair of hands")
    )
    assert (match.state.turn, match.state.hero.hit_points, bool(match.state.encounter)) == (
        turn,
        left,
        met,
    )
    assert match.view.map.exits[0].clear


def test_enough_hands_pass_an_obstacle_at_no_cost_and_a_thief_can_climb():
    gate = door(obstacle=Obstacle("a gate", 2, climbable=True))
    match = with_henchman(delve(room("cell"), passages=gate))
    assert not of_type(match.act("overcome.exit-1"), ObstacleSimplified)
    assert (
        chance(delve(room("cell"), passages=gate, hero_class="THIEF"), "climb.exit-1") == "87/100"
    )


def test_wanderers_come_on_one_in_six_every_second_turn():
    match = delve(wanderers=ORCS)
    match.act("rest", {"wanderers": [2]})
    match.act("rest")
    assert (match.position.counters["wanderers"], match.state.encounter) == (1, None)
    match.act("rest", {"wanderers": [1]})
    assert match.view.encounter.wandering


def test_a_torch_lasts_six_turns_and_an_hour_without_rest_is_wearying():
    match = delve()
    for _ in range(4):
        match.act("searchRoom")
    assert (match.view.hero.can_see, match.view.hero.hit_bonus) == (True, 0)
    only(match.act("searchRoom"), DarknessFell)
    assert ("searchRoom" in match.choices, match.view.hero.hit_bonus) == (False, -1)
    match.act("rest")
    assert match.view.hero.hit_bonus == 0


def test_a_lantern_burns_a_flask_in_24_turns_and_a_dwarf_needs_neither():
    assert delve(items=("lantern", "oil-flask")).state.hero.light_until == 24
    assert delve(hero_class="DWARF", items=()).view.hero.can_see


def test_extra_fray_dice_in_a_delve_come_from_the_strongest_circumstance():
    match = delve(room("cell", bands=(Band("skeleton", "3"),)))
    match.act("go.exit-1", {"meeting": [6, 1]})
    assert match.view.encounter.fray_dice == 2
    match.act("holdDoorway", {"fray": [1, 1]})
    assert (match.view.encounter.fray_dice, match.view.encounter.round) == (2, 2)


def test_monsters_keep_their_room_and_heal_when_the_hero_flees():
    match = delve(
        room("cell", bands=(Band("zombie", "1"),), treasure=Treasure(5)),
        items=("long-sword", "torch"),
    )
    match.act("go.exit-1", UNSURPRISED)
    match.act("strike.zombie-1", {"attack": [20], "damage": [2]})
    match.act("flee", {"feat": [1]})
    hall, cell = match.view.map.rooms
    assert (match.view.map.here, cell.occupants[0].count, cell.treasure) == (hall.key, 1, None)
    match.act("go.exit-1")
    assert hit_dice(match) == [2]


@pytest.mark.parametrize("aim", Aim)
def test_coming_home_with_the_goal_wins_and_another_adventure_can_follow(aim):
    lair = room("lair", bands=SKELETON, treasure=Treasure(90, finds=("the bell",)))
    match = delve(lair, goal=Goal(aim, "Go.", "lair", "the bell", reward=300))
    progress = []
    for move, dice in [
        ("go.exit-1", UNSURPRISED),
        ("strike.skeleton-1", {"attack": [20], "damage": [8]}),
        ("takeTreasure", ()),
    ]:
        match.act(move, dice)
        progress.append(match.view.adventure.progress)
    assert progress.index("ACHIEVED") == {"REACH": 0, "DEFEAT": 1, "FIND": 2}[aim]
    match.act("goHome")
    assert (match.state.adventures_won, match.state.hero.gold, match.state.hero.xp) == (1, 390, 100)
    match.act("setOut")
    assert (match.view.adventure.number, len(match.view.map.rooms)) == (2, 1)


@pytest.mark.parametrize(
    ("face", "setback", "in_town", "progress", "gold", "weapon"),
    [
        (1, "LOST_TIME", True, "FAILED", 100, "long-sword"),
        (2, "CAPTURE", True, "UNDER_WAY", 50, "long-sword"),
        (3, "LOST_GEAR", True, "UNDER_WAY", 100, None),
        (4, "SECOND_TRY", False, "UNDER_WAY", 100, "long-sword"),
    ],
)
def test_an_enduring_hero_rolls_a_setback(face, setback, in_town, progress, gold, weapon):
    match = delve(room("cell", bands=SKELETON), enduring=True, gold=100)
    assert match.state.hero.max_hit_points == 8
    match.state.hero.hit_points = 1
    match.act("go.exit-1", UNSURPRISED)
    assert only(miss(match, foes=[20, 6], peril=[face]), SetbackSuffered).setback == setback
    state = match.state
    assert (state.in_town, state.venture.progress, state.hero.gold, state.hero.weapon) == (
        in_town,
        progress,
        gold,
        weapon,
    )
    assert state.venture.rooms["cell"].occupants
    RULESET.check(state)


def test_a_fighter_who_always_takes_the_first_choice_wins_two_classic_delves_in_five():
    won = 0
    for seed in range(GAMES):
        match = Match(RULESET, RULESET.presets["classic"], f"simple-{seed}")
        while match.active:
            match.act(match.position.choices()[0])
        won += match.state.status is Status.WON
    assert won >= 0.4 * GAMES


@pytest.mark.parametrize("adventure", [None, *SHIPPED])
@pytest.mark.parametrize("hero_class", HeroClass)
def test_each_class_can_win_a_rolled_and_a_written_adventure(hero_class, adventure):
    setup = Setup(hero_class=hero_class, adventure=adventure)
    games = (follow_hints(Match(RULESET, setup, f"class-{seed}")) for seed in range(10))
    assert any(match.state.status is Status.WON for match in games)


BARROW = """
name: The Barrow
goal: {aim: FIND, room: tomb, text: Bring back what the king wore.}
rooms:
  - {key: porch, name: The Porch, exits: [{to: tomb, %s}]}
  - key: tomb
    name: The Tomb
    hostile: true
    monsters: [{statBlock: "Barrow Guard: AC 9; HD 1; #AT 1; D 3-12; ML 12"}]
    treasure: {finds: [the crown], hidden: true}
"""


@pytest.mark.parametrize("way", ["secret: true", "way: SEALED", "way: LOCKED"])
def test_the_hints_find_a_way_through_a_written_adventure(way):
    match = follow_hints(Match(RULESET, Setup(level=3, adventure_file=BARROW % way)))
    assert match.state.status is Status.WON
    echo = only([fact for step in match.steps for fact in step.facts], StatBlockRead)
    assert "3d4" in RULESET.say(echo.note)
    assert "1d10+2" in echo.text()


def test_the_hints_give_up_a_goal_that_is_out_of_reach():
    mist = "stats: {name: mist, hitDice: 2, armourClass: 9, harmedOnlyBy: [COLD], move: 10, %s}"
    guard = mist % "attacks: [{damage: 1d2}]"
    file = re.sub('statBlock: ".*"', guard, BARROW % "way: ARCH")
    match = follow_hints(Match(RULESET, Setup(level=3, adventure_file=file)))
    assert (match.state.status, match.state.outcome.reason) == (Status.ENDED, "RETIRED")


def test_nothing_of_an_adventure_shows_before_it_is_found():
    match = Match(RULESET, Setup(adventure=LIGHTHOUSE))
    dungeon = match.state.dungeon
    while match.active:
        outputs = (
            match.view,
            match.prompt,
            match.position.choices(Role.OWNER),
            public(match.steps[-1].facts),
        )
        shown = msgspec.json.encode(outputs).decode()
        for unseen in (r for r in dungeon.rooms if r.key not in match.state.venture.rooms):
            secrets = [f'"{unseen.key}"', unseen.name, unseen.description[:30]]
            secrets += [unseen.trap.name] if unseen.trap else []
            secrets += [
                dungeon.monsters[b.monster].name
                for b in unseen.bands
                if b.monster in dungeon.monsters
            ]
            assert [secret for secret in secrets if secret in shown] == []
        match.act(match.position.hint().choice)
    assert match.folded().state.dungeon == dungeon


@pytest.mark.parametrize(
    ("setup", "field", "words"),
    [
        ({"adventure": "the-dark-lighthuose"}, "setup.adventure", LIGHTHOUSE),
        ({"adventure": LIGHTHOUSE, "adventureFile": "x"}, "setup.adventure", "not both"),
        ({"adventure": LIGHTHOUSE, "playStyle": "REFEREED"}, "setup.playStyle", "DELVE"),
        ({"adventureFile": BARROW % "wya: ARCH"}, "setup.adventureFile", "'way'"),
    ],
)
def test_a_bad_adventure_is_refused(setup, field, words):
    with pytest.raises(Invalid, match=words) as refusal:
        Match(RULESET, RULESET.read_setup(setup))
    assert refusal.value.field.startswith(field)


def test_the_picture_draws_the_explored_map():
    match = delve(room("cell", treasure=Treasure(5)), room("crypt"))
    match.act("go.exit-1")
    assert " [   ]-[@$ ]?" in RULESET.picture(match.view).splitlines()
