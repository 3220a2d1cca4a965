"""What town offers besides its shops: henchmen, the temple, and time to prepare spells."""

from fractions import Fraction

from lonehand.engine import (
    D6,
    N_,
    Choice,
    Objection,
    Table,
    _,
    cached,
    card_name,
    offer,
    once_per_content,
    rule,
)
from lonehand.rulesets.solo_heroes.actions import (
    Dismiss,
    ForgetSpell,
    Hire,
    PrepareSpell,
    VisitTemple,
)
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.conditions import NEED_A_TEMPLE
from lonehand.rulesets.solo_heroes.events.belongings import (
    HenchmanJoined,
    HenchmanLeft,
    Parting,
    SpellForgotten,
    SpellPrepared,
)
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.rules import clock, purse, streams
from lonehand.rulesets.solo_heroes.rules.casting import no_such_spell
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.rules.meeting import reaction_bonus
from lonehand.rulesets.solo_heroes.rules.sheet import spells_fit
from lonehand.rulesets.solo_heroes.rules.tables import modifier, probability, two_dice_at_most
from lonehand.rulesets.solo_heroes.state import Henchman, Hero, State
from lonehand.rulesets.solo_heroes.words import PHRASES, names, notes, purposes


def _hiring_chance(content: Content, hero: Hero) -> Fraction:
    return _acceptance(reaction_bonus(content, hero))


@cached(16)
def _acceptance(bonus: int) -> Fraction:
    """On 2d6 with Charisma, 9 or more accepts, 5 or less refuses, and the rest is rolled again."""
    accepts = 1 - two_dice_at_most(8 + bonus)
    return accepts / (accepts + two_dice_at_most(5 + bonus))


def _hiring_fee(state: State) -> int:
    rules = state.content.rules
    return rules.hiring_fee if state.venture.deadline is None else rules.expedition_hiring_fee


def _cannot_hire(state: State, action: Hire) -> Objection | None:
    content = state.content
    if len(state.henchmen) >= 4 + modifier(content, state.hero.abilities.charisma):
        return Objection("too-many-henchmen", _("Your Charisma can hold no more henchmen."))
    if _hiring_chance(content, state.hero):
        return purse.too_poor(state, _hiring_fee(state))
    return Objection("nobody-will-serve", _("Nobody will serve you."))


def _offer_hire(state: State, action: Hire) -> Choice:
    label = _("Look for a henchman ({price} gold)", price=_hiring_fee(state))
    return offer(
        action, label, N_("Henchmen"), chance=probability(_hiring_chance(state.content, state.hero))
    )


@rule(Decision.TOWN, unless=_cannot_hire, offer=_offer_hire)
def hire(table: Table[State], action: Hire) -> None:
    """The fee is spent whether or not anyone accepts. On 12 or more, the recruit is braver."""
    content, state, hero = table.state.content, table.state, table.state.hero
    purse.spend_gold(table, _hiring_fee(state), notes.DRINKS)
    total = 7
    while 6 <= total <= 8:
        total = table.roll(D6, purposes.HIRING, streams.FEAT, 2) - reaction_bonus(content, hero)
    table.emit(FeatTried(notes.FIND_A_HENCHMAN, total >= 9))
    if total >= 9:
        recruit = Henchman(
            key=f"ally{state.recruited + 1}",
            name=names.henchman(state.recruited + 1),
            hit_dice=1,
            full_hit_dice=1,
            armour_class=7,
            damage="1d6",
            morale=7 + modifier(content, hero.abilities.charisma) + (total >= 12),
        )
        table.emit(HenchmanJoined(recruit))


def _cannot_dismiss(state: State, action: Dismiss) -> Objection | None:
    if action.target in state.henchmen:
        return None
    return Objection(
        "no-such-henchman", _("You have no henchman {target!r}.", target=action.target)
    )


def _offer_dismiss(state: State, action: Dismiss) -> Choice:
    name = PHRASES.say(state.content, state.henchmen[action.target].name)
    return offer(
        action, _("Dismiss {henchman}", henchman=name), N_("Henchmen"), target=action.target
    )


@rule(Decision.TOWN, unless=_cannot_dismiss, offer=_offer_dismiss)
def dismiss(table: Table[State], action: Dismiss) -> None:
    """A henchman can be let go in town."""
    henchman = table.state.henchmen[action.target]
    table.emit(HenchmanLeft(henchman.key, henchman.name, Parting.DISMISSED))


def _cannot_visit_temple(state: State, action: VisitTemple) -> Objection | None:
    if NEED_A_TEMPLE.isdisjoint(state.hero.conditions):
        return Objection("nothing-to-cure", _("You have nothing that a temple could cure."))
    return purse.too_poor(state, state.content.rules.temple_fee)


def _offer_visit_temple(state: State, action: VisitTemple) -> Choice:
    label = _("Seek a cure at the temple ({price} gold)", price=state.content.rules.temple_fee)
    return offer(action, label, N_("Town"))


@rule(Decision.TOWN, unless=_cannot_visit_temple, offer=_offer_visit_temple)
def visit_temple(table: Table[State], action: VisitTemple) -> None:
    """One fee cures every curse, rot and lycanthropy."""
    purse.spend_gold(table, table.state.content.rules.temple_fee, notes.TEMPLE)
    clock.end(table, NEED_A_TEMPLE)


def _cannot_prepare_spell(state: State, action: PrepareSpell) -> Objection | None:
    content = state.content
    if action.spell not in content.spell_list:
        return no_such_spell(state, action.spell)
    if not spells_fit(content, state.hero, [*state.hero.prepared, action.spell]):
        return Objection(
            "no-free-slot",
            _(
                "You have no free slot for {spell}.",
                spell=card_name(content.spell_list, action.spell),
            ),
        )
    return None


@once_per_content
def _offer_prepare_spell(content: Content, action: PrepareSpell) -> Choice:
    label = _("Prepare {spell}", spell=card_name(content.spell_list, action.spell))
    return offer(action, label, N_("Prepare spells"))


@rule(Decision.TOWN, unless=_cannot_prepare_spell, offer=_offer_prepare_spell)
def prepare_spell(table: Table[State], action: PrepareSpell) -> None:
    """A spell is ready as soon as it fills a slot."""
    table.emit(SpellPrepared(action.spell))


def _cannot_forget_spell(state: State, action: ForgetSpell) -> Objection | None:
    """A slot that is filled is ready at once, so a spent one must wait for a night's rest."""
    hero, spell = state.hero, action.spell
    if spell not in hero.prepared:
        return Objection("spell-not-prepared", _("{spell!r} is not prepared.", spell=spell))
    if hero.spells.count(spell) < hero.prepared.count(spell):
        return Objection(
            "spell-is-spent",
            _(
                "You have cast {spell}, and must rest before you change it.",
                spell=card_name(state.content.spell_list, spell),
            ),
        )
    return None


@once_per_content
def _offer_forget_spell(content: Content, action: ForgetSpell) -> Choice:
    label = _("Forget {spell}", spell=card_name(content.spell_list, action.spell))
    return offer(action, label, N_("Prepare spells"))


@rule(Decision.TOWN, unless=_cannot_forget_spell, offer=_offer_forget_spell)
def forget_spell(table: Table[State], action: ForgetSpell) -> None:
    """Forgetting a spell frees its slot."""
    table.emit(SpellForgotten(action.spell))
