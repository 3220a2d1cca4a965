"""Gender, case and contractions, which a translation declares and no code knows.

A translation may list other forms of itself after its text, and a sentence may ask for one:

    Barbar|gender=m|acc=Barbaren
    {hero} greift {foe:den/f=die/n=das} {foe:acc} an.

The first blank for `foe` picks by its form `gender`. The second gives its form `acc`, and `Acc`
would give it with a capital. What lacks a form, as a user's name does, takes the one that the
translation of `ANY_NAME` has.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from gettext import NullTranslations

ANY_NAME = "grammar", "{name}"
"""A context and a message."""

Values = Mapping[str, object]
Template = Callable[[Values], str]

_FORM = re.compile(r"\|([a-z]{2,})=")
_BLANK = re.compile(r"\{(\w+):([A-Za-z]{2,}|[^{}]*/\w+=[^{}]*)\}")
_OPTION = re.compile(r"/(\w+)=")


class Inflected(str):
    """Translated words that have other forms."""

    __slots__ = ("forms", "known", "values")
    forms: Mapping[str, Template]
    values: Values
    known: dict[str, str]
    """Each form that has been asked for, filled in."""

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


as_text = str.__str__
"""The `enc_hook` that msgspec needs for whatever may hold translated words."""


@lru_cache(maxsize=8192)
def template(translation: str, language: NullTranslations) -> Template:
    """The function that fills in a translation's blanks."""
    forms = {name: _template(text, language) for name, text in forms_of(translation).items()}
    return forms[""] if len(forms) == 1 else partial(_inflected, forms)


def fixed(translation: str) -> str:
    """A translation that has no blanks, so any braces in it are text."""
    forms = {name: _just(text) for name, text in forms_of(translation).items()}
    return _inflected(forms, {}) if len(forms) > 1 else translation


def forms_of(translation: str) -> Mapping[str, str]:
    """By name. The text itself has the name ""."""
    return _named(_FORM.split(translation))


def blanks_of(text: str) -> tuple[str, list[tuple[str, str]]]:
    """Some text with "{}" for each blank that asks for a form, and what those blanks hold."""
    return _BLANK.sub("{}", text), _BLANK.findall(text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _template(text: str, language: NullTranslations) -> Template:
    plain, blanks = blanks_of(text)

    def fill(values: Values) -> str:
        return plain.format(
            *[_form(values[name], form, language) for name, form in blanks], **values
        )

    return fill if blanks else plain.format_map


def _just(text: str) -> Template:
    return lambda values: text


def _inflected(forms: Mapping[str, Template], values: Values) -> Inflected:
    words = Inflected(forms[""](values))
    words.forms, words.values, words.known = forms, values, {}
    return words


def _form(value: object, form: str, language: NullTranslations) -> str:
    words = value if isinstance(value, Inflected) else _inflected({"": _just(str(value))}, {})
    if form not in words.known:
        words.known[form] = _work_out(words, form, language)
    return words.known[form]


def _work_out(words: Inflected, form: str, language: NullTranslations) -> str:
    if form in words.forms:
        return words.forms[form](words.values)
    if "/" in form:
        options = _options(form)
        return options.get(_form(words, "gender", language), options[""])
    if not form.islower():
        return capitalised(_form(words, form.lower(), language))
    return _usual(form, language)({"name": words})


@lru_cache(maxsize=1024)
def _usual(form: str, language: NullTranslations) -> Template:
    return _template(forms_of(language.pgettext(*ANY_NAME)).get(form, "{name}"), language)


@lru_cache(maxsize=1024)
def _options(form: str) -> Mapping[str, str]:
    return _named(_OPTION.split(form))


def _named(pieces: list[str]) -> Mapping[str, str]:
    return dict(zip(["", *pieces[1::2]], pieces[::2], strict=True))
