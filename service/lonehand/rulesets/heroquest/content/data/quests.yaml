# Each has a file of its key in formats/quests/data.
- key: the-toll-keeper
  name: The Toll Keeper
  summary: Six rooms for a new party, who must defeat an orc who taxes a bridge.
- key: the-drowned-bell
  name: The Drowned Bell
  summary: Ten rooms of undead and a spellcaster, for a full party in search of a bell's tongue.
- key: the-long-way-up
  name: The Long Way Up
  summary: Six rooms for a lone Barbarian, who must escape from a goblin larder.
- key: the-cold-lamp
  name: The Cold Lamp
  summary: The first of three linked quests for a new party, who must rescue a lamplighter.
  next: the-salt-vault
- key: the-salt-vault
  name: The Salt Vault
  summary: The second of three, in which the party must bring a heavy lens out of a mine.
  next: the-dark-beacon
- key: the-dark-beacon
  name: The Dark Beacon
  summary: The last of three, in which the party starts unarmed and must take back a lighthouse.
