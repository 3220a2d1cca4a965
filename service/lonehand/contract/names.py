"""What a ruleset and its types are called in the schemas."""

from lonehand.engine import Catalogue, Setup, View


def pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.replace("_", "-").split("-"))


def camel(name: str) -> str:
    return pascal(name)[:1].lower() + pascal(name)[1:]


def short_name(cls: type) -> str:
    """A type's name within its ruleset. What fills a slot alone is called after the slot."""
    return next((s.__name__ for s in (View, Catalogue, Setup) if issubclass(cls, s)), cls.__name__)
