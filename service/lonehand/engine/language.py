"""Sentences in the reader's language.

These functions have gettext's names, so its tools can extract every sentence. Give them a whole
sentence with named placeholders, and never join sentences from parts:

    _("{hero} opens the door.", hero=name)
    ngettext("{hero} finds {count} coin.", "{hero} finds {count} coins.", coins, hero=name)
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

from lonehand.engine.grammar import filled

ENGLISH = NullTranslations()
_spoken = ContextVar("spoken", default=ENGLISH)
spoken = _spoken.get
"""Gives the translations in use."""
speak = _spoken.set
"""Use these translations for the rest of this task."""


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    """Make every sentence in a block with these translations."""
    before = _spoken.set(translations)
    try:
        yield
    finally:
        _spoken.reset(before)


def _(message: str, /, **values: object) -> str:
    """A sentence, with its placeholders filled."""
    if (language := spoken()) is not ENGLISH and message:
        return _said(message, language.gettext(message), values)
    return message.format_map(values) if values else message


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A sentence whose form depends on a number, which fills `{count}`."""
    english, values["count"] = singular if count == 1 else plural, count
    return _said(english, spoken().ngettext(singular, plural, count), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A word that has other meanings elsewhere. The context tells a translator which is meant."""
    return _said(message, spoken().pgettext(context, message), values)


def N_(message: str) -> str:
    """Mark a constant for translation. Pass it to `_` when it is needed."""
    return message


def code_words(code: str) -> str:
    """A code in `N_`, as words. Until it is translated, "ALL_DEAD" is "all dead"."""
    return code.lower().replace("_", " ") if (words := _(code)) == code else words


def _said(english: str, translation: str, values: dict[str, object]) -> str:
    if translation is english:  # It may be a user's, and then nothing in it is grammar.
        return english.format_map(values) if values else english
    return filled(translation, values, spoken())
