"""The part of the quest format that does things. A trigger waits for a cue, and has effects."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Input, Name, Square
from lonehand.rulesets.heroquest.formats.quests.basics import (
    MOST_KEYS,
    Doorway,
    Gold,
    Keys,
    Prose,
    QuestBlock,
    Spot,
)

LAST_ROUND = 100
"""The latest that a trigger can wait for."""

Least = Annotated[int, Meta(ge=2, le=6)]
Names = Annotated[tuple[Name, ...], Meta(max_length=MOST_KEYS)]
Spots = Annotated[tuple[Spot, ...], Meta(max_length=MOST_KEYS)]
Doorways = Annotated[tuple[Doorway, ...], Meta(max_length=MOST_KEYS)]


class Cue(StrEnum):
    """What a trigger or a note waits for. A square is SEEN, STEPPED_ON, or PASSED by every hero.
    Its room or corridor is ENTERED, or SEARCHED for anything or for one thing. Its trap is SPRUNG,
    or a hero is TELEPORTED from it. A door is OPENED, monsters are DEFEATED, or a ROUND begins.
    The quest is WON, or has ENDED, won or not, with a hero alive."""

    SEEN = "SEEN"
    SEARCHED = "SEARCHED"
    SEARCHED_FOR_TREASURE = "SEARCHED_FOR_TREASURE"
    SEARCHED_FOR_TRAPS = "SEARCHED_FOR_TRAPS"
    SEARCHED_FOR_SECRET_DOORS = "SEARCHED_FOR_SECRET_DOORS"
    ENTERED = "ENTERED"
    STEPPED_ON = "STEPPED_ON"
    PASSED = "PASSED"
    SPRUNG = "SPRUNG"
    TELEPORTED = "TELEPORTED"
    OPENED = "OPENED"
    DEFEATED = "DEFEATED"
    ROUND = "ROUND"
    WON = "WON"
    ENDED = "ENDED"


AT_THE_END = (Cue.WON, Cue.ENDED)
PLACELESS = (Cue.OPENED, Cue.DEFEATED, Cue.ROUND, *AT_THE_END)
"""The cues that have no `at`."""
REPEATABLE = (Cue.STEPPED_ON, Cue.TELEPORTED)
"""Only a player's own move gives these, so triggers cannot keep each other going."""


class Gift(Input, frozen=True, omit_defaults=True):
    """A find, a villain's belongings or a reward."""

    name: Name | None = None
    """What it is called, if it is more than gold and items."""
    gold: Gold = 0
    """Gold coins."""
    items: Keys = ()
    """Potions, weapons, armour and artifacts."""
    shared: bool = False
    """Whether the gold is divided among the living heroes."""


class Protection(Input, frozen=True):
    """An item that makes a trigger less likely."""

    item: Name
    """What the hero must have, and be able to use."""
    on_roll: Least
    """What takes the place of the trigger's own `onRoll`."""


class Trigger(Input, frozen=True, omit_defaults=True, kw_only=True):
    """Something that happens once, on a cue. Its effects come in the order of their keys here.
    "The hero" is the one who gave the cue, or else the first on the board."""

    when: Cue
    """The cue."""
    at: QuestBlock | None = None
    """The square that the cue is about, or a rectangle of which any square will do."""
    door: Doorway | None = None
    """For OPENED, the door."""
    target: Name | None = None
    """For DEFEATED, a villain's name or a group, or nothing for every monster."""
    round: Annotated[int, Meta(ge=1, le=LAST_ROUND)] | None = None
    """For ROUND, which."""
    name: Name | None = None
    """A label that players never see, for another trigger's `after` or a SPECIAL goal."""
    after: Names = ()
    """The triggers that must have fired first."""
    repeats: bool = False
    """For STEPPED_ON and TELEPORTED: whether it fires every time."""
    on_roll: Least | None = None
    """The hero rolls a red die, and on less than this there is no effect."""
    protection: Protection | None = None
    """Another such number, for a hero who has a certain item."""
    tile: Name | None = None
    """For STEPPED_ON: what the heroes see on its squares, such as "Thin ice"."""
    everyone: bool = False
    """Whether `give`, `harm` and `moveTo` are for each hero, and not for the hero alone."""

    text: Prose = ""
    """Words to read out."""
    spoiler: Prose = ""
    """Further words, which give a secret away, and are shown behind a mark."""
    by_hand: bool = False
    """Whether the players must apply those words themselves, by corrections."""
    give: Gift | None = None
    """What the hero gets."""
    remove: Spots = ()
    """A square of each piece of furniture that slides away. It may stand before a door."""
    unlock: Doorways = ()
    """LOCKED doors that can now be opened, or if they are secret, found."""
    reveal: Doorways = ()
    """Secret doors that are found, closed."""
    open: Doorways = ()
    """Doors that swing open, locked or secret as they may be, and show what is on both sides."""
    alarm: bool = False
    """Whether the whole dungeon is revealed, and every plain door that is no secret opens."""
    block: Spots = ()
    """Squares that rubble fills for good. A figure on one is pushed aside."""
    move_to: Spot | None = None
    """Where the hero is taken."""
    harm: Annotated[int, Meta(ge=0, le=20)] = 0
    """The Body that the hero loses."""
    wake: Names = ()
    """The DORMANT and ABSENT monsters, by name or group, and held prisoners, that come to life."""
    at_once: bool = False
    """Whether those monsters act now, and not only in Zargon's turn."""
    wander: bool = False
    """Whether the wandering monster comes for the hero."""
    end_turn: bool = False
    """Whether the hero's turn is over."""
    meet_goal: bool = False
    """Whether the whole goal is met, whatever its kind."""
    finish: bool = False
    """Whether everyone leaves the dungeon from where they stand."""

    def covers(self, square: Square) -> bool:
        at = self.at
        return bool(at and 0 <= square.x - at.x < at.width and 0 <= square.y - at.y < at.height)

    @property
    def doorways(self) -> tuple[Doorway, ...]:
        """The doors that its effects let the heroes through."""
        return self.unlock + self.reveal + self.open
