# In the usual order of play. Attack and defend are the dice with the starting weapon and no armour.
- {key: barbarian, name: Barbarian, attack: 3, defend: 2, body: 8, mind: 2, weapon: broadsword}
- {key: dwarf, name: Dwarf, attack: 2, defend: 2, body: 7, mind: 3, weapon: shortsword, disarms: true}
- {key: elf, name: Elf, attack: 2, defend: 2, body: 6, mind: 4, weapon: shortsword, elements: 1}
- {key: wizard, name: Wizard, attack: 1, defend: 2, body: 4, mind: 6, weapon: dagger, elements: 3}
