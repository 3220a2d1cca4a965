"""How an encounter begins and ends."""

from enum import StrEnum

from msgspec.structs import force_setattr

from lonehand.engine import N_, Event, Importance, Shape, Words, _, listed, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.monsters import Monster, Mood
from lonehand.rulesets.solo_heroes.state import Encounter, Foe, Ploy, State, Surprise, Threat
from lonehand.rulesets.solo_heroes.words import (
    names,
    one_stop,
    retreats_in_full,
    terms,
)


class Ending(StrEnum):
    """How an encounter ended. A STALEMATE is a fight that neither side could finish."""

    VICTORY = "VICTORY"
    OUTWITTED = "OUTWITTED"
    PARTED = "PARTED"
    ESCAPED = "ESCAPED"
    STALEMATE = "STALEMATE"


class Arrivals(Shape, frozen=True):
    """Foes of one kind, as they are met."""

    monster: str
    """Their kind's key. The foes' keys are this, a hyphen, and a number from 1."""
    name: Words
    """What one is called."""
    count: int
    """How many."""
    hit_dice: int
    """The hit dice of each."""
    custom: Monster | None = None
    """Their numbers, if the bestiary does not have them."""

    def __post_init__(self) -> None:
        if self.custom and isinstance(self.name, str):  # As it is once it has been put into words.
            force_setattr(self, "custom", self.custom.called(self.name))


def muster(encounter: Encounter, arrivals: Arrivals) -> None:
    """Add foes, numbered on from any of their kind."""
    encounter.names[arrivals.monster] = arrivals.name
    if arrivals.custom:
        encounter.monsters[arrivals.monster] = arrivals.custom
    before = sum(foe.monster == arrivals.monster for foe in encounter.foes)
    for number in range(before + 1, before + arrivals.count + 1):
        alone = before + arrivals.count == 1
        name = arrivals.name if alone else names.numbered(arrivals.name, number)
        key = f"{arrivals.monster}-{number}"
        encounter.foes.append(Foe(key, arrivals.monster, name, arrivals.hit_dice))


class EncounterBegan(Event, frozen=True, tag="EncounterBegan"):
    """The hero met monsters."""

    matters = Importance.MAJOR

    arrivals: tuple[Arrivals, ...]
    """Who they are."""
    mood: Mood
    """How they take to the hero."""
    surprise: Surprise
    """Who is surprised."""
    in_melee: bool
    """Whether they are close, and not at range."""
    wandering: bool
    """Whether they came upon the hero, and do not live here."""
    threat: Threat
    """The danger, and the ways to retreat."""

    def apply(self, state: State) -> None:
        state.encounter = Encounter(
            foes=[],
            monsters={},
            mood=self.mood,
            surprise=self.surprise,
            engaged=self.in_melee,
            threat=self.threat,
            wandering=self.wandering,
            starting_hit_points=state.hero.hit_points,
        )
        state.venture.threat, state.hero.first_aid_to = None, 0
        for arrivals in self.arrivals:
            muster(state.encounter, arrivals)

    def tell(self, content: Content) -> str:
        if self.wandering and self.in_melee:
            meeting = N_("You run into {foes}, {mood} and close.")
        elif self.wandering:
            meeting = N_("You run into {foes}, {mood} and at range.")
        elif self.in_melee:
            meeting = N_("You find {foes}, {mood} and close.")
        else:
            meeting = N_("You find {foes}, {mood} and at range.")
        foes = (names.several_monsters(content, a.monster, a.name, a.count) for a in self.arrivals)
        sentences = [_(meeting, foes=listed(foes), mood=_(terms.MOODS[self.mood]))]
        if self.surprise is Surprise.HERO:
            sentences.append(_("You are surprised."))
        elif self.surprise is Surprise.FOES:
            sentences.append(_("You have surprise."))
        return " ".join([*sentences, retreats_in_full(content, self.threat)])


class FightBegan(Event, frozen=True, tag="FightBegan"):
    """Monsters that were not fighting now are."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.fight.mood = Mood.HOSTILE

    def tell(self, content: Content) -> str:
        return _("It comes to a fight.")


class PloyTried(Event, frozen=True, tag="PloyTried"):
    """The hero tried something that can be tried once in an encounter."""

    matters = Importance.NOTABLE

    ploy: Ploy
    """What."""
    succeeded: bool
    """Whether it worked."""

    def apply(self, state: State) -> None:
        state.fight.tried.append(self.ploy)

    def tell(self, content: Content) -> str:
        success, failure = {
            Ploy.PARLEY: (N_("You manage to talk them round."), N_("You fail to talk them round.")),
            Ploy.TURN_UNDEAD: (
                N_("You manage to turn the undead."),
                N_("You fail to turn the undead."),
            ),
            Ploy.HIDE: (N_("You manage to hide."), N_("You fail to hide.")),
            Ploy.PICK_POCKET: (
                N_("You manage to pick a pocket."),
                N_("You fail to pick a pocket."),
            ),
        }[self.ploy]
        return _(success if self.succeeded else failure)


class MoraleTested(Event, frozen=True, tag="MoraleTested"):
    """The foes' nerve was tested. Those that break flee."""

    total: int
    """The 2d6."""
    count: int
    """The tests that they have now faced or passed over. There are two at most."""

    def apply(self, state: State) -> None:
        state.fight.morale_tests = self.count

    def tell(self, content: Content) -> str:
        return _("The foes test their morale, with {total}.", total=self.total)


class FrayDiceGranted(Event, frozen=True, tag="FrayDiceGranted"):
    """The referee gave or withdrew extra Fray dice."""

    count: int
    """How many the hero has."""
    note: Words
    """The circumstance."""

    def apply(self, state: State) -> None:
        state.fight.granted_fray_dice = self.count

    def tell(self, content: Content) -> str:
        if not self.count:
            return one_stop(_("You have no extra Fray dice from {note}.", note=self.note))
        return one_stop(
            ngettext(
                "You have {count} extra Fray die from {note}.",
                "You have {count} extra Fray dice from {note}.",
                self.count,
                note=self.note,
            )
        )


class FlightChecked(Event, frozen=True, tag="FlightChecked"):
    """A doom landed on a hero who had broken away. The flight goes on once it is settled."""

    matters = Importance.ROUTINE

    def apply(self, state: State) -> None:
        state.fight.fleeing = True

    def tell(self, content: Content) -> str:
        return _("You must face that before you can get away.")


class EncounterEnded(Event, frozen=True, tag="EncounterEnded"):
    """The encounter is over."""

    matters = Importance.MAJOR

    ending: Ending
    """How."""
    first_aid_to: int
    """The hit points that first aid cannot pass, or 0 if there was no fight."""
    turn: int
    """The last turn in which first aid can be given."""

    def apply(self, state: State) -> None:
        state.encounter = None
        state.hero.first_aid_to, state.hero.first_aid_turn = self.first_aid_to, self.turn

    def tell(self, content: Content) -> str:
        ending = {
            Ending.VICTORY: N_("The fight is won."),
            Ending.OUTWITTED: N_("They give way to you."),
            Ending.PARTED: N_("You and they part ways."),
            Ending.ESCAPED: N_("You get away."),
            Ending.STALEMATE: N_("Neither side can finish the other, and the foes withdraw."),
        }[self.ending]
        return _(ending)
