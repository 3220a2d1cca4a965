# A short first quest in the board's top-left corner, with two ways to the villain.
name: The Toll Keeper
introduction: >
  An orc called Brannock Two-Purses has dug himself in under the only bridge to market. He charges
  one coin to step on to it and two to step off. Last week he began charging the ducks. The millers
  have had enough, and have shown you the stairs behind their weir.
goal:
  kind: DEFEAT
  target: Brannock Two-Purses
  text: Put an end to Brannock Two-Purses, and come back to the stairs.
wanderingMonster: goblin

stairs: {x: 1, y: 1}
doors:
  - {x: 4, y: 2, side: EAST}
  - {x: 2, y: 3, side: SOUTH}
  - {x: 8, y: 2, side: EAST}
  - {x: 4, y: 7, side: EAST}
  - {x: 10, y: 5, side: SOUTH}
  - {x: 12, y: 6, side: SOUTH}
  - {x: 7, y: 8, side: SOUTH}
secretDoors:
  - {x: 9, y: 9, side: EAST}
blocked:
  - {x: 12, y: 5, width: 2}
  - {x: 14, y: 6}
  - {x: 5, y: 9}
  - {x: 9, y: 10}

furniture:
  - {kind: weapons-rack, x: 5, y: 1}
  - {kind: table, x: 1, y: 6, upright: true}
  - {kind: cupboard, x: 11, y: 1, upright: true}
  - {kind: fireplace, x: 5, y: 4}
  - {kind: throne, x: 15, y: 9}
  - {kind: chest, x: 15, y: 11}
traps:
  - {kind: SPEAR, x: 11, y: 6}
  - {kind: PIT, x: 8, y: 9}
  - {kind: CHEST, x: 15, y: 11, damage: 2}

monsters:
  - {kind: goblin, x: 7, y: 2}
  - {kind: goblin, x: 6, y: 3}
  - {kind: goblin, x: 3, y: 6}
  - {kind: orc, x: 3, y: 8}
  - {kind: orc, x: 10, y: 2}
  - {kind: goblin, x: 9, y: 4}
  - {kind: abomination, name: The Cook, x: 6, y: 5}
  - {kind: goblin, x: 8, y: 6}
  - {kind: orc, x: 12, y: 9}
  - {kind: orc, x: 13, y: 10}
  - {kind: goblin, x: 14, y: 7}
  - {kind: orc, name: Brannock Two-Purses, x: 14, y: 9, attack: 4, defend: 3, body: 4, mind: 3}

treasures:
  - {x: 6, y: 1, items: [helmet]}
  - {x: 11, y: 2, gold: 30, items: [healing-flask]}
  - {x: 6, y: 4, items: [potion-of-strength]}
  - {x: 15, y: 11, name: The toll box, gold: 240}

notes:
  - x: 6
    y: 2
    text: "A board on the wall reads: WALKING 1, RUNNING 2, READING THIS BOARD 1."
  - x: 3
    y: 5
    when: SEARCHED
    text: >
      The guards' rota is scratched into the table. It warns of a pit in the passage behind the
      kitchen, and says that the boss keeps a back door at the end of it.
  - x: 7
    y: 6
    text: Something huge in an apron turns from the fire. Behind it, six ducks wait in a crate.
  - x: 13
    y: 9
    text: Brannock looks up from his counting. "Three coins each," he says, "and I keep the boots."
