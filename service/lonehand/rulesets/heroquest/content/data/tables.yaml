# Mitchel Hansinger's tables. He looks at the board turned half a circle.
hansinger:
  # The rooms of areas 1 to 5, clockwise from his upper left.
  areas: [VURST, QPOLMN, EDABC, JIFGH, K]
  # A red die. A step from inside the room to outside it.
  roomDoors: {3: {x: 0, y: 1}, 4: {x: 0, y: -1}, 5: {x: -1, y: 0}, 6: {x: 1, y: 0}}
  corridorDoorFrom: 4
  # The rest take two red dice.
  furniture:
    2: chest
    3: tomb
    4: alchemists-bench
    5: fireplace
    6: bookcase
    7: table
    8: cupboard
    9: torture-rack
    10: throne
    11: sorcerers-table
    12: weapons-rack
  monsters:
    2: dread-sorcerer
    3: dread-warrior
    4: abomination
    5: zombie
    6: orc
    7: skeleton
    8: goblin
    9: goblin
    10: orc
    11: mummy
    12: gargoyle
  neverWander: [dread-sorcerer, gargoyle]
  numbers: {2: 8, 3: 6, 4: 5, 5: 4, 6: 4, 7: 5, 8: 4, 9: 4, 10: 5, 11: 6, 12: 7}
  traps: {2: FALLING_BLOCK, 3: SPEAR, 4: SPEAR, 5: PIT}

# From "Two Ways to Play Without Zargon". The Room Table takes two red dice.
rooms:
  2: DREAD_LAIR
  3: TRAPPED
  4: EMPTY
  5: EMPTY
  6: GUARDED
  7: GUARDED
  8: GUARDED
  9: STOREROOM
  10: QUIET
  11: PATROL
  12: THRONE_ROOM
# A red die. The first monster is one of `first`, and any others are `rest`, or the same.
monsterTypes:
  1: {first: [goblin]}
  2: {first: [goblin]}
  3: {first: [orc]}
  4: {first: [orc]}
  5: {first: [skeleton, zombie]}
  6: {first: [abomination, dread-warrior], rest: orc}

# The guide's own table is lost but for UNLIKELY's four dice, so these rows are Lonehand's.
oracle:
  ALMOST_CERTAIN: {dice: 3, skulls: 1}
  LIKELY: {dice: 2, skulls: 1}
  EVEN: {dice: 1, skulls: 1}
  UNLIKELY: {dice: 4, skulls: 3}
  VERY_UNLIKELY: {dice: 3, skulls: 3}
