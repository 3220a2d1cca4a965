"""Each hero spell and each Dread spell."""

from collections import Counter

import pytest

from lonehand.engine import Square
from lonehand.rulesets.heroquest.actions import CorrectBody, Give, GrantItem, RemoveFigure
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.content.board import ROOMS, distance
from lonehand.rulesets.heroquest.events.exploring import MonstersPlaced
from lonehand.rulesets.heroquest.events.fighting import HeroAttacked
from lonehand.rulesets.heroquest.events.spells import DreadSpellCast, SpellCast
from lonehand.rulesets.heroquest.state.pieces import Effect
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    B,
    S,
    W,
    dice_rolled,
    game,
    put,
    refused,
    roll,
    scene,
    sheet,
    show_corridors,
    where,
    zargon,
)
from tests.support.play import of_type, only


def caster(spell, items=(), quest=None):
    match = scene(quest, items={"wizard": list(items)}, wizard=(12, 9), barbarian=(12, 10))
    match.state.heroes["wizard"].spells = tuple(spell.split())
    return match


def sorcerer(*spells, **heroes):
    match = scene(**heroes or {"barbarian": (12, 9), "dwarf": (10, 11)})
    put(match, "dread-sorcerer", 15, 9, spells)
    return match


def bodies(match):
    return [figure.body for figure in (*match.view.heroes, *match.view.monsters)]


def test_the_elf_takes_one_element_and_the_wizard_the_rest():
    _, _, elf, wizard = game().view.heroes
    assert set(elf.spells) == {"heal-body", "pass-through-rock", "rock-skin"}
    assert set(wizard.spells) == set(CONTENT.spells) - set(elf.spells)
    chosen = game(party=[{"hero": "wizard"}, {"hero": "elf", "elements": ["FIRE"]}])
    assert {CONTENT.spells[spell].element for spell in sheet(chosen, "wizard").spells} == {
        "AIR",
        "EARTH",
        "WATER",
    }


def test_genie_attacks_with_five_dice_once():
    match = caster("genie")
    mummy = put(match, "mummy", 15, 9)
    match.act(f"cast.genie.{mummy}", [S, S, W, W, W, B, W, W, W])
    assert (bodies(match)[-1], sheet(match, "wizard").spells) == (1, ())


def test_genie_opens_a_distant_door():
    match = caster("genie")
    match.act(f"cast.genie.{EAST_DOOR}")
    assert match.view.doors[0].open


def test_swift_wind_doubles_the_next_roll():
    match = caster("swift-wind")
    match.act("cast.swift-wind.wizard")
    assert dice_rolled(match.act("rollMovement")) == [4]
    assert not sheet(match, "wizard").effects


def test_tempest_costs_a_monster_one_turn():
    match = caster("tempest")
    match.act(f"cast.tempest.{put(match, 'orc', 13, 10)}")
    assert not of_type(zargon(match), HeroAttacked)
    assert of_type(zargon(match), HeroAttacked)


@pytest.mark.parametrize("spell", ["heal-body", "water-of-healing"])
@pytest.mark.parametrize(("before", "after"), [(2, 6), (7, 8)])
def test_healing_stops_at_the_starting_body(spell, before, after):
    match = caster(spell)
    match.state.heroes["barbarian"].body = before
    match.act(f"cast.{spell}.barbarian")
    assert sheet(match, "barbarian").body == after


@pytest.mark.parametrize("rock", [False, True])
def test_pass_through_rock_ignores_walls_and_loses_a_hero_who_ends_in_rock(rock):
    match = caster(
        "pass-through-rock", quest={"blocked": [{"x": 7, "y": 10, "width": 2, "height": 3}] * rock}
    )
    match.act("cast.pass-through-rock.wizard")
    roll(match)
    match.act("move.8.10")
    assert sheet(match, "wizard").standing == ("DEAD" if rock else "ON_BOARD")
    assert ("N" in match.view.rooms) != rock


def test_no_elixir_brings_a_hero_back_from_solid_rock():
    match = caster("pass-through-rock", quest={"blocked": [{"x": 8, "y": 10}]})
    match.act(GrantItem("barbarian", "elixir-of-life"))
    match.act("cast.pass-through-rock.wizard")
    roll(match)
    match.act("move.8.10")
    assert match.prompt.subject == "barbarian"
    refused(match, "useArtifact.elixir-of-life.wizard", "Elixir of Life")


def test_pass_through_rock_stays_on_seen_squares_in_a_random_dungeon():
    match = game(heroes=["elf"])
    match.act("cast.pass-through-rock.elf")
    roll(match)
    ends = {choice.path[-1] for choice in match.choices.values() if choice.kind == "move"}
    assert ends == set(ROOMS[match.view.rooms[0]]) - {sheet(match, "elf").square}


def test_rock_skin_lasts_until_a_wound():
    match = caster("rock-skin")
    put(match, "goblin", 13, 9)
    match.act("cast.rock-skin.wizard")
    zargon(match, [S, W, B, B, W])
    assert sheet(match, "wizard").defend == 3
    zargon(match, [S, W, B, B, B])
    assert sheet(match, "wizard").defend == 2


@pytest.mark.parametrize(
    ("spell", "saves", "body", "chance"),
    [
        ("ball-of-flame", [4, 1], 1, "8/9"),
        ("ball-of-flame", [5, 1], 2, "8/9"),
        ("fire-of-wrath", [4], 2, "2/3"),
        ("fire-of-wrath", [6], 3, "2/3"),
    ],
)
def test_each_five_or_six_cancels_a_point_of_fire(spell, saves, body, chance):
    match = caster(spell)
    key = f"cast.{spell}.{put(match, 'gargoyle', 15, 9)}"
    assert match.choices[key].chance.fraction == chance
    match.act(key, saves)
    assert bodies(match)[-1] == body


def test_courage_adds_two_dice_and_fades_with_no_monster_in_sight():
    match = caster("courage")
    orc = put(match, "orc", 15, 9)
    match.act("cast.courage.barbarian")
    assert sheet(match, "barbarian").attack == 5
    match.act(RemoveFigure(orc))
    assert sheet(match, "barbarian").attack == 3


def test_a_sleeping_monster_neither_defends_nor_acts_until_it_rolls_a_six():
    match = caster("sleep")
    warrior = put(match, "dread-warrior", 13, 10)
    match.act(f"cast.sleep.{warrior}", [1, 2, 3])
    match.act("endTurn")
    assert dice_rolled(match.act(f"attack.{warrior}", [S, W, W])) == [3]
    assert not of_type(zargon(match, [5, 5, 5]), HeroAttacked)
    assert of_type(zargon(match, [1, 6, 1]), HeroAttacked)


def test_immunities():
    match = caster("sleep genie")
    refused(match, f"cast.sleep.{put(match, 'zombie', 15, 9)}", "immune")
    refused(match, f"cast.genie.{put(match, 'kellars-keep-gargoyle', 12, 7)}", "immune")


def test_veil_of_mist_passes_monsters_but_not_ogres_for_one_move():
    match = caster("veil-of-mist")
    put(match, "orc", 13, 9)
    put(match, "ogre-warrior", 11, 9)
    match.act("cast.veil-of-mist.wizard")
    roll(match)
    assert [len(match.choices[key].path) for key in ("move.14.9", "move.10.9")] == [2, 4]
    match.act("move.14.9")
    match.act("endTurn")
    assert not sheet(match, "wizard").effects


def test_the_spell_ring_and_the_wand_of_magic():
    match = caster(
        "rock-skin swift-wind veil-of-mist", ["spell-ring", "wand-of-magic", "talisman-of-lore"]
    )
    assert (match.prompt.kind, sheet(match, "wizard").mind) == ("NAME_SPELL", 7)
    match.act("useArtifact.spell-ring.rock-skin")
    match.act("cast.rock-skin.wizard")
    refused(match, "cast.rock-skin.barbarian", "different")
    match.act("cast.swift-wind.wizard")
    refused(match, "cast.veil-of-mist.wizard", "one action")
    assert "rock-skin" in sheet(match, "wizard").spells


@pytest.mark.parametrize(("spare", "prompt"), [([], "TURN"), (["spell-ring"], "NAME_SPELL")])
def test_a_spell_ring_stores_one_spell_however_often_it_changes_hands(spare, prompt):
    match = scene(items={"wizard": ["spell-ring", *spare]}, wizard=(12, 9), elf=(12, 10))
    match.act("useArtifact.spell-ring.genie")
    match.act(Give("elf", "spell-ring"))
    match.act("endTurn")
    assert (match.prompt.subject, match.prompt.kind) == ("elf", prompt)


def test_the_wand_promises_no_second_spell_in_zargons_turn():
    match = caster("water-of-healing", ["wand-of-magic"])
    match.state.heroes["wizard"].body = 1
    put(match, "orc", 13, 9)
    zargon(match, [S] * 5)
    assert only(match.act("cast.water-of-healing.wizard"), SpellCast).follow_up is None


def test_a_caster_casts_each_spell_once_at_the_weakest_and_then_fights():
    match = sorcerer("ball-of-flame")
    zargon(match, [5, 1])
    assert bodies(match) == [8, 6, 3]
    assert of_type(zargon(match), HeroAttacked)


def test_cloud_of_dread_holds_the_whole_room_until_each_rolls_a_six():
    match = sorcerer("cloud-of-dread")
    zargon(match, [1] * 7 + [6, 1, 1])
    assert (match.prompt.subject, sheet(match, "barbarian").defend) == ("dwarf", 0)


def test_a_commanded_hero_attacks_a_friend_on_zargons_turn():
    match = sorcerer("command")
    zargon(match, [1, 1, 1])
    events = match.act("endTurn", {"heroes": [1, 1, 1], "zargon": [W, W, 6, 6, S, S]})
    assert ("dwarf", "barbarian", 2) in [
        (e.attacker, e.defender, e.skulls) for e in of_type(events, HeroAttacked)
    ]


def test_escape_hides_the_caster_until_its_refuge_is_seen():
    villain = {"kind": "orc", "name": "Old Müller", "x": 14, "y": 11, "body": 3}
    villain |= {"spells": ["escape"], "escapesTo": {"x": 20, "y": 9}}
    goal = {"kind": "DEFEAT", "target": "Old Müller"}
    match = scene({"monsters": [villain], "goal": goal}, barbarian=(15, 9))
    match.act(CorrectBody("Old-Muller", 2))
    zargon(match)
    assert (match.view.monsters, match.view.objective.met) == ((), False)
    match.act(f"openDoor.{EAST_DOOR}")
    assert (where(match, "Old-Muller"), bodies(match)) == ((20, 9), [8, 2])
    match.act(RemoveFigure("Old-Muller"))
    assert match.view.objective.met


def test_fear_leaves_one_attack_die_and_is_rolled_against_only_later():
    match = sorcerer("fear", barbarian=(12, 9))
    assert dice_rolled(zargon(match, [1, 1])) == [2]
    assert sheet(match, "barbarian").attack == 1


def test_firestorm_burns_all_in_the_room_but_the_caster():
    match = sorcerer("firestorm")
    put(match, "gargoyle", 15, 7, effects=(Effect.LURKING,))
    zargon(match, {"heroes": [1, 1, 5, 6], "zargon": [5, 1, W, W, W, W]})
    assert bodies(match) == [5, 6, 3, 1]


def test_a_spell_with_no_target_is_held():
    match = scene(barbarian=(20, 9))
    show_corridors(match)
    key = put(match, "dread-sorcerer", 23, 9, ["firestorm", "tempest"])
    assert only(zargon(match, {"zargon": [W, W]}), DreadSpellCast).spell == "tempest"
    assert (match.state.secrets.spells[key], match.view.round) == (("firestorm",), 3)


def test_lightning_bolt_strikes_every_figure_on_its_line():
    match = sorcerer("lightning-bolt", barbarian=(12, 9), dwarf=(10, 9), elf=(10, 10))
    zargon(match)
    assert bodies(match) == [6, 5, 6, 3]


def test_rust_destroys_a_sword_but_no_artifact():
    match = sorcerer("rust", "rust", barbarian=(12, 9))
    match.state.heroes["barbarian"].items += ("spirit-blade",)
    zargon(match)
    assert not of_type(zargon(match), DreadSpellCast)
    assert sheet(match, "barbarian").items == ("spirit-blade",)


def test_dread_sleep_is_rolled_against_at_once():
    match = sorcerer("sleep")
    zargon(match, [1, 1, 1])
    assert (sheet(match, "dwarf").effects, sheet(match, "dwarf").defend) == ((Effect.SLEEP,), 0)


@pytest.mark.parametrize(
    ("spell", "face", "summoned"),
    [
        ("summon-orcs", 3, {"orc": 4}),
        ("summon-orcs", 5, {"orc": 5}),
        ("summon-orcs", 6, {"orc": 6}),
        ("summon-undead", 2, {"skeleton": 4}),
        ("summon-undead", 4, {"skeleton": 3, "zombie": 2}),
        ("summon-undead", 5, {"zombie": 2, "mummy": 2}),
    ],
)
def test_summoning(spell, face, summoned):
    placed = only(zargon(sorcerer(spell), [face]), MonstersPlaced).placed_monsters
    assert Counter(monster.card for monster in placed) == summoned
    assert all(distance(monster.square, Square(15, 9)) <= 2 for monster in placed)
