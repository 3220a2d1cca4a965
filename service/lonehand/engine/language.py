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

ENGLISH = NullTranslations()
_spoken = ContextVar("spoken", default=ENGLISH)
spoken = _spoken.get
"""Gives the translations in use."""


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
    words = message if (translations := spoken()) is ENGLISH else translations.gettext(message)
    return words.format_map(values) if values else words


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A sentence whose form depends on a number, which fills `{count}`."""
    return spoken().ngettext(singular, plural, count).format(count=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A word that has other meanings elsewhere. The context tells a translator which is meant."""
    return spoken().pgettext(context, message).format_map(values)


def N_(message: str) -> str:
    """Mark a constant for translation. Pass it to `_` when it is needed."""
    return message


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
