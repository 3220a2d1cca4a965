"""Choosing an attack or a spell. Its worth is the attack dice that it should take from Zargon."""

from lonehand.engine import D6, Action, Hint, _, cached
from lonehand.rulesets.heroquest.actions import Attack, Cast, Drink
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Draught
from lonehand.rulesets.heroquest.hint.outlook import Outlook, effect_of
from lonehand.rulesets.heroquest.hint.threats import threat
from lonehand.rulesets.heroquest.odds import Defender, chance_to_wound
from lonehand.rulesets.heroquest.odds.strike import mean_loss, share_lost, spell_damage
from lonehand.rulesets.heroquest.rules.immunity import resists
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster
from lonehand.rulesets.heroquest.view import HeroSheet

SPELL_COST = 0.6
"""What a spell must gain over a weapon, since it can be cast only once."""
THRIFT = 1.5
"""How much more it must gain against a lone monster that is weak, or has many more behind it."""
SLEEP_SHARE, TEMPEST_SHARE = 0.6, 0.3
"""The share of a kill that each is worth."""

_BOOSTS = (Draught.POTION_OF_STRENGTH, Draught.HEROIC_BREW)


def strike(outlook: Outlook) -> Hint | None:
    if outlook.stalking and (outlook.hero is not outlook.champion or outlook.turn.moved):
        return None
    options = [*outlook.offered(Attack), *outlook.offered(Cast)]
    best = max(options, key=lambda choice: _worth(outlook, choice.action), default=None)
    if best is None or _worth(outlook, best.action) <= 0:
        return None
    if isinstance(best.action, Attack) and outlook.monsters[best.action.target].body > 1:
        for choice in outlook.offered(Drink):
            draught = outlook.content.items[choice.target or ""].draught
            if choice.subject == outlook.hero.key and draught in _BOOSTS:
                return Hint(choice.key, _("This monster is tough enough to be worth a potion."))
    return Hint(best.key, _("It does the most to blunt Zargon's next turn."))


def _worth(outlook: Outlook, action: Action) -> float:
    assert isinstance(action, Attack | Cast)
    monster = outlook.monsters.get(action.target)
    if isinstance(action, Cast):
        if monster:
            return spell_worth(outlook, action.spell, monster)
        emboldens = effect_of(action.spell) is Effect.COURAGE
        return _courage_worth(outlook, outlook.heroes[action.target]) if emboldens else 0
    assert monster
    weapon = outlook.content.items.get(action.weapon)
    if weapon and weapon.thrown and monster.square not in outlook.chart.terrain[outlook.here]:
        return 0
    own = outlook.content.heroes[outlook.hero.key]
    dice = own.attack if action.weapon == own.weapon else weapon.attack if weapon else 1
    return attack_worth(outlook.content, dice, monster)


def _courage_worth(outlook: Outlook, hero: HeroSheet) -> float:
    content, beside = outlook.content, outlook.chart.terrain[outlook.squares[hero.key]]
    bolder = hero.attack + content.rules.bonus_dice
    gains = (
        attack_worth(content, bolder, foe) - attack_worth(content, hero.attack, foe)
        for foe in outlook.foes
        if foe.square in beside
    )
    return max(gains, default=0) - SPELL_COST


def attack_worth(content: Content, dice: int, monster: Monster) -> float:
    return threat(content, monster) * _share_lost(dice, _defend(monster), monster.body)


def kill_chance(dice: int, monster: Monster) -> float:
    return float(chance_to_wound(dice, _defend(monster), Defender.MONSTER, monster.body))


def spell_worth(outlook: Outlook, key: str, monster: Monster) -> float:
    content, spell = outlook.content, outlook.content.spells[key]
    card = content.monsters[monster.card]
    if spell.on_hero or resists(content, outlook.view.wards, monster, spell):
        return 0
    if spell.attack:
        share = _share_lost(spell.attack, _defend(monster), monster.body)
    elif spell.damage:
        share = _share_burnt(spell.damage, spell.saves, content.rules.saves_from, monster.body)
    elif monster.effects:
        return 0
    elif effect_of(key) is Effect.SLEEP:
        stays_asleep = (1 - 1 / len(D6.sides)) ** monster.stats.mind
        share = 0 if card.undead else SLEEP_SHARE * stays_asleep
    else:
        share = TEMPEST_SHARE
    can_wait = len(outlook.foes) <= 1 and (monster.body == 1 or outlook.long_haul)
    return share * threat(content, monster) - SPELL_COST - (THRIFT if can_wait else 0)


def _defend(monster: Monster) -> int:
    return 0 if Effect.SLEEP in monster.effects else monster.stats.defend


@cached(1024)
def _share_lost(dice: int, defend: int, body: int) -> float:
    return float(share_lost(dice, defend, Defender.MONSTER, body))


@cached(256)
def _share_burnt(damage: int, saves: int, saves_from: int, body: int) -> float:
    return float(mean_loss(spell_damage(damage, saves, saves_from), body) / body)
