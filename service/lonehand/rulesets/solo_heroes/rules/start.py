"""Setting up a game."""

from lonehand.engine import Invalid, Table, _, suggest
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import Dungeon
from lonehand.rulesets.solo_heroes.events.adventure import (
    AdventureImported,
    OptionsChosen,
    TownLeft,
)
from lonehand.rulesets.solo_heroes.formats.adventures.building import import_summary, to_dungeon
from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure
from lonehand.rulesets.solo_heroes.formats.adventures.reading import (
    SHIPPED,
    read_adventure,
    shipped_adventure,
)
from lonehand.rulesets.solo_heroes.rules.classic import restock
from lonehand.rulesets.solo_heroes.rules.heroes import create_hero
from lonehand.rulesets.solo_heroes.rules.safety import begin_adventure
from lonehand.rulesets.solo_heroes.setup import PlayStyle, Setup
from lonehand.rulesets.solo_heroes.state import State


def start(table: Table[State], setup: Setup) -> None:
    """A delve starts in town, with its goal posted. A referee starts at the first scene."""
    written = _written(table.state.content, setup)
    table.emit(
        OptionsChosen(setup.play_style, setup.enduring, setup.automatic_initiative, setup.dungeon)
    )
    table.emit(create_hero(table.state.content, setup, table))
    begin_adventure(table, _dungeon(table, written) if written else None)
    if written and written.import_summary:
        table.emit(AdventureImported(import_summary(written)))
    if table.state.refereed:
        table.emit(TownLeft(1))


def _dungeon(table: Table[State], adventure: Adventure) -> Dungeon:
    state = table.state
    dungeon = to_dungeon(state.content, adventure)
    pairs = zip(dungeon.rooms, adventure.rooms, strict=True)
    bare = [room.key for room, written in pairs if written.stock]
    return restock(state.content, table, state.hero.level, dungeon, bare)


def _written(content: Content, setup: Setup) -> Adventure | None:
    if not (setup.adventure or setup.adventure_file):
        return None
    if setup.play_style is PlayStyle.REFEREED:
        message = _("A written adventure is played as a DELVE.")
        raise Invalid(message, key="written-adventure-needs-a-delve", field="setup.playStyle")
    if setup.adventure_file:
        if setup.adventure:
            message = _("Give adventure or adventureFile, not both.")
            raise Invalid(message, key="two-adventures", field="setup.adventure")
        return read_adventure(content, setup.adventure_file, "setup.adventureFile")
    key = setup.adventure or ""
    if key not in SHIPPED:
        message = _("There is no adventure {key!r}.", key=key) + suggest(key, SHIPPED)
        raise Invalid(message, key="no-such-adventure", field="setup.adventure")
    return shipped_adventure(content, key)
