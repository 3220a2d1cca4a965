"""Healing, potions and the armoury."""

from lonehand.engine import Hint, _, capitalised, card_name
from lonehand.rulesets.heroquest.actions import Buy, Cast, Give, UseArtifact
from lonehand.rulesets.heroquest.hint.outlook import LOW_BODY, Outlook, effect_of
from lonehand.rulesets.heroquest.state.pieces import Effect
from lonehand.rulesets.heroquest.view import HeroSheet
from lonehand.rulesets.heroquest.words import name_of


def _called(outlook: Outlook, hero: HeroSheet) -> str:
    unnamed = hero.name == card_name(outlook.content.heroes, hero.key)
    return name_of(outlook.content, hero.key) if unnamed else hero.name


def revive(outlook: Outlook) -> Hint | None:
    elixirs = (choice for choice in outlook.offered(UseArtifact) if choice.target)
    return next((Hint(choice.key, _("Every hero counts.")) for choice in elixirs), None)


def heal_someone(outlook: Outlook) -> Hint | None:
    """A spell is kept until a hero is low, and none of it would be wasted."""
    for choice in outlook.offered(Cast):
        assert isinstance(choice.action, Cast)
        if amount := outlook.content.spells[choice.action.spell].heals:
            hero = outlook.heroes[choice.action.target]
            if hero.most_body - hero.body >= amount and hero.body <= LOW_BODY + 1:
                reason = _("{hero} is badly hurt.", hero=_called(outlook, hero))
                return Hint(choice.key, capitalised(reason))
    return None


def protect(outlook: Outlook) -> Hint | None:
    """Rock Skin lasts until its hero is hurt, so it is cast while all is quiet."""
    front = outlook.party[0].key
    for choice in outlook.offered(Cast):
        assert isinstance(choice.action, Cast)
        if choice.target == front and effect_of(choice.action.spell) is Effect.ROCK_SKIN:
            return Hint(choice.key, _("It makes the hero in front harder to hurt."))
    return None


def share_healing(outlook: Outlook) -> Hint | None:
    """Only its holder can drink a potion at 0 Body, so it belongs with whoever is nearest that."""
    healing = outlook.content.healing_potions
    for choice in outlook.offered(Give):
        assert isinstance(choice.action, Give)
        other, item = outlook.heroes[choice.action.target], choice.action.item
        needier = other.body < min(outlook.hero.body, LOW_BODY + 2)
        if item in healing and needier and healing.isdisjoint(other.items):
            reason = _("{hero} is likelier to need it.", hero=_called(outlook, other))
            return Hint(choice.key, capitalised(reason))
    return None


def pass_on_artifact(outlook: Outlook) -> Hint | None:
    """One that its finder cannot use may be the only weapon that harms a villain."""
    for choice in outlook.offered(Give):
        assert isinstance(choice.action, Give)
        if choice.action.item in outlook.wasted_weapons(outlook.hero):
            return Hint(choice.key, _("This hero cannot use it, and that one can."))
    return None


def shop(outlook: Outlook) -> Hint | None:
    """Buy the cheapest thing that adds a die, for the hero who is nearest the front."""
    items = outlook.content.items
    upgrades: list[tuple[int, int, str]] = []
    for choice in outlook.offered(Buy):
        assert isinstance(choice.action, Buy)
        hero, card = outlook.heroes[choice.action.hero], items[choice.action.item]
        new_slot = all(items[item].slot is not card.slot for item in hero.items)
        better = card.attack > hero.attack and not card.ranged
        if better or (card.defend and new_slot and not card.slow):
            upgrades.append((card.price or 0, len(upgrades), choice.key))
    return Hint(min(upgrades)[-1], _("It adds a die.")) if upgrades else None
