"""The combat die. The red die is the engine's `D6`."""

from enum import StrEnum

from lonehand.engine import Die, Stream


class CombatFace(StrEnum):
    """A face of the combat die. White shields defend heroes, and black shields monsters."""

    SKULL = "SKULL"
    WHITE_SHIELD = "WHITE_SHIELD"
    BLACK_SHIELD = "BLACK_SHIELD"


SKULL, WHITE_SHIELD, BLACK_SHIELD = CombatFace

COMBAT = Die("combat", (SKULL, SKULL, SKULL, WHITE_SHIELD, WHITE_SHIELD, BLACK_SHIELD))

# The heroes' dice are the player's own. Zargon's are always the service's to roll.
MOVEMENT_DICE = Stream("movement", own=True)
HERO_DICE = Stream("heroes", own=True)
ZARGON_DICE = Stream("zargon")
