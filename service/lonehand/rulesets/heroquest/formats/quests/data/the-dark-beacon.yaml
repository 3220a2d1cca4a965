# The last of three: no gear at first, bounties, and a villain whom only one weapon harms.
name: The Dark Beacon
introduction: >
  You wake under Gull Head with empty hands. The wreckers' master, the Snuffer, has moved into the
  lamp room, and a fleet is due on the morning tide. Odile whispers through a grating that steel
  goes through him like smoke, and that he makes his captain carry the one sword that does not.
goal:
  kind: ALL
  text: Take back the lamp room.
  parts:
    - {kind: DEFEAT, target: The Snuffer, text: Put an end to the Snuffer.}
    - {kind: REACH, at: {x: 10, y: 7}, text: Light the lamp.}
wanderingMonsters: [goblin, goblin]
bounties:
  - {kind: goblin, gold: 5}
  - {kind: orc, gold: 15}

stairs: {x: 14, y: 7}
start:
  - {x: 22, y: 15}
gearAt: {x: 19, y: 17}
doors:
  - {x: 20, y: 15, side: EAST}
  - {x: 17, y: 15, side: EAST}
  - {x: 19, y: 13, side: SOUTH}
  - {x: 20, y: 11, side: EAST}
  - {x: 15, y: 12, side: SOUTH}
  - {x: 14, y: 11, side: SOUTH, kind: LOCKED}
blocked:
  - {x: 13, y: 12}
  - {x: 16, y: 11}

furniture:
  - {kind: weapons-rack, x: 18, y: 17}
  - {kind: table, x: 14, y: 16}
  - {kind: fireplace, x: 17, y: 10}
  - {kind: throne, x: 24, y: 11}
  - {kind: alchemists-bench, x: 10, y: 9, upright: true}
traps:
  - {kind: SPEAR, x: 20, y: 11}

monsters:
  - {kind: goblin, x: 18, y: 14}
  - {kind: orc, x: 15, y: 14}
  - {kind: orc, x: 14, y: 15}
  - {kind: goblin, x: 17, y: 17}
  - {kind: orc, x: 18, y: 11}
  - {kind: goblin, x: 17, y: 12}
  - {kind: goblin, x: 20, y: 10}
  - {kind: abomination, x: 22, y: 13}
  - {kind: mercenary-crossbowman, x: 24, y: 10}
  - {kind: dread-warrior, name: Captain Lightless, x: 23, y: 11, attack: 5, body: 4}
  - {kind: orc, group: late shift, starts: ABSENT, x: 24, y: 17}
  - {kind: orc, group: late shift, starts: ABSENT, x: 24, y: 14}
  - {kind: dread-warrior, x: 13, y: 9}
  - {kind: skeleton, x: 15, y: 10}
  - kind: dread-sorcerer
    name: The Snuffer
    x: 12
    y: 8
    attack: 5
    defend: 4
    body: 5
    harmedBy: [spirit-blade]
    spells: [summon-undead, tempest, firestorm]

treasures:
  - {x: 15, y: 16, items: [healing-flask]}
  - {x: 18, y: 10, items: [potion-of-strength, half-flask]}

triggers:
  - when: ROUND
    round: 12
    text: Behind you, the late shift has found your cell empty.
    wake: [late shift]
  - when: DEFEATED
    target: Captain Lightless
    text: His sword shines like a window at dusk. Far off, a bolt slides back.
    give: {items: [spirit-blade]}
    unlock: [{x: 14, y: 11, side: SOUTH}]
  - when: WON
    text: The beam swings out over the water, and forty sails turn away from the rocks.
    give: {gold: 400, shared: true}
