"""Why a hero is going somewhere."""

from typing import NamedTuple

from lonehand.engine import N_


class Purpose(NamedTuple):
    """The hint's reason at each stage of the way."""

    opening: str
    rolling: str
    moving: str


GET_OUT = Purpose(
    N_("Open the door to get out."),
    N_("Roll, and move to get out."),
    N_("Head that way to get out."),
)
FIGHT = Purpose(
    N_("Open the door to fight."),
    N_("Roll, and move to fight."),
    N_("Head that way to fight."),
)
TAKE_OBJECTIVE = Purpose(
    N_("Open the door to take the objective."),
    N_("Roll, and move to take the objective."),
    N_("Head that way to take the objective."),
)
SEARCH_FURNITURE = Purpose(
    N_("Open the door to search the furniture."),
    N_("Roll, and move to search the furniture."),
    N_("Head that way to search the furniture."),
)
FIND_TREASURE = Purpose(
    N_("Open the door to search for the treasure."),
    N_("Roll, and move to search for the treasure."),
    N_("Head that way to search for the treasure."),
)
EXPLORE = Purpose(
    N_("Open the door to explore."),
    N_("Roll, and move to explore."),
    N_("Head that way to explore."),
)
FIND_SECRET_DOOR = Purpose(
    N_("Open the door to look for a secret door."),
    N_("Roll, and move to look for a secret door."),
    N_("Head that way to look for a secret door."),
)
GIVE_UP = Purpose(
    N_("Open the door to give up the quest."),
    N_("Roll, and move to give up the quest."),
    N_("Head that way to give up the quest."),
)
