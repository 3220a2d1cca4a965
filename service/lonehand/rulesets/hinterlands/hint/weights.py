"""What the advisor thinks things are worth. They were fitted by simulation."""

# Cards: these are compared only with each other.
FOOD = 1.3
GOLD = 1.1
BOARD = 4.1
SCARCEST = 1.7
"""Extra, for a supply that the next recruit would be short of."""
SUPPORT = 4.7
VISITOR = 3.7
DEFENCE = 3.9
BREW = 4.0
FUNERAL_FAME = 11.0
STONE = 4.8
IRON = 1.0
RECRUIT = 13.0
FIRST_HERO = 13.0
"""Recruiting into an empty town, where no support is needed."""
MATCHING_LEVEL = 1.1
"""A level that makes the town's easiest fight easier."""
OTHER_LEVEL = 0.13
"""The share of that for a level in any scouted foe's weakness."""
KEPT_HERO = 0.38
"""The share of a hero's worth that is left while the town cannot afford one."""
SPENT_CARD = 0.39
"""The share of a card's worth that is lost by paying with it."""

# Fights: these are compared with FAME times the logarithm of the town's Fame.
FAME = 10.0
FAME_CUSHION = 1.9
CAPTURE = 0.97
IMPATIENCE = 5.0
"""Added to a capture by turn 100, and growing faster after, so that no stand-off lasts."""
LAND = 0.13
"""The share of a land's worth as a card that counts for capturing it."""
HERO_LOST = 2.8
SPARE_HERO_LOST = 1.3
"""A hero whom a card in the hand can replace."""
LAST_HERO_LOST = 3.0
ITEM_POINT_LOST = 0.74
ONE_USE_ITEM = 0.57
REINFORCEMENT = 0.98
"""Waiting, when a hero can be recruited next turn."""
BREATHER = 0.46
"""Waiting, on a turn that costs no Fame."""
RAID_STAKE = 8.2
