"""What HeroScribe's ids stand for."""

from msgspec import Struct

from lonehand.engine import load_data
from lonehand.rulesets.heroquest.formats.quests.model import QuestTrapKind
from lonehand.rulesets.heroquest.formats.quests.triggers import Trigger


class Vocabulary(Struct, frozen=True, rename="camel"):
    furniture: dict[str, str]
    drawn_upright: list[str]
    """The furniture whose long side runs down the board until it is rotated."""
    traps: dict[str, QuestTrapKind]
    doors: list[str]
    secret_doors: list[str]
    block_widths: dict[str, int]
    tiles: dict[str, Trigger]
    """Each as it would be at the top left of the board, unrotated."""
    tunnels: dict[str, str]
    """What comes in pairs that lead to each other, and what the heroes call it."""
    one_way: dict[str, str]
    stand_ins: dict[str, str]
    wandering_headings: list[str]
    german_monsters: dict[str, str]


VOCABULARY = load_data(__package__, "vocabulary", Vocabulary)
