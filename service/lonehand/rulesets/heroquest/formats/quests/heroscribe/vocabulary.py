"""What HeroScribe's ids, and the words in its notes, stand for."""

from msgspec import Struct

from lonehand.engine import load_data
from lonehand.rulesets.heroquest.formats.quests.model import QuestTrapKind


class Vocabulary(Struct, frozen=True, rename="camel"):
    furniture: dict[str, str]
    drawn_upright: list[str]
    """The furniture whose long side runs down the board until it is rotated."""
    traps: dict[str, QuestTrapKind]
    doors: list[str]
    secret_doors: list[str]
    block_widths: dict[str, int]
    stand_ins: dict[str, str]
    wandering_headings: list[str]
    german_monsters: dict[str, str]


VOCABULARY = load_data(__package__, "vocabulary", Vocabulary)
