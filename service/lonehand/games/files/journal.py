"""A game told in Markdown."""

import re
from collections.abc import Sequence

from lonehand.engine import _, action_type, narrate, pgettext
from lonehand.engine.display import harmless
from lonehand.engine.words import action_words
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.model import Entry
from lonehand.games.showing import show_entry
from lonehand.store.records import Stored

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def write_journal(saved: Saved, entries: Sequence[Stored]) -> str:
    header, position = saved.header, saved.thaw()
    ruleset = position.ruleset
    about = [
        _(
            "A game of {game} with the seed “{seed}”.",
            game=_(ruleset.name),
            seed=_plain(header.seed),
        )
    ]
    if header.house_rules:
        about.append(_("It is played under house rules."))
    if not header.verified:
        about.append(_("Part of its history could not be verified."))
    lines = [f"# {_plain(header.name or _(ruleset.name))}", "", " ".join(about)]
    for stored in entries:
        entry = show_entry(header, history.read_record(header, stored))
        if entry.paused:  # The entry that finishes the action tells all of it.
            continue
        lines += ["", f"**{entry.version}. {_title(entry)}**", ""]
        lines += [f"- {_plain(narrate(event))}" for event in entry.events]
    picture = harmless(ruleset.picture(position.view())).splitlines()
    # Indented, not fenced: no name in the picture can close an indented block.
    lines += ["", "## " + _("The position"), "", *(f"    {row}".rstrip() for row in picture)]
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    """Users' text stays text: it gets one line, and no markup."""
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", " ".join(harmless(text).split()))


def _title(entry: Entry) -> str:
    if entry.restored_version is not None:
        return _("Undo, back to {version}", version=entry.restored_version)
    if entry.action is None:
        return _("Start")
    return pgettext("action", action_words(action_type(type(entry.action))))
