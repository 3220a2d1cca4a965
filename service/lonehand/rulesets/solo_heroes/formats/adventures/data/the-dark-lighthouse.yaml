# An adventure for one first-level hero of any class.
name: The Dark Lighthouse
introduction: >
  For three nights the lamp on Gannet Rock has been dark, and a false light has swung on the reef
  below it. The keeper rowed ashore in his nightshirt, raving about goblins and a captain with
  barnacles for a beard. Tonight the herring fleet comes home. The tide is out, the causeway is
  bare, and nobody else has volunteered.

goal:
  aim: FIND
  room: cabin
  prize: the great lens
  text: Find the lighthouse's stolen lens, and bring it back to town.
  reward: 300

rooms:
  - key: causeway
    name: The Causeway's End
    description: >
      Weed-slick steps climb to the lighthouse door. Something round and heavy has been rolled
      down them, and then, to judge by the marks and a dropped tooth, back up again.
    exits:
      - {to: kitchen, direction: NORTH}
      - {to: boathouse, direction: EAST, way: STUCK}

  - key: kitchen
    name: The Keeper's Kitchen
    description: >
      A pot of candles is simmering on the range. The cooks have been arguing over whether it needs
      salt. A stair winds up into the tower to the north, and the store room lies to the east.
    monsters:
      - {monster: goblin, number: 2}
    treasure: {name: the keeper's medicine chest, items: [potion-of-healing]}
    exits:
      - {to: lamp-room, direction: NORTH, way: STAIRS}
      - {to: store, direction: EAST, way: ARCH}

  - key: lamp-room
    name: The Lamp Room
    description: >
      Wind hums through the empty cradle of the lens. The log lies open at its last entry: "They
      come up through the cellar. Spare key on the hook. Whatever else, keep out of the cave that
      breathes." The gulls have moved in, and they consider the key theirs.
    monsters:
      - number: 2
        stats:
          name: furious gull
          hitDice: 0
          armourClass: 8
          attacks: [{name: beak, damage: 1d2}]
          morale: 5
          move: 180
          traits: [BEAST, FLIES]
    treasure: {name: a nest of bright things, gold: 40, finds: [the cellar key]}

  - key: boathouse
    name: The Boathouse
    description: >
      Nets hang from the rafters, one of them sagging oddly. The keeper was saving for a cottage
      inland, and he did not believe in banks.
    trap: {name: a net full of ballast stones, damage: 1d6, save: PETRIFY}
    treasure: {name: a sea boot full of coins, gold: 120, hidden: true}
    exits:
      - {to: store, direction: NORTH}

  - key: store
    name: The Oil Store
    description: >
      Casks line the walls. In the floor is an iron hatch, and under it, a long way down, somebody
      is singing a shanty with the wrong words.
    treasure: {name: lamp supplies, items: [oil-flask, torch]}
    exits:
      - {to: cellar, openedBy: the cellar key}

  - key: cellar
    name: The Broken Cellar
    level: 2
    description: >
      The east wall has been knocked through into a sea cave, and the gap closed with a ship's
      hatch on a capstan. To the south, a crack in the rock draws a long breath, and lets it go.
    exits:
      - to: grotto
        direction: EAST
        way: ARCH
        obstacle: {name: a capstan with bars for four hands, actors: 4, cost: NOISE}
      - {to: blowhole, direction: SOUTH, way: ARCH}

  - key: blowhole
    name: The Cave That Breathes
    level: 2
    description: >
      The walls are scoured as smooth as a bottle. Pearls glimmer in a hollow of the floor, among
      the bones of those who came for them. A draught comes from the east wall, where no door is.
    doom: {name: the sea bursting up through the floor, effect: DEATH, save: BREATH}
    treasure: {name: a hollow full of pearls, gold: 400, items: [dagger-plus-1]}
    exits:
      - {to: hold, direction: EAST, secret: true}

  - key: grotto
    name: The Wreckers' Grotto
    level: 2
    description: >
      Half a merchant ship lies jammed in the cave. The false lantern hangs from a pole by the
      water, and the watch is asleep under it or pretending to be. A hole in the hull gapes south.
    monsters:
      - {monster: goblin, number: 2}
    treasure: {name: shares of plunder, gold: 60}
    exits:
      - {to: hold, direction: SOUTH, way: ARCH}

  - key: hold
    name: The Hold
    level: 2
    description: >
      Crates of other people's luck are stacked to the beams, and one is marked for an apothecary.
      Light leaks around the cabin door to the east, brighter than any candle has a right to be.
    treasure: {name: an apothecary's crate, gold: 80, items: [potion-of-healing]}
    exits:
      - {to: cabin, direction: EAST}

  - key: cabin
    name: The Captain's Cabin
    level: 2
    description: >
      The great lens stands on the chart table with one candle behind it. Captain Limpet drowned
      forty years ago for want of a light on this rock, and he does not see why anyone else should
      have one. His beard clicks as he turns.
    hostile: true
    monsters:
      - statBlock: |
          Captain Limpet: AC 7; MV 60' (20'); HD 2; #AT 1 cutlass; D 1-6; Save F2; ML 12; XP 47;
          Special: undead
    treasure: {name: the captain's strongbox, gold: 250, finds: [the great lens]}

wandering:
  - level: 1
    monsters:
      - {monster: giant-rat, number: 1d2}
      - {monster: goblin, number: 1}
  - level: 2
    monsters:
      - {monster: goblin, number: 1d2}
      - {monster: skeleton, number: 1}
