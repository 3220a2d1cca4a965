"""Finds a package's English, and brings its `.po` files up to date with it."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from lonehand import languages
from lonehand.engine import Ruleset
from lonehand.engine.grammar import ANY_NAME, forms_of
from lonehand.engine.words import action_words
from lonehand.languages.reading import blanks_in, each, fault_of, forms_asked, is_translated, read

_KEYWORDS: dict[str, Any] = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_METHODS = {".py": "python", ".js": "javascript"}


def template(package: Path, rulesets: Iterable[Ruleset[Any, Any]]) -> Catalog:
    """The messages in a folder's code, less any package inside it, and in its games' content."""
    found = Catalog()
    if package == languages.HOME:
        found.add(ANY_NAME[1], context=ANY_NAME[0], auto_comments=["The forms of any name."])
    inner = {*languages.packages(), languages.TABLE} - {package, *package.parents}
    for file in sorted(package.rglob("*")):
        if file.suffix in _METHODS and inner.isdisjoint(file.parents):
            for _line, message, notes, context in extract_from_file(
                _METHODS[file.suffix], file, _KEYWORDS, ["Translators:"]
            ):
                place = file.relative_to(package).as_posix(), None
                found.add(message, locations=[place], auto_comments=notes, context=context)  # type: ignore[list-item]
    for ruleset in rulesets:
        for tag in ruleset.actions:
            found.add(action_words(tag), context="action")
        for key, text in ruleset.content.texts() if ruleset.content else ():
            found.add(text, context=key)
    return found


def updated(file: Path, english: Catalog) -> bytes:
    """The file with just today's messages, in order. A new one is blank."""
    catalog = read(file) if file.exists() else Catalog(file.stem, header_comment="", fuzzy=False)
    before = {_key(message): message for message in catalog if message.id}
    for message in before.values():
        catalog.delete(message.id, message.context)
    for message in english:
        if message.id:
            now = catalog[message.id] = message.clone()
            now.string = ("",) * catalog.num_plurals if now.pluralizable else ""
            now.flags = set()  # gettext's own check of braces knows nothing of forms.
            if was := before.get(_key(message)):
                now.string, now.user_comments = was.string, was.user_comments
                now.flags = was.flags & {"fuzzy"}
    write_po(written := BytesIO(), catalog, width=100, include_lineno=False)
    return written.getvalue()


def faults(file: Path, english: Catalog, forms: set[str]) -> Iterator[str]:
    """All that keeps a file from being whole and right. `forms` are those of its language."""
    translated = {_key(message): message for message in read(file) if message.id}
    for key in translated.keys() - map(_key, english):
        yield f"{file}:{translated[key].lineno}: This message is no longer used."
    for wanted in english:
        if message := translated.get(_key(wanted)):
            if fault := fault_of(message) or _shortfall(message, forms):
                yield f"{file}:{message.lineno}: {fault}"
        elif wanted.id:
            yield f"{file}: It lacks {each(wanted.id)[0]!r}."


def forms_in(files: Iterable[Path]) -> set[str]:
    texts = (text for file in files for message in read(file) for text in each(message.string))
    return {name for text in texts for name in forms_of(text)}


def _shortfall(message: Message, forms: set[str]) -> str | None:
    if not is_translated(message):
        return "This message is not translated."
    texts = [text for plural in each(message.string) for text in forms_of(plural).values()]
    needed = set.intersection(*({b[0] for b in blanks_in([text])} for text in each(message.id)))
    used = blanks_in([forms_of(each(message.string)[-1])[""]])
    if lost := needed - {name for name, *_rest in used}:
        return f"The translation leaves out {{{min(lost)}}}."
    if unknown := set().union(*map(forms_asked, texts)) - forms - {"gender"}:
        return f"No translation has a form called {min(unknown)}."
    return None


def _key(message: Message) -> tuple[str | None, ...]:
    return message.context, *each(message.id)
