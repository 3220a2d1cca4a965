"""Reads a ruleset's data files, once, when it is imported."""

from importlib.resources import files
from typing import Protocol, TypeVar

import msgspec
import yaml


class _HasKey(Protocol):
    @property
    def key(self) -> str: ...


T = TypeVar("T")
C = TypeVar("C", bound=_HasKey)

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_data(package: str, name: str, shape: type[T]) -> T:
    """Decode `data/NAME.yaml` of a package."""
    text = (files(package) / "data" / f"{name}.yaml").read_text("utf-8")
    return msgspec.convert(yaml.load(text, _Loader), shape)


def load_cards(package: str, name: str, shape: type[list[C]]) -> dict[str, C]:
    """Decode a list of cards, and give them by their keys."""
    return {card.key: card for card in load_data(package, name, shape)}
