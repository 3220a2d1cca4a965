"""The Lua scripts in lua/, and calling them with their keys and arguments by name."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha1
from importlib.resources import files
from operator import itemgetter
from typing import Self

Value = bytes | str | int


@dataclass(frozen=True)
class Script:
    """A script names what it takes in two lines: `local a, b = unpack(KEYS)`, and one for ARGV.

    In its file, `-- include NAME` stands for lua/shared/NAME.lua, and `REST` for the place in ARGV
    at which any further arguments begin.
    """

    source: str
    sha: str
    durable: bool
    """Whether its reply must wait for the replicas."""
    keys: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()

    @cached_property
    def pick(self) -> Callable[[Mapping[str, Value]], Sequence[Value]]:
        """Gives its keys and arguments in order. Every script has two at least."""
        return itemgetter(*self.keys, *self.arguments)

    @classmethod
    def load(cls, name: str, *, durable: bool = False) -> Self:
        source = _text(name)
        keys, arguments = _declared(source, "KEYS"), _declared(source, "ARGV")
        source = re.sub(r"\bREST\b", str(len(arguments) + 1), source)
        source = re.sub(r"(?m)^-- include (\w+)$", lambda line: _text(f"shared/{line[1]}"), source)
        sha = sha1(source.encode(), usedforsecurity=False).hexdigest()
        return cls(source, sha, durable, keys, arguments)


def _text(name: str) -> str:
    return (files(__package__) / f"lua/{name}.lua").read_text("utf-8")


def _declared(source: str, table: str) -> tuple[str, ...]:
    line = re.search(rf"(?m)^local ([\w\s,]+) = unpack\({table}\b", source)
    return tuple(re.findall(r"\w+", line[1])) if line else ()
