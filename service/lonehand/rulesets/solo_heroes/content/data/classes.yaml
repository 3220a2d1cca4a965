# Labyrinth Lord's numbers, with the Fray dice of Solo Heroes.
- heroClass: CLERIC
  name: cleric
  hitDie: 6
  lateHitPoints: 1
  frayDie: 6
  primes: [WISDOM]
  needs: []
  xp: [0, 1565, 3125, 6251, 12501, 25001, 50001, 100001, 200001, 300001, 400001, 500001, 600001, 700001]
  toHit: [19, 19, 19, 18, 18, 17, 17, 17, 16, 16, 15, 14, 13, 13]
  saves:
    - {level: 1, saves: {breath: 16, poison: 11, petrify: 14, wands: 12, spells: 15}}
    - {level: 5, saves: {breath: 14, poison: 9, petrify: 12, wands: 10, spells: 12}}
    - {level: 9, saves: {breath: 12, poison: 7, petrify: 10, wands: 8, spells: 9}}
    - {level: 13, saves: {breath: 8, poison: 3, petrify: 8, wands: 4, spells: 6}}
  kit: [mace, torch, chain-mail, shield, holy-symbol, torch, sling, rations]
  tradition: DIVINE
- heroClass: DWARF
  name: dwarf
  hitDie: 8
  lateHitPoints: 3
  frayDie: 6
  primes: [STRENGTH]
  needs: [CONSTITUTION]
  xp: [0, 2187, 4375, 8751, 17501, 35001, 70001, 140001, 280001, 400001, 540001, 660001]
  toHit: [19, 19, 18, 17, 16, 15, 14, 14, 13, 12, 12, 11]
  saves:
    - {level: 1, saves: {breath: 13, poison: 8, petrify: 10, wands: 9, spells: 12}}
    - {level: 4, saves: {breath: 10, poison: 6, petrify: 8, wands: 7, spells: 10}}
    - {level: 7, saves: {breath: 7, poison: 4, petrify: 6, wands: 5, spells: 8}}
    - {level: 10, saves: {breath: 4, poison: 2, petrify: 4, wands: 3, spells: 6}}
  kit: [long-sword, chain-mail, shield, rations, crowbar]
  infravision: true
- heroClass: ELF
  name: elf
  hitDie: 6
  lateHitPoints: 2
  frayDie: 6
  primes: [STRENGTH, INTELLIGENCE]
  needs: [INTELLIGENCE]
  xp: [0, 4065, 8125, 16251, 32501, 65001, 130001, 200001, 400001, 600001]
  toHit: [19, 19, 18, 17, 16, 15, 14, 14, 13, 12]
  saves:
    - {level: 1, saves: {breath: 15, poison: 12, petrify: 13, wands: 13, spells: 15}}
    - {level: 4, saves: {breath: 13, poison: 10, petrify: 11, wands: 11, spells: 13}}
    - {level: 7, saves: {breath: 9, poison: 8, petrify: 9, wands: 9, spells: 11}}
    - {level: 10, saves: {breath: 7, poison: 6, petrify: 7, wands: 7, spells: 9}}
  kit: [long-sword, chain-mail, shield, rations, long-bow, arrow]
  tradition: ARCANE
  infravision: true
- heroClass: FIGHTER
  name: fighter
  hitDie: 8
  lateHitPoints: 2
  frayDie: 8
  primes: [STRENGTH]
  needs: []
  xp: [0, 2035, 4065, 8125, 16251, 32501, 65001, 120001, 240001, 360001, 480001, 600001, 720001, 840001]
  toHit: [19, 19, 18, 17, 16, 15, 14, 14, 13, 12, 12, 11, 10, 9]
  saves:
    - {level: 1, saves: {breath: 15, poison: 12, petrify: 14, wands: 13, spells: 16}}
    - {level: 4, saves: {breath: 13, poison: 10, petrify: 12, wands: 11, spells: 14}}
    - {level: 7, saves: {breath: 9, poison: 8, petrify: 10, wands: 9, spells: 12}}
    - {level: 10, saves: {breath: 7, poison: 6, petrify: 8, wands: 7, spells: 10}}
    - {level: 13, saves: {breath: 5, poison: 4, petrify: 6, wands: 5, spells: 8}}
  kit: [long-sword, torch, chain-mail, shield, torch, rations, short-bow, arrow]
- heroClass: HALFLING
  name: halfling
  hitDie: 6
  lateHitPoints: 0
  frayDie: 6
  primes: [STRENGTH, DEXTERITY]
  needs: [DEXTERITY, CONSTITUTION]
  xp: [0, 2035, 4065, 8125, 16251, 32501, 65001, 130001]
  toHit: [19, 19, 18, 17, 16, 15, 14, 14]
  saves:
    - {level: 1, saves: {breath: 13, poison: 8, petrify: 10, wands: 9, spells: 12}}
    - {level: 4, saves: {breath: 10, poison: 6, petrify: 8, wands: 7, spells: 10}}
    - {level: 7, saves: {breath: 7, poison: 4, petrify: 6, wands: 5, spells: 8}}
  kit: [short-sword, torch, chain-mail, shield, torch, sling, rations]
- heroClass: MAGIC_USER
  name: magic-user
  hitDie: 4
  lateHitPoints: 1
  frayDie: 4
  primes: [INTELLIGENCE]
  needs: []
  xp: [0, 2501, 5001, 10001, 20001, 40001, 80001, 160001, 310001, 460001, 610001, 760001, 910001, 1060001]
  toHit: [19, 19, 19, 18, 18, 18, 18, 17, 17, 17, 16, 16, 15, 14]
  saves:
    - {level: 1, saves: {breath: 16, poison: 13, petrify: 13, wands: 13, spells: 14}}
    - {level: 6, saves: {breath: 14, poison: 11, petrify: 11, wands: 11, spells: 12}}
    - {level: 11, saves: {breath: 12, poison: 9, petrify: 9, wands: 9, spells: 8}}
  kit: [dagger, torch, torch, rations, oil-flask, oil-flask]
  tradition: ARCANE
- heroClass: THIEF
  name: thief
  hitDie: 4
  lateHitPoints: 2
  frayDie: 6
  primes: [DEXTERITY]
  needs: []
  xp: [0, 1251, 2501, 5001, 10001, 20001, 40001, 80001, 160001, 280001, 400001, 520001, 640001, 760001]
  toHit: [19, 19, 19, 18, 18, 17, 17, 17, 16, 16, 15, 14, 13, 13]
  saves:
    - {level: 1, saves: {breath: 16, poison: 14, petrify: 13, wands: 15, spells: 14}}
    - {level: 5, saves: {breath: 14, poison: 12, petrify: 11, wands: 13, spells: 12}}
    - {level: 9, saves: {breath: 12, poison: 10, petrify: 9, wands: 11, spells: 10}}
    - {level: 13, saves: {breath: 10, poison: 8, petrify: 7, wands: 9, spells: 8}}
  kit: [long-sword, torch, leather-armour, thieves-tools, torch, rations, short-bow, arrow]
