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
