"""A language with no Latin letters, so any word that is left was never offered to a translator."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.pofile import write_po

from lonehand import languages
from lonehand.languages import reading, table

TAG = "qps"


def ringed(english):
    """ "Undo" is "ⓤⓝⓓⓞ", which can still be read."""
    english = english.replace("{plural}", "{thing}")  # That is an English plural.
    return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or _ring(found[0]), english)


def _ring(letter):
    return chr(ord("ⓐ") + ord(letter.lower()) - ord("a"))


def write_file(file):
    """From the German files, which `make lint` holds to the code. Each message has a second form,
    as a real language's names have."""
    catalog = Catalog(fuzzy=False)
    for german in languages.files_in(*languages.packages())["de"]:
        for message in reading.read(german):
            if message.id:
                texts = [ringed(text) + "|gender=m" for text in reading.each(message.id)]
                text = tuple(texts) if message.pluralizable else texts[0]
                catalog.add(message.id, text, context=message.context)
    with file.open("wb") as opened:
        write_po(opened, catalog, width=None)
    return file


@cache
def translations():
    with TemporaryDirectory() as folder:
        return reading.translations(TAG, [write_file(Path(folder) / f"{TAG}.po")])


def table_words():
    """What /table-words.json would give."""
    words = table.words_in("de")
    messages = {key: [ringed(key.rpartition("\x04")[2])] * 2 for key in words["messages"]}
    return words | {"language": TAG, "languages": [], "messages": messages}
