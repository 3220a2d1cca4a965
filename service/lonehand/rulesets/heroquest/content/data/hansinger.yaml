# Mitchel Hansinger's tables. He looks at the board turned half a circle.

# The rooms of areas 1 to 5, clockwise from his upper left.
areas: [VURST, QPOLMN, EDABC, JIFGH, K]
# A red die.
roomDoors: {3: NORTH, 4: SOUTH, 5: EAST, 6: WEST}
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
