"""A dungeon says what an area holds when it is first seen. The rules only ask."""

from lonehand.rulesets.heroquest.rules.dungeons.dungeon import Dungeon
from lonehand.rulesets.heroquest.rules.dungeons.hansinger import HansingerDungeon
from lonehand.rulesets.heroquest.rules.dungeons.room_table import RoomTableDungeon
from lonehand.rulesets.heroquest.rules.dungeons.written import WrittenDungeon
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state import State

DUNGEONS: dict[DungeonKind, Dungeon] = {
    DungeonKind.ROOM_TABLE: RoomTableDungeon(),
    DungeonKind.HANSINGER: HansingerDungeon(),
    DungeonKind.WRITTEN: WrittenDungeon(),
}


def dungeon_of(state: State) -> Dungeon:
    return DUNGEONS[state.options.dungeon]
