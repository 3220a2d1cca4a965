"""What can be carried over from HeroScribe's notes, which are free text written for Zargon."""

import re
from collections import Counter, defaultdict
from difflib import get_close_matches

from lonehand.authoring import fold
from lonehand.engine import N_, _, card_name, listed
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT, SQUARES, distance
from lonehand.rulesets.heroquest.formats.quests.basics import MOST_GOLD, MOST_KEYS, MOST_PROSE, Spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import (
    Draft,
    describe,
    printable,
    quoted,
)
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element
from lonehand.rulesets.heroquest.formats.quests.heroscribe.pieces import Icon
from lonehand.rulesets.heroquest.formats.quests.heroscribe.vocabulary import VOCABULARY
from lonehand.rulesets.heroquest.formats.quests.model import Quest, QuestNote, QuestTreasure
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue

MOST_MARKS = 12
MOST_NOTE_TEXT = 50_000
"""In all: a letter that is marked many times repeats its note, and the quest must fit a file."""

_LABEL = re.compile(
    r"\s*+[(\[]?(?:(?P<punctuated>[A-Za-z]|[0-9]{1,2}) *+(?:[:)\]]|[.\u2013\u2014-](?=\s))"
    # A lone "A" or "I" before a small letter is only the first word of a sentence.
    r"|(?P<spaced>[A-Za-z](?=\s\s)|[B-HJ-Z](?=\s)|[AI](?=\s[^a-z])))"
)
_HIDDEN = re.compile(
    r"\b(?:search|secret|trap(?:s|ped)?\b|treasure|chest)|sucht|suche|geheim|falle\b|schatz|truhe",
    re.IGNORECASE,
)
_FINDING = re.compile(r"\b(?:finds?|contains?|holds?|inside|discovers?|enthält|findet)\b", re.I)
_DOUBT = re.compile(r"\b(?:no|not|nothing|unless|rolls?|nicht|keine?)\b", re.IGNORECASE)
_GOLD = re.compile(r"(?<![0-9.,])([0-9]{1,2}[.,][0-9]{3}|[0-9]{1,5}) ?gold", re.IGNORECASE)


def paragraphs(text: str) -> list[str]:
    """Prose without the line breaks and indentation of its file."""
    return [tidy for part in re.split(r"\n[^\S\n]*+\n", text) if (tidy := printable(part))]


def prose(parts: list[str], draft: Draft, source: Element) -> str:
    text = "\n\n".join(parts)
    if len(text) > MOST_PROSE:
        draft.tell(source, _("The text is cut to its first {most:,} characters.", most=MOST_PROSE))
    return text[:MOST_PROSE].rstrip()


class Notes:
    """Sorts a file's notes by the letter that each belongs to."""

    def __init__(self, draft: Draft, elements: list[Element]) -> None:
        self._draft = draft
        self._root = elements[0]
        self._wandering: tuple[str, Element] | None = None
        self._texts: dict[str, list[str]] = defaultdict(list)
        self._sources: dict[str, Element] = {}
        self._room_for_text = MOST_NOTE_TEXT
        label = None
        for note in (element for element in elements if element.tag == "note"):
            text = self._without_wandering(note)
            if found := _LABEL.match(text):
                label, text = (found["punctuated"] or found["spaced"]).upper(), text[found.end() :]
                self._sources.setdefault(label, note)
            elif text.strip() and label:
                draft.tell(
                    note,
                    _(
                        "{piece} is taken as more of note {label}.",
                        piece=describe(note),
                        label=label,
                    ),
                )
            elif text.strip():
                draft.leave_out(note, _("No letter ties it to the map, and it may be a secret."))
            if label:
                self._texts[label] += paragraphs(text)

    def pin(self, marks: dict[str, list[Icon]]) -> None:
        """Add each lettered note at every mark that bears its letter."""
        blocked = self._draft.layout().blocked
        floor = [square for square in SQUARES if square not in blocked]
        for label, source in self._sources.items():
            if label not in marks:
                self._draft.leave_out(source, _("The map has no mark {label}.", label=label))
                continue
            # Marks are often drawn beside their place, in the margin or on rock.
            squares = [
                mark.square
                if mark.square in floor
                else min(floor, key=lambda square: distance(square, mark.square))
                for mark in marks[label][:MOST_MARKS]
            ]
            self._pin(label, [Spot(square.x, square.y) for square in dict.fromkeys(squares)])
        for label, icons in marks.items():
            if label in self._sources:
                spare, why = (
                    icons[MOST_MARKS:],
                    _("A note has at most {most} marks.", most=MOST_MARKS),
                )
            else:
                spare, why = icons, _("It has no note. If it stands for a villain, add a monster.")
            for icon in spare:
                self._draft.leave_out(icon.source, why)

    def wandering_monster(self, quest: Quest) -> str:
        """The one that the notes name, or else the base-box monster that is commonest here."""
        given, source = self._wandering or ("", self._root)
        name = fold(re.sub(r"[^\w\s]|\d", "", given[:60]))
        cards, keys = self._draft.content.monsters, _monster_keys(self._draft.content)
        if name in keys and not re.search(r"[2-9]", given):
            return keys[name]
        kinds = Counter(m.kind for m in quest.monsters if cards[m.kind].figures > 1)
        key = kinds.most_common(1)[0][0] if kinds else quest.wandering_monster
        if close := get_close_matches(name, keys, n=1, cutoff=0.75):
            key, notice = keys[close[0]], N_("The wandering monster is one {monster}, for {name}.")
        elif name:
            notice = N_("The wandering monster is one {monster}, as {name} is not known.")
        else:
            notice = N_("The wandering monster is one {monster}, as the notes name none.")
        self._draft.tell(source, _(notice, monster=card_name(cards, key), name=quoted(given)))
        return key

    def _without_wandering(self, note: Element) -> str:
        """A note's text, less a line that opens or ends it by naming the wandering monster."""
        lines = note.text.strip().split("\n")
        for place in (0, len(lines) - 1):
            heading, colon, name = lines[place].partition(":")
            opening = " ".join(heading.lower().split()[:2])[:30]
            if self._wandering is None and colon and _is_wandering(opening):
                wrapped = not name.strip() and place + 1 < len(lines)
                self._wandering = (lines[place + 1] if wrapped else name, note)
                del lines[place : place + 1 + wrapped]
                break
        return "\n".join(lines)

    def _pin(self, label: str, spots: list[Spot]) -> None:
        draft, source = self._draft, self._sources[label]
        by_cue: dict[Cue, list[str]] = defaultdict(list)
        for paragraph in self._texts[label]:
            by_cue[Cue.SEARCHED if _HIDDEN.search(paragraph) else Cue.SEEN].append(paragraph)
        for cue, parts in by_cue.items():
            text = prose(parts, draft, source)
            if len(text) * len(spots) > self._room_for_text:
                draft.leave_out(
                    source, _("The notes come to over {most:,} characters.", most=MOST_NOTE_TEXT)
                )
                return
            self._room_for_text -= len(text) * len(spots)
            for spot in spots:
                draft.add("notes", QuestNote(spot.x, spot.y, text, cue), source)

        gold, items = _treasure(draft.content, self._texts[label])
        rooms = {ROOM_AT[spot.square]: spot for spot in spots if spot.square in ROOM_AT}
        effect = _("No rule or stat in it is applied.")
        if rooms and (gold or items):
            for spot in rooms.values():
                draft.add("treasures", QuestTreasure(spot.x, spot.y, None, gold, items), source)
            names = [card_name(draft.content.items, item) for item in items]
            found = listed([words.coins(gold), *names] if gold else names)
            effect = _(
                "A search for treasure there finds {things}. Nothing else in it is applied.",
                things=found,
            )
        squares = listed(words.place(spot.square) for spot in spots)
        where = _("Note {label} is read out at {squares}.", label=label, squares=squares)
        draft.tell(source, f"{where} {effect}")


def _is_wandering(opening: str) -> bool:
    return bool(get_close_matches(opening, VOCABULARY.wandering_headings, n=1, cutoff=0.85))


def _monster_keys(content: Content) -> dict[str, str]:
    """Each monster's key, by every name that a note may give it, folded."""
    names = {name: c.key for c in content.monsters.values() for name in (c.name, *c.aliases)}
    names |= {
        name: key for name, key in VOCABULARY.german_monsters.items() if key in content.monsters
    }
    return {fold(name): key for name, key in names.items()}


def _treasure(content: Content, parts: list[str]) -> tuple[int, tuple[str, ...]]:
    """The gold and items in the sentences that plainly say what is found."""
    keys = {name.lower(): c.key for c in content.items.values() for name in (c.name, *c.aliases)}
    any_item = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(keys, reverse=True)))})\b")
    gold, items = 0, []
    for paragraph in filter(_HIDDEN.search, parts):
        for sentence in re.split(r"(?<=[.!?]) ", paragraph):
            if _FINDING.search(sentence) and not _DOUBT.search(sentence):
                gold += sum(int(re.sub(r"\D", "", coins)) for coins in _GOLD.findall(sentence))
                names = any_item.findall(sentence.lower().replace("\u2019", "'"))
                items += [keys[name] for name in names]
    return min(gold, MOST_GOLD), tuple(dict.fromkeys(items))[:MOST_KEYS]
