"""Recently played games. Nothing here is trusted until Redis has confirmed its head."""

from collections import OrderedDict
from typing import Generic, TypeVar

from msgspec import Struct

from lonehand.engine import Position
from lonehand.games.log.history import Saved

T = TypeVar("T")

_OVERHEAD = 1200
"""The bytes that a cached game takes besides its position."""
_MEMORY_PER_DUMPED_BYTE = 7
"""What a position takes as objects, at most, for each byte of its dump."""
_MEMORY_PER_LOGGED_BYTE = 4
"""Likewise for steps, and the bytes of their entries."""


class Cached(Struct):
    saved: Saved
    contested: bool
    """Another process had moved the game on when this one last looked, and may have again."""


class Recent(Generic[T]):
    """Values by key, within a total size. The one put there longest ago makes room."""

    def __init__(self, size: int) -> None:
        self._room = size
        self._held: OrderedDict[str, tuple[T, int]] = OrderedDict()

    def get(self, key: str) -> T | None:
        held = self._held.get(key)
        return held[0] if held else None

    def put(self, key: str, value: T, size: int = 1) -> None:
        self.remove(key)
        self._held[key] = value, size
        self._room -= size
        while self._room < 0:
            self.remove(next(iter(self._held)))

    def remove(self, key: str) -> None:
        if held := self._held.pop(key, None):
            self._room += held[1]


class Cache:
    """Games as bytes, and the very latest also as positions, which spares decoding them."""

    def __init__(self, size: int) -> None:
        self._games = Recent[Cached](size // 2)
        self._positions = Recent[tuple[Saved, Position]](size // 2)

    def get(self, game: str) -> Cached | None:
        return self._games.get(game)

    def put(
        self, game: str, saved: Saved, position: Position | None = None, *, contested: bool = False
    ) -> None:
        """`position` is the one that `saved` was made from. The caller must change it no more.

        It is not kept under house rules, since it would keep their whole content alive.
        """
        house_rules = saved.header.house_rules or ""
        size = _OVERHEAD + len(house_rules) + len(saved.base)
        size += saved.behind * _MEMORY_PER_LOGGED_BYTE
        self._games.put(game, Cached(saved, contested), size)
        if position is not None and not house_rules:
            size += len(saved.base) * _MEMORY_PER_DUMPED_BYTE
            self._positions.put(game, (saved, position), size)

    def thaw(self, game: str, saved: Saved) -> Position:
        """A private position. A kept one is given only once, since a refusal may spoil it."""
        kept = self._positions.get(game)
        if kept is None or kept[0] is not saved:
            return saved.thaw()
        self._positions.remove(game)
        return kept[1]

    def drop(self, game: str) -> None:
        self._games.remove(game)
        self._positions.remove(game)
