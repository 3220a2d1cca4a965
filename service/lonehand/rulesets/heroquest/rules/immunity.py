"""What cannot be done to a monster. The rules and the advisor both ask."""

from collections.abc import Collection, Iterable

from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import SpellCard
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster
from lonehand.rulesets.heroquest.state.quest_pieces import Ward

_STONY = frozenset({Effect.DORMANT, Effect.STIRRING})


def _ward(wards: Iterable[Ward], monster: Monster) -> Ward | None:
    return next((ward for ward in wards if ward.monster == monster.key), None)


def shrugs_off(wards: Collection[Ward], monster: Monster, weapon: str = "") -> bool:
    """Whether a weapon cannot harm a monster. With none, whether a plain blow or a fall cannot."""
    if not (wards or monster.effects):
        return False
    ward = _ward(wards, monster)
    warded = ward and ward.harmed_by and weapon not in ward.harmed_by
    return bool(warded) or not _STONY.isdisjoint(monster.effects)


def resists(
    content: Content, wards: Collection[Ward], monster: Monster, spell: SpellCard | None = None
) -> bool:
    """Whether a hero's spell, or with none a Dread spell, does not affect a monster."""
    if content.monsters[monster.card].immune_to_spells or shrugs_off(wards, monster):
        return True
    ward = _ward(wards, monster)
    return bool(spell and ward and spell.element in ward.immune_to)
