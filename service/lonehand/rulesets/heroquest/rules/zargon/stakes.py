"""What a RUTHLESS figure stands to gain by an attack, and to lose by where it ends its move."""

from fractions import Fraction
from typing import NamedTuple

from lonehand.engine import D6, Square
from lonehand.rulesets.heroquest.odds import Defender, chance_to_wound, mean_damage
from lonehand.rulesets.heroquest.odds.strike import chance_of_total, share_lost
from lonehand.rulesets.heroquest.rules.paths import Path, routes
from lonehand.rulesets.heroquest.rules.sheets import (
    attack_dice,
    defend_dice,
    hand_weapon,
    helpless,
    kit,
    movement_dice,
    zargon_dice,
)
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Monster


def kill_chance(state: State, figure: Figure, hero: Hero) -> Fraction:
    dice = zargon_dice(state, figure), defend_dice(state, hero)
    return chance_to_wound(*dice, Defender.HERO, hero.body)


def gain(state: State, figure: Figure, hero: Hero) -> Fraction:
    """The chance of a kill and the share of Body to expect, times the harm that the hero can do.

    Without that weight, a monster would leave a fighter to chase the Wizard, to the party's gain.
    """
    dice = zargon_dice(state, figure), defend_dice(state, hero)
    share = share_lost(*dice, Defender.HERO, hero.body)
    weapon = max((weapon.attack for weapon in kit(state, hero).weapons), default=1)
    threat = mean_damage(weapon, defend_dice(state, figure), Defender.MONSTER)
    return threat * (kill_chance(state, figure, hero) + share)


class _Threat(NamedTuple):
    hero: Hero
    share: Fraction
    """Of the monster's Body, what one attack should take."""
    shoots: bool
    dice: int
    ways: dict[Square, Path]
    """Where the best roll of those movement dice could take the hero."""


class Danger(dict[Square, Fraction]):
    """Maps a square to the share of its Body that a figure there should lose in the next round."""

    def __init__(self, state: State, figure: Figure) -> None:
        self._terrain = state.terrain
        self._threats = []
        if isinstance(figure, Monster):
            self._threats = [_threat(state, h, figure) for h in state.party if not helpless(h)]

    def __missing__(self, square: Square) -> Fraction:
        self[square] = sum((t.share * self._reach(t, square) for t in self._threats), Fraction(0))
        return self[square]

    def _reach(self, threat: _Threat, square: Square) -> Fraction:
        """The chance that a hero can attack a square."""
        if threat.shoots and in_sight(self._terrain, threat.hero.square, square):
            return Fraction(1)
        walks = [len(threat.ways[post]) for post in self._terrain[square] if post in threat.ways]
        return chance_of_total(threat.dice, min(walks)) if walks else Fraction(0)


def _threat(state: State, hero: Hero, monster: Monster) -> _Threat:
    barred = {other.square for other in state.monsters.values() if other is not monster}
    dice = movement_dice(state, hero)
    ways = routes(state.terrain, hero.square, dice * max(D6.sides), barred)
    for friend in state.party:
        if friend.square != hero.square:
            ways.pop(friend.square, None)
    blow = attack_dice(state, hero, hand_weapon(state, hero)), monster.stats.defend
    shoots = any(weapon.ranged for weapon in kit(state, hero).weapons)
    return _Threat(hero, share_lost(*blow, Defender.MONSTER, monster.body), shoots, dice, ways)
