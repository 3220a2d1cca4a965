# For a lone hero, in the board's bottom-left corner. Foes come singly, and searching pays.
name: The Long Way Up
introduction: >
  You remember the inn, the wager, and a very friendly stranger buying the drinks. Now you are in a
  cell, with a label round your neck that says TUESDAY. The goblins could not prise your weapon out
  of your sleeping fist, and they have forgotten to bar the door. It is Monday night.
heroes: [barbarian]
goal:
  kind: ESCAPE
  text: Find the stairs, and get out alive.
wanderingMonster: goblin

start:
  - {x: 5, y: 10}
stairs: {x: 10, y: 13}
doors:
  - {x: 5, y: 11, side: WEST}
  - {x: 3, y: 13, side: SOUTH}
  - {x: 4, y: 16, side: EAST}
  - {x: 7, y: 13, side: NORTH}
  - {x: 6, y: 17, side: SOUTH}
  - {x: 10, y: 17, side: SOUTH}
secretDoors:
  - {x: 8, y: 15, side: EAST}
blocked:
  - {x: 4, y: 18}
  - {x: 12, y: 18}

furniture:
  - {kind: weapons-rack, x: 1, y: 10, upright: true}
  - {kind: fireplace, x: 1, y: 17}
  - {kind: table, x: 5, y: 13, upright: true}
  - {kind: chest, x: 8, y: 10}
traps:
  - {kind: PIT, x: 8, y: 18}
  - {kind: CHEST, x: 8, y: 10}

monsters:
  - {kind: goblin, x: 2, y: 12}
  - {kind: goblin, x: 2, y: 15}
  - {kind: orc, x: 8, y: 14}
  - {kind: skeleton, x: 7, y: 10}
  - {kind: goblin, name: The Friendly Stranger, x: 10, y: 15, defend: 2, body: 2, mind: 3}

treasures:
  - {x: 1, y: 11, items: [shield]}
  - {x: 2, y: 17, items: [healing-flask]}
  - {x: 8, y: 10, name: Your winnings, gold: 120, items: [potion-of-strength]}

notes:
  - x: 6
    y: 11
    when: SEARCHED
    text: >
      Someone labelled SUNDAY has scratched advice under the bench: "Shield in the guardroom.
      Physic by the kitchen fire. Mind the passage floor, or try the dining room's east wall."
  - x: 3
    y: 11
    text: The jailer is practising with your hat.
  - x: 3
    y: 15
    text: A very large pot is coming to the boil. The recipe beside it begins with your name.
  - x: 9
    y: 16
    text: >
      The stranger from the inn sits at the foot of the stairs, unbuckling a pair of stilts.
      "Leaving before dinner?" he asks.
