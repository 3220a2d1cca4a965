"""Reads notes by the table of wording. A sentence is applied whole, or left to the players."""

import re
from collections import Counter, defaultdict

from lonehand.authoring import fold
from lonehand.engine import _
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft
from lonehand.rulesets.heroquest.formats.quests.heroscribe.figures import Figure, Unsure
from lonehand.rulesets.heroquest.formats.quests.heroscribe.notes import Note
from lonehand.rulesets.heroquest.formats.quests.heroscribe.pieces import Pieces
from lonehand.rulesets.heroquest.formats.quests.heroscribe.readings import Readings
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wandering import monster_named
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wording import (
    TABLE,
    Words,
    any_of,
    plain,
    wording_of,
)
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue

MOST_FIGURES = 40
_LONGEST_SENTENCE = 600


class Reader:
    def __init__(self, draft: Draft, pieces: Pieces, speech: Note, notes: list[Note]) -> None:
        self._draft, self._pieces, self._wording = draft, pieces, wording_of(draft.content)
        self._subject: Figure | None = None
        self._done = {"always"}
        """The readings since the last letter."""
        self.figures: list[Figure] = []
        self.lone_hero = self._lone_hero(notes)
        if self.lone_hero:
            message = _("The notes keep naming one hero, so the quest is taken to be theirs alone.")
            draft.tell(notes[0].source, message, Shortfall.PARTY_GUESSED)
        # A name may be used before the sentence that shows it to be one.
        names = [words["name"] for note in (*notes, speech) for words in self._named_in(note)]
        self._names = {fold(name): name.title() for name in names[:MOST_FIGURES]}
        self._names |= {fold(name): name for name in names[:MOST_FIGURES] if not name.isupper()}
        self._any_name = re.compile(rf"\b(?:{any_of(self._names.values()) or '(?!)'})\b(?!')")
        for note in notes:
            self._read(note)
        for words in self._named_in(speech):
            self._turn_to(speech, words)
        text = plain(" ".join(s.text for note in (*notes, speech) for s in note.sentences))
        friends = {fold(found["name"]) for found in self._wording["<friend>"].finditer(text)}
        for figure in self.figures:
            figure.friend = fold(figure.name or "") in friends

    def _named_in(self, note: Note) -> list[Words]:
        texts = (plain(s.text) for s in note.sentences if len(s.text) <= _LONGEST_SENTENCE)
        found = (words for text in texts for words in self._wording.strike(TABLE.subjects, text)[0])
        return [words for words in found if "name" in words]

    def _lone_hero(self, notes: list[Note]) -> str | None:
        """The one hero whom the notes keep naming, if they never speak of a party."""
        text = plain(" ".join(sentence.text for note in notes for sentence in note.sentences))
        named = Counter(fold(f["hero"]) for f in self._wording["the <hero:hero>"].finditer(text))
        if len(named) == 1 and named.total() >= 3 and not self._wording["<company>"].search(text):
            return next(iter(named))
        return None

    def _read(self, note: Note) -> None:
        if note.label:
            self._subject, self._done = None, {"always"}
        understood = []
        for sentence in note.sentences:
            if len(sentence.text) > _LONGEST_SENTENCE:
                continue
            text = plain(sentence.text)
            if self.lone_hero:
                text = self._wording["the <hero>"].sub("the Hero", text)
            readings, echoes, rest = self._strike(self._follow_subject(note, text))
            rest = self._any_name.sub("|", rest)
            allowed = (TABLE.besides.get(name, "<creature>") for name, _words in readings)
            if any(self._says_more(rest, besides) for besides in allowed):
                continue
            if self._wording["<ruleWord>"].search(self._wording["<creature>"].sub("|", rest)):
                continue
            more = self._says_more(rest, "<creature>")
            if not (readings or echoes):
                if self._subject and not more:  # It only says who is meant.
                    self._subject.sentences.append(sentence)
                    sentence.applied, sentence.told = True, False
            elif self._apply(
                Readings(self._draft, self._pieces, note, sentence, self._subject), readings
            ):
                self._done.update(name for name, _words in readings)
                understood.append((sentence, echoes))
                sentence.told = more or bool(readings and sentence.cue is Cue.SEARCHED_FOR_TREASURE)
        for sentence, echoes in understood:
            sentence.applied = all(not self._done.isdisjoint(any_one) for any_one in echoes)

    def _says_more(self, rest: str, besides: str) -> bool:
        return bool(re.search(r"\w\w", self._wording.strike([besides, "<filler>"], rest)[1]))

    def _apply(self, effects: Readings, readings: list[tuple[str, Words]]) -> bool:
        """All of them or none."""
        before = {field: list(pieces) for field, pieces in self._draft.pieces.items()}
        traits = dict(self._subject.traits) if self._subject else {}
        try:
            for name, words in readings:
                getattr(effects, name)(**words)
        except Unsure:
            self._draft.pieces = defaultdict(list, before)
            if self._subject:
                self._subject.traits = traits
            return False
        return True

    def _strike(self, text: str) -> tuple[list[tuple[str, Words]], list[set[str]], str]:
        """A sentence's readings, the readings that each echo in it may repeat, and what is left."""
        readings, echoes = [], []
        for name, patterns in TABLE.readings.items():
            found, text = self._wording.strike(patterns, text)
            readings += [(name, words) for words in found]
        for patterns in TABLE.echoes.values():
            for pattern in patterns:
                found, text = self._wording.strike([pattern], text)
                if found:
                    echoes.append({name for name, own in TABLE.echoes.items() if pattern in own})
        return readings, echoes, text

    def _follow_subject(self, note: Note, text: str) -> str:
        """A name wins over a kind of monster. With neither, the subject stays who it was."""
        found, rest = self._wording.strike(TABLE.subjects, text)
        found += self._wording.strike(["<creature>"], rest)[0]
        named = [words for words in found if "name" in words]
        mentioned = [{"name": name, "mention": name} for name in self._any_name.findall(text)]
        if figures := [self._turn_to(note, words) for words in named or mentioned or found]:
            self._subject = figures[0] if all(each is figures[0] for each in figures) else None
        return rest

    def _turn_to(self, note: Note, words: Words) -> Figure | None:
        figure, name = self._find(note, words), self._names.get(fold(words.get("name", "")))
        if figure is None:
            if len(self.figures) == MOST_FIGURES or ("name" in words and not name):
                return None
            figure = Figure(
                note, name, several="several" in words, everywhere="everywhere" in words
            )
            self.figures.append(figure)
        figure.kind = figure.kind or self._kind(words)
        if name and not figure.name:
            self.figures = [other for other in self.figures if other.name != name]
            figure.name = name
        if "mention" not in words:
            figure.belongs_to(note)
        return figure

    def _find(self, note: Note, words: Words) -> Figure | None:
        if "same" in words and self._subject and not (self._subject.name and "name" in words):
            return self._subject
        if "name" in words:
            same = (f for f in self.figures if fold(f.name or "") == fold(words["name"]))
        else:
            same = (f for f in self.figures if f.note is note and f.kind == self._kind(words))
        return next(same, None)

    def _kind(self, words: Words) -> str | None:
        return monster_named(self._draft.content, words.get("monster", ""))
