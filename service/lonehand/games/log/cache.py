"""Recently played games. Nothing here is trusted until Redis has confirmed its head."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Generic, TypeVar

from lonehand.engine import Position
from lonehand.games.log.history import Saved

T = TypeVar("T")

_OVERHEAD = 1200
"""The bytes that a cached game takes besides its snapshot."""
_SWELLING = 7
"""A position takes up to so many times the bytes of its snapshot."""
_STEPS_SWELLING = 4
"""Likewise, steps and their entries."""


@dataclass(slots=True)
class Cached:
    saved: Saved
    contested: bool
    """Another process had moved the game on when this one last looked, and may have again."""


class _Shelf(Generic[T]):
    """Things by game, within so many bytes. The one put there longest ago makes room."""

    def __init__(self, size: int) -> None:
        self._room = size
        self._held: OrderedDict[str, tuple[T, int]] = OrderedDict()

    def get(self, game: str) -> T | None:
        held = self._held.get(game)
        return held[0] if held else None

    def put(self, game: str, thing: T, size: int) -> None:
        self.take(game)
        self._held[game] = thing, size
        self._room -= size
        while self._room < 0:
            self._room += self._held.popitem(last=False)[1][1]

    def take(self, game: str) -> T | None:
        thing, size = self._held.pop(game, (None, 0))
        self._room += size
        return thing


class Cache:
    """Games as bytes, and the very latest also as positions, which spares decoding them."""

    def __init__(self, size: int) -> None:
        self._games = _Shelf[Cached](size // 2)
        self._positions = _Shelf[tuple[Saved, Position]](size // 2)

    def get(self, game: str) -> Cached | None:
        return self._games.get(game)

    def put(
        self, game: str, saved: Saved, position: Position | None = None, *, contested: bool = False
    ) -> None:
        """`position` is the one that `saved` was made from. The caller must change it no more."""
        size = _OVERHEAD + len(saved.snapshot) + saved.behind * _STEPS_SWELLING
        self._games.put(game, Cached(saved, contested), size)
        if position is not None:
            self._positions.put(game, (saved, position), size + len(saved.snapshot) * _SWELLING)

    def thaw(self, game: str, saved: Saved) -> Position:
        """A private position. A kept one is given only once, since a refusal may spoil it."""
        kept = self._positions.take(game)
        return kept[1] if kept and kept[0] is saved else saved.thaw()

    def drop(self, game: str) -> None:
        self._games.take(game)
        self._positions.take(game)
