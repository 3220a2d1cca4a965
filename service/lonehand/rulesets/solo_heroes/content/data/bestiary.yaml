# Labyrinth Lord's numbers. Damage is as printed, before Solo Heroes converts it.
- key: kobold
  dungeonLevel: 1
  monster:
    name: kobold
    hitDice: 0
    armourClass: 7
    attacks:
      - {name: weapon, damage: 1d4}
    saveLevel: 0
    morale: 6
    move: 60
    number: 4d4
    xp: 5
    traits: [PERSON, CLEVER]
    surprise: 3
- key: goblin
  dungeonLevel: 1
  monster:
    name: goblin
    hitDice: 1
    hitDiceBonus: -1
    armourClass: 6
    attacks:
      - {name: weapon, damage: 1d6}
    saveLevel: 0
    morale: 7
    move: 60
    number: 2d4
    xp: 5
    traits: [PERSON, CLEVER]
- key: orc
  dungeonLevel: 1
  monster:
    name: orc
    hitDice: 1
    armourClass: 6
    attacks:
      - {name: weapon, damage: 1d6}
    saveLevel: 1
    morale: 8
    move: 120
    number: 2d4
    xp: 10
    traits: [PERSON, CLEVER]
- key: giant-rat
  dungeonLevel: 1
  monster:
    name: giant rat
    hitDice: 0
    armourClass: 7
    attacks:
      - {name: bite, damage: 1d3, specials: [{effect: DISEASE, oneIn: 20}]}
    saveLevel: 1
    morale: 8
    move: 120
    number: 3d6
    xp: 6
    traits: [BEAST]
- key: giant-centipede
  dungeonLevel: 1
  monster:
    name: giant centipede
    hitDice: 0
    armourClass: 9
    attacks:
      - {name: bite, specials: [{effect: SICKNESS}]}
    saveLevel: 0
    morale: 7
    move: 60
    number: 2d4
    xp: 6
    traits: [BEAST]
- key: killer-bee
  dungeonLevel: 1
  monster:
    name: killer bee
    hitDice: 0
    armourClass: 7
    attacks:
      - {name: sting, damage: 1d3, specials: [{effect: POISON}]}
    saveLevel: 1
    morale: 9
    move: 150
    number: 1d6
    xp: 7
    traits: [BEAST, FLIES]
- key: fire-beetle
  dungeonLevel: 1
  monster:
    name: fire beetle
    hitDice: 1
    hitDiceBonus: 2
    armourClass: 4
    attacks:
      - {name: bite, damage: 2d4}
    saveLevel: 1
    morale: 7
    move: 120
    number: 1d8
    xp: 15
    traits: [BEAST, GLOWS]
- key: skeleton
  dungeonLevel: 1
  monster:
    name: skeleton
    hitDice: 1
    armourClass: 7
    attacks:
      - {name: weapon, damage: 1d6}
    saveLevel: 1
    morale: 12
    move: 60
    number: 3d4
    xp: 13
    traits: [UNDEAD, MINDLESS]
- key: stirge
  dungeonLevel: 1
  monster:
    name: stirge
    hitDice: 1
    armourClass: 7
    attacks:
      - {name: beak, damage: 1d3, hitBonus: 2, specials: [{effect: CLING}]}
    saveLevel: 2
    morale: 9
    move: 180
    number: 1d10
    xp: 16
    traits: [BEAST, FLIES]
- key: spitting-cobra
  dungeonLevel: 1
  monster:
    name: spitting cobra
    hitDice: 1
    armourClass: 7
    attacks:
      - {name: bite, damage: 1d3, specials: [{effect: POISON}]}
      - {name: spit, volleys: 1, specials: [{effect: BLINDNESS, save: POISON}]}
    saveLevel: 1
    morale: 7
    move: 90
    number: 1d6
    xp: 13
    traits: [BEAST]
- key: crab-spider
  dungeonLevel: 1
  monster:
    name: crab spider
    hitDice: 2
    armourClass: 7
    attacks:
      - {name: bite, damage: 1d8, specials: [{effect: POISON, saveBonus: 2}]}
    saveLevel: 1
    morale: 7
    move: 120
    number: 1d4
    xp: 38
    traits: [BEAST]
    surprise: 4
- key: wolf
  dungeonLevel: 1
  monster:
    name: wolf
    hitDice: 2
    hitDiceBonus: 2
    armourClass: 7
    attacks:
      - {name: bite, damage: 1d6}
    saveLevel: 1
    morale: 8
    move: 180
    number: 2d6
    xp: 35
    traits: [BEAST]
- key: hobgoblin
  dungeonLevel: 2
  monster:
    name: hobgoblin
    hitDice: 1
    hitDiceBonus: 1
    armourClass: 6
    attacks:
      - {name: weapon, damage: 1d8}
    saveLevel: 1
    morale: 8
    move: 90
    number: 1d6
    xp: 15
    traits: [PERSON, CLEVER]
- key: gnoll
  dungeonLevel: 2
  monster:
    name: gnoll
    hitDice: 2
    armourClass: 5
    attacks:
      - {name: weapon, damage: 2d4}
    saveLevel: 2
    morale: 8
    move: 90
    number: 1d6
    xp: 47
    traits: [PERSON, CLEVER, LARGE]
- key: lizardfolk
  dungeonLevel: 2
  monster:
    name: lizardfolk
    hitDice: 2
    hitDiceBonus: 1
    armourClass: 5
    attacks:
      - {name: weapon, damage: 1d6+1}
    saveLevel: 2
    morale: 12
    move: 60
    number: 2d4
    xp: 47
    traits: [PERSON, CLEVER]
- key: zombie
  dungeonLevel: 2
  monster:
    name: zombie
    hitDice: 2
    armourClass: 8
    attacks:
      - {name: weapon, damage: 1d8}
    saveLevel: 1
    morale: 12
    move: 120
    number: 2d4
    xp: 29
    traits: [UNDEAD, MINDLESS, ACTS_LAST]
- key: ghoul
  dungeonLevel: 2
  monster:
    name: ghoul
    hitDice: 2
    armourClass: 6
    attacks:
      - {name: claw, damage: 1d3, count: 2, specials: [{effect: PARALYSIS, sparesElves: true}]}
      - {name: bite, damage: 1d3, specials: [{effect: PARALYSIS, sparesElves: true}]}
    saveLevel: 2
    morale: 9
    move: 90
    number: 1d6
    xp: 47
    traits: [UNDEAD]
    turnedAs: 3
- key: troglodyte
  dungeonLevel: 2
  monster:
    name: troglodyte
    hitDice: 2
    armourClass: 5
    attacks:
      - {name: claw, damage: 1d4, count: 2}
      - {name: bite, damage: 1d4}
    saveLevel: 2
    morale: 9
    move: 120
    number: 1d8
    xp: 38
    traits: [PERSON, CLEVER]
    surprise: 4
    powers:
      - {name: stench, delivery: AURA, special: {effect: STENCH}}
- key: pit-viper
  dungeonLevel: 2
  monster:
    name: pit viper
    hitDice: 2
    armourClass: 6
    attacks:
      - {name: bite, damage: 1d4, specials: [{effect: POISON}]}
    saveLevel: 1
    morale: 7
    move: 90
    number: 1d8
    xp: 38
    traits: [BEAST, ACTS_FIRST]
- key: black-widow
  dungeonLevel: 2
  monster:
    name: black widow
    hitDice: 3
    armourClass: 6
    attacks:
      - {name: bite, damage: 2d6, specials: [{effect: POISON}]}
    saveLevel: 2
    morale: 8
    move: 60
    number: 1d3
    xp: 80
    traits: [BEAST]
    powers:
      - {name: web, delivery: AURA, special: {effect: WEB}}
- key: gray-ooze
  dungeonLevel: 2
  monster:
    name: gray ooze
    hitDice: 3
    armourClass: 8
    attacks:
      - {name: touch, damage: 2d8, specials: [{effect: CLING}, {effect: CORRODE}]}
    saveLevel: 2
    morale: 12
    move: 10
    number: '1'
    xp: 80
    traits: [MINDLESS]
    immuneTo: [FIRE, COLD]
- key: bugbear
  dungeonLevel: 3
  monster:
    name: bugbear
    hitDice: 3
    hitDiceBonus: 1
    armourClass: 5
    attacks:
      - {name: weapon, damage: 2d4}
    saveLevel: 3
    morale: 9
    move: 90
    number: 2d4
    xp: 100
    traits: [PERSON, CLEVER, LARGE]
    surprise: 3
- key: carcass-scavenger
  dungeonLevel: 3
  monster:
    name: carcass scavenger
    hitDice: 3
    hitDiceBonus: 1
    armourClass: 7
    attacks:
      - {name: tentacle, count: 8, specials: [{effect: PARALYSIS}]}
    saveLevel: 2
    morale: 9
    move: 120
    number: 1d3
    xp: 135
    traits: [BEAST, LARGE]
- key: gargoyle
  dungeonLevel: 3
  monster:
    name: gargoyle
    hitDice: 4
    armourClass: 5
    attacks:
      - {name: claw, damage: 1d3, count: 2}
      - {name: bite, damage: 1d6}
      - {name: horn, damage: 1d4}
    saveLevel: 8
    morale: 11
    move: 150
    number: 1d6
    xp: 500
    traits: [CLEVER, FLIES, ENCHANTED, SLEEPLESS]
    harmedOnlyBy: [MAGIC]
- key: gelatinous-cube
  dungeonLevel: 3
  monster:
    name: gelatinous cube
    hitDice: 4
    armourClass: 8
    attacks:
      - {name: touch, damage: 2d4, specials: [{effect: PARALYSIS}]}
    saveLevel: 2
    morale: 12
    move: 60
    number: '1'
    xp: 245
    traits: [MINDLESS, LARGE]
    surprise: 4
    immuneTo: [COLD, LIGHTNING]
- key: harpy
  dungeonLevel: 3
  monster:
    name: harpy
    hitDice: 3
    armourClass: 7
    attacks:
      - {name: claw, damage: 1d4, count: 2}
      - {name: weapon, damage: 1d6}
    saveLevel: 3
    morale: 7
    move: 150
    number: 1d6
    xp: 80
    traits: [CLEVER, FLIES]
    saveBonus: 2
    powers:
      - {name: song, delivery: SONG, special: {effect: CHARM}, uses: 1}
- key: wererat
  dungeonLevel: 3
  monster:
    name: wererat
    hitDice: 3
    armourClass: 7
    attacks:
      - {name: bite, damage: 1d4, specials: [{effect: LYCANTHROPY}]}
    saveLevel: 3
    morale: 8
    move: 120
    number: 1d8
    xp: 95
    traits: [CLEVER]
    surprise: 4
    harmedOnlyBy: [SILVER, MAGIC]
- key: medusa
  dungeonLevel: 3
  monster:
    name: medusa
    hitDice: 4
    armourClass: 8
    attacks:
      - {name: snakebite, damage: 1d6, specials: [{effect: POISON}]}
    saveLevel: 4
    morale: 8
    move: 90
    number: 1d3
    xp: 245
    traits: [CLEVER]
    powers:
      - {name: gaze, delivery: GAZE, special: {effect: PETRIFY}}
- key: ogre
  dungeonLevel: 3
  monster:
    name: ogre
    hitDice: 4
    hitDiceBonus: 1
    armourClass: 5
    attacks:
      - {name: club, damage: 1d10}
    saveLevel: 4
    morale: 10
    move: 90
    number: 1d6
    xp: 215
    traits: [PERSON, CLEVER, LARGE]
    carries: 1d6x100
- key: shadow
  dungeonLevel: 3
  monster:
    name: shadow
    hitDice: 2
    hitDiceBonus: 2
    armourClass: 7
    attacks:
      - {name: touch, damage: 1d4, specials: [{effect: WEAKNESS}]}
    saveLevel: 2
    morale: 12
    move: 90
    number: 1d8
    xp: 83
    traits: [ENCHANTED, SLEEPLESS]
    harmedOnlyBy: [MAGIC]
- key: wight
  dungeonLevel: 3
  monster:
    name: wight
    hitDice: 3
    armourClass: 5
    attacks:
      - {name: touch, specials: [{effect: DRAIN}]}
    saveLevel: 3
    morale: 12
    move: 90
    number: 1d6
    xp: 110
    traits: [UNDEAD]
    harmedOnlyBy: [SILVER, MAGIC]
- key: cockatrice
  dungeonLevel: 4
  monster:
    name: cockatrice
    hitDice: 5
    armourClass: 6
    attacks:
      - {name: beak, damage: 1d6, specials: [{effect: PETRIFY}]}
    saveLevel: 5
    morale: 7
    move: 180
    number: 1d4
    xp: 350
    traits: [BEAST, FLIES]
- key: werewolf
  dungeonLevel: 4
  monster:
    name: werewolf
    hitDice: 4
    armourClass: 5
    attacks:
      - {name: bite, damage: 2d4, specials: [{effect: LYCANTHROPY}]}
    saveLevel: 4
    morale: 8
    move: 180
    number: 1d6
    xp: 190
    traits: [CLEVER]
    harmedOnlyBy: [SILVER, MAGIC]
- key: minotaur
  dungeonLevel: 4
  monster:
    name: minotaur
    hitDice: 6
    armourClass: 6
    attacks:
      - {name: horn, damage: 1d6}
      - {name: bite, damage: 1d6}
    saveLevel: 6
    morale: 12
    move: 120
    number: 1d6
    xp: 820
    traits: [CLEVER, LARGE, RELENTLESS]
- key: owl-bear
  dungeonLevel: 4
  monster:
    name: owl bear
    hitDice: 5
    armourClass: 5
    attacks:
      - {name: claw, damage: 1d8, count: 2, specials: [{effect: REND, damage: 2d8}]}
      - {name: bite, damage: 1d8}
    saveLevel: 3
    morale: 9
    move: 120
    number: 1d4
    xp: 350
    traits: [BEAST, LARGE]
- key: wraith
  dungeonLevel: 4
  monster:
    name: wraith
    hitDice: 4
    armourClass: 3
    attacks:
      - {name: touch, damage: 1d6, specials: [{effect: DRAIN}]}
    saveLevel: 4
    morale: 12
    move: 240
    number: 1d4
    xp: 300
    traits: [UNDEAD, FLIES, ENCHANTED]
    harmedOnlyBy: [SILVER, MAGIC]
    halves: [SILVER]
- key: spectre
  dungeonLevel: 4
  monster:
    name: spectre
    hitDice: 6
    armourClass: 2
    attacks:
      - {name: touch, damage: 1d8, specials: [{effect: DRAIN, levels: 2}]}
    saveLevel: 6
    morale: 11
    move: 150
    number: 1d4
    xp: 1070
    traits: [UNDEAD, ENCHANTED]
    harmedOnlyBy: [MAGIC]
- key: troll
  dungeonLevel: 4
  monster:
    name: troll
    hitDice: 6
    hitDiceBonus: 3
    armourClass: 4
    attacks:
      - {name: claw, damage: 1d6, count: 2}
      - {name: bite, damage: 1d10}
    saveLevel: 6
    morale: 10
    move: 120
    number: 1d8
    xp: 600
    traits: [CLEVER, LARGE, REGENERATES]
- key: basilisk
  dungeonLevel: 6
  monster:
    name: basilisk
    hitDice: 6
    hitDiceBonus: 1
    armourClass: 4
    attacks:
      - {name: bite, damage: 1d10, specials: [{effect: PETRIFY}]}
    saveLevel: 6
    morale: 9
    move: 60
    number: 1d6
    xp: 570
    traits: [BEAST, LARGE]
    powers:
      - {name: gaze, delivery: GAZE, special: {effect: PETRIFY}}
- key: mummy
  dungeonLevel: 6
  monster:
    name: mummy
    hitDice: 5
    hitDiceBonus: 1
    armourClass: 3
    attacks:
      - {name: touch, damage: 1d12, specials: [{effect: ROT}]}
    saveLevel: 5
    morale: 12
    move: 60
    number: 1d4
    xp: 860
    traits: [UNDEAD]
    harmedOnlyBy: [FIRE, MAGIC]
    halves: [FIRE, MAGIC]
    powers:
      - {name: dreadful aspect, delivery: AURA, special: {effect: FEAR}}
- key: gorgon
  dungeonLevel: 6
  monster:
    name: gorgon
    hitDice: 8
    armourClass: 2
    attacks:
      - {name: gore, damage: 2d6}
    saveLevel: 8
    morale: 8
    move: 120
    number: 1d2
    xp: 1060
    traits: [BEAST, LARGE, CHARGES]
    powers:
      - {name: breath, delivery: BREATH, special: {effect: PETRIFY}}
- key: giant-scorpion
  dungeonLevel: 6
  monster:
    name: giant scorpion
    hitDice: 4
    armourClass: 2
    attacks:
      - {name: claw, damage: 1d10, count: 2, specials: [{effect: PIN}]}
      - {name: sting, damage: 1d4, specials: [{effect: POISON}]}
    saveLevel: 2
    morale: 11
    move: 150
    number: 1d6
    xp: 190
    traits: [BEAST, LARGE]
- key: white-dragon
  dungeonLevel: 6
  monster:
    name: white dragon
    hitDice: 6
    armourClass: 3
    attacks:
      - {name: claw, damage: 1d4, count: 2}
      - {name: bite, damage: 2d8}
    saveLevel: 6
    morale: 8
    move: 240
    number: 1d4
    xp: 1070
    traits: [CLEVER, LARGE, FLIES]
    powers:
      - {name: freezing breath, delivery: BREATH, harm: COLD}
- key: black-pudding
  dungeonLevel: 6
  monster:
    name: black pudding
    hitDice: 10
    armourClass: 6
    attacks:
      - {name: touch, damage: 3d8}
    saveLevel: 5
    morale: 12
    move: 60
    number: '1'
    xp: 3100
    traits: [MINDLESS, LARGE, SPLITS]
    harmedOnlyBy: [FIRE]
- key: manticore
  dungeonLevel: 8
  monster:
    name: manticore
    hitDice: 6
    hitDiceBonus: 1
    armourClass: 4
    attacks:
      - {name: claw, damage: 1d4, count: 2}
      - {name: bite, damage: 2d4}
      - {name: tail spike, damage: 1d6, count: 6, volleys: 4}
    saveLevel: 6
    morale: 9
    move: 180
    number: 1d2
    xp: 980
    traits: [LARGE, FLIES]
- key: chimera
  dungeonLevel: 8
  monster:
    name: chimera
    hitDice: 9
    armourClass: 4
    attacks:
      - {name: claw, damage: 1d3, count: 2}
      - {name: gore, damage: 2d4}
      - {name: lion's bite, damage: 2d4}
      - {name: dragon's bite, damage: 3d4}
    saveLevel: 9
    morale: 9
    move: 180
    number: 1d2
    xp: 1700
    traits: [LARGE, FLIES]
    powers:
      - {name: fiery breath, delivery: BREATH, damage: 3d6, harm: FIRE}
- key: hill-giant
  dungeonLevel: 8
  monster:
    name: hill giant
    hitDice: 8
    armourClass: 4
    attacks:
      - {name: club, damage: 2d8}
    saveLevel: 8
    morale: 8
    move: 120
    number: 1d4
    xp: 560
    traits: [CLEVER, LARGE]
- key: vampire
  dungeonLevel: 8
  monster:
    name: vampire
    hitDice: 8
    armourClass: 2
    attacks:
      - {name: touch, damage: 1d10, specials: [{effect: DRAIN, levels: 2}]}
    saveLevel: 8
    morale: 11
    move: 180
    number: 1d4
    xp: 5060
    traits: [UNDEAD, CLEVER, FLIES, ENCHANTED, REGENERATES]
    harmedOnlyBy: [MAGIC]
    powers:
      - {name: gaze, delivery: GAZE, special: {effect: CHARM, saveBonus: -2}}
- key: purple-worm
  dungeonLevel: 8
  monster:
    name: purple worm
    hitDice: 15
    armourClass: 6
    attacks:
      - {name: bite, damage: 2d8, specials: [{effect: SWALLOW, damage: 3d6}]}
      - {name: sting, damage: 1d8, specials: [{effect: POISON}]}
    saveLevel: 8
    morale: 10
    move: 60
    number: 1d2
    xp: 3300
    traits: [MINDLESS, LARGE]
