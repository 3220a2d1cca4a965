# yaml-language-server: $schema=../../schema/solo-heroes-house-rules.schema.json
# A gritty delve: foes fall more slowly, wounds linger, time is short, and experience comes faster.

rules:
  damageScale:
    steps: [{roll: 2, points: 1}, {roll: 7, points: 2}, {roll: 10, points: 4}]
  weaponsSpillOver: false
  doorwayFrayDice: 0
  firstAid: 1
  defianceDice: [6, 8, 10, 12]
  wanderersOn: 2
  expeditionDays: 3
  xpPercent: 40

itemList:
  potion-of-healing: {price: 100}

bestiary:
  plague-rat:
    dungeonLevel: 1
    monster:
      name: plague rat
      hitDice: 1
      armourClass: 7
      number: 2d4
      traits: [BEAST]
      attacks:
        - {name: bite, damage: 1d4, specials: [{effect: DISEASE, oneIn: 4}]}

expedition:
  sites:
    waterworks:
      folk: [plague-rat, giant-rat, goblin, lizardfolk, troglodyte, bugbear, ogre, troll, chimera]
