"""How an encounter begins and ends."""

from enum import StrEnum

from lonehand.engine import Event, Shape, listed
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.state import Encounter, Foe, Mood, Ploy, State, Surprise, Threat
from lonehand.rulesets.solo_heroes.words import sentence, several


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
    name: str
    """What one is called."""
    count: int
    """How many."""
    hit_dice: int
    """The hit dice of each."""
    custom: Monster | None = None
    """Their numbers, if the bestiary does not have them."""


def muster(encounter: Encounter, arrivals: Arrivals) -> None:
    """Add foes, numbered on from any of their kind."""
    if arrivals.custom:
        encounter.monsters[arrivals.monster] = arrivals.custom
    before = sum(foe.monster == arrivals.monster for foe in encounter.foes)
    for number in range(before + 1, before + arrivals.count + 1):
        name = arrivals.name if before + arrivals.count == 1 else f"{arrivals.name} {number}"
        key = f"{arrivals.monster}-{number}"
        encounter.foes.append(Foe(key, arrivals.monster, name, arrivals.hit_dice))


class EncounterBegan(Event, frozen=True):
    """The hero met monsters."""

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

    def text(self) -> str:
        foes = listed(several(group.count, group.name) for group in self.arrivals)
        surprise = {
            Surprise.NOBODY: "",
            Surprise.HERO: " You are surprised.",
            Surprise.FOES: " You have surprise.",
        }[self.surprise]
        return (
            f"{'You run into' if self.wandering else 'You find'} {foes}, {self.mood.lower()} and "
            f"{'close' if self.in_melee else 'at range'}.{surprise} "
            + sentence(f"Retreat: {listed(self.threat.retreats, 'or')}")
        )


class FightBegan(Event, frozen=True):
    """Monsters that were not fighting now are."""

    def apply(self, state: State) -> None:
        state.fight.mood = Mood.HOSTILE

    def text(self) -> str:
        return "It comes to a fight."


class PloyTried(Event, frozen=True):
    """The hero tried something that can be tried once in an encounter."""

    ploy: Ploy
    """What."""
    succeeded: bool
    """Whether it worked."""

    def apply(self, state: State) -> None:
        state.fight.tried.append(self.ploy)

    def text(self) -> str:
        what = {
            Ploy.PARLEY: "talk them round",
            Ploy.TURN_UNDEAD: "turn the undead",
            Ploy.HIDE: "hide",
            Ploy.PICK_POCKET: "pick a pocket",
        }[self.ploy]
        return f"You {'manage' if self.succeeded else 'fail'} to {what}."


class MoraleTested(Event, frozen=True):
    """The foes' nerve was tested. Those that break flee."""

    total: int
    """The 2d6."""
    count: int
    """The tests that they have now faced or passed over. There are two at most."""

    def apply(self, state: State) -> None:
        state.fight.morale_tests = self.count

    def text(self) -> str:
        return f"The foes test their morale, with {self.total}."


class FrayDiceGranted(Event, frozen=True):
    """The referee gave or withdrew extra Fray dice."""

    count: int
    """How many the hero has."""
    note: str
    """The circumstance."""

    def apply(self, state: State) -> None:
        state.fight.granted_fray_dice = self.count

    def text(self) -> str:
        dice = "die" if self.count == 1 else "dice"
        return sentence(f"You have {self.count or 'no'} extra Fray {dice} from {self.note}")


class EncounterEnded(Event, frozen=True):
    """The encounter is over."""

    ending: Ending
    """How."""
    first_aid_to: int
    """The hit points that first aid cannot pass, or 0 if there was no fight."""
    turn: int
    """The last turn in which first aid can be given."""

    def apply(self, state: State) -> None:
        state.encounter = None
        state.hero.first_aid_to, state.hero.first_aid_turn = self.first_aid_to, self.turn

    def text(self) -> str:
        return {
            Ending.VICTORY: "The fight is won.",
            Ending.OUTWITTED: "They give way to you.",
            Ending.PARTED: "You and they part ways.",
            Ending.ESCAPED: "You get away.",
            Ending.STALEMATE: "Neither side can finish the other, and the foes withdraw.",
        }[self.ending]
