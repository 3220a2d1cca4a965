"""Spells, and the effects that last on a figure."""

import re

from msgspec.structs import replace

from lonehand.engine import Event, Importance, _, card_name, key_behind
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.state import FollowUp, State, without
from lonehand.rulesets.heroquest.state.pieces import Effect
from lonehand.rulesets.heroquest.words import EFFECT_NAMES, name_of


class SpellCast(Event, frozen=True, tag="SpellCast"):
    """A hero cast a spell."""

    matters = Importance.NOTABLE

    hero: str
    """The caster."""
    spell: str
    """The spell."""
    target: str
    """A hero, a monster or a door."""
    follow_up: FollowUp | None = None
    """What the hero may still do as part of this action."""

    def apply(self, state: State) -> None:
        hero = state.heroes[self.hero]
        hero.spells = without(hero.spells, self.spell)
        if state.turn.hero == self.hero:
            state.turn.spells += (self.spell,)
            state.turn.act(self.follow_up)

    def tell(self, content: Content) -> str:
        hero, spell = name_of(content, self.hero), card_name(content.spells, self.spell)
        if key_behind(self.target) == key_behind(self.hero):
            return _("{hero} casts {spell}.", hero=hero, spell=spell)
        if re.match(r"door-\d+-", key_behind(self.target)):
            return _("{hero} casts {spell} on a door.", hero=hero, spell=spell)
        figure = name_of(content, self.target)
        return _("{hero} casts {spell} on {figure}.", hero=hero, spell=spell, figure=figure)


class DreadSpellCast(Event, frozen=True, tag="DreadSpellCast"):
    """A monster cast a spell."""

    matters = Importance.NOTABLE

    monster: str
    """The caster."""
    spell: str
    """The Dread spell."""
    target: str
    """The hero in its sight."""

    def apply(self, state: State) -> None:
        spells = state.secrets.spells
        spells[self.monster] = without(spells[self.monster], self.spell)

    def tell(self, content: Content) -> str:
        spell = card_name(content.dread_spells, self.spell)
        return _("{monster} casts {spell}.", monster=name_of(content, self.monster), spell=spell)


class MonsterEscaped(Event, frozen=True, tag="MonsterEscaped"):
    """A monster vanished by the Escape spell. It is placed again when its refuge is in view."""

    matters = Importance.NOTABLE

    monster: str
    """The monster."""

    def apply(self, state: State) -> None:
        refuge = state.secrets.refuges[self.monster]
        state.secrets.escaped.append(replace(state.monsters[self.monster], square=refuge))
        state.take_off(self.monster)

    def tell(self, content: Content) -> str:
        return _("{monster} vanishes.", monster=name_of(content, self.monster))


class EffectBegan(Event, frozen=True, tag="EffectBegan"):
    """A spell or potion took hold of a figure."""

    matters = Importance.NOTABLE

    figure: str
    """The figure."""
    figure_effect: Effect
    """The effect."""

    def apply(self, state: State) -> None:
        state.change(self.figure, effects=(*state.figure(self.figure).effects, self.figure_effect))

    def tell(self, content: Content) -> str:
        figure, effect = name_of(content, self.figure), _(EFFECT_NAMES[self.figure_effect])
        if self.figure_effect is Effect.STIRRING:
            return _("{figure} cannot be harmed until it has moved or attacked.", figure=figure)
        return _("{effect} takes hold of {figure}.", effect=effect, figure=figure)


class EffectEnded(Event, frozen=True, tag="EffectEnded"):
    """An effect was used up, faded or was shaken off."""

    figure: str
    """The figure."""
    figure_effect: Effect
    """The effect."""

    def apply(self, state: State) -> None:
        if self.figure_effect is Effect.HUGGED:
            state.release(self.figure)
        state.lift(self.figure, self.figure_effect)

    def tell(self, content: Content) -> str:
        figure, effect = name_of(content, self.figure), _(EFFECT_NAMES[self.figure_effect])
        if self.figure_effect is Effect.HUGGED:
            return _("{figure} breaks out of the hug.", figure=figure)
        if self.figure_effect is Effect.LURKING:
            return _("{figure} stops lurking.", figure=figure)
        if self.figure_effect is Effect.DORMANT:
            return _("{figure} comes to life.", figure=figure)
        if self.figure_effect is Effect.STIRRING:
            return _("{figure} can now be harmed.", figure=figure)
        return _("{effect} ends for {figure}.", effect=effect, figure=figure)


class EffectHeld(Event, frozen=True, tag="EffectHeld"):
    """A figure rolled its Mind dice against a spell, and no 6."""

    figure: str
    """The figure."""
    figure_effect: Effect
    """The effect."""

    def tell(self, content: Content) -> str:
        figure, effect = name_of(content, self.figure), _(EFFECT_NAMES[self.figure_effect])
        return _("{figure} cannot shake off {effect}.", figure=figure, effect=effect)


class HugBegan(Event, frozen=True, tag="HugBegan"):
    """A monster seized the hero whom it had wounded."""

    matters = Importance.NOTABLE

    monster: str
    """The monster."""
    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.change(self.monster, hugging=self.hero)
        state.heroes[self.hero].effects += (Effect.HUGGED,)

    def tell(self, content: Content) -> str:
        monster, hero = name_of(content, self.monster), name_of(content, self.hero)
        return _("{monster} seizes {hero} in a hug.", monster=monster, hero=hero)
