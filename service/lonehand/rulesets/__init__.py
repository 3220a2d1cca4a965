"""The registry: the three games that ship, and those that other packages bring."""

import logging
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from multiprocessing import current_process
from typing import Any

from lonehand.contract.faults import faults
from lonehand.engine import Code, Refusal, Ruleset, _, suggest

_log = logging.getLogger(__name__)
_SHIPPED = ["hinterlands", "heroquest", "solo_heroes"]

_admitted: dict[str, Ruleset[Any, Any]] = {}


def __getattr__(name: str) -> dict[str, Ruleset[Any, Any]]:
    """`RULESETS` is filled when it is first used, so that a plug-in may import a shipped game."""
    if name != "RULESETS":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _rulesets()


def find_ruleset(name: str, code: Code = Code.INVALID_INPUT) -> Ruleset[Any, Any]:
    if name not in (rulesets := _rulesets()):
        message = _("There is no ruleset {name!r}.", name=name[:100]) + suggest(name, rulesets)
        raise Refusal(code, message, key="no-such-ruleset", field="ruleset")
    return rulesets[name]


def file_formats() -> dict[str, tuple[Ruleset[Any, Any], str]]:
    """Each kind of file, with its ruleset and its name there. If an earlier ruleset has taken that
    name, the kind begins with the ruleset's id."""
    kinds: dict[str, tuple[Ruleset[Any, Any], str]] = {}
    for ruleset in _rulesets().values():
        for name in ruleset.file_formats:
            kinds[f"{ruleset.id}-{name}" if name in kinds else name] = ruleset, name
    return kinds


def _admit(plug_in: EntryPoint) -> None:
    ruleset = plug_in.load()
    if not isinstance(ruleset, Ruleset):
        raise TypeError(f"It is a {type(ruleset).__name__}, not a Ruleset.")
    if ruleset.id in _admitted:
        raise ValueError(f"Another ruleset has the id {ruleset.id!r}.")
    if fault := next(faults(ruleset, beside=_admitted.values()), None):
        raise ValueError(fault)
    _admitted[ruleset.id] = ruleset


def _rulesets() -> dict[str, Ruleset[Any, Any]]:
    if _admitted:
        return _admitted
    shipped = [import_module(f"{__name__}.{name}").RULESET for name in _SHIPPED]
    _admitted.update({ruleset.id: ruleset for ruleset in shipped})
    for plug_in in sorted(entry_points(group="lonehand.rulesets"), key=lambda each: each.name):
        try:
            _admit(plug_in)
        except Exception as error:  # Whatever is wrong with one game, the others are still served.
            if current_process().name == "MainProcess":  # Or each worker would say it again.
                cause = f"{type(error).__name__}: {' '.join(str(error).split())}"
                _log.warning(
                    "The ruleset %s (%s) is left out. %s", plug_in.name, plug_in.value, cause
                )
    return _admitted
