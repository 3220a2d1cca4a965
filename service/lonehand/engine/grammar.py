"""Gender, case and contractions, which a translation declares and no code knows.

A translation may list other forms of itself after its text, and a sentence may ask for one:

    Barbar|gender=m|acc=Barbaren
    {hero} greift {foe:den/f=die/n=das} {foe:acc} an.

The first blank for `foe` picks by its form `gender`. The second gives its form `acc`, and `Acc`
would give it with a capital. What lacks a form, as a user's name does, takes the one that the
translation of `ANY_NAME` has.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from gettext import NullTranslations

ANY_NAME = "grammar", "{name}"
"""A context and a message."""

Values = Mapping[str, object]

_FORM = re.compile(r"\|([a-z]{2,})=")
_BLANK = re.compile(r"\{(\w+):([A-Za-z]{2,}|[^{}]*/\w+=[^{}]*)\}")
_OPTION = re.compile(r"/(\w+)=")


class Inflected(str):
    """Translated words that have other forms."""

    __slots__ = ("forms", "values")
    forms: Mapping[str, str]
    values: Values

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def as_text(value: object) -> str:
    """The `enc_hook` that msgspec needs for whatever may hold translated words."""
    if not isinstance(value, Inflected):
        raise TypeError(f"{type(value).__name__} cannot be encoded.")
    return str(value)


def filled(translation: str, values: Values, language: NullTranslations) -> str:
    forms = forms_of(translation)
    text = _fill(forms[""], values, language)
    if len(forms) > 1:
        text = Inflected(text)
        text.forms, text.values = forms, values
    return text


@lru_cache(maxsize=16384)
def forms_of(translation: str) -> Mapping[str, str]:
    """By name. The text itself has the name ""."""
    return _named(_FORM.split(translation))


@lru_cache(maxsize=16384)
def blanks_of(text: str) -> tuple[str, list[tuple[str, str]]]:
    """Some text with "{}" for each blank that asks for a form, and what those blanks hold."""
    return _BLANK.sub("{}", text), _BLANK.findall(text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _fill(text: str, values: Values, language: NullTranslations) -> str:
    if not values:
        return text
    plain, blanks = blanks_of(text)
    return plain.format(*[_form(values[name], form, language) for name, form in blanks], **values)


def _form(value: object, form: str, language: NullTranslations) -> str:
    if isinstance(value, Inflected) and form in value.forms:
        return _fill(value.forms[form], value.values, language)
    if "/" in form:
        options = _options(form)
        return options.get(_form(value, "gender", language), options[""])
    if not form.islower():
        return capitalised(_form(value, form.lower(), language))
    usual = forms_of(language.pgettext(*ANY_NAME))
    return _fill(usual.get(form, "{name}"), {"name": value}, language)


@lru_cache(maxsize=1024)
def _options(form: str) -> Mapping[str, str]:
    return _named(_OPTION.split(form))


def _named(pieces: list[str]) -> Mapping[str, str]:
    return dict(zip(["", *pieces[1::2]], pieces[::2], strict=True))
