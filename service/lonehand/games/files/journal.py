"""A game told in Markdown."""

import re
from collections.abc import Sequence

from lonehand.engine import narrate
from lonehand.engine.display import harmless
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.showing import show_entry
from lonehand.store.records import Stored

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def write_journal(saved: Saved, entries: Sequence[Stored]) -> str:
    header, position = saved.header, saved.thaw()
    ruleset = position.ruleset
    trust = "" if header.verified else " Part of its history could not be verified."
    lines = [
        f"# {_plain(header.name or ruleset.name)}",
        "",
        f"A game of {ruleset.name} with the seed “{_plain(header.seed)}”.{trust}",
    ]
    for stored in entries:
        entry = show_entry(header, history.read_record(header, stored))
        if entry.restored_version is not None:
            title = f"Undo, back to {entry.restored_version}"
        else:
            title = _spaced(type(entry.action).__name__) if entry.action else "Start"
        lines += ["", f"**{entry.version}. {title}**", ""]
        lines += [f"- {_plain(narrate(event))}" for event in entry.events]
    picture = harmless(ruleset.picture(position.view())).splitlines()
    # Indented, not fenced: no name in the picture can close an indented block.
    lines += ["", "## The position", "", *(f"    {row}".rstrip() for row in picture)]
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    """Users' text stays text: it gets one line, and no markup."""
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", " ".join(harmless(text).split()))


def _spaced(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", " ", name).capitalize()
