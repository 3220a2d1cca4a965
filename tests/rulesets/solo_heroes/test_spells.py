"""Each spell's effect."""

from fractions import Fraction

import pytest

from lonehand.engine import Illegal
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions.referee import CallForSave, DealDamage, PassTime
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.conditions import ActiveCondition, Condition
from lonehand.rulesets.solo_heroes.content.dungeon import (
    Band,
    Obstacle,
    Passage,
    Trap,
    Treasure,
    Wanderers,
    Way,
)
from lonehand.rulesets.solo_heroes.content.monsters import Effect, Harm, Monster, Trait
from lonehand.rulesets.solo_heroes.events.fight import AttackRolled, FoeRemoved, PowerUsed
from lonehand.rulesets.solo_heroes.events.hero import SaveRolled
from lonehand.rulesets.solo_heroes.events.meeting import EncounterEnded
from lonehand.rulesets.solo_heroes.rules.spells import SPELL_BOOK
from tests.rulesets.solo_heroes.scenes import (
    DUMMY,
    chance,
    conditions,
    delve,
    fearless,
    game,
    hit_dice,
    meet,
    miss,
    room,
    with_henchman,
)
from tests.support.play import of_type, only

NO_FRAY = {"fray": [1]}


def caster(spell, level=5):
    """Unarmoured, so AC 9."""
    hero_class = "MAGIC_USER" if CONTENT.spell_list[spell].arcane else "CLERIC"
    return {"hero_class": hero_class, "level": level, "spells": [spell], "items": ("torch",)}


def under(spell, *foes, level=5, **meeting):
    match = game(**caster(spell, level))
    match.act(f"castSpell.{spell}")
    return meet(match, *foes, **meeting) if foes else match


def facing(spell, *foes, level=5, **meeting):
    return meet(game(**caster(spell, level)), *foes, **meeting)


def standings(events):
    return [gone.standing for gone in of_type(events, FoeRemoved)]


def foes_need(match):
    return of_type(miss(match, foes=[1]), AttackRolled)[1].needed


def test_every_spell_in_the_catalogue_has_an_effect():
    assert SPELL_BOOK.keys() == CONTENT.spell_list.keys()


@pytest.mark.parametrize(
    ("spell", "turns"),
    [
        ("detect-evil", 6),
        ("detect-magic", 2),
        ("light", 11),
        ("protection-from-evil", 12),
        ("remove-fear", 2),
        ("resist-cold", 6),
        ("bless", 6),
        ("find-traps", 2),
        ("resist-fire", 6),
        ("silence", 12),
        ("striking", 1),
        ("shield", 2),
        ("levitate", 11),
        ("mirror-image", 6),
        ("haste", 3),
        ("protection-from-normal-missiles", 12),
    ],
)
def test_a_spell_is_spent_and_lasts_its_turns(spell, turns):
    match = under(spell)
    assert [active.until_turn for active in match.view.hero.conditions] == [turns]
    match.act(PassTime(turns))
    assert (conditions(match), match.state.hero.spells) == (set(), [])


def test_cure_light_wounds_heals_or_frees_a_henchman():
    match = game(**caster("cure-light-wounds"))
    with pytest.raises(Illegal, match="nothing now"):
        match.act("castSpell.cure-light-wounds")
    match.state.hero.hit_points = 5
    match.act("castSpell.cure-light-wounds", {"feat": [5]})
    assert match.state.hero.hit_points == 7
    match = meet(with_henchman(game(**caster("cure-light-wounds"))), DUMMY, "gelatinous-cube")
    miss(match, henchmen=[1, 1], victims=["hero", "ally1"], foes=[20, 1, 1])
    assert not match.state.helpers
    match.act("castSpell.cure-light-wounds.ally1", {"foes": [1]})
    assert match.state.helpers


def test_cause_light_wounds_needs_a_touch():
    match = facing("cause-light-wounds", DUMMY)
    assert chance(match, "castSpell.cause-light-wounds.custom1-1") == "3/5"
    match.act("castSpell.cause-light-wounds.custom1-1", {"attack": [9], "damage": [5]})
    assert hit_dice(match) == [18]


def test_detect_evil_shows_monsters_beyond_an_exit():
    match = delve(room("lair", bands=(Band("zombie"),)), **caster("detect-evil"))
    match.act("castSpell.detect-evil")
    assert match.view.map.exits[0].monsters_beyond


def test_detect_magic_shows_magic_next_door_and_hidden_here():
    cache = Treasure(items=("dagger-plus-1",), hidden=True)
    match = delve(room("cell", treasure=cache), **caster("detect-magic"))
    match.act("castSpell.detect-magic")
    assert match.view.map.exits[0].magic_beyond
    match.act("go.exit-1")
    assert "takeTreasure" in match.choices


def test_find_traps_forestalls_a_doom():
    doom = Trap("a crushing roof", effect="DEATH", on_entry=True)
    match = delve(room("cell", trap=doom), **caster("find-traps"))
    match.act("castSpell.find-traps")
    match.act("go.exit-1")
    assert (match.state.venture.room.trap, match.state.dooms) == ("a crushing roof", [])


@pytest.mark.parametrize("spell", ["light", "continual-light"])
def test_light_ends_darkness_or_blinds_a_foe(spell):
    match = delve(**{**caster(spell), "items": ()})
    assert not match.view.hero.can_see
    match.act(f"castSpell.{spell}")
    assert match.view.hero.can_see
    events = facing(spell, "zombie").act(
        f"castSpell.{spell}.zombie-1", {"foes": [15, 1], **NO_FRAY}
    )
    assert only(events, AttackRolled).needed == 9 + 4


def test_protection_from_evil():
    match = under("protection-from-evil", "orc")
    assert (foes_need(match), match.view.hero.saves.poison) == (10 + 1, 13 - 1)
    warded = under("protection-from-evil", "spectre")
    assert len(of_type(miss(warded), AttackRolled)) == 1
    assert len(of_type(miss(warded, fray=[2], foes=[1, 1, 1]), AttackRolled)) == 2


def test_remove_fear_gives_a_second_save_at_plus_one_a_level():
    events = miss(under("remove-fear", "mummy"), foes=[1], save=[1, 7])
    assert [(save.needed, save.succeeded) for save in of_type(events, SaveRolled)] == [
        (12, False),
        (7, True),
    ]


@pytest.mark.parametrize(
    ("spell", "monster", "faces", "needed", "lost"),
    [("resist-cold", "white-dragon", [6] * 6, 12, 6), ("resist-fire", "chimera", [6, 2, 1], 11, 1)],
)
def test_resistance_helps_the_save_and_takes_one_from_each_die(spell, monster, faces, needed, lost):
    match = under(spell, monster)
    assert only(miss(match, foes=faces, save=[1]), SaveRolled).needed == needed
    assert match.state.hero.hit_points == 20 - lost


def test_bless_adds_one_to_hit_and_damage_but_not_once_in_melee():
    hero = under("bless").view.hero
    assert (hero.hit_bonus, hero.damage) == (1, "1d2+1")
    assert "castSpell.bless" not in facing("bless", "orc").choices


def test_hold_person_holds_1d4_or_one_at_minus_two():
    match = facing("hold-person", (fearless("orc"), 4), "zombie")
    assert chance(match, "castSpell.hold-person.custom1-1") == "17/20"
    assert "castSpell.hold-person.zombie-1" not in match.choices
    events = match.act("castSpell.hold-person", {"feat": [3], "foes": [15, 16, 1], **NO_FRAY})
    assert standings(events) == ["HELD", "HELD"]


def test_silence_stops_a_song_and_the_heros_own_spells():
    events = facing("silence", "harpy").act("castSpell.silence.harpy-1", {"foes": [1], **NO_FRAY})
    assert not of_type(events, PowerUsed)
    match = game("CLERIC", 5, spells=["silence", "light"])
    match.act("castSpell.silence")
    with pytest.raises(Illegal, match="silence"):
        match.act("castSpell.light")


@pytest.mark.parametrize(
    ("spell", "cured"),
    [
        ("cure-disease", "ROTTING"),
        ("cure-disease", "SICK"),
        ("remove-curse", "CURSED"),
        ("remove-curse", "LYCANTHROPY"),
        ("dispel-magic", "BLIND"),
    ],
)
def test_a_spell_ends_an_affliction(spell, cured):
    match = game(**caster(spell))
    match.state.hero.conditions[Condition(cured)] = ActiveCondition(Condition(cured))
    match.act(f"castSpell.{spell}")
    assert not conditions(match)


def test_striking_adds_a_d6_and_counts_as_magic():
    match = under("striking", fearless("gargoyle"))
    match.act("strike.custom1-1", {"attack": [20], "damage": [2, 6], **NO_FRAY})
    assert hit_dice(match) == [1]


def test_a_charmed_person_follows_until_town():
    match = facing("charm-person", "ogre")
    match.act("castSpell.charm-person.ogre-1", {"foes": [13]})
    assert [(ally.hit_dice, ally.damage) for ally in match.view.henchmen] == [(4, "1d10")]
    match.act("reachSafety")
    assert not match.view.henchmen


def test_hold_portal_keeps_out_wanderers_and_pursuers():
    match = delve(wanderers=[Wanderers(1, (Band("orc"),))], **caster("hold-portal"))
    match.act("castSpell.hold-portal", {"peril": [6, 6]})
    match.act("rest")
    assert "wanderers" not in match.position.counters
    assert chance(under("hold-portal", "wolf"), "flee") == "1/1"


@pytest.mark.parametrize(("level", "missiles"), [(5, 1), (6, 3), (11, 5)])
def test_magic_missile_never_misses(level, missiles):
    match = facing("magic-missile", DUMMY, level=level)
    match.act("castSpell.magic-missile.custom1-1", {"damage": [5] * missiles, **NO_FRAY})
    assert hit_dice(match) == [20 - 2 * missiles]


def test_shield_gives_ac_4_and_ac_2_against_missiles():
    assert foes_need(under("shield", "orc")) == 19 - 4
    match = meet(game("ELF", items=("sling",), spells=["shield"]), "spitting-cobra", in_melee=False)
    assert only(match.act("castSpell.shield", {"foes": [1]}), AttackRolled).needed == 19 - 2


def test_sleep_takes_2d8_hit_dice_weakest_first_and_no_undead():
    match = facing("sleep", (fearless("gnoll"), 2), (fearless("orc"), 2), "skeleton")
    events = match.act("castSpell.sleep", {"feat": [2, 3], **NO_FRAY})
    asleep = [RULESET.say(gone.name) for gone in of_type(events, FoeRemoved)]
    assert asleep == ["orc 1", "orc 2", "gnoll 1"]


def test_sleep_takes_one_ogre_and_no_troll():
    assert standings(facing("sleep", (fearless("ogre"), 2)).act("castSpell.sleep")) == ["ASLEEP"]
    assert "castSpell.sleep" not in facing("sleep", "troll").choices


def test_invisibility_brings_surprise_until_the_hero_attacks():
    match = under("invisibility")
    assert match.act("startEncounter.zombie", {"meeting": [1, 1, 6]})[0].surprise == "FOES"
    miss(match)
    assert not conditions(match)


@pytest.mark.parametrize(
    ("spell", "way"),
    [("knock", "STUCK"), ("knock", "LOCKED"), ("knock", "SEALED"), ("dispel-magic", "SEALED")],
)
def test_magic_opens_a_door(spell, way):
    match = delve(room("vault"), passages=[Passage("hall", "vault", Way(way))], **caster(spell))
    match.act(f"castSpell.{spell}.exit-1")
    assert "go.exit-1" in match.choices


@pytest.mark.parametrize("spell", ["levitate", "fly"])
def test_a_hero_in_the_air_is_hard_to_reach_and_passes_a_chasm_freely(spell):
    assert foes_need(under(spell, "orc")) == 10 + 4
    chasm = Passage("hall", "ledge", obstacle=Obstacle("a chasm", 2, "RISK", climbable=True))
    match = delve(room("ledge"), passages=[chasm], **caster(spell))
    match.act(f"castSpell.{spell}")
    assert not of_type(match.act("overcome.exit-1"), SaveRolled)


def test_fly_outruns_a_wolf():
    assert chance(under("fly", "wolf"), "flee") == "1/1"


def test_each_attack_removes_a_mirror_image():
    match = facing("mirror-image", ("skeleton", 3))
    events = match.act("castSpell.mirror-image", {"feat": [2], "foes": [1], **NO_FRAY})
    assert (only(events, AttackRolled).attacker, conditions(match)) == ("skeleton-3", set())


def test_a_web_holds_the_weak_for_good_and_the_strong_for_four_rounds():
    match = facing("web", "skeleton", fearless("ogre"))
    assert standings(match.act("castSpell.web", {"feat": [2], **NO_FRAY})) == ["HELD"]
    assert [len(of_type(miss(match), AttackRolled)) for _ in range(4)] == [1, 1, 1, 2]


def test_fire_burns_a_web_for_1d6_more():
    match = meet(game("MAGIC_USER", 5, items=("oil-flask",), spells=["web"]), DUMMY)
    match.act("castSpell.web", NO_FRAY)
    match.act("shoot.oil-flask.custom1-1", {"attack": [20], "damage": [2, 2, 6], **NO_FRAY})
    assert (hit_dice(match), match.view.encounter.foes[0].webbed) == ([16], False)


@pytest.mark.parametrize(("in_melee", "left"), [(False, 20), (True, 13)])
def test_a_fireball_burns_every_foe_and_in_melee_its_caster(in_melee, left):
    match = facing("fireball", (DUMMY, 2), in_melee=in_melee)
    dice = {"damage": [6, 6, 5, 2, 2], "foes": [1, 20], "save": [1] * in_melee, **NO_FRAY}
    match.act("castSpell.fireball", dice)
    assert (hit_dice(match), match.state.hero.hit_points) == ([13, 17], left)


def test_a_lightning_bolt_strikes_three_in_a_line():
    match = facing("lightning-bolt", (DUMMY, 4))
    match.act(
        "castSpell.lightning-bolt.custom1-1", {"damage": [2] * 5, "foes": [1, 1, 20], **NO_FRAY}
    )
    assert hit_dice(match) == [15, 15, 18, 20]


def test_haste_doubles_attacks_and_movement():
    match = under("haste", DUMMY)
    assert len(of_type(miss(match), AttackRolled)) == 2
    assert match.view.hero.move == 240


def test_protection_from_normal_missiles():
    match = facing("protection-from-normal-missiles", "manticore", in_melee=False)
    assert not of_type(
        match.act("castSpell.protection-from-normal-missiles", NO_FRAY), AttackRolled
    )


def foe(hit_dice=1, **traits):
    """It saves as a fighter of level 1 does: on a 16, which is 1 time in 4."""
    return Monster("foe", hit_dice, 9, morale=12, save_level=1, **traits)


@pytest.mark.parametrize(
    ("spell", "level", "foes", "odds"),
    [
        ("magic-missile", 5, foe(), "1/1"),
        ("magic-missile", 5, foe(immune_to=(Harm.MAGIC,)), "0/1"),
        # Halved, a missile needs 2 points, from a 5 or a 6. Three all fail (2/3)^3 of the time.
        ("magic-missile", 5, foe(halves=(Harm.MAGIC,)), "1/3"),
        ("magic-missile", 6, foe(halves=(Harm.MAGIC,)), "19/27"),
        # Of the 7,776 rolls of 5d6, 1 is worth 0, and 20 are worth 1, which a save halves to 0.
        ("lightning-bolt", 5, foe(), str(1 - (1 + Fraction(20, 4)) / 7776)),
        ("fireball", 5, (foe(), 2), str(1 - (1 + Fraction(20, 16)) / 7776)),
        ("fireball", 5, foe(immune_to=(Harm.FIRE,)), "0/1"),
        # Both save 1 time in 16, but on a 1 of the d4 only one need.
        ("hold-person", 5, (foe(traits=(Trait.PERSON,)), 2), "57/64"),
        # 2d8 is under 4 in 3 rolls of 64.
        ("sleep", 5, foe(4), "61/64"),
        ("sleep", 5, "ogre", "1/1"),
        ("web", 5, foe(), "1/1"),
    ],
)
def test_a_spells_chance_is_of_taking_effect_on_any_foe(spell, level, foes, odds):
    match = facing(spell, foes, level=level)
    key = next(key for key in match.choices if key.startswith(f"castSpell.{spell}"))
    assert chance(match, key) == odds


@pytest.mark.parametrize(("reader", "odds"), [("MAGIC_USER", "61/64"), ("THIEF", "549/640")])
def test_a_scrolls_chance_is_of_being_read_and_then_taking_effect(reader, odds):
    match = meet(game(reader, 10, items=("scroll-of-sleep",)), foe(4))
    assert chance(match, "useItem.scroll-of-sleep") == odds


def test_a_scroll_needs_its_kind_of_caster_or_a_tenth_level_thief():
    def reader(hero_class, level):
        return meet(game(hero_class, level, items=("scroll-of-sleep",)), "orc")

    assert "useItem.scroll-of-sleep" not in reader("THIEF", 9).choices
    assert chance(reader("THIEF", 10), "useItem.scroll-of-sleep") == "9/10"
    assert only(reader("ELF", 1).act("useItem.scroll-of-sleep"), EncounterEnded).ending == "VICTORY"


def test_a_spell_that_has_been_cast_keeps_its_slot_until_a_rest():
    match = game("MAGIC_USER", spells=["shield"], play_style="DELVE")
    match.act("castSpell.shield")
    with pytest.raises(Illegal, match="must rest"):
        match.act("forgetSpell.shield")
    match.act("rest")
    match.act("forgetSpell.shield")
    match.act("prepareSpell.sleep")
    assert match.view.hero.spells == ("sleep",)


def test_a_wound_before_the_first_round_spoils_no_spell():
    match = meet(game("MAGIC_USER", spells=["sleep"]), "orc", mood="NEUTRAL")
    match.act(DealDamage("4"))
    assert match.state.hero.hit_points == 19
    assert "castSpell.sleep" in match.choices


def test_resist_fire_counts_in_a_save_that_the_referee_calls_for():
    match = game("CLERIC", 3, spells=["resist-fire"])
    match.act("castSpell.resist-fire")
    match.act(CallForSave(Save.BREATH, halved_damage="2d6", harm=Harm.FIRE))
    assert chance(match, "answerCall") == "2/5"  # 16, less 3.
    match.act("answerCall", {"save": [12], "peril": [6, 2]})
    assert match.state.hero.hit_points == 19  # Read as 5 and 1.


def test_remove_fear_counts_in_a_save_that_the_referee_calls_for():
    match = game("CLERIC", spells=["remove-fear"])
    match.act("castSpell.remove-fear")
    match.act(CallForSave(Save.PETRIFY, avoided_effect=Effect.FEAR))
    assert chance(match, "answerCall") == "61/100"  # 14, and then 13.
    match.act("answerCall", {"save": [13, 13]})
    assert not match.state.dooms


@pytest.mark.parametrize(("fray", "unseen"), [(1, True), (2, False)])
def test_damage_from_the_fray_ends_an_invisibility_from_an_earlier_round(fray, unseen):
    match = meet(game("MAGIC_USER", 3, spells=["invisibility"], items=["potion-of-flying"]), DUMMY)
    match.act("castSpell.invisibility", {"fray": [4]})
    assert "INVISIBLE" in conditions(match)
    match.act("useItem.potion-of-flying", {"fray": [fray]})
    assert ("INVISIBLE" in conditions(match)) == unseen


def test_in_a_delve_silence_is_aimed_only_at_a_foe_that_sings():
    lair = room("lair", bands=(Band("orc", "1"), Band("harpy", "1")), hostile=True)
    match = delve(lair, hero_class="CLERIC", level=3, spells=["silence"])
    match.act("go.exit-1", {"meeting": [6, 6, 1, 1]})
    assert "castSpell.silence.harpy-1" in match.choices
    assert "castSpell.silence.orc-1" not in match.choices


def test_a_torch_is_lit_when_a_magic_light_is_dispelled():
    match = delve(hero_class="MAGIC_USER", level=5, spells=["continual-light", "dispel-magic"])
    match.act("castSpell.continual-light")
    match.state.hero.light_until = 0
    match.state.hero.items["torch"] = 1
    match.act("castSpell.dispel-magic")
    assert match.view.hero.light_turns == 6
