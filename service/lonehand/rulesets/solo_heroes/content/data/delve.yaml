# What a rolled dungeon is made of. The traps' and treasures' figures are those of
# Old-School Essentials; the words, the gems and the magic items are this project's own.
adjectives: [Sunken, Whispering, Forgotten, Ashen, Crooked, Weeping, Hollow, Gilded]
nouns: [Barrow, Vaults, Cellars, Catacombs, Undercroft, Mines, Warrens, Crypts]
prizes: [the silver bell, the founder's charter, the jade heron, the star chart, the abbot's chalice]

rooms:
  - [a guardroom, Rotten benches line the walls.]
  - [a flooded hall, Black water laps at your ankles.]
  - [a shrine, The face of its idol has been chiselled away.]
  - [a storeroom, Burst barrels lie in drifts of mould.]
  - [a gallery, Pale squares show where pictures hung.]
  - [a crypt, Every niche is empty.]
  - [a kitchen, A cauldron has rusted to its hook.]
  - [a cavern, Drops fall from a roof that you cannot see.]
  - [a library, The shelves hold only pulp and silverfish.]
  - [a forge, The anvil is split clean in two.]
  - [a cell block, Someone has scratched a tally on every wall.]
  - [a well room, Cold air breathes from the shaft.]
  - [a feast hall, The long table is still laid.]
  - [a fungus garden, Waist-high caps lean towards you.]
  - [an armoury, The racks were stripped long ago.]
  - [a pillared court, Half of the pillars no longer reach the roof.]
  - [a bathhouse, Blue tiles crunch underfoot.]
  - [an ossuary, The bones are sorted by size.]
  - [a throne room, The seat is far too large.]
  - [a workshop, Small brass parts cover the benches.]

traps:
  - {name: a covered pit, damage: 1d6, fall: true}
  - {name: a deep shaft, damage: 2d6, fall: true}
  - {name: a falling block, damage: 1d10, save: PETRIFY}
  - {name: a scything blade, damage: 1d8}
  - {name: a volley of darts, damage: 3d4}
  - {name: a poisoned needle, effect: POISON, save: POISON}
  - {name: a jet of deadly gas, effect: POISON, save: POISON}
  - {name: a blinding flash, effect: BLINDNESS, save: SPELLS}
  - {name: a cursed glyph, effect: CURSE, save: SPELLS}

obstacles:
  - {name: a portcullis with two winches, actors: 2, cost: TIME}
  - {name: a slab that takes three to lift, actors: 3, cost: NOISE}
  - {name: a chasm that wants a roped team, actors: 2, cost: RISK, climbable: true}
  - {name: a rockfall, actors: 4, cost: TIME, climbable: true}
  - {name: a gate with two pressure plates, actors: 2, cost: NOISE}

# From each dungeon level on. Chances are percentages.
hoards:
  - {level: 1, silver: 1d6x100, gold: 1d6x10, goldChance: 50, gems: 5, jewellery: 2, magic: 2}
  - {level: 2, silver: 1d12x100, gold: 1d6x100, goldChance: 50, gems: 10, jewellery: 5, magic: 8}
  - {level: 4, silver: 1d6x1000, gold: 1d6x200, goldChance: 100, gems: 20, jewellery: 10, magic: 10}
  - {level: 6, silver: 1d6x2000, gold: 1d6x500, goldChance: 100, gems: 30, jewellery: 15, magic: 15}
  - {level: 8, silver: 1d6x5000, gold: 1d6x1000, goldChance: 100, gems: 40, jewellery: 20, magic: 20}
gems: [10, 10, 25, 50, 50, 100, 250]
jewellery: [100, 200, 300, 500]
magic:
  - potion-of-healing
  - potion-of-healing
  - potion-of-healing
  - potion-of-flying
  - potion-of-invisibility
  - potion-of-speed
  - scroll-of-sleep
  - scroll-of-fireball
  - scroll-of-striking
  - dagger-plus-1
  - mace-plus-1
  - long-sword-plus-1
  - long-sword-plus-2
  - leather-armour-plus-1
  - plate-mail-plus-1
  - shield-plus-1
  - ring-of-protection
