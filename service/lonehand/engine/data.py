"""Reads a ruleset's data files, once, when it is imported."""

from importlib.resources import files
from typing import TypeVar

import msgspec
import yaml

T = TypeVar("T")

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_data(package: str, name: str, shape: type[T]) -> T:
    """Decode `data/NAME.yaml` of a package."""
    text = (files(package) / "data" / f"{name}.yaml").read_text("utf-8")
    return msgspec.convert(yaml.load(text, _Loader), shape)
