"""What house rules add to play, and those that are refused."""

import json

import pytest

from lonehand.authoring import FileToCheck
from lonehand.engine import Invalid, parse
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions.referee import AwardTreasure
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.setup import PlayStyle, Setup
from tests.rulesets.solo_heroes.scenes import DUMMY, chance, follow_hints, game, hit_dice, meet
from tests.support.play import Match

YETI = "{dungeonLevel: 1, monster: {name: yeti, hitDice: 1, armourClass: 9}}"
LAIR = "{name: a den, description: Cold.}"


def ask(tool, rules, **question):
    tool = RULESET.tools[tool]
    return tool.run(parse(question | {"houseRules": rules}, tool.input))


def hints_in_town(rules):
    match, advice = Match(RULESET, Setup(house_rules=rules)), []
    while match.state.in_town:
        advice.append(match.position.hint().choice)
        match.act(advice[-1])
    return advice


def test_a_new_monster_can_be_met_and_can_people_a_new_site():
    goals = f"{{hunt: {{aim: DEFEAT, text: Hunt., lair: {LAIR}}}}}"
    site = f"{{name: Ice, introduction: Brr., folk: [yeti], rooms: {{}}, goals: {goals}}}"
    house = RULESET.under(f"bestiary: {{yeti: {YETI}}}\nexpedition: {{sites: {{ice: {site}}}}}")
    assert chance(meet(game(ruleset=house), "yeti"), "strike.yeti-1") == "11/20"
    matches = (Match(house, seed=str(seed)) for seed in range(40))
    match = next(m for m in matches if house.say(m.view.adventure.name) == "Ice")
    assert house.say(match.view.adventure.goal) == "Hunt. Make for a den, on level 2."
    steps = follow_hints(match).steps
    met = {group.monster for s in steps for f in s.facts for group in getattr(f, "arrivals", ())}
    assert met - {*CONTENT.expedition.brutes, *CONTENT.expedition.horrors} == {"yeti"}


def test_new_items_work_as_their_kinds_do():
    house = RULESET.under("""itemList:
      maul: {name: maul, kind: WEAPON, price: 9, damage: 2d6, bonus: 1}
      acid: {name: acid, kind: FLASK, price: 9, damage: 1d8, bonus: 2, ammunition: acid}
      great-ring: {name: great ring, kind: RING, price: 9, bonus: 3}
    """)
    match = game(items=("maul", "acid", "great-ring", "ring-of-protection"), ruleset=house)
    hero = match.view.hero
    assert (hero.damage, hero.armour_class, hero.saves.poison) == ("2d6+1", 9 - 3, 12 - 3)
    meet(match, DUMMY).act("shoot.acid.custom1-1", {"attack": [20], "damage": [8]})
    assert hit_dice(match) == [20 - 4]


def test_a_class_s_numbers_change_its_sheet_its_levels_and_the_tools():
    rules = "classes: {fighter: {hitDie: 12, frayDie: 7, xp: [0, 100]}}"
    match = Match(RULESET, Setup(play_style=PlayStyle.REFEREED, house_rules=rules))
    assert (match.view.hero.hit_points, match.view.hero.fray_die) == (13, 7)
    match.act(AwardTreasure(400))
    match.act("reachSafety")
    assert (match.view.hero.level, match.view.hero.next_level_xp) == (2, None)
    assert ask("convert", rules, level=1, hitPoints=9, attacks=5).larger_fray == "2d12"
    with pytest.raises(Invalid, match="stops at level 2"):
        ask("hit", rules, level=3, armourClass=9)


def test_the_tools_follow_the_scale_and_the_fray_switch():
    scale = "rules: {damageScale: {steps: [{roll: 4, points: 3}], flat: 2}}"
    assert ask("damage", scale, dice="1d6").mean.fraction == "3/2"
    assert ask("roll", scale, dice="9", converted=True, seed="s").total == 4
    assert ask("defy-death", scale, hitPoints=1).survives.fraction == "3/4"
    # The hero strikes first, and a Fray die that always harms always fells an orc.
    assert ask("duel", "rules: {frayAlwaysHarms: true}", monster="orc").hero_wins.value == 1
    assert ask("duel", None, monster="orc").hero_wins.value < 1


def test_the_hint_buys_new_armour_and_drinks_a_new_potion():
    rules = """itemList:
      bark: {name: bark, kind: ARMOUR, price: 20, armourClass: 2}
      salve: {name: salve, kind: POTION, price: 9, spell: cure-light-wounds}
    """
    assert hints_in_town(rules) == ["buy.bark", "equip.bark", "setOut"]
    match = Match(RULESET, Setup(house_rules=rules))
    for move in ("buy.salve", "sell.potion-of-healing", "setOut"):
        match.act(move)
    match.state.hero.hit_points = 3
    assert match.position.hint().choice == "useItem.salve"


@pytest.mark.parametrize(("dice", "advice"), [(1, "holdDoorway"), (0, "strike.skeleton-1")])
def test_the_hint_holds_the_doorway_only_for_extra_dice(dice, advice):
    match = game(ruleset=RULESET.under(f"rules: {{doorwayFrayDice: {dice}}}"), hp=200)
    meet(match, ("skeleton", 9)).state.play_style = PlayStyle.DELVE
    assert match.position.hint().choice == advice


def test_a_spell_s_text_has_the_game_s_own_numbers_and_keeps_a_user_s_braces():
    house = RULESET.under("""
      rules: {webRounds: 9}
      tables: {resistances: {FIRE: {bonus: 5}}}
      spellList: {knock: {effect: "Opens {all} {0."}}
    """)
    effects = {spell.key: spell.effect for spell in house.catalogue.spell_list}
    assert "under 4 HD for the fight and others for 9 rounds" in effects["web"]
    assert "+5 to saves against fire" in effects["resist-fire"]
    assert effects["knock"] == "Opens {all} {0."
    assert not any("{" in spell.effect for spell in RULESET.catalogue.spell_list)


def at(place, value):
    """A file that sets one place."""
    for key in reversed(place.split(".")):
        value = f"{{{key}: {value}}}"
    return value


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("classes.ELF.xp", "[0, 50, 50]", "higher than the one before"),
        ("classes.ELF.xp", "[5, 50]", "first entry must be for 0"),
        ("classes.ELF.toHit", "[19]", "each of 10 levels"),
        ("classes.ELF.kit", "[long-swrod]", "Did you mean 'long-sword'"),
        ("classes.ELF.frayDie", "1", "the least is 2"),
        ("itemList.torch.kind", "WEAPON", "keeps its kind"),
        ("itemList.mace.damage", "1d6+1", "belongs in the item's bonus"),
        ("itemList.mace.damage", "null", "Every weapon"),
        ("itemList.mace.spell", "sleep", "does nothing"),
        ("itemList.torch.bonus", "3", "does nothing"),
        ("itemList.shield.armourClass", "2", "does nothing"),
        ("itemList.scroll-of-sleep.spell", "null", "has a spell"),
        ("itemList.mace.ammunition", "arrow", "does nothing"),
        ("itemList.sling.ammunition", "stone", "no 'stone'"),
        ("itemList.scroll-of-sleep.spell", "wish", "no 'wish'"),
        ("itemList.fists", "{name: fists, kind: GEAR, price: 1}", "unarmed"),
        ("spellList.wish", "{name: Wish, effect: Anything.}", "no new one"),
        ("bestiary.orc.monster", "{attacks: [{damage: lots}]}", "Cannot read the dice"),
        ("bestiary.orc.monster.number", "1d100", "From 1 to 40"),
        ("tables.awards", "[{hitDice: 9, base: 1, extra: 1}]", "has a hole"),
        ("tables.abilityBands", "[{score: 9, modifier: 0, reaction: 0, xpBonus: 0}]", "reach 18"),
        ("tables.reactions", "{FRIENDLY: 9}", "friendlier mood"),
        ("tables.favouriteSpells.ARCANE", "[wish]", "no 'wish'"),
        ("tables.afflictions.BLINDNESS", "{turns: null}", "Only the number of turns"),
        ("tables.afflictions.BLINDNESS.turns", "1d4-1", "from 1 to 2000"),
        ("delve.traps.covered-pit.damage", "21d6", "at most 20 dice"),
        ("delve.traps.covered-pit.effect", "PIN", "a monster's attack"),
        ("delve.ways", "[SEALED]", "A way is one of"),
        ("delve.stocking", "[{upTo: 99, treasure: 0}]", "has a hole"),
        ("delve.magic", "[wand]", "no 'wand'"),
        ("expedition.sites.salt-mine.folk", "[wight]", "plain weapons"),
        ("expedition.sites.salt-mine.folk", "[yeti]", "no 'yeti'"),
        ("expedition.sites.salt-mine.goals.pay-chest", "{prize: null}", "has a prize"),
        ("expedition.brutes.yeti", "Tracks.", "no 'yeti'"),
        ("expedition.bands.chief.hitDice", "big", "Cannot read the dice"),
        ("expedition.gold.vault", "heaps", "Cannot read the dice"),
        ("rules.damageScale.steps", "[{roll: 2, points: 2}, {roll: 6, points: 1}]", "higher"),
        ("rules.offshootAttack", "{damage: ooze}", "Cannot read the dice"),
        ("rules.frailHitPointsALevel", "11", "more than the tough"),
        ("rules.roadTurns", "576", "all the time"),
    ],
)
def test_what_could_not_be_played_is_refused_with_its_place_and_line(place, value, cause):
    text = f"# Our table's rules.\n{at(place, value)}"
    (mistake,) = RULESET.tools["check-house-rules"].run(FileToCheck(text=text)).mistakes
    assert (mistake.place, mistake.line) == (place, 2)
    assert cause in mistake.message
    with pytest.raises(Invalid, match=place):
        Match(RULESET, Setup(house_rules=text))


def test_the_first_dungeon_level_cannot_be_emptied():
    deeper = {key: {"dungeonLevel": 2} for key in CONTENT.bestiary}
    with pytest.raises(Invalid, match="Dungeon level 1 needs a monster"):
        RULESET.under(json.dumps({"bestiary": deeper}))
