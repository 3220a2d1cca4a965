# A full evening in the board's right half. The healing and the Spirit Blade are off the short road.
name: The Drowned Bell
introduction: >
  The abbey of Saint Orrin sank into the marsh a hundred years ago, and its bell has begun to ring
  again. At each stroke another grave in the valley is found empty. A bell cannot ring without its
  tongue: go down, take it, and bring it into the daylight.
goal:
  kind: FIND
  target: The bell's silver tongue
  text: Find the bell's silver tongue, and bring it back to the stairs.
wanderingMonster: skeleton

stairs: {x: 23, y: 16}
doors:
  - {x: 21, y: 15, side: WEST}
  - {x: 22, y: 14, side: NORTH}
  - {x: 18, y: 16, side: WEST}
  - {x: 21, y: 11, side: WEST}
  - {x: 23, y: 10, side: NORTH}
  - {x: 22, y: 9, side: NORTH}
  - {x: 21, y: 6, side: WEST}
  - {x: 23, y: 5, side: NORTH}
  - {x: 18, y: 5, side: NORTH}
  - {x: 17, y: 2, side: WEST}
secretDoors:
  - {x: 21, y: 2, side: WEST}
  - {x: 17, y: 13, side: NORTH}
blocked:
  - {x: 20, y: 9}
  - {x: 25, y: 9}

furniture:
  - {kind: bookcase, x: 18, y: 14}
  - {kind: tomb, x: 14, y: 13, upright: true}
  - {kind: cupboard, x: 24, y: 11, upright: true}
  - {kind: table, x: 18, y: 12}
  - {kind: torture-rack, x: 17, y: 7}
  - {kind: alchemists-bench, x: 22, y: 1}
  - {kind: sorcerers-table, x: 14, y: 4}
  - {kind: chest, x: 14, y: 1}
traps:
  - {kind: PIT, x: 17, y: 15}
  - {kind: FALLING_BLOCK, x: 20, y: 2}
  - {kind: SPEAR, x: 18, y: 4}
  - {kind: CHEST, x: 14, y: 1}

monsters:
  - {kind: skeleton, x: 19, y: 16}
  - {kind: skeleton, x: 20, y: 17}
  - {kind: mummy, name: Sir Aldous the Unburied, x: 16, y: 14}
  - {kind: zombie, x: 22, y: 11}
  - {kind: skeleton, x: 23, y: 12}
  - {kind: zombie, x: 18, y: 10}
  - {kind: skeleton, x: 22, y: 6}
  - {kind: skeleton, x: 24, y: 7}
  - {kind: zombie, x: 19, y: 6}
  - {kind: mummy, x: 17, y: 5}
  - {kind: zombie, x: 22, y: 3}
  - {kind: skeleton, x: 19, y: 2}
  - {kind: skeleton, x: 17, y: 1}
  - {kind: skeleton, x: 16, y: 3}
  - kind: dread-sorcerer
    name: Abbot Maul
    x: 14
    y: 2
    attack: 3
    defend: 3
    body: 4
    spells: [fear, ball-of-flame, tempest]

treasures:
  - {x: 14, y: 14, items: [spirit-blade]}
  - {x: 24, y: 12, items: [healing-flask]}
  - {x: 19, y: 12, gold: 80, items: [potion-of-defense]}
  - {x: 23, y: 1, items: [healing-flask, heroic-brew]}
  - {x: 15, y: 4, name: The bell's silver tongue, gold: 150}

notes:
  - x: 19
    y: 15
    when: SEARCHED
    text: >
      One page of the abbey's chronicle is still dry. Sir Aldous lies in the next room with a sword
      that the dead fear, and the floor of his crypt was never finished.
  - x: 16
    y: 16
    text: The lid of the knight's tomb has been pushed aside from within.
  - x: 19
    y: 11
    text: The refectory table is laid for forty. One brother is still waiting to be served.
  - x: 23
    y: 7
    text: The bell sounds somewhere to the north-west. The water on the floor shivers into rings.
  - x: 23
    y: 3
    when: SEARCHED
    text: Wet footprints lead from the infirmary bench straight into the west wall.
  - x: 15
    y: 2
    text: >
      The bell hangs over the altar, green with weed. The abbot lets go of the rope. "You are late
      for prayers," he says.
