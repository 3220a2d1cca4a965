"""What a player can ask to do. Unless it names a hero, an action is that of the hero in turn."""

from typing import Annotated

from msgspec import Meta

from lonehand.engine import N_, Action, Key, Name, Side, Square
from lonehand.rulesets.heroquest.content.board import HEIGHT, WIDTH, square_at
from lonehand.rulesets.heroquest.content.cards import Body, DiceCount, Points
from lonehand.rulesets.heroquest.content.tables import Likelihood
from lonehand.rulesets.heroquest.formats.quests.basics import Edge
from lonehand.rulesets.heroquest.setup import MOST_GOLD

Column = Annotated[int, Meta(ge=0, le=WIDTH - 1)]
Row = Annotated[int, Meta(ge=0, le=HEIGHT - 1)]
KeyOrNothing = Annotated[str, Meta(max_length=64)]


class _ToSquare(Action, frozen=True):
    x: Column
    """The column."""
    y: Row
    """The row."""

    @property
    def square(self) -> Square:
        return square_at(self.x, self.y)


class RollMovement(Action, frozen=True, tag=N_("rollMovement")):
    """Roll the red dice for this turn's move."""


class Move(_ToSquare, frozen=True, tag=N_("move")):
    """Walk to a square. The move stops early, keeping its steps, if a monster or trap appears."""

    path: Annotated[tuple[Square, ...], Meta(max_length=24)] = ()
    """The squares to step on, the destination last. Left out, a shortest way round known traps."""


class Travel(Action, frozen=True, tag=N_("travel")):
    """Send the party or one hero somewhere in real turns, stopping at any news or decision."""

    target: KeyOrNothing = ""
    """A door, a room, a monster to stand beside, or "stairs" for the nearest way out."""
    hero: KeyOrNothing = ""
    """The one hero to send, while the others wait. Left out, the whole party goes."""
    column: Column | None = None
    """Instead of a target, the x of a square that has been seen."""
    row: Row | None = None
    """Its y."""


class Jump(_ToSquare, frozen=True, tag=N_("jump")):
    """Jump an adjacent trap or pit, and land on a square beside it."""

    target: Key
    """The trap."""


class Dodge(_ToSquare, frozen=True, tag=N_("dodge")):
    """Choose where to land as a block falls."""


class OpenDoor(Action, frozen=True, tag=N_("openDoor")):
    """Open an adjacent door. It is free, even in the middle of a move."""

    door: Key
    """The door."""


class GoThrough(Action, frozen=True, tag=N_("goThrough")):
    """Go through an adjacent teleport door, which ends the hero's move."""

    door: Key
    """The door."""


class Attack(Action, frozen=True, tag=N_("attack")):
    """Attack a monster. A dagger is thrown if the monster is not adjacent."""

    target: Key
    """The monster."""
    weapon: KeyOrNothing = ""
    """The weapon. Left out, the best that reaches, or bare hands."""


class Cast(Action, frozen=True, tag=N_("cast")):
    """Cast a spell."""

    spell: Key
    """The spell."""
    target: Key
    """A hero or monster in sight, or a door for the Genie to open."""


class SearchForTreasure(Action, frozen=True, tag=N_("searchForTreasure")):
    """Search for treasure."""

    target: Key
    """The hero's room, a piece of furniture in it, or the pit that the hero is in."""


class SearchForTraps(Action, frozen=True, tag=N_("searchForTraps")):
    """Search the hero's room or corridor for traps."""

    door: KeyOrNothing = ""
    """In a ROOM_TABLE dungeon, an adjacent open door: search the unentered room beyond instead."""


class SearchForSecretDoors(Action, frozen=True, tag=N_("searchForSecretDoors")):
    """Search the hero's room or corridor for secret doors."""


class Disarm(Action, frozen=True, tag=N_("disarm")):
    """Step onto an adjacent trap and disarm it, or disarm a chest trap in the hero's room."""

    target: Key
    """The trap."""


class Drink(Action, frozen=True, tag=N_("drink")):
    """Drink a potion. It is free, and need not be the drinker's turn."""

    hero: Key
    """Who drinks."""
    item: Key
    """The potion."""


class UseArtifact(Action, frozen=True, tag=N_("useArtifact")):
    """Use the Elixir of Life or the Ring of Return, or name the Spell Ring's spell. It is free."""

    item: Key
    """The artifact."""
    target: KeyOrNothing = ""
    """The dead hero for the elixir, or the spell for the Spell Ring."""


class Give(Action, frozen=True, tag=N_("give")):
    """Hand an item, gold or both to another hero. It is free."""

    target: Key
    """The hero who gets it."""
    item: KeyOrNothing = ""
    """The item, if any."""
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)] = 0
    """Gold coins."""


class PickUp(Action, frozen=True, tag=N_("pickUp")):
    """Take a dead hero's gear, or a burden, from the same room or corridor. It is free."""

    target: Key
    """The fallen gear or the burden."""


class PutDown(Action, frozen=True, tag=N_("putDown")):
    """Put down the burden that the hero carries. It is free."""


class Defend(Action, frozen=True, tag=N_("defend")):
    """Roll to defend without drinking a Potion of Defense."""


class Succumb(Action, frozen=True, tag=N_("succumb")):
    """Let a hero at 0 Body die without using their healing, or give up one who is walled in."""


class Leave(Action, frozen=True, tag=N_("leave")):
    """Leave the dungeon for good, by the stairs or exit that the hero stands on."""


class EndTurn(Action, frozen=True, tag=N_("endTurn")):
    """End the hero's turn. After the last hero's, Zargon takes his."""


class Buy(Action, frozen=True, tag=N_("buy")):
    """Buy from the armoury. The rest of the party makes up what the hero cannot pay."""

    hero: Key
    """Who gets the item."""
    item: Key
    """The item."""


class LeaveArmoury(Action, frozen=True, tag=N_("leaveArmoury")):
    """Stop shopping, and begin the quest."""


class AskOracle(Action, frozen=True, tag=N_("askOracle")):
    """Ask the Skull Oracle a yes-or-no question. The answer changes nothing in the game."""

    likelihood: Likelihood
    """How likely a yes is."""
    note: Annotated[str, Meta(max_length=500)] = ""
    """The question, for the log."""


class _Correction(Action, frozen=True):
    side = Side.REFEREE
    correction = True


class CorrectSquare(_Correction, frozen=True, tag=N_("correctSquare")):
    """Put a figure on another square. A hero who was dead or had left comes back."""

    figure: Key
    """The hero or monster."""
    x: Column
    """The column."""
    y: Row
    """The row."""


class RemoveFigure(_Correction, frozen=True, tag=N_("removeFigure")):
    """Take a figure off the board. A monster counts as defeated, and a hero as dead."""

    figure: Key
    """The hero or monster."""


class CorrectBody(_Correction, frozen=True, tag=N_("correctBody")):
    """Set a figure's Body Points."""

    figure: Key
    """The hero or monster."""
    body: Annotated[int, Meta(ge=1, le=20)]
    """The new total, up to the figure's starting Body."""


class CorrectMind(_Correction, frozen=True, tag=N_("correctMind")):
    """Set a figure's Mind Points."""

    figure: Key
    """The hero or monster."""
    mind: Annotated[int, Meta(ge=0, le=12)]
    """The new total, before any item adds to it."""


class CorrectGold(_Correction, frozen=True, tag=N_("correctGold")):
    """Give a hero gold, or take it."""

    hero: Key
    """The hero."""
    amount: Annotated[int, Meta(ge=-MOST_GOLD, le=MOST_GOLD)]
    """Gold coins to give. A negative number takes them."""


class GrantItem(_Correction, frozen=True, tag=N_("grantItem")):
    """Give a hero an item."""

    hero: Key
    """The hero."""
    item: Key
    """The item."""


class RemoveItem(_Correction, frozen=True, tag=N_("removeItem")):
    """Take an item from a hero."""

    hero: Key
    """The hero."""
    item: Key
    """The item."""


class PlaceMonster(_Correction, frozen=True, tag=N_("placeMonster")):
    """Put a new monster on a free square that has been seen."""

    monster: Key
    """Its type."""
    x: Column
    """The column."""
    y: Row
    """The row."""
    villain: Name | None = None
    """A name of its own."""


class CorrectStats(_Correction, frozen=True, tag=N_("correctStats")):
    """Give a monster a stat line of its own. It is then unhurt."""

    figure: Key
    """The monster."""
    move: Points
    """Squares a turn."""
    attack: DiceCount
    """Attack dice."""
    defend: DiceCount
    """Defend dice."""
    body: Body
    """Body Points."""
    mind: DiceCount
    """Mind Points."""


class CorrectDoor(_Correction, frozen=True, tag=N_("correctDoor")):
    """Reveal a door in a wall of a square that has been seen, or unlock the one that is there."""

    x: Column
    """The column."""
    y: Row
    """The row."""
    wall: Edge
    """The side of the square that it is on."""
    open: bool = False
    """Whether to open it too."""


class MeetGoal(_Correction, frozen=True, tag=N_("meetGoal")):
    """Count the quest's goal as met."""
