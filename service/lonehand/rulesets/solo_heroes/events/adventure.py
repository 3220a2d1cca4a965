"""The course of an adventure: setting out, time, the referee's word, and coming home."""

from msgspec import msgpack

from lonehand.engine import N_, Event, Importance, SecretEvent, Words, _, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.dungeon import Dungeon, Obstacle
from lonehand.rulesets.solo_heroes.setup import DungeonKind, PlayStyle
from lonehand.rulesets.solo_heroes.state import Call, Progress, Secrets, State, Threat, Venture
from lonehand.rulesets.solo_heroes.words import (
    feats,
    one_stop,
    readings,
    retreats_in_full,
    said,
    sentence,
    terms,
)

_BEGINNINGS = {
    (PlayStyle.DELVE, False, True): N_(
        "A delve begins, for a mortal hero with automatic initiative."
    ),
    (PlayStyle.DELVE, False, False): N_(
        "A delve begins, for a mortal hero with rolled initiative."
    ),
    (PlayStyle.DELVE, True, True): N_(
        "A delve begins, for an enduring hero with automatic initiative."
    ),
    (PlayStyle.DELVE, True, False): N_(
        "A delve begins, for an enduring hero with rolled initiative."
    ),
    (PlayStyle.REFEREED, False, True): N_(
        "A refereed game begins, for a mortal hero with automatic initiative."
    ),
    (PlayStyle.REFEREED, False, False): N_(
        "A refereed game begins, for a mortal hero with rolled initiative."
    ),
    (PlayStyle.REFEREED, True, True): N_(
        "A refereed game begins, for an enduring hero with automatic initiative."
    ),
    (PlayStyle.REFEREED, True, False): N_(
        "A refereed game begins, for an enduring hero with rolled initiative."
    ),
}
"""By the style of play, whether the hero is enduring, and whether initiative is automatic."""


class OptionsChosen(Event, frozen=True, tag="OptionsChosen"):
    """The game began."""

    matters = Importance.ROUTINE

    play_style: PlayStyle
    """Who runs it."""
    enduring: bool
    """Whether the hero suffers setbacks in place of death."""
    automatic_initiative: bool
    """Whether the hero acts first."""
    dungeon_kind: DungeonKind = DungeonKind.CLASSIC
    """The kind of dungeon that a delve rolls."""

    def apply(self, state: State) -> None:
        state.play_style, state.enduring = self.play_style, self.enduring
        state.automatic_initiative = self.automatic_initiative
        state.dungeon_kind = self.dungeon_kind

    def tell(self, content: Content) -> str:
        return _(_BEGINNINGS[self.play_style, self.enduring, self.automatic_initiative])


class DungeonKeyed(SecretEvent, frozen=True, tag="DungeonKeyed"):
    """The game's own copy of a rolled or written dungeon."""

    dungeon: Dungeon

    def apply(self, state: State) -> None:
        plots = (*state.secrets.plots, *filter(None, [self.dungeon.plot]))
        state.secrets = Secrets(msgpack.encode(self.dungeon), plots=plots)


class AdventureBegan(Event, frozen=True, tag="AdventureBegan"):
    """There is a new adventure, and Defy Death starts again from its smallest die."""

    matters = Importance.READ_OUT

    count: int
    """Its number in this game."""
    name: Words
    """Its name."""
    note: Words
    """Its introduction, if it has one."""
    goal_text: Words
    """What the hero must do."""

    def apply(self, state: State) -> None:
        state.venture = Venture(self.count, self.name, self.goal_text)
        state.hero.defiances = 0

    def tell(self, content: Content) -> str:
        title = _("Adventure {number}: {name}", number=self.count, name=self.name)
        parts = said(content, (title, self.note, self.goal_text))
        return " ".join(filter(None, map(sentence, parts)))


class AdventureImported(Event, frozen=True, tag="AdventureImported"):
    """The adventure was converted from another program's file."""

    matters = Importance.READ_OUT

    import_summary: tuple[Words, ...]
    """What was left out or guessed, in sentences that spoil nothing."""

    def apply(self, state: State) -> None:
        state.venture.import_summary = self.import_summary

    def tell(self, content: Content) -> str:
        return " ".join(said(content, self.import_summary))


class DeadlineSet(Event, frozen=True, tag="DeadlineSet"):
    """The goal must be achieved in time. The way home can then take as long as it likes."""

    matters = Importance.NOTABLE

    count: int
    """The days allowed."""
    turn: int
    """The turn at which it will be too late."""
    road_turns: int
    """The turns that the road takes, each way."""

    def apply(self, state: State) -> None:
        state.venture.deadline, state.venture.road_turns = self.turn, self.road_turns

    def tell(self, content: Content) -> str:
        return ngettext(
            "You have {count} day, until turn {turn}, and the road takes {road} each way.",
            "You have {count} days, until turn {turn}, and the road takes {road} each way.",
            self.count,
            turn=self.turn,
            road=terms.turns(self.road_turns),
        )


class DeadlineMissed(Event, frozen=True, tag="DeadlineMissed"):
    """The goal can no longer be achieved. The adventure fails once the hero is in town."""

    matters = Importance.MAJOR

    def apply(self, state: State) -> None:
        state.venture.too_late = True

    def tell(self, content: Content) -> str:
        return _("Your time has run out, and it is too late for your goal.")


class TownLeft(Event, frozen=True, tag="TownLeft"):
    """The hero set out."""

    count: int
    """The trips made in this adventure."""

    def apply(self, state: State) -> None:
        state.in_town, state.hero.unbanked_gold = False, 0
        state.venture.trips, state.venture.rested_turn = self.count, state.turn

    def tell(self, content: Content) -> str:
        return _("You set out.") if self.count == 1 else _("You set out again.")


class TownReached(Event, frozen=True, tag="TownReached"):
    """The hero reached safety."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.in_town, state.hero.light_until = True, 0
        venture = state.venture
        venture.here, venture.came_from, venture.threat, venture.obstacle = "", None, None, None

    def tell(self, content: Content) -> str:
        return _("You reach the safety of town.")


class GoalAchieved(Event, frozen=True, tag="GoalAchieved"):
    """The goal is in hand. Coming home will win the adventure."""

    matters = Importance.MAJOR

    def apply(self, state: State) -> None:
        state.venture.progress, state.venture.goal_left_in = Progress.ACHIEVED, None

    def tell(self, content: Content) -> str:
        return _("You have done what you came for. Now get home.")


class GoalLost(Event, frozen=True, tag="GoalLost"):
    """An enduring hero fell with the goal in hand, and must go back for it."""

    matters = Importance.MAJOR

    room: str
    """The key of the room where it can be regained."""
    name: Words
    """That room's name."""
    prize: Words | None
    """The find that is gone, if the goal was to bring one back."""

    def apply(self, state: State) -> None:
        venture = state.venture
        venture.progress, venture.goal_left_in = Progress.UNDER_WAY, self.room
        venture.finds = [find for find in venture.finds if find != self.prize]

    def tell(self, content: Content) -> str:
        if self.prize:
            lost = N_("You lose hold of {prize}, and must go back to {room} for it.")
        else:
            lost = N_("Your work is undone, and you must go back to {room} to finish it.")
        return _(lost, prize=self.prize, room=self.name)


class AdventureEnded(Event, frozen=True, tag="AdventureEnded"):
    """An adventure was won or failed."""

    matters = Importance.MAJOR

    succeeded: bool
    """Whether it was won."""
    total: int
    """The adventures won so far."""

    def apply(self, state: State) -> None:
        state.venture.progress = Progress.WON if self.succeeded else Progress.FAILED
        state.adventures_won = self.total

    def tell(self, content: Content) -> str:
        return _("The adventure is won.") if self.succeeded else _("The adventure has failed.")


class TimePassed(Event, frozen=True, tag="TimePassed"):
    """The clock moved on."""

    matters = Importance.ROUTINE

    amount: int
    """By how many turns of ten minutes."""
    turn: int
    """The turn now."""

    def apply(self, state: State) -> None:
        state.turn = self.turn

    def tell(self, content: Content) -> str:
        return _("It is turn {turn}.", turn=self.turn)


class RoadWalked(TimePassed, frozen=True, tag="RoadWalked"):
    """The hero walked the road between town and the dungeon, resting on the way."""

    matters = Importance.ORDINARY

    def apply(self, state: State) -> None:
        state.turn = state.venture.rested_turn = self.turn

    def tell(self, content: Content) -> str:
        return _("You are on the road until turn {turn}.", turn=self.turn)


class BreathCaught(Event, frozen=True, tag="BreathCaught"):
    """The hero took the hour's rest."""

    turn: int
    """The turn at which the rest ends."""

    def apply(self, state: State) -> None:
        state.venture.rested_turn = self.turn

    def tell(self, content: Content) -> str:
        return _("You rest for a turn.")


class Recuperated(Event, frozen=True, tag="Recuperated"):
    """The hero rested in town, and prepared spells."""

    count: int
    """The days that it took."""
    turn: int
    """The turn now."""
    hit_points: int
    """Hit points now."""

    def apply(self, state: State) -> None:
        state.turn, state.hero.hit_points = self.turn, self.hit_points
        state.hero.spells = list(state.hero.prepared)

    def tell(self, content: Content) -> str:
        left = ngettext("{count} hit point", "{count} hit points", self.hit_points)
        return ngettext(
            "You rest for {count} day, and have {hit_points}.",
            "You rest for {count} days, and have {hit_points}.",
            self.count,
            hit_points=left,
        )


class ThreatPresented(Event, frozen=True, tag="ThreatPresented"):
    """The referee named a danger, and the ways out."""

    matters = Importance.READ_OUT

    threat: Threat
    """The danger and the retreats."""

    def apply(self, state: State) -> None:
        state.venture.threat = self.threat

    def tell(self, content: Content) -> str:
        danger = _("Threat: {danger}.", danger=self.threat.danger)
        return f"{one_stop(danger)} {retreats_in_full(content, self.threat)}"


class RollCalled(Event, frozen=True, tag="RollCalled"):
    """The referee asked for a roll."""

    matters = Importance.READ_OUT

    call: Call
    """The roll."""

    def apply(self, state: State) -> None:
        state.call = self.call

    def tell(self, content: Content) -> str:
        call = self.call
        if call.skill:
            return one_stop(_(feats.CALLED_FOR[call.skill], note=call.note))
        asked = N_("The referee calls for a roll to save ({save}): {note}.")
        return one_stop(_(asked, save=_(terms.SAVES[call.save or Save.SPELLS]), note=call.note))


class CallAnswered(Event, frozen=True, tag="CallAnswered"):
    """The hero took up the dice."""

    matters = Importance.ROUTINE

    def apply(self, state: State) -> None:
        state.call = None

    def tell(self, content: Content) -> str:
        return _("You take up the dice.")


class ObstaclePosed(Event, frozen=True, tag="ObstaclePosed"):
    """The referee put something in the way."""

    matters = Importance.READ_OUT

    name: Words
    """What it is."""
    count: int
    """How many it takes."""
    climbable: bool
    """Whether it can be climbed."""

    def apply(self, state: State) -> None:
        state.venture.obstacle = Obstacle(self.name, self.count, climbable=self.climbable)
        state.venture.simplified = False

    def tell(self, content: Content) -> str:
        return ngettext(
            "In the way is {name}, which needs {count} pair of hands.",
            "In the way is {name}, which needs {count} pairs of hands.",
            self.count,
            name=self.name,
        )


class ObstacleSimplified(Event, frozen=True, tag="ObstacleSimplified"):
    """An obstacle that was meant for a party got a version for one hero."""

    obstacle: Obstacle
    """The obstacle, and its cost."""

    def apply(self, state: State) -> None:
        if state.venture.obstacle:
            state.venture.obstacle, state.venture.simplified = self.obstacle, True

    def tell(self, content: Content) -> str:
        return _(
            "One pair of hands: {name} is meant for {actors}, and costs {cost}.",
            name=self.obstacle.name,
            actors=self.obstacle.actors,
            cost=terms.cost(content, self.obstacle.cost),
        )


class ObstacleLeft(Event, frozen=True, tag="ObstacleLeft"):
    """The hero passed the referee's obstacle, or turned back from it."""

    matters = Importance.NOTABLE

    name: Words
    """What it was."""
    succeeded: bool
    """Whether it was passed."""

    def apply(self, state: State) -> None:
        state.venture.obstacle = None

    def tell(self, content: Content) -> str:
        if self.succeeded:
            return _("You get past {name}.", name=self.name)
        return _("You turn back from {name}.", name=self.name)


class NoteAdded(Event, frozen=True, tag="NoteAdded"):
    """The referee wrote in the log."""

    matters = Importance.READ_OUT

    note: str
    """The words."""

    def tell(self, content: Content) -> str:
        return _('The referee notes: "{note}"', note=self.note)


class StatBlockRead(Event, frozen=True, tag="StatBlockRead"):
    """A pasted stat block was read."""

    matters = Importance.READ_OUT

    name: str
    """The monster's name."""
    note: Words
    """How it was read."""
    doubts: tuple[Words, ...]
    """What was ambiguous or missing, and what was made of it. Only the warnings are told."""

    def tell(self, content: Content) -> str:
        echo = _("The stat block reads as {echo}", echo=self.note)
        warnings = (doubt for doubt in self.doubts if not readings.is_default(doubt))
        return " ".join(map(sentence, said(content, (echo, *warnings))))
