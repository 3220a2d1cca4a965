"""What was not applied of a file's notes, put where the heroes will come upon it."""

from collections import defaultdict
from itertools import takewhile

from lonehand.engine import Square, _
from lonehand.rulesets.heroquest.content.board import ROOM_AT
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft, quoted
from lonehand.rulesets.heroquest.formats.quests.heroscribe.notes import (
    Note,
    Sentence,
    on_floor,
    prose,
)
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wording import plain, wording_of
from lonehand.rulesets.heroquest.formats.quests.model import QuestNote, QuestTrapKind
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue, Trigger


def pin(draft: Draft, note: Note) -> None:
    """Applied sentences are kept apart from the others, so that nothing is applied twice."""
    groups: dict[tuple[Cue, bool], list[Sentence]] = defaultdict(list)
    for sentence in note.sentences:
        cue = sentence.cue if note.marks or sentence.cue is Cue.ENDED else Cue.SEEN
        if sentence.told or not sentence.applied:
            groups[cue, sentence.applied].append(sentence)
    squares = list(dict.fromkeys(on_floor(draft, mark) for mark in note.marks))
    squares = squares or _whom_it_names(draft, note)[:1]
    for (cue, applied), group in groups.items():
        text, by_hand = _joined(draft, note, group), not applied
        if by_hand:
            draft.tell(note.source, _("This is to be applied by hand: {text}", text=quoted(text)))
        if cue is Cue.ENDED or not squares:
            draft.add("triggers", _unplaced(cue, text, by_hand=by_hand), note.source)
            continue
        hushed = cue is Cue.SEEN or wording_of(draft.content)["<hush>"].search(plain(text))
        shown = [] if hushed else list(takewhile(_tells_what_happened, group))
        told, spoiler = _joined(draft, note, shown), _joined(draft, note, group[len(shown) :])
        for mark in squares:
            when, square = _moment(draft, cue, mark, by_hand=by_hand)
            draft.add(
                "notes", QuestNote(square.x, square.y, told, when, spoiler, by_hand), note.source
            )


def _tells_what_happened(sentence: Sentence) -> bool:
    """Anything else might be a secret, whatever its words."""
    return sentence.applied or sentence.names_its_cue


def _joined(draft: Draft, note: Note, sentences: list[Sentence]) -> str:
    return prose(" ".join(sentence.text for sentence in sentences), draft, note.source)


def _whom_it_names(draft: Draft, note: Note) -> list[Square]:
    text = plain(" ".join(sentence.text for sentence in note.sentences)).casefold()
    figures = (*draft["monsters"], *draft["prisoners"])
    return [each.square for each in figures if each.name and each.name.casefold() in text]


def _unplaced(cue: Cue, text: str, *, by_hand: bool) -> Trigger:
    """Nothing says when such a note matters, so it is there from the start, behind the mark."""
    if cue is Cue.ENDED:
        return Trigger(when=cue, text=text, by_hand=by_hand)
    return Trigger(when=Cue.ROUND, round=1, spoiler=text, by_hand=by_hand)


def _moment(draft: Draft, cue: Cue, square: Square, *, by_hand: bool) -> tuple[Cue, Square]:
    """The nearest thing to a cue that can happen at a square."""
    room = ROOM_AT.get(square)
    if cue is Cue.SPRUNG:
        for trap in draft["traps"]:
            if trap.kind is QuestTrapKind.CHEST and ROOM_AT.get(trap.square) == room:
                if by_hand:  # The note says what the trap does, so the usual wound is not it.
                    draft.change("traps", trap, damage=0)
                return cue, trap.square
        cue = Cue.SEARCHED_FOR_TREASURE
    return Cue.SEARCHED if cue is Cue.SEARCHED_FOR_TREASURE and not room else cue, square
