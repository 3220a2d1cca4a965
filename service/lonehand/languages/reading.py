"""Reads `.po` files as they are, so that a translator has nothing to compile."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from gettext import GNUTranslations, NullTranslations, c2py
from graphlib import CycleError, TopologicalSorter
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from lonehand.engine.grammar import ANY_NAME, blanks_of, forms_of

_log = logging.getLogger(__name__)

Blank = tuple[str, str | None, str | None]
"""A placeholder's name, format and conversion."""

_LIKE_A_FORM = re.compile(r"\|([\w-]+)=")


class Unreadable(Exception):
    """A file is missing, or is no `.po` file."""


def read(file: Path) -> Catalog:
    """Babel has no one error for a file that it cannot read, and does not always name the file."""
    try:
        with file.open("rb") as opened:
            catalog = read_po(opened, file.stem, ignore_obsolete=True, abort_invalid=True)
        c2py(catalog.plural_expr)
    except Exception as error:
        raise Unreadable(f"{file} cannot be read: {error}") from None
    return catalog


def translations(tag: str, files: Sequence[Path]) -> NullTranslations:
    """If two files translate one message, the first wins. Each has its own rule for plurals."""
    first, *others = map(_compiled, list(usable(files)) or [Catalog()])
    for other in others:
        first.add_fallback(other)
    stamp = sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:8]
    first.info().update(language=tag, stamp=f"{tag}-{stamp}")
    return first


def _compiled(catalog: Catalog) -> GNUTranslations:
    write_mo(compiled := BytesIO(), catalog)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def usable(files: Iterable[Path]) -> Iterator[Catalog]:
    """Whatever would fail in a reader's request is left out, so that they get English instead."""
    for file in files:
        try:
            catalog = read(file)
        except Unreadable as error:
            _log.warning("%s", error)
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
    return next(filter(None, (_fault_in_forms(message, t) for t in each(message.string))), None)


def _fault_in_forms(message: Message, translation: str) -> str | None:
    forms = forms_of(translation)
    if misnamed := _LIKE_A_FORM.search(" ".join(forms.values())):
        return f"The name of a form is two or more letters from a to z, and not {misnamed[1]}."
    is_the_tables = any(place.endswith(".js") for place, _line in message.locations)
    if is_the_tables and (len(forms) > 1 or blanks_of(translation)[1]):
        return "The table's sentences have no forms."
    if (message.context, message.id) == ANY_NAME:
        try:
            TopologicalSorter({name: forms_asked(text) for name, text in forms.items()}).prepare()
        except CycleError as error:
            return f"The form {error.args[1][0]} is made from itself."
    return None


def forms_asked(text: str) -> set[str]:
    return {"gender" if "/" in form else form.lower() for _name, form in blanks_of(text)[1]}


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
