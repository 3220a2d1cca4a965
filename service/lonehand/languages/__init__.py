"""The languages that the installed packages have translations for, and which one a reader gets."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from gettext import NullTranslations
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from lonehand.engine import ENGLISH
from lonehand.engine.language import spoken

HOME = Path(__file__).parent.parent
TABLE = HOME / "web"

_WISH = re.compile(r"([a-z0-9*-]+)(?:;q=([01](?:\.[0-9]*)?))?")
_MOST_READ = 200


@cache
def packages() -> list[Path]:
    """The folders whose `locale/` the service reads. The first to translate a message wins."""
    found = [HOME, *sorted(file.parent for file in HOME.glob("rulesets/*/__init__.py"))]
    for plug_in in sorted(entry_points(group="lonehand.rulesets"), key=lambda each: each.name):
        with suppress(Exception):  # The registry tells what is wrong with it.
            if (module := find_spec(plug_in.module)) and module.origin:
                found.append(Path(module.origin).parent)
    return found


def files_in(*folders: Path) -> dict[str, list[Path]]:
    """By the tag of a language: `locale/pt_BR.po` is for "pt-BR"."""
    files: dict[str, list[Path]] = {}
    for folder in folders:
        for file in sorted(folder.glob("locale/*.po")):
            files.setdefault(file.stem.replace("_", "-"), []).append(file)
    return files


def files_for(tag: str, *folders: Path) -> list[Path]:
    """Those of "de-AT" and then those of "de", so that a region need only say what differs."""
    files = files_in(*folders)
    wider = sorted((each for each in files if f"{tag}-".startswith(f"{each}-")), reverse=True)
    return [file for each in wider for file in files[each]]


@cache
def tags() -> list[str]:
    return ["en", *sorted(files_in(*packages()).keys() - {"en"})]


def best_for(wishes: str) -> str:
    """The best tag for an `Accept-Language`. "de-AT" gets "de", and the last resort is "en"."""
    return _best_for(wishes[:_MOST_READ])


@lru_cache(maxsize=256)
def _best_for(wishes: str) -> str:
    parts = wishes.lower().replace(" ", "").replace("_", "-").split(",")
    weights: dict[str, float] = {}
    for one in filter(None, map(_WISH.fullmatch, parts)):
        weights.setdefault(one[1], float(one[2] or 1))  # `lang` comes before the header's own.
    known = {tag.lower(): tag for tag in tags() if weights.get(tag.lower()) != 0}
    for wish in sorted(filter(weights.get, weights), key=lambda wish: -weights[wish]):
        while wish and wish not in ("*", *known):
            wish = wish.rpartition("-")[0]
        if wish:
            return known.get(wish) or next(iter(known.values()), "en")
    return "en"


@cache
def language(tag: str) -> NullTranslations:
    """What `speaking` takes, for one of `tags()`. The first call reads the files."""
    if tag == "en":
        return ENGLISH
    from lonehand.languages.reading import translations  # English starts without Babel.

    return translations(tag, files_for(tag, *packages()))


def spoken_tag() -> str:
    return spoken().info().get("language", "en")


def spoken_stamp() -> str:
    """It differs for each language, and whenever a translation is changed."""
    return spoken().info().get("stamp", "en")
