"""A language with no letters, so any word that is left was never offered to a translator."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.pofile import write_po

from lonehand import languages
from lonehand.languages import reading

TAG = "qps"


def dotted(english):
    english = english.replace("{plural}", "{thing}")  # That is an English plural.
    return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "·", english)


def write_dots(file, *packages):
    """From the German files, which `make lint` holds to the code. Each message has a second form,
    as a real language's names have."""
    catalog = Catalog(fuzzy=False)
    for german in languages.files_in(*packages or languages.packages())["de"]:
        for message in reading.read(german):
            if message.id:
                texts = [dotted(text) + "|gender=m" for text in reading.each(message.id)]
                text = tuple(texts) if message.pluralizable else texts[0]
                catalog.add(message.id, text, context=message.context)
    with file.open("wb") as opened:
        write_po(opened, catalog, width=None)
    return file


@cache
def dots():
    with TemporaryDirectory() as folder:
        return reading.translations(TAG, [write_dots(Path(folder) / f"{TAG}.po")])
