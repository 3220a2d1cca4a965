"""The combat die. The red die is the engine's `D6`."""

from enum import StrEnum

from lonehand.engine import N_, Die


class CombatFace(StrEnum):
    """A face of the combat die. White shields defend heroes, and black shields monsters."""

    SKULL = N_("SKULL")
    WHITE_SHIELD = N_("WHITE_SHIELD")
    BLACK_SHIELD = N_("BLACK_SHIELD")


SKULL, WHITE_SHIELD, BLACK_SHIELD = CombatFace

COMBAT = Die(N_("combat"), (SKULL, SKULL, SKULL, WHITE_SHIELD, WHITE_SHIELD, BLACK_SHIELD))
