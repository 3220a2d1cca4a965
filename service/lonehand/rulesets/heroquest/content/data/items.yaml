# The armoury.
- key: dagger
  name: Dagger
  slot: WEAPON
  price: 25
  attack: 1
  thrown: true
  summary: 1 attack die. It can be thrown at a monster in sight, and is then lost.
- key: staff
  name: Staff
  slot: WEAPON
  price: 100
  attack: 1
  diagonal: true
  twoHanded: true
  summary: 1 attack die, diagonally too. No shield.
- key: shortsword
  name: Shortsword
  slot: WEAPON
  price: 150
  attack: 2
  rusts: true
  users: &fighters [barbarian, dwarf, elf]
  summary: 2 attack dice.
- key: broadsword
  name: Broadsword
  slot: WEAPON
  price: 250
  attack: 3
  rusts: true
  users: *fighters
  summary: 3 attack dice.
- key: longsword
  name: Longsword
  slot: WEAPON
  price: 350
  attack: 3
  diagonal: true
  rusts: true
  users: *fighters
  summary: 3 attack dice, diagonally too.
- key: crossbow
  name: Crossbow
  slot: WEAPON
  price: 350
  attack: 3
  ranged: true
  users: *fighters
  summary: 3 attack dice against a monster in sight that is not adjacent.
- key: battle-axe
  name: Battle Axe
  slot: WEAPON
  price: 450
  attack: 4
  twoHanded: true
  users: *fighters
  summary: 4 attack dice. No shield.
- key: helmet
  name: Helmet
  slot: HELMET
  price: 125
  defend: 1
  rusts: true
  users: *fighters
  summary: 1 more defend die.
- key: shield
  name: Shield
  slot: SHIELD
  price: 150
  defend: 1
  users: *fighters
  summary: 1 more defend die, unless both hands hold a weapon.
- key: chain-mail
  name: Chain Mail
  slot: ARMOUR
  price: 500
  defend: 1
  users: *fighters
  summary: 1 more defend die.
- key: plate-mail
  name: Plate Mail
  slot: ARMOUR
  price: 850
  defend: 2
  slow: true
  users: *fighters
  summary: 2 more defend dice, but only one red die for movement.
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
  summary: Restores one red die of Body.
- key: healing-flask
  name: Healing Flask
  slot: POTION
  heals: 4
  summary: Restores up to 4 Body. It is the healing potion that written quests usually give.
- key: heroic-brew
  name: Heroic Brew
  slot: POTION
  draught: HEROIC_BREW
  summary: The next attack action is two attacks.
- key: potion-of-strength
  name: Potion of Strength
  slot: POTION
  draught: POTION_OF_STRENGTH
  summary: 2 more dice on the next attack.
- key: potion-of-defense
  name: Potion of Defense
  aliases: [Potion of Defence]
  slot: POTION
  draught: POTION_OF_DEFENSE
  summary: 2 more dice on the next defence.

# Artifacts.
- key: borins-armor
  name: Borin's Armor
  aliases: [Borin's Armour]
  slot: ARMOUR
  artifact: true
  defend: 2
  users: *fighters
  summary: 2 more defend dice, at full speed.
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
  summary: 2 attack dice, and two attacks against orcs.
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
  summary: 3 attack dice, or 4 against the undead.
- key: talisman-of-lore
  name: Talisman of Lore
  slot: GEAR
  artifact: true
  mind: 1
  summary: 1 more Mind.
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
  summary: 1 more defend die.
- key: wizards-staff
  name: Wizard's Staff
  slot: WEAPON
  artifact: true
  attack: 2
  diagonal: true
  users: [wizard]
  summary: 2 attack dice, diagonally too.
