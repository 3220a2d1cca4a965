"""Sentences in the reader's language.

These functions have gettext's names, so its tools can extract every sentence. Give them a whole
sentence with named placeholders, and never join sentences from parts:

    _("{hero} opens the door.", hero=name)
    ngettext("{hero} finds {count} coin.", "{hero} finds {count} coins.", coins, hero=name)
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from gettext import NullTranslations

from lonehand.engine.grammar import Template, fixed, template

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
    if (language := spoken()) is ENGLISH:
        return message.format_map(values) if values else message
    return _template(language, message)(values) if values else _fixed(language, message)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A sentence whose form depends on a number, which fills `{count}`."""
    language, values["count"] = spoken(), count
    return _plural(language, singular, plural, count)(values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A word that has other meanings elsewhere. The context tells a translator which is meant."""
    if (language := spoken()) is ENGLISH:
        return message.format_map(values) if values else message
    if values:
        return _template(language, message, context)(values)
    return _fixed(language, message, context)


def N_(message: str) -> str:
    """Mark a constant for translation. Pass it to `_` when it is needed."""
    return message


def code_words(code: str) -> str:
    """A code in `N_`, as words. Until it is translated, "ALL_DEAD" is "all dead"."""
    return code.lower().replace("_", " ") if (words := _(code)) == code else words


@lru_cache(maxsize=8192)
def _template(language: NullTranslations, message: str, context: str | None = None) -> Template:
    translation = _translation(language, message, context)
    return message.format_map if translation is message else template(translation, language)


@lru_cache(maxsize=8192)
def _plural(language: NullTranslations, singular: str, plural: str, count: int) -> Template:
    return template(language.ngettext(singular, plural, count), language)


@lru_cache(maxsize=8192)
def _fixed(language: NullTranslations, message: str, context: str | None = None) -> str:
    """What has no translation may be a user's, and then nothing in it is grammar."""
    translation = _translation(language, message, context)
    return message if translation is message else fixed(translation)


def _translation(language: NullTranslations, message: str, context: str | None) -> str:
    if context is not None:
        return language.pgettext(context, message)
    return message and language.gettext(message)  # The empty message stands for a file's header.
