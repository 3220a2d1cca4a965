# One find for each fathom, from the top down.
finds:
  mussel: {name: Mussel, worth: 1}
  conch: {name: Conch, worth: 2}
  red-coral: {name: Red Coral, worth: 3}
  pearl: {name: Pearl, worth: 6}
  black-pearl: {name: Black Pearl, worth: 12}
rules:
  breath: 12
  coinsForEachDive: 4
