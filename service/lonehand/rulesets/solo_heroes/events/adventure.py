"""The course of an adventure: setting out, time, the referee's word, and coming home."""

from msgspec import msgpack

from lonehand.engine import Event, SecretEvent, counted, listed
from lonehand.rulesets.solo_heroes.content.dungeon import Cost, Dungeon, Obstacle
from lonehand.rulesets.solo_heroes.setup import PlayStyle
from lonehand.rulesets.solo_heroes.state import Call, Progress, Secrets, State, Threat, Venture
from lonehand.rulesets.solo_heroes.words import sentence, spoken

COST_WORDS = {Cost.TIME: "three turns", Cost.NOISE: "noise", Cost.RISK: "a risk of injury"}


class OptionsChosen(Event, frozen=True):
    """The game began."""

    play_style: PlayStyle
    """Who runs it."""
    enduring: bool
    """Whether the hero suffers setbacks in place of death."""
    automatic_initiative: bool
    """Whether the hero acts first."""

    def apply(self, state: State) -> None:
        state.play_style, state.enduring = self.play_style, self.enduring
        state.automatic_initiative = self.automatic_initiative

    def text(self) -> str:
        game = "A delve" if self.play_style is PlayStyle.DELVE else "A refereed game"
        initiative = "automatic" if self.automatic_initiative else "rolled"
        hero = "an enduring" if self.enduring else "a mortal"
        return f"{game} begins, for {hero} hero with {initiative} initiative."


class DungeonKeyed(SecretEvent, frozen=True):
    """The game's own copy of a rolled or written dungeon."""

    dungeon: Dungeon

    def apply(self, state: State) -> None:
        state.secrets = Secrets(msgpack.encode(self.dungeon))


class AdventureBegan(Event, frozen=True):
    """There is a new adventure, and Defy Death starts again from a d4."""

    count: int
    """Its number in this game."""
    name: str
    """Its name."""
    note: str
    """Its introduction, if it has one."""
    goal_text: str
    """What the hero must do."""

    def apply(self, state: State) -> None:
        state.venture = Venture(self.count, self.name, self.goal_text)
        state.hero.defiances = 0

    def text(self) -> str:
        parts = (f"Adventure {self.count}: {self.name}", self.note, self.goal_text)
        return " ".join(filter(None, map(sentence, parts)))


class TownLeft(Event, frozen=True):
    """The hero set out."""

    count: int
    """The trips made in this adventure."""

    def apply(self, state: State) -> None:
        state.in_town, state.hero.unbanked_gold = False, 0
        state.venture.trips, state.venture.rested_turn = self.count, state.turn

    def text(self) -> str:
        return "You set out." if self.count == 1 else "You set out again."


class TownReached(Event, frozen=True):
    """The hero reached safety."""

    def apply(self, state: State) -> None:
        state.in_town, state.hero.light_until = True, 0
        venture = state.venture
        venture.here, venture.came_from, venture.threat, venture.obstacle = "", None, None, None

    def text(self) -> str:
        return "You reach the safety of town."


class GoalAchieved(Event, frozen=True):
    """The goal is in hand. Coming home will win the adventure."""

    def apply(self, state: State) -> None:
        state.venture.progress = Progress.ACHIEVED

    def text(self) -> str:
        return "You have done what you came for. Now get home."


class AdventureEnded(Event, frozen=True):
    """An adventure was won or failed."""

    succeeded: bool
    """Whether it was won."""
    total: int
    """The adventures won so far."""

    def apply(self, state: State) -> None:
        state.venture.progress = Progress.WON if self.succeeded else Progress.FAILED
        state.adventures_won = self.total

    def text(self) -> str:
        return "The adventure is won." if self.succeeded else "The adventure has failed."


class TimePassed(Event, frozen=True):
    """The clock moved on."""

    amount: int
    """By how many turns of ten minutes."""
    turn: int
    """The turn now."""

    def apply(self, state: State) -> None:
        state.turn = self.turn

    def text(self) -> str:
        return f"It is turn {self.turn}."


class BreathCaught(Event, frozen=True):
    """The hero took the hour's rest."""

    turn: int
    """The turn at which the rest ends."""

    def apply(self, state: State) -> None:
        state.venture.rested_turn = self.turn

    def text(self) -> str:
        return "You rest for a turn."


class Recuperated(Event, frozen=True):
    """The hero rested in town until whole, and prepared spells."""

    count: int
    """The days that it took."""
    turn: int
    """The turn now."""
    hit_points: int
    """Hit points now."""

    def apply(self, state: State) -> None:
        state.turn, state.hero.hit_points = self.turn, self.hit_points
        state.hero.spells = list(state.hero.prepared)

    def text(self) -> str:
        left = counted(self.hit_points, "hit point")
        return f"You rest for {counted(self.count, 'day')}, and have {left}."


class ThreatPresented(Event, frozen=True):
    """The referee named a danger, and the ways out."""

    threat: Threat
    """The danger and the retreats."""

    def apply(self, state: State) -> None:
        state.venture.threat = self.threat

    def text(self) -> str:
        retreats = listed(self.threat.retreats, "or")
        return f"{sentence(f'Threat: {self.threat.danger}')} {sentence(f'Retreat: {retreats}')}"


class RollCalled(Event, frozen=True):
    """The referee asked for a roll."""

    call: Call
    """The roll."""

    def apply(self, state: State) -> None:
        state.call = self.call

    def text(self) -> str:
        call = self.call
        roll = f"to {spoken(call.skill)}" if call.skill else f"to save ({str(call.save).lower()})"
        return sentence(f"The referee calls for a roll {roll}: {call.note}")


class CallAnswered(Event, frozen=True):
    """The hero took up the dice."""

    def apply(self, state: State) -> None:
        state.call = None

    def text(self) -> str:
        return "You take up the dice."


class ObstaclePosed(Event, frozen=True):
    """The referee put something in the way."""

    name: str
    """What it is."""
    count: int
    """How many it takes."""
    climbable: bool
    """Whether it can be climbed."""

    def apply(self, state: State) -> None:
        state.venture.obstacle = Obstacle(self.name, self.count, climbable=self.climbable)
        state.venture.simplified = False

    def text(self) -> str:
        hands = counted(self.count, "pair of hands", "pairs of hands")
        return f"In the way is {self.name}, which needs {hands}."


class ObstacleSimplified(Event, frozen=True):
    """An obstacle that was meant for a party got a version for one hero."""

    obstacle: Obstacle
    """The obstacle, and its cost."""

    def apply(self, state: State) -> None:
        if state.venture.obstacle:
            state.venture.obstacle, state.venture.simplified = self.obstacle, True

    def text(self) -> str:
        name, cost = self.obstacle.name, COST_WORDS[self.obstacle.cost]
        return f"One pair of hands: {name} is meant for {self.obstacle.actors}, and costs {cost}."


class ObstacleLeft(Event, frozen=True):
    """The hero passed the referee's obstacle, or turned back from it."""

    name: str
    """What it was."""
    succeeded: bool
    """Whether it was passed."""

    def apply(self, state: State) -> None:
        state.venture.obstacle = None

    def text(self) -> str:
        return f"You {'get past' if self.succeeded else 'turn back from'} {self.name}."


class NoteAdded(Event, frozen=True):
    """The referee wrote in the log."""

    note: str
    """The words."""

    def text(self) -> str:
        return f'The referee notes: "{self.note}"'


class StatBlockRead(Event, frozen=True):
    """A pasted stat block was read."""

    name: str
    """The monster's name."""
    note: str
    """How it was read."""
    doubts: tuple[str, ...]
    """What was ambiguous or missing, and what was made of it."""

    def text(self) -> str:
        return " ".join(map(sentence, (f"The stat block reads as {self.note}", *self.doubts)))
