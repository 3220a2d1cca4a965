"""Every card's figures, restated from the rulebook's tables and seen through play."""

import pytest

from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.rulesets.hinterlands.content.cards import whole_deck
from tests.rulesets.hinterlands.positions import given

BUILDING_TABLE = """
outpost defence=3 FIGHT; vegetable-farm food=2; oat-farmer food=2; wheat-farm food=3;
trapper food=1 NATURE; hunting-lodge food=2 NATURE; sheep-herder food=2; hog-herder food=3;
cattle-herder food=4; hostel board=2 visitors=1; inn board=1 gold=1 visitors=1;
brewer food=2 gold=2; tavern food=1 gold=1 MUSIC; merchant gold=2; market-place gold=2 MUSIC;
smithy gold=2; workshop gold=1 ARMOR; weapon-smith gold=1 FIGHT; armorer gold=1 ARMOR;
brothel gold=1 ROGUE; gambling-den gold=1 ROGUE; fortune-teller; library fame_bonus=1 MAGIC;
wizards-tower fame_bonus=2 MAGIC; alchemist gold=1 brews=1; herbalist brews=1; bowyer gold=1 BOW;
fletcher gold=1 BOW; undertaker funeral_fame=2 DEATH; barracks board=1 defence=2;
ballista-tower defence=3; stone-wall defence=4; manor board=1 fame_bonus=1 hand_limit=1;
estate board=2 fame_bonus=2 visitors=1; monastery board=1 fame_bonus=1 HOLY;
church fame_bonus=2 HOLY; keep defence=3 board=1
"""
LAND_TABLE = """
iron-mine IRON; stone-quarry STONE; herb-garden HERBS; mandrake-grove MANDRAKE;
fairy-circle-ring NATURE; mystic-stones MAGIC; ruins DEATH; spire fame_bonus=5; graveyard DEATH;
holy-ground HOLY; elf-village ELF_VILLAGE; dwarf-village DWARF_VILLAGE; natural-spring CLEAN_WATER;
druids-grove DRUIDS_GROVE; hunting-grounds food=1 HUNTING_GROUNDS; fertilizer-deposit; lair;
woods WOODS; clearing
"""
HERO_TABLE = """
warrior FIGHT=3; wizard MAGIC=3; priest HOLY=3; cleric HOLY=2 ARMOR; ranger NATURE FIGHT BOW;
hunter NATURE=2 BOW; woodsman NATURE=3; druid NATURE HOLY MAGIC; elf NATURE MAGIC BOW;
dwarf ARMOR=2 FIGHT; knight FIGHT=2 ARMOR; magician MAGIC=2 ROGUE; hedge-wizard MAGIC=2 NATURE;
battle-mage MAGIC=2 FIGHT; paladin FIGHT ARMOR HOLY; monk FIGHT HOLY=2; archer BOW=3;
barbarian NATURE FIGHT=2; assassin FIGHT ROGUE=2; thief ROGUE=3; mercenary FIGHT ARMOR ROGUE;
necromancer DEATH=2 MAGIC; fallen-hero DEATH ARMOR FIGHT; minstrel MUSIC=2;
spell-singer MUSIC MAGIC=2; bard MUSIC ROGUE
"""
FOE_TABLE = """
spiders NATURE=1; giant-rats MUSIC=2; insect-swarm MAGIC=3; snakes NATURE=3; dire-wolves NATURE=4;
fairies MUSIC=3; kobolds ROGUE=1; goblins ARMOR=2; orcs FIGHT=3; sorceress MAGIC=3; gnolls FIGHT=4;
harpies BOW=5; bandits DEATH=4; skeletons HOLY=2; zombies HOLY=4; dwarves ARMOR=5; bugbears ROGUE=5;
elves BOW=6; wraith HOLY=6; cerberus MUSIC=6; cyclops BOW=7; trolls MAGIC=7; barbarians DEATH=5;
giant ROGUE=8; dragon FIGHT=9
"""
WEAPON_TABLE = """
elm-bow BOW=2; great-helm ARMOR=2; staff-of-power MAGIC=2; staff-of-healing HOLY=2;
strong-spear NATURE=2; rune-sword FIGHT=2; vorpal-blade FIGHT=2; holy-symbol HOLY=2;
dagger-of-venom ROGUE=2; axe-of-hewing NATURE FIGHT; spell-book MAGIC=2; arrows-of-slaying BOW=3;
magic-scroll MAGIC=3; holy-water HOLY=3; mace-of-stunning ARMOR FIGHT; blessed-shield ARMOR=2;
seven-league-boots NATURE=2; bone-crown DEATH=2; mithril-hauberk ARMOR=2; enchanted-hammer ARMOR;
cloak-of-shadows ROGUE NATURE; mandolin MUSIC; pan-flute MUSIC=2
"""


def rows(table):
    """Each card with its figures. A bare word counts 1."""
    found = {}
    for card, *figures in map(str.split, table.split(";")):
        found[card] = {what: int(n or 1) for what, _, n in (f.partition("=") for f in figures)}
    return found


def added_to_the_totals(**position):
    town = given(**{"buildings": (), **position}).view.totals
    counted = ("food", "gold", "board", "defence", "brews", "funeral_fame", "fame_bonus")
    figures = {name: getattr(town, name) for name in counted}
    figures |= {"visitors": town.visitors - 2, "hand_limit": town.hand_limit - 6}
    figures |= {each.attribute: each.sources for each in town.support}
    figures |= dict.fromkeys(town.resources, 1)
    return {name: figure for name, figure in figures.items() if figure}


def holders_offered(item, **position):
    choices = given("EQUIP", hand=[item], **position).choices.values()
    return {choice.target for choice in choices if choice.kind == "attach"}


def test_the_decks_have_the_rulebooks_counts():
    decks = (
        CONTENT.building_cards,
        CONTENT.shipment_cards,
        CONTENT.hero_cards,
        CONTENT.land_cards,
        CONTENT.item_cards,
        CONTENT.foe_cards,
    )
    assert [len(whole_deck(deck)) for deck in decks] == [37, 2, 26, 24, 40, 25]
    assert len(CONTENT.cards) == sum(map(len, decks))
    copies = {key: card.copies for key, card in CONTENT.cards.items() if card.copies > 1}
    assert copies == {"lair": 2, "woods": 3, "clearing": 2, "treasure": 5, "potion": 5}
    assert set(rows(BUILDING_TABLE)) == set(CONTENT.building_cards)
    assert {*rows(LAND_TABLE), "swamp"} == set(CONTENT.land_cards)


def test_every_card_has_a_summary():
    assert all(CONTENT.description(card).endswith(".") for card in CONTENT.cards)
    assert CONTENT.description("estate") == "+2 board, +1 visitor, +2 score. Needs Stone."
    assert (
        CONTENT.description("enchanted-hammer") == "+1 for a hero with Armor, +2 score on a smith."
    )


@pytest.mark.parametrize(("building", "figures"), rows(BUILDING_TABLE).items())
def test_what_a_building_gives(building, figures):
    assert added_to_the_totals(buildings=[building]) == figures


@pytest.mark.parametrize(("land", "figures"), rows(LAND_TABLE).items())
def test_what_a_land_gives_once_captured(land, figures):
    assert added_to_the_totals(controls=[land]) == figures
    assert added_to_the_totals(lands={"b1": land}) == {}


def test_what_shipments_and_heroes_give():
    assert added_to_the_totals(shipments=["stone-shipment"]) == {"STONE": 1}
    assert added_to_the_totals(shipments=["iron-shipment"]) == {"IRON": 1}
    gifts = {hero: added_to_the_totals(heroes=[hero]) for hero in CONTENT.hero_cards}
    gifts = {hero: figures for hero, figures in gifts.items() if figures}
    assert gifts == {"minstrel": {"visitors": 1}, "bard": {"fame_bonus": 2}}


def test_the_heroes_levels():
    levels = {
        k: {a: h.attributes.count(a) for a in h.attributes} for k, h in CONTENT.hero_cards.items()
    }
    assert levels == rows(HERO_TABLE)


def test_the_foes_strengths_and_weaknesses():
    assert {key: {foe.weakness: foe.strength} for key, foe in CONTENT.foe_cards.items()} == rows(
        FOE_TABLE
    )


def test_the_oat_farmer_feeds_each_herder():
    herders = ["sheep-herder", "hog-herder", "cattle-herder"]
    town = ["oat-farmer", "wheat-farm", *herders]
    assert added_to_the_totals(buildings=town) == {"food": 2 + 3 + (2 + 3 + 4) + 3}


def test_fertilizer_feeds_each_farm():
    town = ["vegetable-farm", "oat-farmer", "wheat-farm", "tavern"]
    totals = added_to_the_totals(buildings=town, controls=["fertilizer-deposit"])
    assert totals["food"] == (2 + 2 + 3) + 3 + 1


@pytest.mark.parametrize(("item", "bonuses"), rows(WEAPON_TABLE).items())
def test_who_can_use_an_item_and_what_it_adds(item, bonuses):
    able = {hero for hero, levels in rows(HERO_TABLE).items() if levels.keys() & bonuses.keys()}
    assert holders_offered(item, heroes=[*CONTENT.hero_cards, "dragon"]) == able
    hero = min(able)
    bare = given(heroes=[hero], raid=("giant", 9)).view.battle.town_strength
    match = given(heroes=[hero], attached={hero: [item]}, raid=("giant", 9))
    match.act(f"readyItem.{hero}.{item}")
    assert match.view.battle.town_strength - bare == max(bonuses.values())


@pytest.mark.parametrize(
    ("item", "sites", "figures"),
    [
        ("treasure", set(CONTENT.building_cards), {"fame_bonus": 1}),
        ("golden-egg-goose", set(CONTENT.building_cards), {"gold": 1}),
        ("cornucopia", set(CONTENT.building_cards), {"food": 1}),
        ("steel-trap", {"trapper"}, {"food": 1}),
        ("bull-horn", {"merchant"}, {"gold": 1}),
        ("magic-seeds", {"vegetable-farm", "oat-farmer", "wheat-farm"}, {"food": 1}),
        ("enchanted-hammer", {"smithy", "weapon-smith"}, {"fame_bonus": 2}),
        ("dragons-egg", {"sheep-herder", "hog-herder", "cattle-herder"}, {}),
    ],
)
def test_which_buildings_hold_an_item_and_what_it_gives(item, sites, figures):
    assert holders_offered(item, buildings=CONTENT.building_cards) == sites
    site = min(sites)
    bare = added_to_the_totals(buildings=[site], hand=[item])
    fitted = added_to_the_totals(buildings=[site], attached={site: [item]})
    assert {k: n - bare.get(k, 0) for k, n in fitted.items() if n != bare.get(k)} == figures


@pytest.mark.parametrize("item", ["potion", "crystal-ball"])
def test_some_items_stay_in_the_hand(item):
    town = [building for building in CONTENT.building_cards if building != "fortune-teller"]
    assert holders_offered(item, buildings=town, heroes=CONTENT.hero_cards) == set()


def test_on_a_hero_the_mandolin_scores_and_the_hammer_does_not():
    held = {"minstrel": ["mandolin"], "knight": ["enchanted-hammer"]}
    assert added_to_the_totals(heroes=held, attached=held)["fame_bonus"] == 1
