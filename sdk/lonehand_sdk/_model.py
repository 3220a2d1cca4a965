"""The bases of the generated models."""

from enum import StrEnum
from typing import Self

from msgspec import Struct


class Model(Struct, frozen=True, rename="camel", omit_defaults=True):
    """Fields that a newer service adds are ignored."""


class Tagged(Model, frozen=True):
    """An action or an event."""

    @property
    def type(self) -> str:
        """Its name in JSON."""
        return str(self.__struct_config__.tag)


class OpenEnum(StrEnum):
    """A value that a newer service adds is kept, and equals its own string."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str):
            return None
        member = str.__new__(cls, value)
        member._name_, member._value_ = value, value
        return member
