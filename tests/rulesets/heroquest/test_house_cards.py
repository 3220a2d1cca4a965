"""Cards that house rules change or add, and house rules that could not be played."""

import json
from pathlib import Path

import msgspec
import pytest

from lonehand.authoring import FileToCheck
from lonehand.engine import Invalid, Status, parse
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.actions import Attack
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.events.belongings import TreasureGained
from lonehand.rulesets.heroquest.events.fighting import AttackMade, HeroAttacked
from tests.rulesets.heroquest.scenes import (
    S,
    W,
    dice_rolled,
    follow_hints,
    game,
    put,
    refused,
    scene,
    sheet,
    zargon,
)
from tests.rulesets.heroquest.test_dungeons import at_a_door, cards, open_it
from tests.support.play import only

EXPANSION = Path(__file__).with_name("expansion.yaml").read_text()
HOUSE = RULESET.under(EXPANSION)
STATS = "{move: 1, attack: 1, defend: 1, body: 1, mind: 1}"
MONSTER = f"{{name: Thing, modern: {STATS}, classic: {STATS}}}"
HERO = "{name: Someone, attack: 1, defend: 1, body: 1, mind: 1, weapon: dagger}"


def ask(tool, rules, **question):
    given = question | {"houseRules": rules}
    return RULESET.tools[tool].run(parse(given, RULESET.tools[tool].input))


def stage(rules, **more):
    return scene(setup={"houseRules": rules}, **more)


def test_a_heros_body_is_changed_in_the_view_the_picture_and_the_odds():
    rules = "heroes: {barbarian: {body: 12}}"
    match = game(houseRules=rules)
    assert (sheet(match, "barbarian").body, sheet(match, "barbarian").most_body) == (12, 12)
    assert "Body 12/12" in match.ruleset.picture(match.view)
    assert len(ask("duel", rules).final_body) == 13


@pytest.mark.parametrize(
    ("rules", "dice"),
    [
        ("heroes: {elf: {attack: 5}}", (5, 2)),
        ("heroes: {elf: {weapon: battle-axe}}", (4, 2)),
        ("items: {shortsword: {attack: 3}}", (3, 3)),
    ],
)
def test_a_heros_attack_is_the_same_in_play_and_in_the_odds(rules, dice):
    match = stage(rules, elf=(12, 9), dwarf=(10, 7))
    assert tuple(hero.attack for hero in match.view.heroes) == dice
    assert ask("attack", rules, hero="elf").attacker.attack == dice[0]
    events = match.act(Attack(put(match, "orc", 13, 9)))
    assert dice_rolled(events)[0] == dice[0]


def test_an_added_hero_fights_an_added_monster_in_a_quest():
    quest = {"monsters": [{"kind": "Cave Troll", "x": 14, "y": 10}]}
    match = scene(quest, ruleset=HOUSE, warden=(13, 9))
    assert "Cave Troll 1 (14, 10): Body 4/4" in HOUSE.picture(match.view)
    assert match.position.hint().choice == "attack.cave-troll-1.glaive"
    events = match.act("attack.cave-troll-1.glaive", [S, S, W, W, W, W])
    told = HOUSE.tell(only(events, AttackMade)).wording
    assert told == "The Warden attacks Cave Troll 1 with the Glaive: 2 skulls."
    assert match.view.monsters[0].body == 2
    assert dice_rolled([only(zargon(match), HeroAttacked)]) == [4]


def test_a_party_with_an_added_hero_wins_and_goes_on_to_the_next_quest():
    match = game(houseRules=EXPANSION, heroes=["Warden", "barbarian", "dwarf"], rooms=2)
    assert follow_hints(match) is Status.WON
    sequel = game(houseRules=EXPANSION, party=msgspec.to_builtins(match.view.next_party))
    assert "glaive" in sheet(sequel, "warden").items


def test_an_added_monster_in_a_random_dungeon_is_limited_by_its_figures():
    rules = EXPANSION + "hansinger: {monsters: {2: cave-troll}, numbers: {2: 3}}"
    match = at_a_door(dungeon="HANSINGER", houseRules=rules)
    open_it(match, monsters=[1, 1, 1, 1])
    assert cards(match) == ["cave-troll", "cave-troll", "orc"]


@pytest.mark.parametrize(("model", "defend"), [("", 3), (", equippedAs: wizard", 1 + 1)])
def test_an_added_hero_uses_the_elfs_gear_unless_equipped_as_another(model, defend):
    rules = f"heroes: {{scout: {HERO[:-1]}{model}}}}}"
    items = {"scout": ["helmet", "shield", "wizards-cloak"]}
    assert sheet(stage(rules, items=items, scout=(12, 9)), "scout").defend == defend


def test_heroes_share_an_element_only_when_there_are_too_few():
    def elements(*heroes):
        party = game(houseRules=EXPANSION, heroes=heroes).state.heroes.values()
        return [element for hero in party for element in hero.elements]

    assert sorted(elements("wizard", "warden")) == ["AIR", "EARTH", "FIRE", "WATER"]
    assert elements("elf", "wizard", "warden") == ["EARTH", "FIRE", "WATER", "AIR", "FIRE"]


def test_two_heroes_with_the_same_first_letters_are_told_apart_in_the_picture():
    match = stage(f"heroes: {{bard: {HERO}}}", barbarian=(12, 9), bard=(13, 9))
    assert "\nBr Someone" in match.ruleset.picture(match.view)


def test_an_added_treasure_card_gives_an_added_potion_that_can_be_drunk():
    rules = """
    items: {tonic: {name: Tonic, slot: POTION, draught: SWIFT_WIND}}
    treasureCards: {tonic: {name: Tonic, count: 2, item: tonic, gold: 5}}
    """
    match = stage(rules, elf=(12, 9))
    assert match.view.treasure_cards_left == 26
    match.act("searchForTreasure.K", ["tonic"])
    match.act("drink.elf.tonic")
    assert (sheet(match, "elf").gold, dice_rolled(match.act("rollMovement"))[0]) == (5, 4)


def test_a_search_finds_nothing_once_a_deck_with_no_cards_that_go_back_is_empty():
    deck = {key: {"count": int(key == "gem")} for key in CONTENT.treasure_cards}
    match = stage(json.dumps({"treasureCards": deck}), elf=(12, 9), dwarf=(13, 9))
    match.act("searchForTreasure.K")
    match.act("endTurn")
    assert only(match.act("searchForTreasure.K"), TreasureGained).gold == 0
    assert (sheet(match, "elf").gold, match.active) == (35, True)


def test_gear_does_nothing_for_a_hero_who_is_not_among_its_users():
    items = {"elf": ["ring-of-return"]}
    match = stage("items: {ring-of-return: {users: [dwarf]}}", items=items, elf=(12, 9))
    assert "useArtifact.ring-of-return" in scene(items=items, elf=(12, 9)).choices
    refused(match, "useArtifact.ring-of-return", "can use only")


def test_a_heroscribe_icon_is_an_added_monster_and_no_longer_its_stand_in():
    icons = '<object id="Stairway" left="11" top="8"/><object id="DarkWarrior" left="15" top="9"/>'
    text = f'<quest name="Q"><board>{icons}</board></quest>'
    for rules, kind in ((None, "dread"), (f"monsters: {{dark-warrior: {MONSTER}}}", "dark")):
        assert f"kind: {kind}-warrior" in ask("check", rules, text=text).document


@pytest.mark.parametrize(
    ("rules", "section", "key", "summary"),
    [
        ("items: {staff: {attack: 2, diagonal: false}}", "items", "staff", "2 attack dice. No "),
        ("items: {helmet: {defend: 2}}", "items", "helmet", "2 more defend dice."),
        ("items: {healing-flask: {heals: 6}}", "items", "healing-flask", "up to 6 Body."),
        ("rules: {slowMovementDice: 2}", "items", "plate-mail", "moves with 2 red dice."),
        ("rules: {bonusDice: 1}", "items", "potion-of-defense", "1 more die on the next defence."),
        ("rules: {bonusDice: 3}", "spells", "courage", "3 more dice on the next attack. It fades"),
        ("spells: {genie: {attack: 7}}", "spells", "genie", "with 7 dice."),
        ("spells: {heal-body: {heals: 2}}", "spells", "heal-body", "up to 2 Body."),
        ("rules: {savesFrom: 4}", "spells", "ball-of-flame", "each 4, 5 or 6 on 2 red dice."),
        ("rules: {savesFrom: 7}", "dread_spells", "firestorm", "loses 3 Body. It strikes"),
        (
            "dreadSpells: {summon-orcs: {summons: [{upTo: 6, monsters: [goblin, goblin]}]}}",
            "dread_spells",
            "summon-orcs",
            "Up to 2 monsters appear around the caster: Goblin.",
        ),
        (EXPANSION, "items", "glaive", "3 attack dice. It strikes diagonally too. No shield."),
    ],
)
def test_a_summary_follows_the_house_rules(rules, section, key, summary):
    shown = {card.key: card for card in getattr(RULESET.under(rules).catalogue, section)}
    assert summary in shown[key].summary


def test_a_card_that_is_named_for_its_gold_follows_it():
    house = RULESET.under("treasureCards: {gold-15: {gold: 40}, gold-25: {gold: 5, name: Bag 25}}")
    assert [card.name for card in house.catalogue.treasure_cards[:2]] == ["40 Gold Coins", "Bag 25"]


EMPTY_DECK = json.dumps({"treasureCards": {key: {"count": 0} for key in CONTENT.treasure_cards}})


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (EMPTY_DECK, "treasureCards", "1 to 200 cards, not 0"),
        ("heroes: {barbarian: {body: 21}}", "heroes.barbarian.body", "the most is 20"),
        ("rules: {clockMarks: 0}", "rules.clockMarks", "the least is 1"),
        ("roomTable: {7: null}", "roomTable.7", "no value"),
        ("roomTable: {13: EMPTY}", "roomTable.13", "the most is 12"),
        ("hansinger: {numbers: {7: }}", "hansinger.numbers.7", "no value"),
        ("hansinger: {roomDoors: {3: null}}", "hansinger.roomDoors", "NORTH needs a face"),
        ("hansinger: {areas: [KZ]}", "hansinger.areas[0]", "rooms' letters"),
        ("hansinger: {monsters: {7: orcs}}", "hansinger.monsters.7", "Did you mean 'orc'"),
        ("hansinger: {monsters: {7: yeti}}", "hansinger.monsters.7", "give it figures"),
        ("hansinger: {furniture: {7: sofa}}", "hansinger.furniture.7", "no card 'sofa'"),
        ("hansinger: {traps: {7: CHEST}}", "hansinger.traps.7", "in the floor"),
        (
            f"hansinger: {{neverWander: {[*CONTENT.monsters]}}}",
            "hansinger.neverWander",
            "able to wander",
        ),
        ("monsterTypes: {1: {first: []}}", "monsterTypes.1.first", "empty"),
        ("oracle: {EVEN: {skulls: 2}}", "oracle.EVEN", "more skulls than"),
        ("rules: {throneGuard: dragon}", "rules.throneGuard", "no card 'dragon'"),
        ("rules: {priorities: [APPROACH, APPROACH]}", "rules.priorities", "twice"),
        (f"monsters: {{orc-1: {MONSTER}}}", "monsters.orc-1", "cannot end in a number"),
        (f"heroes: {{orc-1: {HERO}}}", "heroes.orc-1", "cannot end in a number"),
        (f"monsters: {{barbarian: {MONSTER}}}", "monsters.barbarian", "cannot share a key"),
        (f"heroes: {{orc: {HERO}}}", "heroes.orc", "cannot share a key"),
        (f"monsters: {{gear: {MONSTER}}}", "monsters.gear", "Another kind of piece"),
        (f"monsters: {{a-b: {MONSTER}, ab: {MONSTER}}}", "monsters.ab", "given twice"),
        ("monsters: {orc: {standIn: rat}}", "monsters.orc.standIn", "no card 'rat'"),
        ("heroes: {elf: {weapon: helmet}}", "heroes.elf.weapon", "not a weapon"),
        ("heroes: {elf: {equippedAs: orc}}", "heroes.elf.equippedAs", "elf or wizard"),
        ("items: {helmet: {users: [bard]}}", "items.helmet.users", "no card 'bard'"),
        ("items: {helmet: {attack: 2}}", "items.helmet.attack", "does nothing"),
        ("items: {staff: {attack: 0}}", "items.staff.attack", "at least one attack die"),
        ("items: {water: {name: Water, slot: POTION}}", "items.water", "either heals"),
        ("treasureCards: {gem: {damage: 1}}", "treasureCards.gem", "only one"),
        ("treasureCards: {gem: {item: axe}}", "treasureCards.gem.item", "no card 'axe'"),
        ("spells: {zap: {name: Zap, element: AIR}}", "spells.zap", "one effect"),
        ("spells: {genie: {onHero: true}}", "spells.genie.onHero", "on a monster"),
        ("dreadSpells: {fear: {damage: 1}}", "dreadSpells.fear", "one effect"),
        (
            "dreadSpells: {summon-orcs: {summons: [{upTo: 5, monsters: [orc]}]}}",
            "dreadSpells.summon-orcs.summons",
            "up to 6",
        ),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_played_is_refused_with_its_place_and_line(text, place, cause):
    report = RULESET.tools["check-house-rules"].run(FileToCheck(text=f"# Ours.\n{text}"))
    (mistake,) = report.mistakes
    assert (mistake.place, mistake.line) == (place, 2)
    assert cause in mistake.message
    with pytest.raises(Invalid) as refusal:
        game(houseRules=text)
    assert (refusal.value.field, place in refusal.value.message) == ("setup.houseRules", True)
