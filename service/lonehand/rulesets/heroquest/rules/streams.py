"""The dice streams. Using one never changes what another gives."""

from lonehand.engine import Stream
from lonehand.rulesets.heroquest import words

# The heroes' dice are the player's own, and each roll of them is `by` one hero.
MOVEMENT_DICE = Stream("movement", own=True)
HERO_DICE = Stream("heroes", own=True)
# The same dice, against a hidden trap. A player who is asked for them can still move elsewhere.
UNWARY_DICE = Stream("heroes", own=True, asked_as=words.LUCK)
ZARGON_DICE = Stream("zargon", foes=True)

TREASURE_DECK = Stream("treasure")
DREAD_SPELL_DECK = Stream("dread-spells", secret=True)
CLOCK_DICE = Stream("dread-clock")
ORACLE_DICE = Stream("oracle")
WANDERER_DICE = Stream("wanderers")

# Both random dungeons.
START_DICE = Stream("start")
DOOR_DICE = Stream("doors")

# Hansinger's dungeon.
FURNITURE_DICE = Stream("furniture")
MONSTER_DICE = Stream("monsters")
TRAP_DICE = Stream("traps")

# The Room Table's dungeon.
ROOM_DICE = Stream("room", secret=True)
CONTENTS_DICE = Stream("contents")
CORRIDOR_DICE = Stream("corridor")

# The tools, which need no game.
PAPER_DICE = Stream("paper")
