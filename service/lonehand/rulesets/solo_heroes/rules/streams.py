"""The purposes for chance. The hero's own dice never change what the world rolls."""

from lonehand.engine import Stream

ATTACK = Stream("attack", own=True)
DAMAGE = Stream("damage", own=True)
FRAY = Stream("fray", own=True)
SAVE = Stream("save", own=True)
DEFIANCE = Stream("defiance", own=True)
FEAT = Stream("feat", own=True)
"""Skills, doors, talk, flight, initiative, healing and hit points."""

FOES = Stream("foes", foes=True)
HENCHMEN = Stream("henchmen")
VICTIMS = Stream("victims")
"""Which of the hero's side a foe attacks."""
MEETING = Stream("meeting")
"""Numbers, surprise, distance and reaction. Each room has its own."""
PERIL = Stream("peril")
"""Traps, the referee's damage, setbacks and how long things last."""

CREATION = Stream("creation")
"""A rolled hero."""

DUNGEON = Stream("dungeon", secret=True)
SEARCH = Stream("search", secret=True)
TRAPS = Stream("traps", secret=True)
WANDERERS = Stream("wanderers", secret=True)
