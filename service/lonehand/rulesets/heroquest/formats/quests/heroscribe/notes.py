"""A file's notes as sentences, each note with the squares that its letter marks."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise
from string import ascii_uppercase

from lonehand.engine import Square, _
from lonehand.rulesets.heroquest.content.board import ROOM_AT, SQUARES, distance, on_board
from lonehand.rulesets.heroquest.formats.quests.basics import MOST_PROSE
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft, describe, printable
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element
from lonehand.rulesets.heroquest.formats.quests.heroscribe.pieces import Icon
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wording import (
    TABLE,
    Wording,
    plain,
    wording_of,
)
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue

MOST_MARKS = 12
MOST_SENTENCES = 1000
MOST_NOTE_TEXT = 50_000
"""In all: a letter that is marked many times repeats its note, and the quest must fit a file."""

_LABEL = re.compile(
    r"\s*+[(\[]?(?:(?P<punctuated>[A-Za-z]|[0-9]{1,2}) *+(?:[:)\]]|[.\u2013\u2014-](?=\s))"
    # A lone "A" or "I" before a small letter is only the first word of a sentence.
    r"|(?P<spaced>[A-Za-z](?=\s\s)|[B-HJ-Z](?=\s)|[AI](?=\s[^a-z])))"
)
_BREAK = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][)\"\u201d])) ")


@dataclass
class Sentence:
    text: str
    cue: Cue
    """When it is read out, if it is."""
    names_its_cue: bool = False
    applied: bool = False
    told: bool = True
    """Whether it is read out even so, as it says more than was applied."""


@dataclass
class Note:
    source: Element
    label: str = ""
    marks: list[Square] = field(default_factory=list)
    """Where its letter is drawn."""
    sentences: list[Sentence] = field(default_factory=list)

    @property
    def rooms(self) -> dict[str, Square]:
        """The rooms that it marks, each with a mark."""
        return {ROOM_AT[square]: square for square in self.marks if square in ROOM_AT}


def paragraphs(text: str) -> list[str]:
    """Prose without the line breaks and indentation of its file."""
    return [tidy for part in re.split(r"\n[^\S\n]*+\n", text) if (tidy := printable(part))]


def prose(text: str, draft: Draft, source: Element) -> str:
    if len(text) > MOST_PROSE:
        message = _("The text is cut to its first {most:,} characters.", most=MOST_PROSE)
        draft.tell(source, message, Shortfall.NOTES_LEFT_OUT)
    return text[:MOST_PROSE].rstrip()


def sentences(wording: Wording, text: str) -> list[Sentence]:
    """A sentence keeps the cue of the one before it in its paragraph, unless it has its own."""
    found: list[Sentence] = []
    for paragraph in paragraphs(text):
        parts, cue = list[str](), Cue.SEEN
        for part in _BREAK.split(paragraph):
            if parts and wording["<sequel>"].match(plain(part)):
                parts[-1] += " " + part
            else:
                parts.append(part)
        for part in parts:
            words = plain(part)
            own = next((c for c, cues in TABLE.cues.items() if wording[cues].search(words)), None)
            cue = own or cue
            found.append(Sentence(part, cue, names_its_cue=bool(own)))
            cue = Cue.SEARCHED_FOR_TREASURE if cue is Cue.SPRUNG else cue
    return found


def read_notes(
    draft: Draft, texts: list[tuple[Element, str]], marks: dict[str, list[Icon]]
) -> list[Note]:
    """A note with no letter stands alone, unless the one before it ends in a colon."""
    notes: list[Note] = []
    room, runs_on = MOST_NOTE_TEXT, False
    for (source, whole), label in zip(texts, _labels(draft, texts, marks), strict=True):
        text = _LABEL.sub("", whole, 1) if _LABEL.match(whole) else whole.lstrip(". ")
        if not text.strip():
            continue
        note = Note(source, label, _squares(draft, marks.get(label, [])))
        if runs_on and not label:
            note = notes[-1]
        text = prose("\n\n".join(paragraphs(text)), draft, source)
        size = len(text) * max(1, len(note.marks))
        parts = sentences(wording_of(draft.content), text) if size <= room else []
        if size > room or sum(len(each.sentences) for each in notes) + len(parts) > MOST_SENTENCES:
            why = _(
                "Notes have at most {sentences:,} sentences and {most:,} characters in all.",
                sentences=MOST_SENTENCES,
                most=MOST_NOTE_TEXT,
            )
            draft.leave_out(source, why)
            continue
        if label and not note.marks:
            draft.tell(source, _("The map has no mark {label}.", label=label))
        if not note.sentences:
            notes.append(note)
        note.sentences += parts
        room, runs_on = room - size, text.endswith(":")
    return [note for note in notes if note.sentences]


def _labels(draft: Draft, texts: list[tuple[Element, str]], marks: Collection[str]) -> list[str]:
    """If the map has a B and no note does, an unlettered note just before C has lost its letter."""
    found = (_LABEL.match(text) for _source, text in texts)
    labels = [each[each.lastindex or 0].upper() if each else "" for each in found]
    for earlier, letter in pairwise(ascii_uppercase):
        place = labels.index(letter) - 1 if letter in labels else -1
        if place >= 0 and not labels[place] and earlier in marks and earlier not in labels:
            labels[place], source = earlier, texts[place][0]
            message = _("{piece} is taken as note {label}.", piece=describe(source), label=earlier)
            draft.tell(source, message, Shortfall.PLACES_GUESSED)
    return labels


def _squares(draft: Draft, icons: list[Icon]) -> list[Square]:
    for spare in icons[MOST_MARKS:]:
        draft.leave_out(spare.source, _("A note has at most {most} marks.", most=MOST_MARKS))
    del icons[MOST_MARKS:]
    return list(dict.fromkeys(icon.square for icon in icons))


def on_floor(draft: Draft, mark: Square) -> Square:
    """Marks are often drawn beside their place, in the margin or on rock."""
    if on_board(mark) and mark not in draft.rock:
        return mark
    floor = (square for square in SQUARES if square not in draft.rock)
    return min(floor, key=lambda square: distance(square, mark), default=SQUARES[0])
