"""What the advisor thinks things are worth. They were fitted by simulation."""

# Cards: these are compared only with each other.
FOOD = 2.5
GOLD = 3.0
BOARD = 5.0
SCARCEST = 2.0
"""Extra, for a supply that the next recruit would be short of."""
SUPPORT = 3.0
VISITOR = 4.0
DEFENCE = 0.7
BREW = 4.0
FUNERAL_FAME = 5.0
STONE = 5.0
IRON = 1.0
RECRUIT = 9.0
FIRST_HERO = 12.0
"""Recruiting into an empty town, where no support is needed."""
MATCHING_LEVEL = 1.5
"""A level that makes the town's easiest fight easier."""
OTHER_LEVEL = 0.3
"""The share of that for a level in any scouted foe's weakness."""
KEPT_HERO = 0.4
"""The share of a hero's worth that is left while the town cannot afford one."""
SPENT_CARD = 0.3
"""The share of a card's worth that is lost by paying with it."""

# Fights: these are compared with FAME times the logarithm of the town's Fame.
FAME = 10.0
FAME_CUSHION = 2.0
CAPTURE = 2.0
IMPATIENCE = 2.0
"""Added to a capture by turn 100, and growing faster after, so that no stand-off lasts."""
LAND = 0.15
"""The share of a land's worth as a card that counts for capturing it."""
HERO_LOST = 2.0
SPARE_HERO_LOST = 1.0
"""A hero whom a card in the hand can replace."""
LAST_HERO_LOST = 1.0
ITEM_POINT_LOST = 1.0
ONE_USE_ITEM = 0.4
REINFORCEMENT = 0.7
"""Waiting, when a hero can be recruited next turn."""
BREATHER = 0.5
"""Waiting, on a turn that costs no Fame."""
RAID_STAKE = 4.0
