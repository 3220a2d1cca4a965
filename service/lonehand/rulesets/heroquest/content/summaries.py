"""What cards do, in words. Their numbers are never written out, since house rules change them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from lonehand.engine import D6, _, card_name, card_text, listed, ngettext
from lonehand.rulesets.heroquest.content.cards import (
    Card,
    Draught,
    DreadSpellCard,
    ItemCard,
    Slot,
    SpellCard,
)

if TYPE_CHECKING:
    from lonehand.rulesets.heroquest.content import Content

C = TypeVar("C", bound=Card)


def shown(content: "Content", card: C) -> C:
    """A card in the reader's language. Its summary tells its fields, and then its own words."""
    name = card_text(card.key, card.name)
    if isinstance(card, ItemCard):
        told = [*_weapon(content, card), *_worn(content, card), *_potion(content, card)]
    elif isinstance(card, SpellCard):
        told = [*_spell(content, card), *_damage(content, card)]
    elif isinstance(card, DreadSpellCard):
        told = [*_summons(content, card), *_damage(content, card)]
    else:
        return replace(card, name=name)
    own = card_text(card.key, getattr(card, "summary", ""))
    return replace(card, name=name, summary=" ".join([*told, own] if own else told))


def _weapon(content: "Content", item: ItemCard) -> Iterator[str]:
    if item.attack:
        yield ngettext("{count} attack die.", "{count} attack dice.", item.attack)
    if dice := item.attack_undead:
        yield ngettext("{count} die against the undead.", "{count} dice against the undead.", dice)
    if item.twice_against:
        foe = card_name(content.monsters, item.twice_against)
        yield _("Two attacks against any {monster}.", monster=foe)
    if item.diagonal:
        yield _("It strikes diagonally too.")
    if item.ranged:
        yield _("It is only for a monster in sight that is not adjacent.")
    if item.thrown:
        yield _("It can be thrown at a monster in sight, and is then lost.")
    if item.two_handed:
        yield _("No shield.")


def _worn(content: "Content", item: ItemCard) -> Iterator[str]:
    if item.defend:
        yield ngettext("{count} more defend die.", "{count} more defend dice.", item.defend)
    if item.slot is Slot.SHIELD:
        yield _("It is no use while both hands hold a weapon.")
    if item.slow:
        yield ngettext(
            "Its wearer moves with {count} red die.",
            "Its wearer moves with {count} red dice.",
            content.rules.slow_movement_dice,
        )
    if item.mind:
        yield _("{mind} more Mind.", mind=item.mind)


def _potion(content: "Content", item: ItemCard) -> Iterator[str]:
    if item.heals:
        yield _("Restores up to {body} Body.", body=item.heals)
    elif item.draught is Draught.HEALING:
        yield _("Restores one red die of Body.")
    elif item.draught is Draught.HEROIC_BREW:
        yield _("The next attack action is two attacks.")
    elif item.draught is Draught.SWIFT_WIND:
        yield _("Twice the dice for the next move.")
    elif item.draught is Draught.POTION_OF_STRENGTH:
        yield _attack_bonus(content)
    elif item.draught is Draught.POTION_OF_DEFENSE:
        yield ngettext(
            "{count} more die on the next defence.",
            "{count} more dice on the next defence.",
            content.rules.bonus_dice,
        )


def _attack_bonus(content: "Content") -> str:
    return ngettext(
        "{count} more die on the next attack.",
        "{count} more dice on the next attack.",
        content.rules.bonus_dice,
    )


def _spell(content: "Content", spell: SpellCard) -> Iterator[str]:
    if spell.heals:
        yield _("A hero regains up to {body} Body.", body=spell.heals)
    if spell.attack:
        yield ngettext(
            "Attacks a monster in sight with {count} die.",
            "Attacks a monster in sight with {count} dice.",
            spell.attack,
        )
    if spell.key == "courage":
        yield _attack_bonus(content)


def _damage(content: "Content", spell: SpellCard | DreadSpellCard) -> Iterator[str]:
    faces = [str(face) for face in D6.sides if face >= content.rules.saves_from]
    if spell.saves and faces:
        yield ngettext(
            "A victim loses {body} Body, less 1 if {count} red die shows {faces}.",
            "A victim loses {body} Body, less 1 for each {faces} on {count} red dice.",
            spell.saves,
            body=spell.damage,
            faces=listed(faces, "or"),
        )
    elif spell.damage:
        yield _("A victim loses {body} Body.", body=spell.damage)


def _summons(content: "Content", spell: DreadSpellCard) -> Iterator[str]:
    if spell.summons:
        kinds = dict.fromkeys(monster for row in spell.summons for monster in row.monsters)
        yield ngettext(
            "Up to {count} monster appears around the caster: {kinds}.",
            "Up to {count} monsters appear around the caster: {kinds}.",
            max(len(row.monsters) for row in spell.summons),
            kinds=listed((card_name(content.monsters, kind) for kind in kinds), "or"),
        )
