"""Snapshots: the cached positions that make any version of a long game quick to reach.

A log is cut into blocks of versions, and each block has one snapshot. It is taken at the block's
first version, and again whenever an undo goes back to before the block, since the versions that
follow then owe nothing to the first.
"""

import sys
import zlib
from functools import cache
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path

import msgspec

from lonehand.engine import Position
from lonehand.games.log.history import Saved
from lonehand.rulesets import RULESETS
from lonehand.store.records import Header, Record, Snapshot, Summary

BLOCK = 32
SHORT_LOG = 64
"""So many entries are quick to apply with no snapshot. stretch.lua has both of these numbers."""

_BYTES_A_BLOCK = 4096
"""A larger snapshot stands for a longer block, so that snapshots never outweigh their log."""
_OUR_CODE = ("lonehand.engine", "lonehand.rulesets", "lonehand.games.log")
_CONTENTS = msgspec.msgpack.Decoder(tuple[Summary, bytes])


def is_due(record: Record, block: int = BLOCK) -> bool:
    first = record.version - record.version % block
    restored = record.restored_version
    return record.version == first or (restored is not None and restored < first)


def take(record: Record, summary: Summary, position: Position) -> Snapshot | None:
    """The snapshot to keep of the position after a record, if one is due."""
    if not is_due(record):
        return None
    packed = zlib.compress(msgspec.msgpack.encode((summary, position.dump())), level=1)
    block = BLOCK * 2 ** (len(packed) // _BYTES_A_BLOCK).bit_length()
    if not is_due(record, block):
        return None
    return Snapshot(record.version - record.version % block, record.version, packed)


def unpack(header: Header, version: int, packed: bytes) -> Saved | None:
    """The game in a snapshot, unless that is spoilt."""
    try:
        saved = Saved(header, *_CONTENTS.decode(zlib.decompress(packed)))
    except (zlib.error, msgspec.DecodeError):
        return None
    return saved if saved.summary.version == version else None


@cache
def code_stamp() -> str:
    """A hash of the code and data that make positions. A snapshot with another is stale."""
    digest = sha256()
    for file in (file for package in _packages() for file in _files_of(package)):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def _packages() -> list[str]:
    """Our own, and each that brings an outside ruleset or holds its state or events."""
    modules = [plug_in.module for plug_in in entry_points(group="lonehand.rulesets")]
    modules += [cls.__module__ for each in RULESETS.values() for cls in (each.state, *each.facts)]
    outside = {name.partition(".")[0] for name in modules if name in sys.modules} - {"lonehand"}
    return [*_OUR_CODE, *sorted(outside)]


def _files_of(package: str) -> list[Path]:
    module = sys.modules[package]
    if not hasattr(module, "__path__"):
        return [Path(module.__file__)] if module.__file__ else []
    paths = (path for folder in module.__path__ for path in Path(folder).rglob("*"))
    code = (path for path in paths if "__pycache__" not in path.parts and path.suffix != ".po")
    return sorted(filter(Path.is_file, code))
