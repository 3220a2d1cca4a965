"""What must be true of any position that play can reach."""

from collections import Counter

from lonehand.engine import Status, ensure
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.monsters import Mood
from lonehand.rulesets.solo_heroes.rules.sheet import spells_fit
from lonehand.rulesets.solo_heroes.setup import MOST_GOLD, MOST_OF_AN_ITEM, MOST_XP
from lonehand.rulesets.solo_heroes.state import Encounter, Hero, Standing, State


def check(state: State) -> None:
    _check_hero(state.content, state.hero)
    ensure((state.hero.hit_points == 0) == state.fallen, "only a fallen hero has no hit points")
    for henchman in state.henchmen.values():
        ensure(0 < henchman.hit_dice <= henchman.full_hit_dice, "a henchman has hit dice")
    if state.encounter:
        _check_encounter(state, state.encounter)
    if state.status is Status.ACTIVE:
        ensure(not state.fallen or (state.enduring and state.refereed), "a fall is settled at once")
        ensure(state.in_town or state.venture.open, "a hero out of town is on an adventure")
    if not state.refereed:
        _check_map(state)


def _check_hero(content: Content, hero: Hero) -> None:
    ensure(1 <= hero.level <= hero.rules(content).top_level, "the level is one that the class has")
    ensure(0 <= hero.hit_points <= hero.max_hit_points, "hit points are within their maximum")
    ensure(
        hero.rules(content).xp[hero.level - 1] <= hero.xp <= MOST_XP, "the hero has the level's XP"
    )
    ensure(0 <= hero.unbanked_gold <= hero.gold <= MOST_GOLD, "gold is within its limits")
    ensure(hero.items.keys() <= content.item_list.keys(), "every item is in the catalogue")
    ensure(all(0 < n <= MOST_OF_AN_ITEM for n in hero.items.values()), "items are counted")
    ensure({hero.weapon, hero.armour} <= {None, *hero.items}, "what is in use is carried")
    ensure(set(hero.prepared) <= content.spell_list.keys(), "every spell is in the catalogue")
    ensure(spells_fit(content, hero, hero.prepared), "the prepared spells fit their slots")
    ensure(Counter(hero.spells) <= Counter(hero.prepared), "only prepared spells are ready")


def _check_encounter(state: State, fight: Encounter) -> None:
    ensure(not state.in_town, "there are no encounters in town")
    ensure(len({foe.key for foe in fight.foes}) == len(fight.foes), "each foe has its own key")
    for foe in fight.foes:
        ensure(
            foe.monster in fight.monsters or foe.monster in state.content.monsters,
            "a foe's kind is known",
        )
        ensure(0 <= foe.hit_dice <= state.kind(foe).full_hit_dice, "a foe is within its hit dice")
        ensure(foe.hit_dice or foe.standing is Standing.SLAIN, "a foe with no hit dice is slain")
    if state.status is Status.ACTIVE and not state.dooms:
        ensure(fight.fighting, "an encounter has foes")
        ensure(fight.hero_to_act or fight.mood is not Mood.HOSTILE, "a fight waits for the hero")


def _check_map(state: State) -> None:
    venture = state.venture
    ensure(state.secrets.packed_dungeon, "a delve has a dungeon")
    ensure(venture.rooms.keys() <= {room.key for room in state.dungeon.rooms}, "known rooms exist")
    ensure(venture.exits.keys() == state.secrets.passages.keys(), "each exit is a passage")
    places = range(len(state.dungeon.passages))
    ensure(all(place in places for place in state.secrets.passages.values()), "passages exist")
    for exit in venture.exits.values():
        ensure({exit.room, exit.leads_to} <= {None, *venture.rooms}, "exits join known rooms")
    ensure(bool(venture.here) != state.in_town, "the hero is in a room or in town")
    if venture.here:
        ensure(venture.here in venture.rooms, "the hero's room is known")
        ensure(venture.entrance in venture.routes(), "there is a way home")
