"""The choices in an encounter, and at a doom."""

from lonehand.rulesets.solo_heroes import actions
from lonehand.rulesets.solo_heroes.choices.listing import Listing
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Skill
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.rules import combat, ploys
from lonehand.rulesets.solo_heroes.rules.dooms import fatal
from lonehand.rulesets.solo_heroes.rules.sheet import in_hand, skill_odds, weapon_harms
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance
from lonehand.rulesets.solo_heroes.rules.wounds import divisor, fray_targets
from lonehand.rulesets.solo_heroes.state import Foe, State


def in_encounter(listing: Listing) -> None:
    """Flight comes before attack when blows are useless, so that the first choice gets on."""
    state, hero = listing.state, listing.state.hero
    weapon, foes = in_hand(hero), listing.distinct_foes()
    harms = weapon_harms(hero, weapon)
    open_to_it = [foe for foe in foes if divisor(state.fight.kind(foe), harms)]
    listing.add(actions.PassBy(), "Let them be", "Talk")
    hopeless = not open_to_it and not fray_targets(state)
    if hopeless:
        _retreats(listing)
    for foe in [*open_to_it, *(foe for foe in foes if foe not in open_to_it)]:
        _attack(listing, weapon, foe)
    for key in hero.items:
        if ITEMS[key].kind in (ItemKind.MISSILE, ItemKind.FLASK):
            for foe in foes:
                _attack(listing, ITEMS[key], foe)
    listing.belongings()
    _ploys(listing, state)
    if not hopeless:
        _retreats(listing)


def _attack(listing: Listing, weapon: Item, foe: Foe) -> None:
    state = listing.state
    melee = weapon.kind is ItemKind.WEAPON
    action = actions.Strike(foe.key) if melee else actions.Shoot(weapon.key, foe.key)
    verb = "Backstab" if combat.backstabs(state, weapon) else "Strike" if melee else "Aim at"
    label = f"{verb} {foe.name} with the {weapon.name}"
    listing.add(
        action,
        label,
        "Attack",
        foe.key,
        lambda: d20_chance(combat.needed_to_hit(state, weapon, foe)),
    )


def _ploys(listing: Listing, state: State) -> None:
    hero, add = state.hero, listing.add
    if hero.hero_class is HeroClass.CLERIC:
        add(
            actions.TurnUndead(),
            "Turn the undead",
            "Spells",
            None,
            lambda: ploys.turning_chance(state),
        )
    if hero.hero_class in (HeroClass.THIEF, HeroClass.HALFLING):
        hiding, lifting = skill_odds(hero, Skill.HIDE), skill_odds(hero, Skill.PICK_POCKETS)
        add(actions.Hide(), "Hide", "Tactics", None, lambda: hiding.chance)
        add(actions.PickPocket(), "Pick a pocket", "Tactics", None, lambda: lifting.chance)
    add(actions.HoldDoorway(), "Fall back to the doorway", "Tactics")
    averted = Condition.LOOKING_AWAY in hero.conditions
    add(actions.LookAway(), "Look at them again" if averted else "Look away", "Tactics")
    add(actions.Parley(), "Parley", "Talk", None, lambda: ploys.parley_chance(state))


def _retreats(listing: Listing) -> None:
    state = listing.state
    listing.add(actions.Flee(), "Flee", "Retreat", None, lambda: combat.escape_chance(state))
    listing.add(
        actions.Flee(bait=True),
        "Drop bait and flee",
        "Retreat",
        chance=lambda: combat.escape_chance(state, bait=True),
    )
    listing.defiance("to escape the fight")


def at_doom(listing: Listing) -> None:
    state = listing.state
    listing.defiance("to escape it")
    final = fatal(state, state.dooms[0]) and not state.enduring
    listing.add(actions.AcceptDoom(), "Accept it", "Defy Death", concedes=final)
