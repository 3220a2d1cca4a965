"""Attacking and defending."""

from fractions import Fraction

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Probability,
    Square,
    Table,
    _,
    card_name,
    ngettext,
    offer,
    once_per_state,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.actions import Attack, Defend
from lonehand.rulesets.heroquest.content.cards import ItemCard
from lonehand.rulesets.heroquest.content.dice import BLACK_SHIELD, COMBAT, WHITE_SHIELD
from lonehand.rulesets.heroquest.events.belongings import ItemSpent, ItemUse
from lonehand.rulesets.heroquest.events.fighting import AttackMade, Defended, HeroAttacked
from lonehand.rulesets.heroquest.events.spells import HugBegan
from lonehand.rulesets.heroquest.odds import Defender, wound_probability
from lonehand.rulesets.heroquest.odds.strike import blocks
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, has_acted
from lonehand.rulesets.heroquest.rules.figures import called, can_target
from lonehand.rulesets.heroquest.rules.immunity import shrugs_off
from lonehand.rulesets.heroquest.rules.objections import second_action
from lonehand.rulesets.heroquest.rules.sheets import (
    attack_dice,
    defend_dice,
    hands_full,
    kit,
    zargon_dice,
)
from lonehand.rulesets.heroquest.rules.streams import HERO_DICE, ZARGON_DICE
from lonehand.rulesets.heroquest.rules.tables import roll_skulls
from lonehand.rulesets.heroquest.rules.wounds import dice_of, end_effect, wound
from lonehand.rulesets.heroquest.state import Defence, Figure, FollowUp, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster
from lonehand.rulesets.heroquest.words import PHRASES


@once_per_state
def weapons_against(state: State, target: str) -> list[ItemCard | None]:
    """The hero's weapons that reach a monster, best first. None stands for bare hands."""
    hero, monster = decider(state), state.monsters[target]
    weapons = kit(state, hero).weapons
    reaching: list[ItemCard | None]
    if state.terrain.adjacent(hero.square, monster.square):
        reaching = [weapon for weapon in weapons if not weapon.ranged]
        reaching = reaching or [None]
    else:
        diagonal = _diagonal(hero.square, monster.square)
        reaching = [w for w in weapons if w.ranged or w.thrown or (diagonal and w.diagonal)]
        if not reaching or not can_target(state, hero, monster):
            return []
    return sorted(
        reaching, key=lambda w: (_thrown(state, hero, monster, w), -_dice(state, hero, monster, w))
    )


def _diagonal(a: Square, b: Square) -> bool:
    return abs(a.x - b.x) == abs(a.y - b.y) == 1


def _dice(state: State, hero: Hero, monster: Monster, weapon: ItemCard | None) -> int:
    return attack_dice(state, hero, weapon, undead=state.content.monsters[monster.card].undead)


def _thrown(state: State, hero: Hero, monster: Monster, weapon: ItemCard | None) -> bool:
    adjacent = state.terrain.adjacent(hero.square, monster.square)
    return bool(weapon and weapon.thrown and not adjacent)


def _weapons_meant(state: State, action: Attack) -> list[ItemCard | None]:
    """Of the weapons that reach, the one that is named, or else all."""
    reaching = weapons_against(state, action.target)
    return [w for w in reaching if w and w.key == action.weapon] if action.weapon else reaching


def _harmful(state: State, action: Attack, weapons: list[ItemCard | None]) -> list[ItemCard | None]:
    monster = state.monsters[action.target]
    return [w for w in weapons if not shrugs_off(state.wards, monster, w.key if w else "")]


def _weapons_ready(state: State, action: Attack) -> list[ItemCard | None]:
    """Those that can do harm, and have an attack left. Orc's Bane has a second against an orc."""
    weapons = _harmful(state, action, _weapons_meant(state, action))
    if not has_acted(state, FollowUp.ATTACK):
        return weapons
    if has_acted(state, FollowUp.SAME_WEAPON):
        return []
    wielded, foe = decider(state).wielded, state.monsters[action.target].card
    return [w for w in weapons if w and w.key == wielded and w.twice_against == foe]


def _cannot_attack(state: State, action: Attack) -> Objection | None:
    if action.target not in state.monsters:
        message = _("{key!r} is not a monster on the board.", key=action.target)
        message += suggest(action.target, state.monsters)
        return Objection("not-a-monster-on-the-board", message, field="action.target")
    weapons = [weapon.key for weapon in kit(state, decider(state)).weapons]
    if action.weapon and action.weapon not in weapons:
        message = _("{key!r} is not a weapon that this hero has and can use.", key=action.weapon)
        message += suggest(action.weapon, weapons)
        return Objection("not-a-usable-weapon", message, field="action.weapon")
    if hands_full(state, decider(state)):
        return Objection("hands-full", _("A hero with both hands full cannot attack."), "burdens")
    if not (reaching := _weapons_meant(state, action)):
        name = PHRASES.say(state.content, state.monsters[action.target].name)
        message = _("{monster} is out of that attack's reach or sight.", monster=name)
        return Objection("out-of-reach", message, "reach")
    if not _harmful(state, action, reaching):
        message = _("That attack cannot harm {monster}.", monster=called(state, action.target))
        return Objection("immune-to-attack", message, "reach")
    return None if _weapons_ready(state, action) else second_action(state, "one-action")


def _offer_attack(state: State, action: Attack) -> Choice:
    hero, monster = decider(state), state.monsters[action.target]
    weapon = _weapons_ready(state, action)[0]
    dice = _dice(state, hero, monster, weapon)
    foe, arm = (
        PHRASES.say(state.content, monster.name),
        card_name(state.content.items, weapon.key if weapon else ""),
    )
    if weapon is None:
        label = ngettext(
            "Attack {monster} with bare hands ({count} die)",
            "Attack {monster} with bare hands ({count} dice)",
            dice,
            monster=foe,
        )
    elif _thrown(state, hero, monster, weapon):
        label = ngettext(
            "Throw the {weapon} at {monster} ({count} die)",
            "Throw the {weapon} at {monster} ({count} dice)",
            dice,
            monster=foe,
            weapon=arm,
        )
    else:
        label = ngettext(
            "Attack {monster} with the {weapon} ({count} die)",
            "Attack {monster} with the {weapon} ({count} dice)",
            dice,
            monster=foe,
            weapon=arm,
        )
    chance = wound_probability(dice, defend_dice(state, monster), Defender.MONSTER)
    return offer(action, label, N_("Attack"), subject=hero.key, target=monster.key, chance=chance)


@rule(Decision.TURN, unless=_cannot_attack, offer=_offer_attack)
def attack(table: Table[State], action: Attack) -> None:
    """The hero rolls the weapon's combat dice. Each skull that is not blocked takes 1 Body."""
    state = table.state
    hero, monster = decider(state), state.monsters[action.target]
    weapon = _weapons_ready(state, action)[0]
    dice = _dice(state, hero, monster, weapon)
    skulls = roll_skulls(table, dice, words.attack_of(hero.key), HERO_DICE.by(hero.key))
    follow_up = None if state.turn.acted else _follow_up(hero, monster, weapon)
    table.emit(AttackMade(hero.key, monster.key, weapon.key if weapon else "", skulls, follow_up))
    if weapon and _thrown(state, hero, monster, weapon):
        table.emit(ItemSpent(hero.key, weapon.key, ItemUse.THROWN))
    if follow_up is FollowUp.ATTACK:
        end_effect(table, hero.key, Effect.HEROIC_BREW)
    end_effect(table, hero.key, Effect.COURAGE)
    end_effect(table, hero.key, Effect.POTION_OF_STRENGTH)
    roll_defence(table, monster, skulls)
    rouse_lurkers(table)


def _follow_up(hero: Hero, monster: Monster, weapon: ItemCard | None) -> FollowUp | None:
    if weapon and weapon.twice_against == monster.card:
        return FollowUp.SAME_WEAPON
    return FollowUp.ATTACK if Effect.HEROIC_BREW in hero.effects else None


def roll_defence(table: Table[State], figure: Figure, skulls: int) -> int:
    """Defend against some skulls, and take the damage that gets through."""
    if not skulls:
        return 0
    dice = defend_dice(table.state, figure)
    faces = table.faces(
        COMBAT, words.defence_of(figure.key), dice_of(table.state, figure.key), dice
    )
    blocked = min(skulls, faces.count(WHITE_SHIELD if isinstance(figure, Hero) else BLACK_SHIELD))
    table.emit(Defended(figure.key, blocked, skulls - blocked))
    if dice:
        end_effect(table, figure.key, Effect.POTION_OF_DEFENSE)
    wound(table, figure.key, skulls - blocked)
    return skulls - blocked


def strike_hero(table: Table[State], attacker: Figure, hero: Hero, shot: int = 0) -> None:
    """Roll Zargon's attack, or the dice of a shot. The hero's defence is left pending."""
    dice = shot or zargon_dice(table.state, attacker)
    skulls = roll_skulls(table, dice, words.attack_of(attacker.key), ZARGON_DICE)
    table.emit(HeroAttacked(attacker.key, hero.key, skulls))
    rouse_lurkers(table)


def meet_blow(table: Table[State], blow: Defence) -> None:
    state = table.state
    hero, monster = state.heroes[blow.figure], state.monsters.get(blow.attacker)
    hurt = roll_defence(table, hero, blow.skulls)
    hugs = (
        monster and state.content.monsters[monster.card].hug and Effect.HUGGED not in hero.effects
    )
    if hurt and hugs and not fights_alone(state.party):
        table.emit(HugBegan(blow.attacker, hero.key))


def fights_alone(party: list[Hero]) -> bool:
    return [hero.captive for hero in party].count(None) <= 1


def _pending_blow(state: State) -> Defence:
    assert isinstance(state.next_step, Defence)
    return state.next_step


def _offer_defend(state: State, action: Defend) -> Choice:
    blow, dice = _pending_blow(state), defend_dice(state, decider(state))
    all_blocked = sum(blocks(dice, Defender.HERO)[blow.skulls :], Fraction(0))
    return offer(
        action,
        ngettext("Defend with {count} die", "Defend with {count} dice", dice),
        N_("Defend"),
        subject=blow.figure,
        target=blow.attacker,
        chance=Probability.of(all_blocked),
    )


@rule(Decision.DEFENCE, offer=_offer_defend)
def defend(table: Table[State], action: Defend) -> None:
    """The hero rolls their defend dice, and each white shield blocks a skull."""
    meet_blow(table, _pending_blow(table.state))


def rouse_lurkers(table: Table[State]) -> None:
    """A hero has attacked or been attacked, which is what lurking monsters wait for."""
    for monster in list(table.state.monsters):
        end_effect(table, monster, Effect.LURKING)
