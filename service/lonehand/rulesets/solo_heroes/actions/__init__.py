"""What the hero can ask to do."""

from lonehand.engine import N_, Action, Key


class SetOut(Action, frozen=True, tag=N_("setOut")):
    """Leave town, for the adventure under way or else for a new one."""


class Rest(Action, frozen=True, tag=N_("rest")):
    """Rest for a turn, or in town until healed, or for as long as a deadline allows."""


class Buy(Action, frozen=True, tag=N_("buy")):
    """Buy an item, or a bundle of it, in town."""

    item: Key
    """The item's key."""


class Sell(Action, frozen=True, tag=N_("sell")):
    """Sell an item, or a bundle of it, for half its price."""

    item: Key
    """The item's key."""


class Hire(Action, frozen=True, tag=N_("hire")):
    """Pay a fee to look for a henchman, who may refuse."""


class Dismiss(Action, frozen=True, tag=N_("dismiss")):
    """Let a henchman go."""

    target: Key
    """The henchman's key."""


class VisitTemple(Action, frozen=True, tag=N_("visitTemple")):
    """Pay a fee to be rid of curses, rot and lycanthropy."""


class PrepareSpell(Action, frozen=True, tag=N_("prepareSpell")):
    """Fill an empty spell slot, in town."""

    spell: Key
    """The spell's key."""


class ForgetSpell(Action, frozen=True, tag=N_("forgetSpell")):
    """Empty a spell slot, in town. A spell that has been cast needs a rest first."""

    spell: Key
    """The spell's key."""


class AbandonAdventure(Action, frozen=True, tag=N_("abandonAdventure")):
    """Give up the adventure under way, so as to set out on another."""


class Retire(Action, frozen=True, tag=N_("retire")):
    """End the game in town. It is won if any adventure was."""


class Equip(Action, frozen=True, tag=N_("equip")):
    """Take a weapon in hand, which takes no time, or put on armour outside an encounter."""

    item: Key
    """The item's key."""


class UseItem(Action, frozen=True, tag=N_("useItem")):
    """Drink a potion or read a scroll."""

    item: Key
    """The item's key."""
    aimed_at: Key | None = None
    """The key of the foe or henchman that it is for, if it needs one."""


class CastSpell(Action, frozen=True, tag=N_("castSpell")):
    """Cast a prepared spell."""

    spell: Key
    """The spell's key."""
    aimed_at: Key | None = None
    """The key of the foe, henchman or exit that it is for, if it needs one."""


class GiveFirstAid(Action, frozen=True, tag=N_("giveFirstAid")):
    """Just after a fight, regain a few of the hit points lost in it."""


class Go(Action, frozen=True, tag=N_("go")):
    """Go through an exit."""

    door: Key
    """The exit's key."""


class Travel(Action, frozen=True, tag=N_("travel")):
    """Walk to a known room, stopping for whatever happens on the way."""

    room: Key
    """The room's key."""


class GoHome(Action, frozen=True, tag=N_("goHome")):
    """Walk back to town, stopping for whatever happens on the way."""


class ForceDoor(Action, frozen=True, tag=N_("forceDoor")):
    """Force a stuck or locked door. A failure takes a turn, and warns whatever is beyond."""

    door: Key
    """The exit's key."""


class PickLock(Action, frozen=True, tag=N_("pickLock")):
    """As a thief, try a lock once."""

    door: Key
    """The exit's key."""


class Listen(Action, frozen=True, tag=N_("listen")):
    """Listen once at an exit. Monsters that are heard cannot surprise the hero."""

    door: Key
    """The exit's key."""


class SearchRoom(Action, frozen=True, tag=N_("searchRoom")):
    """Spend a turn looking for secret doors, traps and hidden treasure."""


class RemoveTrap(Action, frozen=True, tag=N_("removeTrap")):
    """As a thief, try once to disarm the room's trap."""


class TakeTreasure(Action, frozen=True, tag=N_("takeTreasure")):
    """Take the room's treasure."""


class Overcome(Action, frozen=True, tag=N_("overcome")):
    """Get past an obstacle, at a cost if it was meant for more hands."""

    target: Key
    """The key of the exit that it blocks, or "obstacle" for a referee's."""


class Climb(Action, frozen=True, tag=N_("climb")):
    """As a thief, climb past an obstacle. A fall does 1d6."""

    target: Key
    """The key of the exit that it blocks, or "obstacle" for a referee's."""


class TurnBack(Action, frozen=True, tag=N_("turnBack")):
    """Leave the referee's obstacle unpassed."""


class Strike(Action, frozen=True, tag=N_("strike")):
    """Attack with the weapon in hand, closing to melee if need be."""

    target: Key
    """The foe's key."""


class Shoot(Action, frozen=True, tag=N_("shoot")):
    """Shoot at a foe at range, or throw a flask at any."""

    weapon: Key
    """The key of the missile weapon or flask."""
    target: Key
    """The foe's key."""


class TurnUndead(Action, frozen=True, tag=N_("turnUndead")):
    """As a cleric with a holy symbol, try once to drive off the undead."""


class Hide(Action, frozen=True, tag=N_("hide")):
    """As a thief or a halfling, try to hide before the first blow."""


class PickPocket(Action, frozen=True, tag=N_("pickPocket")):
    """As a thief, try to rob monsters that are not fighting. A failure starts the fight."""


class HoldDoorway(Action, frozen=True, tag=N_("holdDoorway")):
    """Spend the round falling back to the doorway, for extra Fray dice from then on."""


class LookAway(Action, frozen=True, tag=N_("lookAway")):
    """Avoid a gaze, at -4 to hit and +2 to be hit, or look back again. It takes no time."""


class Parley(Action, frozen=True, tag=N_("parley")):
    """Try once to talk the foes into leaving. A failure starts the fight, or costs the round."""


class PassBy(Action, frozen=True, tag=N_("passBy")):
    """Let peaceable monsters go their way."""


class Flee(Action, frozen=True, tag=N_("flee")):
    """Run. Foes in melee strike at a bonus, past any shield, whether or not the hero gets away."""

    bait: bool = False
    """Drop a tenth of the hero's gold for clever foes, or a ration for beasts."""


class DefyDeath(Action, frozen=True, tag=N_("defyDeath")):
    """Pay hit points to escape a doom, a hopeless fight or a barrier."""

    aimed_at: Key | None = None
    """For a barrier: the key of a sealed door, or "obstacle" for a referee's."""


class AcceptDoom(Action, frozen=True, tag=N_("acceptDoom")):
    """Let a doom take its course."""


class AnswerCall(Action, frozen=True, tag=N_("answerCall")):
    """Make the roll that the referee has called for."""
