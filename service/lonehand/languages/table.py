"""The reference table's own translations, in a form that a browser can use."""

from gettext import c2py

from babel import Locale, UnknownLocaleError

from lonehand import languages
from lonehand.engine import capitalised
from lonehand.languages import reading


def words_in(tag: str) -> dict[str, object]:
    """The page may run no code from a string, so the rule for plurals goes as its first answers."""
    messages, plural = {}, "n != 1"
    for catalog in reading.usable(reversed(languages.files_for(tag, languages.TABLE))):
        plural = catalog.plural_expr
        for message in catalog:
            if message.id:
                key = "\x04".join(filter(None, (message.context, reading.each(message.id)[0])))
                messages[key] = reading.each(message.string)
    return {
        "language": tag,
        "languages": [{"tag": each, "name": _own_name(each)} for each in languages.tags()],
        "plurals": list(map(c2py(plural), range(200))),
        "messages": messages,
    }


def _own_name(tag: str) -> str:
    try:
        return capitalised(Locale.parse(tag, sep="-").display_name or tag)
    except (ValueError, UnknownLocaleError):
        return tag
