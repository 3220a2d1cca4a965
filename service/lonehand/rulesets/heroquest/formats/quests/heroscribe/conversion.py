"""A HeroScribe drawing, made into a quest that can be played."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from lonehand.authoring import Document, fold
from lonehand.authoring.model import Unreadable
from lonehand.engine import _
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import SQUARES, on_board, rectangle
from lonehand.rulesets.heroquest.formats.quests.basics import Spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import (
    Draft,
    describe,
    printable,
    quoted,
)
from lonehand.rulesets.heroquest.formats.quests.heroscribe.figures import Figure, Stage
from lonehand.rulesets.heroquest.formats.quests.heroscribe.leftovers import pin
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element, parse_xml
from lonehand.rulesets.heroquest.formats.quests.heroscribe.notes import (
    Note,
    paragraphs,
    prose,
    read_notes,
    sentences,
)
from lonehand.rulesets.heroquest.formats.quests.heroscribe.pieces import Icon, Pieces
from lonehand.rulesets.heroquest.formats.quests.heroscribe.reader import Reader
from lonehand.rulesets.heroquest.formats.quests.heroscribe.speech import (
    name_artifacts,
    read_goal,
    read_rewards,
)
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wandering import Wandering
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wording import wording_of
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import MOST_EXITS, Quest
from lonehand.rulesets.heroquest.formats.quests.placement import (
    Fault,
    misplaced,
    out_of_reach,
    stranded,
)
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall
from lonehand.rulesets.heroquest.formats.quests.wiring import check_wiring
from lonehand.rulesets.heroquest.setup import FULL_PARTY
from lonehand.rulesets.heroquest.words import place

_KNOWN_TAGS = ("board", "dark", "object", "speech", "note", "kind")
_MOST_NAME = 100


def read_heroscribe(content: Content, file: str | bytes) -> Document[Quest]:
    """Convert a file. Its notices say what was changed, assumed or left out, piece by piece."""
    try:
        elements = parse_xml(file)
        _require_one_standard_board(elements)
        return _convert(content, elements)
    except Unreadable as error:
        return Document(None, [error.remark])


def _require_one_standard_board(elements: list[Element]) -> None:
    root = elements[0]
    if root.tag != "quest":
        raise Unreadable(
            root.line, _("A HeroScribe file holds a <quest>, not a <{tag}>.", tag=root.tag)
        )
    boards = sum(element.tag == "board" for element in elements)
    if boards != 1:
        raise Unreadable(
            root.line, _("A quest is played on one board, and this has {boards}.", boards=boards)
        )
    board = root.attributes.get("boardname") or "HeroQuest"
    if fold(board) != "heroquest":
        raise Unreadable(
            root.line, _("Only the standard board is played, not {board}.", board=quoted(board))
        )


def _convert(content: Content, elements: list[Element]) -> Document[Quest]:
    draft, root = Draft(content), elements[0]
    for element in elements[1:]:
        if element.tag not in _KNOWN_TAGS:
            draft.leave_out(element, _("Such elements are not read."))
    pieces, wandering = Pieces(draft, elements), Wandering(draft, elements)
    introduction, speech = _speech(draft, elements)
    notes = read_notes(draft, wandering.texts, pieces.marks)
    reader = Reader(draft, pieces, speech, notes)
    _choose_ways_out(draft, pieces, root)
    _choose_start(draft, pieces)
    _prune(draft)
    _place_figures(draft, pieces, reader.figures, notes)
    for note in notes:
        pin(draft, note)
    _prune(draft)
    name_artifacts(draft)
    goal = read_goal(draft, pieces, speech, notes)
    read_rewards(draft, pieces, speech, goal)
    quest = replace(
        wandering.added_to(draft.layout().quest),
        name=printable(root.attributes.get("name", ""))[:_MOST_NAME].strip() or "Untitled quest",
        introduction=introduction,
        heroes=(reader.lone_hero,) if reader.lone_hero else (),
        goal=goal,
    )
    draft.document.value = replace(quest, import_summary=draft.summary())
    return draft.document


def _speech(draft: Draft, elements: list[Element]) -> tuple[str, Note]:
    speeches = [element for element in elements if element.tag == "speech"]
    source = next(iter(speeches), elements[0])
    text = prose("\n\n".join(p for each in speeches for p in paragraphs(each.text)), draft, source)
    return text, Note(source, sentences=sentences(wording_of(draft.content), text))


def _place_figures(draft: Draft, pieces: Pieces, figures: list[Figure], notes: list[Note]) -> None:
    """Then say which marks were of no use."""
    labels = {note.label for note in notes}
    crosses = [] if "X" in labels else pieces.marks.get("X", [])
    unread = " ".join(s.text for note in notes for s in note.sentences if not s.applied)
    doubtful = bool(wording_of(draft.content)["<cross>"].search(unread))
    stage = Stage(draft, [icon.square for icon in crosses], doubtful=doubtful)
    for n, figure in enumerate(figures, 1):
        stage.place(figure, f"group {n}")
    for label, icons in pieces.marks.items():
        for icon in icons:
            if label not in labels and (label != "X" or icon.square in stage.crosses):
                draft.leave_out(icon.source, _("No note that was read says what it marks."))


def _prune(draft: Draft) -> None:
    """Leave out whatever would be a mistake. Each loss can cause another."""
    draft.prune(lambda layout: next(filter(None, (list(find(layout)) for find in _FAULTS)), []))
    layout = draft.layout()
    if len(layout.starts) < FULL_PARTY:
        # The party gathers past the traps and monsters that hem it in, or else at the way out.
        quest, source = layout.quest, draft.pieces.pop("start")[0][1]
        taken = {p.square for p in (*quest.monsters, *quest.traps, *quest.teleports)}
        free = [square for square in layout.walk(layout.starts) if square not in taken]
        for square in free[:FULL_PARTY] if len(free) >= FULL_PARTY else ():
            draft.add("start", Spot(square.x, square.y), source)
        message = _("There is no room for a party at {piece}.", piece=describe(source))
        draft.tell(source, message, Shortfall.START_GUESSED)
        _prune(draft)


def _miswired(layout: Layout) -> Iterable[Fault]:
    """The triggers and notes that name something which has been left out."""
    document = Document(layout.quest)
    check_wiring(layout, document)
    places = ((re.match(r"(\w+)\[(\d+)", m.place), m.message) for m in document.mistakes)
    faults = {at[0]: Fault(at[1], int(at[2]), message) for at, message in places if at}
    return sorted(faults.values(), key=lambda fault: fault.index or 0)


_FAULTS = (misplaced, stranded, out_of_reach, _miswired)


def _choose_ways_out(draft: Draft, pieces: Pieces, root: Element) -> None:
    """The stairs; failing them, the doors on the rim; failing those, some open square."""
    for stairway in _best_connected(pieces.stairways, draft):
        if draft.pieces["stairs"]:
            draft.tell(
                stairway.source, _("{piece} is a second way out.", piece=describe(stairway.source))
            )
            for square in rectangle(stairway.square.x, stairway.square.y, 2, 2):
                if on_board(square):
                    draft.add("exits", Spot(square.x, square.y), stairway.source)
        else:
            draft.add("stairs", stairway.spot, stairway.source)
            draft.prune(misplaced)

    entrances = [door for door in pieces.rim_doors if door.name == "DoorIn"]
    others = [door for door in pieces.rim_doors if door.name != "DoorIn"]
    if draft.pieces["stairs"]:
        for door in others:
            draft.leave_out(door.source, _("It is on the rim, and the stairs are the way out."))
        return
    for doors in (others, entrances):
        if _exit_by(doors, draft):
            return
    spot = _open_square(draft.layout(), pieces, root)
    draft.add("exits", spot, root)
    draft.tell(
        root,
        _("With no stairs or door on the rim, {square} is the way out.", square=place(spot.square)),
        Shortfall.START_GUESSED,
    )


def _best_connected(ways_out: list[Icon], draft: Draft) -> list[Icon]:
    """Whatever the first way out does not lead to is lost, so it should lead to the most."""
    for spare in ways_out[MOST_EXITS:]:
        draft.leave_out(spare.source, _("A quest has at most {most} ways out.", most=MOST_EXITS))
    layout = draft.layout()
    return sorted(ways_out[:MOST_EXITS], key=lambda icon: -len(layout.walk([icon.square])))


def _exit_by(doors: list[Icon], draft: Draft) -> bool:
    for door in _best_connected(doors, draft):
        draft.add("exits", door.spot, door.source)
    draft.prune(misplaced)
    for _spot, source in draft.pieces["exits"]:
        draft.tell(source, _("With no stairs, {piece} is a way out.", piece=describe(source)))
    return bool(draft.pieces["exits"])


def _open_square(layout: Layout, pieces: Pieces, root: Element) -> Spot:
    """Where a hero is drawn, or beside the first door, or anywhere."""
    quest = layout.quest
    taken = {piece.square for piece in (*quest.monsters, *quest.traps)}
    taken |= layout.blocked | layout.furnished
    doorways = [square for door in quest.doors for square in door.wall]
    for square in (*(hero.square for hero in pieces.heroes), *doorways, *SQUARES):
        if square not in taken:
            return Spot(square.x, square.y)
    raise Unreadable(root.line, _("The board has no open square for the heroes to start on."))


def _choose_start(draft: Draft, pieces: Pieces) -> None:
    """Where the heroes are drawn, in party order; failing that, inside a door marked as in."""
    order, names = list(draft.content.heroes), draft.content.hero_names
    heroes = sorted(pieces.heroes, key=lambda hero: order.index(names.find(hero.name).key))
    for hero in heroes:
        draft.add("start", hero.spot, hero.source)
    ways_out = draft.layout().ways_out
    for door in pieces.rim_doors:
        if door.name != "DoorIn" or door.square in ways_out:
            continue
        if heroes:
            draft.leave_out(door.source, _("The heroes start where they are drawn."))
        else:
            draft.add("start", door.spot, door.source)
