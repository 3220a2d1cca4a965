"""What can be asked with no game: odds, rolls, and whether a quest can be played."""

from lonehand.authoring import check_house_rules
from lonehand.rulesets.heroquest.formats import quests
from lonehand.rulesets.heroquest.tools import odds, rolls

TOOLS = (
    odds.attack,
    odds.duel,
    rolls.oracle,
    rolls.roll_room,
    rolls.hansinger_start,
    rolls.hansinger_room,
    rolls.hansinger_corridor,
    quests.check,
    check_house_rules,
)
