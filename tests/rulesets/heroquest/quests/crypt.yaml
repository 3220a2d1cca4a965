name: The Miller's Crypt
introduction: "The miller is dead, but the wheel still turns at the café."
goal: {kind: DEFEAT, target: Old Chaff, text: Lay the miller to rest.}
wanderingMonster: zombie
stairs: {x: 1, y: 1}
doors:
  - {x: 4, y: 2, side: EAST}
secretDoors:
  - {x: 6, y: 3, side: SOUTH}
blocked:
  - {x: 8, y: 1, height: 2}
furniture:
  - {kind: tomb, x: 5, y: 6, upright: true}
  - {kind: chest, x: 8, y: 8}
traps:
  - {kind: PIT, x: 6, y: 2}
  - {kind: CHEST, x: 8, y: 8, damage: 2}
monsters:
  - {kind: abomination, x: 7, y: 2}
  - {kind: mummy, name: Old Chaff, x: 7, y: 6, body: 4, spells: [fear, ball-of-flame]}
treasures:
  - {x: 8, y: 8, name: The millstone, gold: 75, items: [heroic-brew]}
notes:
  - x: 6
    y: 1
    when: SEARCHED
    text: Floury footprints end at the south wall.
