# Labyrinth Lord's numbers. Lists by level or by hit dice start at 1.
normalHuman: {breath: 17, poison: 14, petrify: 16, wands: 15, spells: 18}

monsterToHit: [19, 18, 17, 16, 15, 14, 13, 12, 12, 11, 11, 10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5]

slots:
  DIVINE:
    - [1]
    - [2]
    - [2, 1]
    - [3, 2]
    - [3, 2, 1]
    - [3, 3, 2]
    - [4, 3, 2, 1]
    - [4, 3, 3, 2]
    - [4, 4, 3, 2, 1]
    - [5, 4, 3, 3, 2]
    - [5, 4, 4, 3, 2, 1]
    - [5, 5, 4, 3, 3, 2]
    - [6, 5, 4, 4, 3, 2]
    - [6, 5, 5, 4, 3, 3]
  ARCANE:
    - [1]
    - [2]
    - [2, 1]
    - [2, 2]
    - [2, 2, 1]
    - [2, 2, 2]
    - [3, 2, 2, 1]
    - [3, 3, 2, 2]
    - [3, 3, 3, 2, 1]
    - [3, 3, 3, 3, 2]
    - [4, 3, 3, 3, 2, 1]
    - [4, 4, 3, 3, 3, 2]
    - [4, 4, 4, 3, 3, 2, 1]
    - [4, 4, 4, 4, 3, 3, 2]

skills:
  PICK_LOCKS: [17, 23, 27, 31, 35, 45, 55, 65, 75, 85, 95, 97, 99, 99]
  FIND_TRAPS: [14, 17, 20, 23, 33, 43, 53, 63, 73, 83, 93, 95, 97, 99]
  PICK_POCKETS: [23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 105, 115, 125]
  MOVE_SILENTLY: [23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 95, 97, 99]
  CLIMB: [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99]
  HIDE: [13, 17, 20, 27, 30, 37, 47, 57, 67, 77, 87, 90, 97, 99]
  HEAR: [2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5]
  READ_LANGUAGES: [0, 0, 0, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80, 80]

awards:
  - {hitDice: 0.5, base: 5, extra: 1}
  - {hitDice: 1, base: 10, extra: 3}
  - {hitDice: 1.5, base: 15, extra: 6}
  - {hitDice: 2, base: 20, extra: 9}
  - {hitDice: 2.5, base: 35, extra: 12}
  - {hitDice: 3, base: 50, extra: 15}
  - {hitDice: 3.5, base: 65, extra: 35}
  - {hitDice: 4, base: 80, extra: 55}
  - {hitDice: 4.5, base: 140, extra: 75}
  - {hitDice: 5, base: 200, extra: 150}
  - {hitDice: 5.5, base: 260, extra: 200}
  - {hitDice: 6, base: 320, extra: 250}
  - {hitDice: 6.5, base: 380, extra: 300}
  - {hitDice: 7.5, base: 440, extra: 350}
  - {hitDice: 8.5, base: 560, extra: 500}
  - {hitDice: 10.5, base: 1000, extra: 700}
  - {hitDice: 12.5, base: 1200, extra: 800}
  - {hitDice: 16.5, base: 1500, extra: 900}
  - {hitDice: 20.5, base: 2250, extra: 1000}
  - {hitDice: 40.5, base: 3000, extra: 2000}

# Each band runs up to its score.
abilityBands:
  - {score: 3, modifier: -3, reaction: 2, xpBonus: -10}
  - {score: 5, modifier: -2, reaction: 1, xpBonus: -10}
  - {score: 8, modifier: -1, reaction: 1, xpBonus: -5}
  - {score: 12, modifier: 0, reaction: 0, xpBonus: 0}
  - {score: 15, modifier: 1, reaction: -1, xpBonus: 5}
  - {score: 17, modifier: 2, reaction: -1, xpBonus: 10}
  - {score: 18, modifier: 3, reaction: -2, xpBonus: 10}

reactions: {FRIENDLY: 2, INDIFFERENT: 5, NEUTRAL: 8, UNFRIENDLY: 11}

hitModifiers: {BLESSED: 1, WEARY: -1, CURSED: -2, DISEASED: -2, NAUSEATED: -2}

usualSaves:
  DEATH: POISON
  POISON: POISON
  PETRIFY: PETRIFY
  PARALYSIS: PETRIFY
  FEAR: PETRIFY
  CHARM: SPELLS
  SICKNESS: POISON
  DISEASE: POISON
  LYCANTHROPY: POISON
  CURSE: SPELLS
  BLINDNESS: SPELLS
  STENCH: POISON
  WEB: PETRIFY

afflictions:
  SICKNESS: {condition: SICK, turns: "1440"}
  DISEASE: {condition: DISEASED, turns: "1440"}
  ROT: {condition: ROTTING}
  LYCANTHROPY: {condition: LYCANTHROPY}
  CURSE: {condition: CURSED}
  BLINDNESS: {condition: BLIND, turns: 1d8}
  STENCH: {condition: NAUSEATED}
  WEB: {condition: WEBBED}

resistances:
  COLD: {condition: RESISTING_COLD, bonus: 2}
  FIRE: {condition: RESISTING_FIRE, bonus: 3}

# The ready-made heroes are this project's own.
heirlooms:
  - {level: 4, items: [long-sword-plus-1, mace-plus-1, dagger-plus-1]}
  - {level: 7, items: [plate-mail-plus-1, leather-armour-plus-1, ring-of-protection]}

favouriteSpells:
  DIVINE: [striking, hold-person, cure-light-wounds]
  ARCANE: [lightning-bolt, web, sleep]
