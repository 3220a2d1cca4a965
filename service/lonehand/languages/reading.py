"""Reads `.po` files as they are, so that a translator has nothing to compile."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from gettext import GNUTranslations, NullTranslations
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from lonehand.engine.grammar import blanks_of, forms_of

_log = logging.getLogger(__name__)

Blank = tuple[str, str | None, str | None]
"""A placeholder's name, format and conversion."""


def read(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, file.stem, ignore_obsolete=True, abort_invalid=True)


def translations(tag: str, files: Sequence[Path]) -> NullTranslations:
    """If two files translate one message, the first wins. It also gives the rule for plurals."""
    catalogs = list(usable(files)) or [Catalog()]
    for catalog in catalogs[1:]:
        for message in catalog:
            if message.id and not catalogs[0].get(message.id, message.context):
                catalogs[0][message.id] = message
    write_mo(compiled := BytesIO(), catalogs[0])
    merged = GNUTranslations(BytesIO(compiled.getvalue()))
    stamp = sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:8]
    merged.info().update(language=tag, stamp=f"{tag}-{stamp}")
    return merged


def usable(files: Iterable[Path]) -> Iterator[Catalog]:
    """Whatever would fail in a reader's request is left out, so that they get English instead."""
    for file in files:
        try:
            catalog = read(file)
        except Exception as error:  # Babel has no one error for a file that it cannot read.
            _log.warning("%s is left out. %s", file, error)
            continue
        for message in [message for message in catalog if message.id]:
            if fault := fault_of(message):
                _log.warning("%s:%s is left out. %s", file, message.lineno, fault)
            if fault or not is_translated(message):
                catalog.delete(message.id, message.context)
        yield catalog


def is_translated(message: Message) -> bool:
    return all(each(message.string)) and not message.fuzzy


def fault_of(message: Message) -> str | None:
    """Why a translation could not be filled in as its English is."""
    try:
        given = blanks_in(each(message.id)) | (
            {("count", "", None)} if message.pluralizable else set()
        )
        used = blanks_in(form for text in each(message.string) for form in forms_of(text).values())
    except ValueError as error:
        return f"Its braces are wrong: {error}."
    plain = {(name, "", None) for name, _format, _conversion in given}
    if strange := sorted(name for name, *_rest in used - given - plain):
        return f"The English has no such placeholder as {{{strange[0]}}}."
    return None


def blanks_in(texts: Iterable[str]) -> set[Blank]:
    found: set[Blank] = set()
    for text in filter(lambda text: "{" in text or "}" in text, texts):
        plain, inflected = blanks_of(text)
        blanks = [
            (name, *rest) for _text, name, *rest in Formatter().parse(plain) if name is not None
        ]
        for name, _form in inflected:
            blanks[blanks.index(("", "", None))] = name, "", None
        found.update(blanks)  # type: ignore[arg-type]
    return found


def each(text: str | Sequence[str] | None) -> Sequence[str]:
    """A message's one text, or its text for each plural."""
    return (text or "",) if text is None or isinstance(text, str) else text
