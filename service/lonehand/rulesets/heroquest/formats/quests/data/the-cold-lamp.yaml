# The first of three linked quests: a key, a locked cell, a prisoner, and an ambush on the way back.
name: The Cold Lamp
introduction: >
  The lamp on Gull Head has been dark for nine nights, and three ships are on the rocks. Wreckers
  have carried off Odile Marsh, the only one who knows how to light it. The harbour master will pay
  240 gold coins to have her back, and has shown you the way into their cellars.
goal:
  kind: RESCUE
  text: Find Odile Marsh, and lead her to the stairs alive.
wanderingMonster: goblin
next: the-salt-vault

stairs: {x: 14, y: 1}
doors:
  - {x: 16, y: 3, side: EAST}
  - {x: 20, y: 2, side: EAST}
  - {x: 18, y: 4, side: SOUTH}
  - {x: 20, y: 7, side: EAST, kind: LOCKED}
  - {x: 24, y: 3, side: EAST, kind: FALSE}
  - {x: 15, y: 5, side: SOUTH}
  - {x: 14, y: 6, side: SOUTH}
blocked:
  - {x: 13, y: 6}
  - {x: 16, y: 7}
  - {x: 25, y: 3}

furniture:
  - {kind: bookcase, x: 18, y: 1}
  - {kind: fireplace, x: 22, y: 1}
  - {kind: cupboard, x: 17, y: 6, upright: true}
  - {kind: torture-rack, x: 23, y: 5, upright: true}
  - {kind: weapons-rack, x: 10, y: 8, upright: true}
  - {kind: chest, x: 15, y: 11}
traps:
  - {kind: SPEAR, x: 18, y: 5}
  - {kind: CHEST, x: 15, y: 11}

monsters:
  - {kind: abomination, x: 19, y: 3}
  - {kind: orc, x: 20, y: 4}
  - {kind: goblin, x: 17, y: 1}
  - {kind: orc, x: 19, y: 6}
  - {kind: orc, x: 19, y: 8}
  - {kind: mercenary-crossbowman, x: 20, y: 5}
  - {kind: orc, x: 22, y: 4}
  - {kind: orc, x: 22, y: 2}
  - {kind: orc, x: 21, y: 1}
  - {kind: abomination, name: Hob-o'-the-Keys, x: 24, y: 2, attack: 4, body: 3}
  - {kind: orc, x: 12, y: 9}
  - {kind: abomination, x: 14, y: 10}
  - {kind: goblin, x: 11, y: 8}
  - {kind: orc, group: night watch, starts: ABSENT, x: 15, y: 4}
  - {kind: orc, group: night watch, starts: ABSENT, x: 16, y: 1}
  - {kind: dread-warrior, group: night watch, starts: ABSENT, x: 14, y: 4}
prisoners:
  - {name: Odile Marsh, x: 22, y: 6}

treasures:
  - {x: 17, y: 6, items: [healing-flask]}
  - {x: 15, y: 11, name: Wreckers' plunder, gold: 90, items: [shield]}

triggers:
  - when: DEFEATED
    target: Hob-o'-the-Keys
    text: Of the forty keys on his belt, only one is worn bright.
    give: {name: The bright key, gold: 30}
    unlock: [{x: 20, y: 7, side: EAST}]
  - when: OPENED
    door: {x: 20, y: 7, side: EAST}
    text: >
      "You took your time," says Odile. A bell on the cell door is still ringing, and boots are
      coming down the stairs.
    wake: [night watch]
    atOnce: true
  - when: WON
    text: Odile climbs to the lamp, and comes straight down again. The lens and the wick are gone.
    give: {gold: 240, shared: true}
