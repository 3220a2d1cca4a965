# What a classic dungeon is made of. The traps' and treasures' figures are those of
# Old-School Essentials; the words, the gems and the magic items are this project's own.
adjectives:
  sunken: Sunken
  whispering: Whispering
  forgotten: Forgotten
  ashen: Ashen
  crooked: Crooked
  weeping: Weeping
  hollow: Hollow
  gilded: Gilded
nouns:
  barrow: Barrow
  vaults: Vaults
  cellars: Cellars
  catacombs: Catacombs
  undercroft: Undercroft
  mines: Mines
  warrens: Warrens
  crypts: Crypts
prizes:
  silver-bell: the silver bell
  founders-charter: the founder's charter
  jade-heron: the jade heron
  star-chart: the star chart
  abbots-chalice: the abbot's chalice

rooms:
  guardroom: {name: a guardroom, description: Rotten benches line the walls.}
  flooded-hall: {name: a flooded hall, description: Black water laps at your ankles.}
  shrine: {name: a shrine, description: The face of its idol has been chiselled away.}
  storeroom: {name: a storeroom, description: Burst barrels lie in drifts of mould.}
  gallery: {name: a gallery, description: Pale squares show where pictures hung.}
  crypt: {name: a crypt, description: Every niche is empty.}
  kitchen: {name: a kitchen, description: A cauldron has rusted to its hook.}
  cavern: {name: a cavern, description: Drops fall from a roof that you cannot see.}
  library: {name: a library, description: The shelves hold only pulp and silverfish.}
  forge: {name: a forge, description: The anvil is split clean in two.}
  cell-block: {name: a cell block, description: Someone has scratched a tally on every wall.}
  well-room: {name: a well room, description: Cold air breathes from the shaft.}
  feast-hall: {name: a feast hall, description: The long table is still laid.}
  fungus-garden: {name: a fungus garden, description: Waist-high caps lean towards you.}
  armoury: {name: an armoury, description: The racks were stripped long ago.}
  pillared-court: {name: a pillared court, description: Half of the pillars no longer reach the roof.}
  bathhouse: {name: a bathhouse, description: Blue tiles crunch underfoot.}
  ossuary: {name: an ossuary, description: The bones are sorted by size.}
  throne-room: {name: a throne room, description: The seat is far too large.}
  workshop: {name: a workshop, description: Small brass parts cover the benches.}

traps:
  covered-pit: {name: a covered pit, damage: 1d6, fall: true}
  deep-shaft: {name: a deep shaft, damage: 2d6, fall: true}
  falling-block: {name: a falling block, damage: 1d10, save: PETRIFY}
  scything-blade: {name: a scything blade, damage: 1d8}
  volley-of-darts: {name: a volley of darts, damage: 3d4}
  poisoned-needle: {name: a poisoned needle, effect: POISON, save: POISON}
  jet-of-deadly-gas: {name: a jet of deadly gas, effect: POISON, save: POISON}
  blinding-flash: {name: a blinding flash, effect: BLINDNESS, save: SPELLS}
  cursed-glyph: {name: a cursed glyph, effect: CURSE, save: SPELLS}

obstacles:
  portcullis: {name: a portcullis with two winches, actors: 2, cost: TIME}
  slab: {name: a slab that takes three to lift, actors: 3, cost: NOISE}
  chasm: {name: a chasm that wants a roped team, actors: 2, cost: RISK, climbable: true}
  rockfall: {name: a rockfall, actors: 4, cost: TIME, climbable: true}
  gate: {name: a gate with two pressure plates, actors: 2, cost: NOISE}

ways: [ARCH, ARCH, DOOR, DOOR, DOOR, STUCK, STUCK, LOCKED]

# Labyrinth Lord's table. A unique room holds a hidden cache or nothing but its looks.
stocking:
  - {upTo: 30, treasure: 15}
  - {upTo: 60, treasure: 50, monsters: true}
  - {upTo: 75, treasure: 30, trap: true}
  - {upTo: 100, treasure: 50, hidden: true}

# From each dungeon level on. Chances are percentages.
hoards:
  - {level: 1, silver: 1d6x100, gold: 1d6x10, goldChance: 50, gems: 5, jewellery: 2, magic: 2}
  - {level: 2, silver: 1d12x100, gold: 1d6x100, goldChance: 50, gems: 10, jewellery: 5, magic: 8}
  - {level: 4, silver: 1d6x1000, gold: 1d6x200, goldChance: 100, gems: 20, jewellery: 10, magic: 10}
  - {level: 6, silver: 1d6x2000, gold: 1d6x500, goldChance: 100, gems: 30, jewellery: 15, magic: 15}
  - {level: 8, silver: 1d6x5000, gold: 1d6x1000, goldChance: 100, gems: 40, jewellery: 20, magic: 20, pieces: 12}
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
