"""The rulebook's named numbers and switches."""

from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape
from lonehand.rulesets.solo_heroes.content.classes import Sides
from lonehand.rulesets.solo_heroes.content.damage import Scale
from lonehand.rulesets.solo_heroes.content.delve import Percent
from lonehand.rulesets.solo_heroes.content.monsters import MonsterAttack

FrayDice = Annotated[int, Meta(ge=0, le=5)]


class Rules(Shape, frozen=True):
    """The rulebook's named numbers and switches."""

    damage_scale: Scale
    """What each damage or healing die is worth, and flat damage."""
    fray_always_harms: bool
    """Whether a Fray die below the scale counts as its lowest row, as Solo Heroes promises."""
    weapons_spill_over: bool
    """Whether a weapon's excess damage passes to other foes, as the Fray die's does."""
    doorway_fray_dice: FrayDice
    """The extra Fray dice for holding the doorway."""
    surprise_fray_dice: FrayDice
    """The extra Fray dice in a delve for a round against surprised foes."""
    hidden_fray_dice: FrayDice
    """The extra Fray dice for a round from hiding."""
    first_aid: Annotated[int, Meta(ge=0, le=20)]
    """The most hit points that first aid restores."""
    defiance_dice: Annotated[tuple[Sides, ...], Meta(min_length=1, max_length=10)]
    """The sides of the die for each attempt to Defy Death. The last serves from then on."""
    xp_percent: Annotated[int, Meta(ge=0, le=400)]
    """The hero's part of a party's XP."""
    last_hit_die_level: Annotated[int, Meta(ge=1, le=14)]
    """The last level that brings a hit die."""
    least_needed_score: Annotated[int, Meta(ge=3, le=18)]
    """The least score in an ability that a class needs."""
    ready_gold_a_level: Annotated[int, Meta(ge=0, le=10_000)]
    """A ready-made hero's gold, for each level."""
    tough_hit_points_a_level: Annotated[int, Meta(ge=1, le=100)]
    """The most hit points a level for a character from another system."""
    frail_hit_points_a_level: Annotated[int, Meta(ge=1, le=100)]
    """The least."""
    rounds_a_turn: Annotated[int, Meta(ge=2, le=100)]
    """The rounds in a turn. Foes give up on a helpless hero after one."""
    paces_a_turn: Annotated[int, Meta(ge=1, le=20)]
    """The moves through known rooms that take a turn."""
    turns_a_day: Annotated[int, Meta(ge=24, le=1_440)]
    """The turns in a day."""
    turns_between_rests: Annotated[int, Meta(ge=2, le=1000)]
    """The turns after which a hero who has not rested is weary."""
    torch_turns: Annotated[int, Meta(ge=1, le=1000)]
    """How long a torch burns."""
    lantern_turns: Annotated[int, Meta(ge=1, le=1000)]
    """How long a flask of oil burns in a lantern."""
    obstacle_turns: Annotated[int, Meta(ge=1, le=100)]
    """The turns that one hero takes over an obstacle that costs time."""
    weakness_turns: Annotated[int, Meta(ge=1, le=1000)]
    """How long drained Strength stays lost."""
    illness_days: Annotated[int, Meta(ge=1, le=100)]
    """The days in town that an illness takes to mend."""
    days_lost: Annotated[int, Meta(ge=1, le=100)]
    """The days that the setback LOST_TIME costs."""
    melee_feet: Annotated[int, Meta(ge=0, le=120)]
    """Monsters that are met this near are in melee."""
    backstab_bonus: Annotated[int, Meta(ge=0, le=20)]
    """A thief's bonus to hit with a backstab."""
    pin_bonus: Annotated[int, Meta(ge=0, le=20)]
    """A monster's bonus to hit a victim whom it has pinned."""
    fleeing_bonus: Annotated[int, Meta(ge=0, le=20)]
    """The bonus to hit a hero who runs."""
    swallowing_margin: Annotated[int, Meta(ge=0, le=20)]
    """A hit by this much can swallow."""
    offshoot_hit_dice: Annotated[int, Meta(ge=1, le=20)]
    """The hit dice of a piece that splits from a monster."""
    offshoot_attack: MonsterAttack
    """Its attack."""
    least_bribe: Annotated[int, Meta(ge=1, le=10_000)]
    """The least gold that a hero drops as bait."""
    pocket_gold_a_pip: Annotated[int, Meta(ge=0, le=1000)]
    """The gold in a picked pocket, for each pip of a d6 and each hit die of the richest foe."""
    destroying_lead: Annotated[int, Meta(ge=0, le=20)]
    """A cleric with this many more levels than its hit dice destroys an undead."""
    item_caster_level: Annotated[int, Meta(ge=1, le=14)]
    """The level of whoever made a potion or a scroll."""
    thief_scroll_level: Annotated[int, Meta(ge=1, le=15)]
    """From this level, a thief can read scrolls."""
    ogre_hit_dice: Annotated[int, Meta(ge=1, le=20)]
    """The size at which sleep, charm, hold and web begin to fail."""
    lone_hold_bonus: Annotated[int, Meta(ge=-20, le=20)]
    """Added to the save of the one target of Hold Person."""
    web_rounds: Annotated[int, Meta(ge=1, le=20)]
    """How long a web holds a strong foe."""
    bolt_victims: Annotated[int, Meta(ge=1, le=40)]
    """The most foes that a lightning bolt strikes."""
    hiring_fee: Annotated[int, Meta(ge=1, le=10_000)]
    """The gold that each try at hiring costs."""
    temple_fee: Annotated[int, Meta(ge=0, le=10_000)]
    """The gold that a cure at the temple costs."""
    wandering_kinds: Annotated[int, Meta(ge=0, le=10)]
    """The kinds of wanderer on each level of a rolled dungeon."""
    wanderers_on: Annotated[int, Meta(ge=0, le=5)]
    """Every second turn, wanderers come on this or less, on a d6."""
    expedition_days: Annotated[int, Meta(ge=1, le=1000)]
    """The days within which an expedition's goal must be achieved."""
    road_turns: Annotated[int, Meta(ge=0, le=1000)]
    """The turns that the road between town and an expedition's site takes."""
    turns_in_hand: Annotated[int, Meta(ge=0, le=1000)]
    """A rest in town is cut short so as to leave this many turns at the site."""
    expedition_hiring_fee: Annotated[int, Meta(ge=1, le=10_000)]
    """What each try at hiring costs once the town knows that the hero goes on expeditions."""
    bands_a_detour: Annotated[int, Meta(ge=0, le=7)]
    """The rooms of each long way round that rabble hold."""
    hostile_rabble_percent: Percent
    """The chance that a band of rabble attacks with no reaction roll."""
    quiet_trap_percent: Percent
    """The chance of a trap in each other room of a long way round."""
    snared_vault_percent: Percent
    """The chance that a vault has a snare, and not guards."""
    rooms_a_level: Annotated[int, Meta(ge=3, le=20)]
    """The rooms on each level of a classic dungeon."""
    obstacle_percent: Percent
    """The chance that an obstacle blocks a way in it."""
    hidden_way_percent: Percent
    """The chance that a way which does not lead to the goal is secret or sealed."""
    sealed_percent: Percent
    """The chance that such a way is sealed."""
    secret_loop_percent: Percent
    """The chance that a second way between two rooms is secret."""
    prize_percent: Percent
    """The chance that the goal is to bring back a prize."""
    band_hit_dice: Annotated[int, Meta(ge=0, le=20)]
    """The most hit dice in a band, before the hero's level is added."""
    weak_band_multiplier: Annotated[int, Meta(ge=1, le=10)]
    """How many times that level is added, for monsters that the Fray die can hurt."""
    reward_a_level: Annotated[int, Meta(ge=0, le=100_000)]
    """The gold that a classic dungeon pays, for each dungeon level of its goal."""
    silver_a_gold: Annotated[int, Meta(ge=1, le=1000)]
    """The silver pieces that are worth one of gold."""
