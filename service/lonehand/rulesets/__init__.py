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

RULESETS: dict[str, Ruleset[Any, Any]] = {
    ruleset.id: ruleset
    for ruleset in (import_module(f"{__name__}.{name}").RULESET for name in _SHIPPED)
}


def find_ruleset(name: str, code: Code = Code.INVALID_INPUT) -> Ruleset[Any, Any]:
    if name not in RULESETS:
        message = _("There is no ruleset {name!r}.", name=name[:100]) + suggest(name, RULESETS)
        raise Refusal(code, message, key="no-such-ruleset", field="ruleset")
    return RULESETS[name]


def file_formats() -> dict[str, tuple[Ruleset[Any, Any], str]]:
    """Each kind of file, with its ruleset and its name there. If an earlier ruleset has taken that
    name, the kind begins with the ruleset's id."""
    kinds: dict[str, tuple[Ruleset[Any, Any], str]] = {}
    for ruleset in RULESETS.values():
        for name in ruleset.file_formats:
            kinds[f"{ruleset.id}-{name}" if name in kinds else name] = ruleset, name
    return kinds


def _admit(plug_in: EntryPoint) -> None:
    ruleset = plug_in.load()
    if not isinstance(ruleset, Ruleset):
        raise TypeError(f"It is a {type(ruleset).__name__}, not a Ruleset.")
    if ruleset.id in RULESETS:
        raise ValueError(f"Another ruleset has the id {ruleset.id!r}.")
    if fault := next(faults(ruleset, beside=RULESETS.values()), None):
        raise ValueError(fault)
    RULESETS[ruleset.id] = ruleset


for _plug_in in sorted(entry_points(group="lonehand.rulesets"), key=lambda each: each.name):
    try:
        _admit(_plug_in)
    except Exception as error:  # Whatever is wrong with one game, the others are still served.
        if current_process().name == "MainProcess":  # Or each worker would say it again.
            cause = f"{type(error).__name__}: {' '.join(str(error).split())}"
            _log.warning(
                "The ruleset %s (%s) is left out. %s", _plug_in.name, _plug_in.value, cause
            )
