# A summary says only what the card's other fields do not.

# The armoury.
- key: dagger
  name: Dagger
  slot: WEAPON
  price: 25
  attack: 1
  thrown: true
- key: staff
  name: Staff
  slot: WEAPON
  price: 100
  attack: 1
  diagonal: true
  twoHanded: true
- key: shortsword
  name: Shortsword
  slot: WEAPON
  price: 150
  attack: 2
  rusts: true
  users: &fighters [barbarian, dwarf, elf]
- key: broadsword
  name: Broadsword
  slot: WEAPON
  price: 250
  attack: 3
  rusts: true
  users: *fighters
- key: longsword
  name: Longsword
  slot: WEAPON
  price: 350
  attack: 3
  diagonal: true
  rusts: true
  users: *fighters
- key: crossbow
  name: Crossbow
  slot: WEAPON
  price: 350
  attack: 3
  ranged: true
  users: *fighters
- key: battle-axe
  name: Battle Axe
  slot: WEAPON
  price: 450
  attack: 4
  twoHanded: true
  users: *fighters
- key: helmet
  name: Helmet
  slot: HELMET
  price: 125
  defend: 1
  rusts: true
  users: *fighters
- key: shield
  name: Shield
  slot: SHIELD
  price: 150
  defend: 1
  users: *fighters
- key: chain-mail
  name: Chain Mail
  slot: ARMOUR
  price: 500
  defend: 1
  users: *fighters
- key: plate-mail
  name: Plate Mail
  slot: ARMOUR
  price: 850
  defend: 2
  slow: true
  users: *fighters
- key: tool-kit
  name: Tool Kit
  slot: GEAR
  price: 250
  summary: Disarms a trap half the time.

# Potions.
- key: potion-of-healing
  name: Potion of Healing
  aliases: [Healing Potion]
  slot: POTION
  draught: HEALING
- key: healing-flask
  name: Healing Flask
  slot: POTION
  heals: 4
  summary: It is the healing potion that written quests usually give.
- key: half-flask
  name: Half Flask
  slot: POTION
  heals: 2
- key: heroic-brew
  name: Heroic Brew
  slot: POTION
  draught: HEROIC_BREW
- key: potion-of-strength
  name: Potion of Strength
  slot: POTION
  draught: POTION_OF_STRENGTH
- key: potion-of-defense
  name: Potion of Defense
  aliases: [Potion of Defence]
  slot: POTION
  draught: POTION_OF_DEFENSE

# Artifacts.
- key: borins-armor
  name: Borin's Armor
  aliases: [Borin's Armour]
  slot: ARMOUR
  artifact: true
  defend: 2
  users: *fighters
- key: elixir-of-life
  name: Elixir of Life
  slot: GEAR
  artifact: true
  summary: Brings one dead hero back with full Body and Mind.
- key: orcs-bane
  name: Orc's Bane
  slot: WEAPON
  artifact: true
  attack: 2
  twiceAgainst: orc
  users: *fighters
- key: ring-of-return
  name: Ring of Return
  slot: GEAR
  artifact: true
  summary: Once, takes its wearer and every hero in their sight back to the start.
- key: spell-ring
  name: Spell Ring
  slot: GEAR
  artifact: true
  users: &casters [elf, wizard]
  summary: One spell, named beforehand, can be cast twice in a quest.
- key: spirit-blade
  name: Spirit Blade
  slot: WEAPON
  artifact: true
  attack: 3
  attackUndead: 4
  users: *fighters
- key: talisman-of-lore
  name: Talisman of Lore
  slot: GEAR
  artifact: true
  mind: 1
- key: wand-of-magic
  name: Wand of Magic
  aliases: [Wand of Recall]
  slot: GEAR
  artifact: true
  users: *casters
  summary: Two different spells in one turn.
- key: wizards-cloak
  name: Wizard's Cloak
  slot: ARMOUR
  artifact: true
  defend: 1
  users: [wizard]
- key: wizards-staff
  name: Wizard's Staff
  slot: WEAPON
  artifact: true
  attack: 2
  diagonal: true
  users: [wizard]
