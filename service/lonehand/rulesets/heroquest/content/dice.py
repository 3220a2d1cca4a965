"""The combat die. The red die is the engine's `D6`."""

from enum import StrEnum

from lonehand.engine import Die


class CombatFace(StrEnum):
    """A face of the combat die. White shields defend heroes, and black shields monsters."""

    SKULL = "SKULL"
    WHITE_SHIELD = "WHITE_SHIELD"
    BLACK_SHIELD = "BLACK_SHIELD"


SKULL, WHITE_SHIELD, BLACK_SHIELD = CombatFace

COMBAT = Die("combat", (SKULL, SKULL, SKULL, WHITE_SHIELD, WHITE_SHIELD, BLACK_SHIELD))
