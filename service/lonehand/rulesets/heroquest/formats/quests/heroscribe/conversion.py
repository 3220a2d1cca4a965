"""A HeroScribe drawing, made into a quest that can be played."""

from msgspec.structs import replace

from lonehand.authoring import Document, Remark, fold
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
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element, parse_xml
from lonehand.rulesets.heroquest.formats.quests.heroscribe.notes import Notes, paragraphs, prose
from lonehand.rulesets.heroquest.formats.quests.heroscribe.pieces import Icon, Pieces
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import MOST_EXITS, GoalKind, Quest, QuestGoal
from lonehand.rulesets.heroquest.formats.quests.placement import misplaced, out_of_reach, stranded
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
    pieces, notes = Pieces(draft, elements), Notes(draft, elements)
    _choose_ways_out(draft, pieces, root)
    _choose_start(draft, pieces)
    notes.pin(pieces.marks)
    draft.prune(misplaced)
    draft.prune(stranded)
    draft.prune(out_of_reach)
    if len(draft.layout().starts) < FULL_PARTY:
        for _spot, source in draft.pieces.pop("start"):
            draft.leave_out(source, _("There is no room for a party to start there."))

    layout = draft.layout()
    speeches = [element for element in elements if element.tag == "speech"]
    introduction = [part for speech in speeches for part in paragraphs(speech.text)]
    draft.document.value = replace(
        layout.quest,
        name=printable(root.attributes.get("name", ""))[:_MOST_NAME].strip() or _("Untitled quest"),
        introduction=prose(introduction, draft, speeches[0] if speeches else root),
        goal=_goal(layout, pieces),
        wandering_monster=notes.wandering_monster(layout.quest),
    )
    message = _(
        "HeroScribe records no goal, so it is this: {goal}", goal=draft.document.value.goal.text
    )
    draft.document.notices.append(Remark("goal", root.line, message))
    return draft.document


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


def _goal(layout: Layout, pieces: Pieces) -> QuestGoal:
    starts_away = not set(layout.starts) <= set(layout.ways_out)
    one_way = any(door.name == "DoorIn" for door in pieces.rim_doors)
    if starts_away and (one_way or not layout.quest.monsters):
        return QuestGoal(GoalKind.ESCAPE, text=_("Find the way out."))
    if layout.quest.monsters:
        return QuestGoal(GoalKind.DEFEAT, text=_("Defeat every monster, and then leave."))
    farthest = layout.walk(layout.starts)[-1]
    text = _("Reach the far end of the dungeon, and then leave.")
    return QuestGoal(GoalKind.REACH, at=Spot(farthest.x, farthest.y), text=text)
