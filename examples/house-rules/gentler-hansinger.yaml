# yaml-language-server: $schema=../../schema/heroquest-house-rules.schema.json
# A gentler HANSINGER dungeon: about half the monsters in a room, fewer wandering ones to draw, and
# one more kind of healing. Play it with the preset `hansinger`.

hansinger:
  numbers: {2: 4, 3: 3, 4: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2, 10: 3, 11: 3, 12: 4}

treasureCards:
  wandering-monster: {count: 3}
  healing-flask: {name: Healing Flask, count: 2, item: healing-flask}
