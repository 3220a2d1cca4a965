"""Attacks, gear, death and treasure."""

import os

import pytest

from lonehand.engine import RollsNeeded, Square, Status
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.actions import Attack, CorrectMind, EndTurn, Give
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.events.fighting import HeroAttacked
from lonehand.rulesets.heroquest.events.spells import EffectBegan, HugBegan
from lonehand.rulesets.heroquest.state.pieces import Effect
from tests.rulesets.heroquest.scenes import (
    B,
    S,
    W,
    dice_rolled,
    put,
    refused,
    scene,
    sheet,
    show_corridors,
    where,
    zargon,
)
from tests.support.play import of_type


def weapons(match):
    return {choice.action.weapon for choice in match.choices.values() if choice.kind == "attack"}


def armed(*items, hero="barbarian"):
    return scene(items={hero: list(items)}, **{hero: (12, 9)})


def test_a_monster_blocks_only_with_black_shields():
    match = armed("broadsword")
    warrior = put(match, "dread-warrior", 13, 9)
    match.act(f"attack.{warrior}", [S, S, S, W, W, B, S])
    assert match.view.monsters[0].body == 1
    refused(match, f"attack.{warrior}", "one action")


def test_a_hero_blocks_only_with_white_shields():
    match = armed("broadsword")
    put(match, "orc", 13, 9)
    zargon(match, [S, S, S, W, B])
    assert sheet(match, "barbarian").body == 6


def test_an_attack_carries_its_chance_of_wounding():
    match = armed("dagger")
    goblin = put(match, "goblin", 13, 9)
    assert match.choices[f"attack.{goblin}.dagger"].chance.fraction == "5/12"


@pytest.mark.parametrize(
    ("square", "reaching"),
    [
        ((13, 9), {"broadsword", "longsword", "dagger"}),
        ((13, 10), {"longsword", "crossbow", "dagger"}),
        ((15, 9), {"crossbow", "dagger"}),
    ],
)
def test_what_each_weapon_reaches(square, reaching):
    match = armed("broadsword", "longsword", "crossbow", "dagger")
    put(match, "orc", *square)
    assert weapons(match) == reaching


def test_a_figure_blocks_a_shot():
    match = scene(items={"elf": ["crossbow"]}, elf=(12, 9), dwarf=(13, 9))
    refused(match, f"attack.{put(match, 'orc', 15, 9)}", "reach or sight")


def test_a_thrown_dagger_is_lost_and_bare_hands_roll_one_die():
    match = armed("dagger", hero="wizard")
    match.act(f"attack.{put(match, 'orc', 15, 9)}", [W])
    assert (sheet(match, "wizard").items, sheet(match, "wizard").attack) == ((), 1)


@pytest.mark.parametrize(
    ("hero", "items", "attack", "defend", "move"),
    [
        ("dwarf", ["helmet", "shield", "chain-mail", "plate-mail"], 1, 6, 1),
        ("dwarf", ["borins-armor", "plate-mail", "battle-axe"], 4, 4, 2),
        ("wizard", ["broadsword", "helmet", "staff"], 1, 2, 2),
        ("wizard", ["wizards-staff", "wizards-cloak"], 2, 3, 2),
        ("elf", ["wizards-staff", "wizards-cloak"], 1, 2, 2),
    ],
)
def test_what_gear_comes_to(hero, items, attack, defend, move):
    match = armed(*items, hero=hero)
    assert (sheet(match, hero).attack, sheet(match, hero).defend) == (attack, defend)
    assert dice_rolled(match.act("rollMovement")) == [move]


def test_a_two_handed_weapon_rules_out_the_shield():
    match = armed("battle-axe", "shield")
    match.act(f"attack.{put(match, 'orc', 13, 9)}", [W] * 4)
    assert sheet(match, "barbarian").defend == 2


@pytest.mark.parametrize(("card", "dice"), [("zombie", 4), ("orc", 3)])
def test_the_spirit_blade(card, dice):
    match = armed("spirit-blade")
    assert dice_rolled(match.act(f"attack.{put(match, card, 13, 9)}"))[0] == dice


def test_orcs_bane_strikes_twice_but_only_at_orcs():
    match = armed("orcs-bane", "broadsword")
    orc, goblin = put(match, "orc", 13, 9), put(match, "goblin", 11, 9)
    match.act(f"attack.{orc}.orcs-bane", [W, W])
    refused(match, f"attack.{goblin}.orcs-bane", "one action")
    assert weapons(match) == {"orcs-bane"}
    match.act(f"attack.{orc}", [W, W])
    assert not weapons(match)


def test_heroic_brew_gives_two_attacks_and_strength_two_dice_once():
    match = armed("broadsword", "heroic-brew", "potion-of-strength")
    orc = put(match, "orc", 13, 9)
    match.act("drink.barbarian.heroic-brew")
    match.act("drink.barbarian.potion-of-strength")
    match.act(f"attack.{orc}", [W] * 5)
    assert dice_rolled(match.act(f"attack.{orc}", [W] * 3)) == [3]
    assert not weapons(match)


def test_a_potion_of_defense_pauses_zargons_turn_which_then_goes_on():
    match = armed("potion-of-defense")
    put(match, "orc", 13, 9)
    put(match, "goblin", 11, 9)
    zargon(match, [S, S, W])
    assert (match.prompt.kind, match.view.blow.skulls) == ("DEFENCE", 2)
    assert match.choices["defend"].chance.fraction == "1/9"
    refused(match, "endTurn", "must defend")
    events = match.act("drink.barbarian.potion-of-defense", [W, W, S, S, S, W, S, S])
    assert dice_rolled(events) == [4, 2, 2]
    assert (sheet(match, "barbarian").body, match.view.round) == (7, 2)


def test_own_dice_are_asked_for_in_zargons_turn_one_defence_at_a_time():
    match = armed()
    put(match, "orc", 13, 9)
    put(match, "orc", 11, 9)
    with pytest.raises(RollsNeeded) as pause:
        match.act("endTurn", {"zargon": [S] * 6}, entered=[W, W])
    assert (pause.value.wanted.count, pause.value.wanted.purpose) == (2, "the Barbarian's defence")
    assert len(of_type(pause.value.events, HeroAttacked)) == 2


@pytest.mark.parametrize(
    ("key", "dice", "body"),
    [("drink.elf.potion-of-healing", [3], 3), ("cast.heal-body.elf", [], 4), ("succumb", [], 0)],
)
def test_a_hero_at_no_body_may_heal_themselves(key, dice, body):
    match = armed("potion-of-healing", hero="elf")
    match.state.heroes["elf"].body = 1
    put(match, "orc", 13, 9)
    zargon(match, [S] * 5)
    assert match.prompt.kind == "LAST_BREATH"
    match.act(key, dice)
    assert sheet(match, "elf").body == body
    assert match.state.status is (Status.ACTIVE if body else Status.LOST)


def test_a_hero_who_has_acted_cannot_cast_to_save_themselves():
    match = armed(hero="elf")
    match.state.heroes["elf"].body = 1
    match.act("searchForTreasure.K", ["arrow"])
    assert match.state.outcome.reason == "ALL_HEROES_DEAD"


@pytest.mark.parametrize("guarded", [True, False])
def test_fallen_gear_goes_to_a_hero_in_the_room_or_else_to_a_monster(guarded):
    match = scene(items={"dwarf": ["elixir-of-life"]}, dwarf=(10, 7), barbarian=(14, 10))
    show_corridors(match)
    match.state.heroes["dwarf"].square = Square(10, 7) if guarded else Square(20, 9)
    match.state.heroes["barbarian"].body = 1
    put(match, "orc", 15, 10)
    zargon(match, [S] * 5)
    assert ("pickUp.gear-1" in match.choices) == guarded == bool(match.view.fallen_gear)
    if guarded:
        match.act("pickUp.gear-1")
    match.act("useArtifact.elixir-of-life.barbarian")
    assert sheet(match, "dwarf").items == ("broadsword",) * guarded
    assert (sheet(match, "barbarian").body, sheet(match, "barbarian").items) == (8, ())


def test_the_ring_of_return_takes_the_heroes_in_sight():
    match = scene(items={"elf": ["ring-of-return"]}, elf=(20, 9), dwarf=(22, 9), wizard=(14, 11))
    show_corridors(match)
    match.act("useArtifact.ring-of-return")
    assert [hero.square in match.view.stairs for hero in match.view.heroes] == [True, True, False]
    assert not sheet(match, "elf").items


def test_giving():
    match = scene(items={"elf": ["heroic-brew"]}, elf=(12, 9), dwarf=(13, 9))
    match.state.heroes["elf"].gold = 30
    refused(match, Give("dwarf", gold=31), "only 30 gold")
    match.act(Give("dwarf", "heroic-brew", 20))
    assert [(h.gold, h.items) for h in match.view.heroes] == [
        (10, ()),
        (20, ("shortsword", "heroic-brew")),
    ]


@pytest.mark.parametrize(
    ("card", "left", "gold", "body", "items"),
    [
        ("jewels", 23, 50, 8, ()),
        ("heroic-brew", 23, 0, 8, ("heroic-brew",)),
        ("hole", 24, 0, 7, ()),
    ],
)
def test_treasure_cards(card, left, gold, body, items):
    match = armed()
    assert match.choices["searchForTreasure.K"].chance.fraction == "7/12"
    match.act("searchForTreasure.K", [card])
    hero = sheet(match, "barbarian")
    assert (match.view.treasure_cards_left, hero.gold, hero.body, hero.items) == (
        left,
        gold,
        body,
        items,
    )
    assert match.view.round == (2 if card == "hole" else 1)
    refused(match, "searchForTreasure.K", "only once")


def test_a_wandering_monster_attacks_at_once_and_the_turn_goes_on():
    match = armed()
    match.act("searchForTreasure.K", ["wandering-monster", S, W, W, B, B])
    assert (where(match, "orc-1"), sheet(match, "barbarian").body) == ((12, 8), 7)
    assert "rollMovement" in match.choices


def test_no_search_with_a_monster_about_and_no_treasure_in_a_corridor():
    match = armed()
    put(match, "orc", 15, 11)
    for key in ("searchForTreasure.K", "searchForTraps", "searchForSecretDoors"):
        refused(match, key, "with a monster")
    show_corridors(match)
    match.state.heroes["barbarian"].square = Square(25, 3)
    assert {c.kind for c in match.choices.values() if c.group == "Search"} == {
        "searchForTraps",
        "searchForSecretDoors",
    }


def test_the_warbears_two_attacks_meet_one_defence():
    match = armed()
    put(match, "polar-warbear", 13, 9)
    assert dice_rolled(zargon(match, [S] * 3 + [B] * 5 + [W, B])) == [8, 2]
    assert sheet(match, "barbarian").body == 6


def test_a_yeti_hugs_until_it_dies_but_never_a_lone_hero():
    lone = armed()
    put(lone, "yeti", 13, 9)
    assert not of_type(zargon(lone, [S, W, W, B, B]), HugBegan)

    match = scene(elf=(12, 9), barbarian=(14, 9))
    yeti = put(match, "yeti", 13, 9, body=1)
    zargon(match, [S, W, W, B, B])
    assert match.prompt.subject == "barbarian"
    assert not dice_rolled(zargon(match))
    assert sheet(match, "elf").body == 4
    match.act(f"attack.{yeti}", [S] * 6)
    assert not sheet(match, "elf").effects


@pytest.mark.parametrize(
    ("hero", "card"), [("wizard", "orc"), ("barbarian", "gargoyle"), ("dwarf", "polar-warbear")]
)
def test_played_fights_agree_with_the_exact_odds(hero, card):
    fights = int(os.environ.get("HEROQUEST_FIGHTS", "300"))
    match = scene(**{hero: (12, 9)})
    match.state.heroes[hero].spells = ()
    foe = put(match, card, 13, 9)
    deaths = lost = 0
    for number in range(fights):
        position = match.position.copy()
        while position.active and position.state.monsters:
            action = EndTurn() if position.state.turn.acted else Attack(foe)
            position.decide(action, position.dice(f"duel-{number}"))
        deaths += not position.active
        lost += CONTENT.heroes[hero].body - position.state.heroes[hero].body

    duel = RULESET.tools["duel"]
    exact = duel.run(duel.input(hero=hero, monster=card))
    dies = exact.hero_dies.value
    assert deaths / fights == pytest.approx(dies, abs=4 * (dies * (1 - dies) / fights) ** 0.5)
    # Body lost lies between 0 and all of it, so its deviation is at most half of that.
    assert lost / fights == pytest.approx(
        exact.expected_body_lost.value, abs=4 * CONTENT.heroes[hero].body / 2 / fights**0.5
    )


def test_sleep_does_not_loosen_a_hug_but_being_the_last_hero_does():
    match = scene(elf=(12, 9), barbarian=(10, 7))
    yeti = put(match, "yeti", 13, 9)
    zargon(match, [S, W, W, B, B])
    match.act(CorrectMind(yeti, 0))
    EffectBegan(yeti, Effect.SLEEP).apply(match.state)
    zargon(match)
    assert sheet(match, "elf").body == 4
    match.act("leave")
    assert (sheet(match, "elf").body, sheet(match, "elf").effects) == (4, ())
    assert (match.prompt.subject, match.view.monsters[0].hugging) == ("elf", None)


def test_resigning_in_a_pause_leaves_no_blow_and_saves_no_dying_hero():
    threatened = armed("potion-of-defense")
    put(threatened, "orc", 13, 9)
    zargon(threatened, [S, S, W])
    threatened.act("resign")
    assert threatened.view.blow is None

    dying = scene(elf=(12, 9), dwarf=(10, 7))
    dying.state.heroes["elf"].body = 1
    put(dying, "orc", 13, 9)
    zargon(dying, [S] * 5)
    dying.act("resign")
    assert [member.hero for member in dying.view.next_party] == ["dwarf"]
