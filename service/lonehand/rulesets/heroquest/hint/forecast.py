"""What Zargon's next turn would cost the heroes, if they stood on certain squares."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache

from lonehand.engine import Square, cached
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.hint.threats import attack_dice
from lonehand.rulesets.heroquest.odds import Defender, net_damage
from lonehand.rulesets.heroquest.rules.paths import Path, routes
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster

LIFE = 8
"""What a hero's life is worth in Body Points, over and above their own."""


class Forecast:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._terrain = outlook, outlook.chart.terrain
        self._prey = sorted(outlook.party, key=lambda hero: (hero.body, hero.defend))
        self._routes = cache(self._find_routes)

    def blows(
        self, squares: Mapping[str, Square], monsters: Sequence[Monster]
    ) -> dict[str, tuple[int, ...]]:
        """By hero, the dice of each attack on them. Monsters go for the weakest that they can."""
        blows: dict[str, tuple[int, ...]] = {}
        taken = {monster.square for monster in monsters} | set(squares.values())
        for monster in monsters:
            taken.remove(monster.square)
            hero, post = self._attack(monster, squares, taken)
            taken.add(post)
            if hero:
                blows[hero] = (*blows.get(hero, ()), attack_dice(self._outlook.content, monster))
        return blows

    def cost(self, blows: Mapping[str, tuple[int, ...]]) -> float:
        outlook = self._outlook
        heroes = ((outlook.heroes[key], dice) for key, dice in blows.items())
        return sum(_loss(outlook.stamina(hero), hero.defend, dice) for hero, dice in heroes)

    def _attack(
        self, monster: Monster, squares: Mapping[str, Square], taken: Collection[Square]
    ) -> tuple[str | None, Square]:
        """Whom a monster attacks, and where it then stands."""
        if Effect.SLEEP in monster.effects or Effect.TEMPEST in monster.effects:
            return None, monster.square
        for hero in self._prey:
            if monster.square in self._terrain[squares[hero.key]]:
                return hero.key, monster.square
        # Only the heroes within its reach can be in its way, which spares many searches.
        unhindered = self._routes(monster.square, monster.stats.move, frozenset())
        in_the_way = frozenset(filter(unhindered.__contains__, squares.values()))
        paths = self._routes(monster.square, monster.stats.move, in_the_way)
        for hero in self._prey:
            posts = [s for s in self._terrain[squares[hero.key]] if s in paths and s not in taken]
            if posts:
                return hero.key, min(posts, key=lambda post: len(paths[post]))
        return None, monster.square

    def _find_routes(
        self, start: Square, move: int, barred: frozenset[Square]
    ) -> dict[Square, Path]:
        return routes(self._terrain, start, move, barred)


@cached(4096)
def _loss(body: int, defend: int, attacks: tuple[int, ...]) -> float:
    """The Body to expect to lose, where each point counts for more than the one before."""
    if not attacks:
        return 0
    loss = 0.0
    for damage, chance in enumerate(net_damage(attacks[0], defend, Defender.HERO)):
        left = max(0, body - damage)
        loss += float(chance) * (_value(body) - _value(left) + _loss(left, defend, attacks[1:]))
    return loss


def _value(body: int) -> float:
    """The first few points of Body hold most of a life's worth."""
    return body + LIFE * (1 - 0.45**body)
