# The second of three: a goal in parts, with a hidden room, ice, trap doors, a statue and a burden.
name: The Salt Vault
introduction: >
  The wreckers sold the lamp's great lens and its silver wick to something that lives in the old
  salt mine. Odile cannot light the lamp without both. The harbour master offers 100 gold coins
  to each of you, and asks you not to drop the lens.
goal:
  kind: ALL
  text: Bring back what the lamp needs.
  parts:
    - {kind: CARRY, text: Carry the great lens to the stairs.}
    - {kind: FIND, target: The silver wick, text: Find the silver wick.}
wanderingMonster: skeleton
next: the-dark-beacon

stairs: {x: 1, y: 16}
doors:
  - {x: 2, y: 13, side: SOUTH}
  - {x: 4, y: 15, side: EAST}
  - {x: 8, y: 15, side: EAST}
secretDoors:
  - {x: 4, y: 11, side: EAST, kind: LOCKED}
  - {x: 7, y: 12, side: SOUTH}
teleports:
  - {name: Trap door, x: 11, y: 17, to: {x: 10, y: 11}}
  - {name: Trap door, x: 10, y: 11, to: {x: 11, y: 17}}

furniture:
  - {kind: bookcase, x: 4, y: 10, upright: true}
  - {kind: chest, x: 6, y: 10}
  - {kind: chest, x: 8, y: 10}
  - {kind: cupboard, x: 9, y: 13}
  - {kind: sorcerers-table, x: 13, y: 7}
traps:
  - {kind: PIT, x: 2, y: 12}
  - {kind: CHEST, x: 8, y: 10, damage: 2}

monsters:
  - {kind: zombie, x: 1, y: 10}
  - {kind: skeleton-king, x: 3, y: 10}
  - {kind: skeleton, x: 1, y: 12}
  - {kind: mummy, starts: ABSENT, group: clerk, x: 6, y: 12}
  - {kind: mummy, x: 8, y: 13}
  - {kind: skeleton-king, x: 8, y: 17}
  - {kind: zombie, x: 7, y: 16}
  - {kind: spirit-rider, x: 10, y: 15}
  - {kind: mummy, x: 11, y: 14}
  - {kind: mummy, group: keepers, x: 15, y: 10}
  - {kind: skeleton-king, group: keepers, x: 12, y: 9}
  - {kind: skeleton-king, group: keepers, x: 12, y: 7}
  - {kind: gargoyle, name: The Salt Warden, starts: DORMANT, x: 15, y: 9, attack: 5, body: 4}
burdens:
  - {name: The great lens, x: 14, y: 9}

treasures:
  - {x: 6, y: 10, name: The silver wick, gold: 40}
  - {x: 8, y: 10, gold: 120, items: [healing-flask]}
  - {x: 9, y: 13, items: [half-flask, heroic-brew]}

triggers:
  - when: SEARCHED_FOR_TREASURE
    at: {x: 2, y: 11}
    text: One ledger will only tilt. The bookcase rolls aside, and something behind it sighs.
    remove: [{x: 4, y: 11}]
    reveal: [{x: 4, y: 11, side: EAST}]
    wake: [clerk]
  - when: STEPPED_ON
    at: {x: 6, y: 14, height: 3}
    tile: Frozen brine
    repeats: true
    onRoll: 5
    text: Your feet go from under you.
    endTurn: true
  - when: DEFEATED
    target: keepers
    text: As the last keeper falls, the white crust on the statue begins to crack.
    wake: [The Salt Warden]
  - {when: DEFEATED, target: The Salt Warden, give: {items: [talisman-of-lore]}}
  - when: WON
    text: The lens is whole. On the road to Gull Head, a net drops over all of you.
    everyone: true
    give: {gold: 100}
