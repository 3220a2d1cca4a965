name: The Guardroom
introduction: Somebody is snoring next door.
goal: {kind: DEFEAT, target: Sergeant Snore, text: Silence the sergeant.}
stairs: {x: 1, y: 1}
doors:
  - {x: 4, y: 2, side: EAST}
furniture:
  - {kind: chest, x: 8, y: 1}
monsters:
  - {kind: goblin, name: Sergeant Snore, x: 8, y: 3, body: 2}
