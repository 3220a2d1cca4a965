"""Words for keys, so that an event needs to store only the key."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from lonehand.engine import Square, listed
from lonehand.rulesets.heroquest.content.board import ROOMS, area_name
from lonehand.rulesets.heroquest.content.cards import FURNITURE, HEROES, ITEMS, MONSTERS


@lru_cache(maxsize=1024)
def name_of(figure: str) -> str:
    """Gives "the Barbarian", "Orc 3" or a villain's name."""
    if figure in HEROES:
        return f"the {HEROES[figure].name}"
    card, _, number = figure.rpartition("-")
    return f"{MONSTERS[card].name} {number}" if card in MONSTERS else figure.replace("-", " ")


def subject(figure: str) -> str:
    """A figure's name at the start of a sentence."""
    name = name_of(figure)
    return name[0].upper() + name[1:]


def villain_key(name: str) -> str:
    """A key that reads back as the name. Its capital keeps it apart from every other key."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    key = "-".join(re.findall("[A-Za-z0-9]+", plain.replace("'", "")))[:40].rstrip("-")
    return key[:1].upper() + key[1:]


def place(square: Square) -> str:
    return f"({square.x}, {square.y})"


def belongings(items: Iterable[str], gold: int) -> str:
    """Gives "Dagger, Helmet and 25 gold"."""
    return listed([*(ITEMS[item].name for item in items), *([f"{gold} gold"] if gold else [])])


def hiding_place(key: str) -> str:
    """Gives "room K", "the Chest" or "the pit"."""
    if key in ROOMS:
        return area_name(key)
    card = key.rsplit("-", 2)[0]
    return f"the {FURNITURE[card].name}" if card in FURNITURE else "the pit"
