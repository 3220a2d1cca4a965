"""Each of the rulebook's named numbers and switches changes play."""

import pytest

from lonehand.engine import Dice, Roller, parse
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions.referee import (
    AwardTreasure,
    DealDamage,
    PoseObstacle,
    StartEncounter,
)
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.conditions import ActiveCondition, Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Band, Wanderers
from lonehand.rulesets.solo_heroes.content.rules import Rules
from lonehand.rulesets.solo_heroes.events.fight import AttackRolled, FoesHurt, FoeSplit, RoundBegan
from lonehand.rulesets.solo_heroes.rules.classic import roll_classic
from lonehand.rulesets.solo_heroes.rules.expedition import roll_expedition
from lonehand.rulesets.solo_heroes.setup import Setup
from lonehand.rulesets.solo_heroes.state import Hero, Mood, Surprise
from tests.rulesets.solo_heroes.scenes import (
    DUMMY,
    chance,
    delve,
    game,
    meet,
    miss,
    room,
    with_henchman,
)
from tests.support.play import Match, of_type, only

DAY = 144
NO_FRAY = {"fray": [1]}


def then(match, *moves, **dice):
    """The view after some moves. The dice are for the last."""
    for move in moves[:-1]:
        match.act(move)
    match.act(moves[-1], dice)
    return match.view


def ready(ruleset, **setup):
    return Match(ruleset, Setup(**setup)).view.hero


def slain(view):
    return sum(foe.standing == "SLAIN" for foe in view.encounter.foes)


def skeletons(ruleset, hero_class="FIGHTER", level=1, **meeting):
    hero = game(hero_class, level, items=("holy-symbol", "long-sword"), ruleset=ruleset)
    return meet(hero, ("skeleton", 9), **meeting)


def ambushed(ruleset):
    match = delve(room("crypt", bands=(Band("skeleton", "9"),)), ruleset=ruleset)
    match.act("go.exit-1", {"meeting": [6, 1]})
    return match


def doorway_dice(ruleset):
    return then(ambushed(ruleset), "holdDoorway").encounter.fray_dice


def hidden_dice(ruleset):
    return then(skeletons(ruleset, "THIEF", in_melee=False), "hide", feat=[1]).encounter.fray_dice


def first_aid(ruleset):
    match = meet(game(ruleset=ruleset), DUMMY)
    return then(match, DealDamage("40"), "endEncounter", "giveFirstAid").hero.hit_points - 10


def converted(ruleset, like):
    tool, foreigner = ruleset.tools["convert"], {"level": 2, "hitPoints": 1, "like": like}
    return tool.run(parse(foreigner, tool.input)).hit_points


def rounds_helpless(ruleset):
    match = meet(with_henchman(game(ruleset=ruleset)), "ghoul")
    miss(match, victims=["hero"], henchmen=[1], foes=[20, 1, 1, 1], save=[1])
    match.state.encounter.monsters["ghoul"] = DUMMY
    match.state.encounter.foes[0].hit_dice = 1000
    return of_type(match.act("acceptDoom"), RoundBegan)[-1].count


def turns_walking(ruleset):
    """Through two new rooms and the entrance, and then back through two."""
    match = delve(room("a"), room("b"), ruleset=ruleset)
    return then(match, "go.exit-1", "go.exit-2", "travel.hall").turn


def is_weary(ruleset):
    return bool(then(delve(room("a"), ruleset=ruleset), "go.exit-1").hero.conditions)


def light(ruleset, *items):
    return delve(items=items, ruleset=ruleset).state.hero.light_until


def obstacle_turns(ruleset):
    moves = (PoseObstacle("a gate"), "simplifyObstacle.TIME", "overcome.obstacle")
    return then(game(ruleset=ruleset), *moves).turn


def weak_until(ruleset):
    match = meet(game(ruleset=ruleset), "shadow")
    miss(match, foes=[20, 1])
    return match.view.hero.conditions[0].until_turn


def days_ill(ruleset):
    match = game(ruleset=ruleset)
    match.state.hero.conditions[Condition.SICK] = ActiveCondition(Condition.SICK, 1)
    return then(match, "reachSafety", "rest").turn // DAY


def days_lost(ruleset):
    match = game(enduring=True, ruleset=ruleset)
    return then(match, "declareDoom", "acceptDoom", "chooseSetback.LOST_TIME").turn // DAY


def close_at_sixty_feet(ruleset):
    meeting = StartEncounter("orc", mood=Mood.NEUTRAL, surprise=Surprise.NOBODY)
    return then(game(ruleset=ruleset), meeting, meeting=[1, 1, 3, 3]).encounter.in_melee


def sting_needs(ruleset):
    events = miss(meet(game(ruleset=ruleset), "giant-scorpion"), foes=[20, 1, 1, 1])
    return of_type(events, AttackRolled)[-1].needed


def parting_blow_needs(ruleset):
    return only(meet(game(ruleset=ruleset), "goblin").act("flee"), AttackRolled).needed


def swallowed_by_a_hit_by_3(ruleset):
    match = meet(game(ruleset=ruleset), "purple-worm")
    miss(match, foes=[8, 1, 1, 1])
    return bool(match.view.dooms)


def split(ruleset):
    match = meet(game(hp=200, ruleset=ruleset), "black-pudding")
    only(match.act("strike.black-pudding-1", {"attack": [20]}), FoeSplit)
    return match.view.encounter.custom_monsters[0].monster


def gold_after_bait(ruleset):
    return then(meet(game(gold=50, ruleset=ruleset), "orc"), "flee.true").hero.gold


def pocketed(ruleset):
    match = meet(game("THIEF", ruleset=ruleset), "orc", mood="NEUTRAL")
    return then(match, "pickPocket", feat=[1], foes=[4]).hero.gold


def destroyed_by_turning(ruleset):
    return slain(then(skeletons(ruleset, "CLERIC", 3), "turnUndead", feat=[6, 6, 1, 2], **NO_FRAY))


def facing(ruleset, spell, *foes):
    hero_class = "CLERIC" if spell == "hold-person" else "MAGIC_USER"
    return meet(game(hero_class, 5, hp=200, spells=[spell], ruleset=ruleset), *foes)


def scroll_dice(ruleset):
    match = game("MAGIC_USER", items=("scroll-of-fireball",), ruleset=ruleset)
    events = meet(match, DUMMY, in_melee=False).act("useItem.scroll-of-fireball")
    return len(of_type(events, FoesHurt)[0].damage_roll.raw)


def thief_reads(ruleset):
    match = meet(game("THIEF", 4, items=("scroll-of-sleep",), ruleset=ruleset), "orc")
    return "useItem.scroll-of-sleep" in match.choices


def webbed_in_round_2(ruleset):
    return then(facing(ruleset, "web", DUMMY), "castSpell.web").encounter.foes[0].webbed


def struck_by_lightning(ruleset):
    match = facing(ruleset, "lightning-bolt", (DUMMY, 6))
    view = then(match, "castSpell.lightning-bolt.custom1-1", damage=[6] * 5, **NO_FRAY)
    return sum(foe.hit_dice < 20 for foe in view.encounter.foes)


def temple_fee(ruleset):
    match = game(gold=100, ruleset=ruleset)
    match.state.hero.conditions[Condition.CURSED] = ActiveCondition(Condition.CURSED)
    return 100 - then(match, "reachSafety", "visitTemple").hero.gold


def wanderers_come_on_a_2(ruleset):
    match = delve(wanderers=[Wanderers(1, (Band("orc", "1"),))], ruleset=ruleset)
    return bool(then(match, "rest", wanderers=[2]).encounter)


def days_rested(ruleset):
    match = Match(ruleset)
    match.state.hero.hit_points = 1
    return then(match, "rest").turn // DAY


def expeditions(ruleset):
    return [roll_expedition(ruleset.content, Roller(Dice(seed)), Hero()) for seed in "abcde"]


def classics(ruleset):
    return [roll_classic(ruleset.content, Roller(Dice(seed)), 1) for seed in "abcdefghij"]


def rooms(dungeons):
    return [room for dungeon in dungeons for room in dungeon.rooms]


def ways(ruleset):
    return [passage for dungeon in classics(ruleset) for passage in dungeon.passages]


def rabble(ruleset):
    return [room for room in rooms(expeditions(ruleset)) if len(room.bands) == 1 and not room.sign]


def trapped(ruleset, *, signed):
    return any(room.trap for room in rooms(expeditions(ruleset)) if bool(room.sign) is signed)


def has_secret_loop(ruleset):
    """The ways that join each room to the one that it was dug from come first."""
    loops = (d.passages[len(d.rooms) - 1 :] for d in classics(ruleset))
    return any(passage.secret for passages in loops for passage in passages)


def largest_band(ruleset):
    return max(int(band.number) for room in rooms(classics(ruleset)) for band in room.bands)


def poorest_hoard_is_under_10(ruleset):
    return min(room.treasure.gold for room in rooms(classics(ruleset)) if room.treasure) < 10


# The name: its house value, what to measure, and that by the rulebook and by the house.
CORE = {
    "damage_scale": (
        "{steps: [{roll: 3, points: 7}]}",
        lambda r: 20 - then(game(ruleset=r), DealDamage("1d6"), peril=[6]).hero.hit_points,
        2,
        7,
    ),
    "fray_always_harms": (
        True,
        lambda r: slain(then(skeletons(r), "strike.skeleton-1", attack=[1], fray=[1])),
        0,
        1,
    ),
    "weapons_spill_over": (
        False,
        lambda r: len(
            of_type(skeletons(r).act("strike.skeleton-1", [20, 8, 1]), FoesHurt)[0].wounds
        ),
        2,
        1,
    ),
    "doorway_fray_dice": (3, doorway_dice, 2, 4),
    "surprise_fray_dice": (2, lambda r: ambushed(r).view.encounter.fray_dice, 2, 3),
    "hidden_fray_dice": (0, hidden_dice, 3, 1),
    "first_aid": (5, first_aid, 2, 5),
    "defiance_dice": ([12], lambda r: ready(r).defiance_dice, "1d4", "1d12"),
    "xp_percent": (
        50,
        lambda r: then(game(ruleset=r), AwardTreasure(400), "reachSafety").hero.xp,
        100,
        200,
    ),
}
HEROES = {
    "last_hit_die_level": (1, lambda r: ready(r, level=2).hit_points, 9 + 6, 9 + 2),
    "least_needed_score": (
        15,
        lambda r: ready(r, hero_class=HeroClass.DWARF).abilities.constitution,
        13,
        15,
    ),
    "ready_gold_a_level": (7, lambda r: ready(r, level=2).gold, 60, 14),
    "tough_hit_points_a_level": (12, lambda r: converted(r, "FIGHTER"), 20, 24),
    "frail_hit_points_a_level": (6, lambda r: converted(r, "THIEF"), 8, 12),
}
TIME = {
    "rounds_a_turn": (5, rounds_helpless, 60, 5),
    "paces_a_turn": (1, turns_walking, 3, 5),
    "turns_a_day": (100, lambda r: Match(r).view.adventure.turns_left, 4 * DAY, 400),
    "turns_between_rests": (2, is_weary, False, True),
    "torch_turns": (9, lambda r: light(r, "torch"), 6, 9),
    "lantern_turns": (9, lambda r: light(r, "lantern", "oil-flask"), 24, 9),
    "obstacle_turns": (9, obstacle_turns, 3, 9),
    "weakness_turns": (2, weak_until, 8, 2),
    "illness_days": (2, days_ill, 10, 2),
    "days_lost": (2, days_lost, 7, 2),
}
ENCOUNTERS = {
    "melee_feet": (60, close_at_sixty_feet, False, True),
    "backstab_bonus": (
        0,
        lambda r: chance(
            meet(game("THIEF", ruleset=r), DUMMY, surprise="FOES"), "strike.custom1-1"
        ),
        "3/4",
        "11/20",
    ),
    "pin_bonus": (5, sting_needs, 12 - 2, 12 - 5),
    "fleeing_bonus": (6, parting_blow_needs, 14 - 2, 14 - 6),
    "swallowing_margin": (3, swallowed_by_a_hit_by_3, False, True),
    "offshoot_hit_dice": (3, lambda r: split(r).hit_dice, 2, 3),
    "offshoot_attack": ("{damage: 2d6}", lambda r: split(r).attacks[0].damage, "1d8", "2d6"),
    "least_bribe": (30, gold_after_bait, 40, 20),
    "pocket_gold_a_pip": (3, pocketed, 40, 12),
    "destroying_lead": (2, destroyed_by_turning, 0, 3),
}
MAGIC = {
    "item_caster_level": (9, scroll_dice, 5, 9),
    "thief_scroll_level": (4, thief_reads, False, True),
    "ogre_hit_dice": (6, lambda r: "castSpell.sleep" in facing(r, "sleep", "troll").choices, 0, 1),
    "lone_hold_bonus": (
        0,
        lambda r: chance(facing(r, "hold-person", "orc"), "castSpell.hold-person.orc-1"),
        "17/20",
        "3/4",
    ),
    "web_rounds": (1, webbed_in_round_2, True, False),
    "bolt_victims": (5, struck_by_lightning, 3, 5),
}
TOWN = {
    "hiring_fee": (9, lambda r: then(Match(r, r.presets["classic"]), "hire").hero.gold, 25, 21),
    "expedition_hiring_fee": (9, lambda r: then(Match(r), "hire").hero.gold, 5, 21),
    "temple_fee": (9, temple_fee, 100, 9),
}
EXPEDITIONS = {
    "wandering_kinds": (1, lambda r: len(expeditions(r)[0].wanderers[0].bands), 4, 1),
    "wanderers_on": (2, wanderers_come_on_a_2, False, True),
    "expedition_days": (9, lambda r: Match(r).view.adventure.turns_left, 4 * DAY, 9 * DAY),
    "road_turns": (9, lambda r: then(Match(r), "setOut").turn, 72 + 1, 9 + 1),
    "turns_in_hand": (2 * DAY, days_rested, 3, 1),
    "bands_a_detour": (1, lambda r: len(rabble(r)) / 5, 5, 3),
    "hostile_rabble_percent": (0, lambda r: any(room.hostile for room in rabble(r)), True, False),
    "quiet_trap_percent": (0, lambda r: trapped(r, signed=False), True, False),
    "snared_vault_percent": (0, lambda r: trapped(r, signed=True), True, False),
}
CLASSIC = {
    "rooms_a_level": (4, lambda r: len(classics(r)[0].rooms), 18, 12),
    "obstacle_percent": (0, lambda r: any(way.obstacle for way in ways(r)), True, False),
    "hidden_way_percent": (0, lambda r: any(way.way == "SEALED" for way in ways(r)), True, False),
    "sealed_percent": (0, lambda r: any(way.way == "SEALED" for way in ways(r)), True, False),
    "secret_loop_percent": (0, has_secret_loop, True, False),
    "prize_percent": (0, lambda r: any(d.goal.prize for d in classics(r)), True, False),
    "band_hit_dice": (0, largest_band, 3 + 3, 3),
    "weak_band_multiplier": (1, largest_band, 3 + 3, 3 + 1),
    "reward_a_level": (9, lambda r: classics(r)[0].goal.reward, 2000, 18),
    "silver_a_gold": (1000, poorest_hoard_is_under_10, False, True),
}
NUMBERS = CORE | HEROES | TIME | ENCOUNTERS | MAGIC | TOWN | EXPEDITIONS | CLASSIC


@pytest.mark.parametrize("name", Rules.__struct_fields__)
def test_each_named_number_and_switch_changes_play(name):
    value, measure, usual, changed = NUMBERS[name]
    house = RULESET.under(f"rules: {{{name}: {value}}}")
    assert (measure(RULESET), measure(house)) == (usual, changed)
