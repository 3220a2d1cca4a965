# yaml-language-server: $schema=../../schema/hinterlands-house-rules.schema.json
# A harder Heroes of the Hinterlands: less Fame to start with, more raids, and a new foe.

rules:
  startingFame: 8
  raidOn: 5

foeCards:
  frost-giants: {name: Frost Giants, strength: 8, weakness: MAGIC, copies: 2}

itemCards:
  potion: {copies: 3}
