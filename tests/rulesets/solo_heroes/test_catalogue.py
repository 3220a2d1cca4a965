from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.formats.adventures.reading import shipped_adventure


def test_the_ogre_is_as_labyrinth_lord_prints_it():
    ogre = CONTENT.monsters["ogre"]
    assert (ogre.hit_dice, ogre.hit_dice_bonus, ogre.armour_class) == (4, 1, 5)
    assert [attack.damage for attack in ogre.attacks] == ["1d10"]


def test_a_monster_of_under_one_hit_die_counts_as_one():
    assert CONTENT.monsters["kobold"].full_hit_dice == 1


def test_a_listed_adventure_has_the_name_in_its_file():
    (listed,) = CONTENT.catalogue().adventures
    assert listed.name == shipped_adventure(CONTENT, listed.key).name


def test_every_class_can_use_its_kit():
    for rules in CONTENT.classes.values():
        assert all(CONTENT.item_list[key].suits(rules.hero_class) for key in rules.kit)


def test_items_name_real_spells_and_ammunition():
    assert {item.spell for item in CONTENT.item_list.values()} <= {None, *CONTENT.spell_list}
    assert {item.ammunition for item in CONTENT.item_list.values()} <= {None, *CONTENT.item_list}
