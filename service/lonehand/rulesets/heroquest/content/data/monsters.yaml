# The base box, weakest first.
- key: goblin
  name: Goblin
  modern: {move: 10, attack: 2, defend: 1, body: 1, mind: 1}
  classic: {move: 10, attack: 2, defend: 1, body: 1, mind: 1}
  figures: 6
- key: skeleton
  name: Skeleton
  modern: {move: 6, attack: 2, defend: 2, body: 1, mind: 0}
  classic: {move: 6, attack: 2, defend: 2, body: 1, mind: 0}
  figures: 4
  standIn: goblin
  undead: true
- key: zombie
  name: Zombie
  modern: {move: 5, attack: 2, defend: 3, body: 1, mind: 0}
  classic: {move: 4, attack: 2, defend: 3, body: 1, mind: 0}
  figures: 2
  standIn: skeleton
  undead: true
- key: orc
  name: Orc
  modern: {move: 8, attack: 3, defend: 2, body: 1, mind: 2}
  classic: {move: 8, attack: 3, defend: 2, body: 1, mind: 2}
  figures: 8
  standIn: zombie
- key: abomination
  name: Abomination
  aliases: [Fimir]
  modern: {move: 6, attack: 3, defend: 3, body: 2, mind: 3}
  classic: {move: 6, attack: 3, defend: 3, body: 1, mind: 3}
  figures: 3
  standIn: orc
- key: mummy
  name: Mummy
  modern: {move: 4, attack: 3, defend: 4, body: 2, mind: 0}
  classic: {move: 4, attack: 3, defend: 4, body: 1, mind: 0}
  figures: 2
  standIn: abomination
  undead: true
- key: dread-warrior
  name: Dread Warrior
  aliases: [Chaos Warrior]
  modern: {move: 7, attack: 4, defend: 4, body: 3, mind: 3}
  classic: {move: 6, attack: 3, defend: 4, body: 1, mind: 3}
  figures: 4
  standIn: mummy
- key: gargoyle
  name: Gargoyle
  modern: {move: 6, attack: 4, defend: 5, body: 3, mind: 4}
  classic: {move: 6, attack: 4, defend: 4, body: 1, mind: 4}
  figures: 1
  standIn: dread-warrior
- key: dread-sorcerer
  name: Dread Sorcerer
  aliases: [Chaos Warlock, Chaos Sorcerer, Warlock]
  modern: {move: 8, attack: 2, defend: 5, body: 3, mind: 7}
  classic: {move: 8, attack: 2, defend: 5, body: 1, mind: 7}
  figures: 1
  standIn: gargoyle

# The expansions.
- key: kellars-keep-gargoyle
  name: Kellar's Keep Gargoyle
  modern: {move: 6, attack: 4, defend: 5, body: 4, mind: 4}
  classic: {move: 6, attack: 4, defend: 4, body: 3, mind: 4}
  immuneToSpells: true
- key: polar-warbear
  name: Polar Warbear
  aliases: [Warbear]
  modern: {move: 6, attack: 4, defend: 3, body: 6, mind: 2}
  classic: {move: 6, attack: 4, defend: 3, body: 6, mind: 2}
  attacks: 2
- key: yeti
  name: Yeti
  modern: {move: 8, attack: 3, defend: 3, body: 5, mind: 2}
  classic: {move: 8, attack: 3, defend: 3, body: 5, mind: 2}
  hug: 1
- key: ice-gremlin
  name: Ice Gremlin
  modern: {move: 10, attack: 2, defend: 3, body: 3, mind: 3}
  classic: {move: 10, attack: 2, defend: 3, body: 3, mind: 3}
- key: frozen-horror
  name: Frozen Horror
  modern: {move: 8, attack: 5, defend: 4, body: 6, mind: 4}
  classic: {move: 8, attack: 5, defend: 4, body: 6, mind: 4}
- key: ogre-warrior
  name: Ogre Warrior
  aliases: [Ogre]
  modern: {move: 6, attack: 5, defend: 4, body: 5, mind: 1}
  classic: {move: 6, attack: 5, defend: 5, body: 3, mind: 1}
  impassable: true
- key: ogre-champion
  name: Ogre Champion
  modern: {move: 6, attack: 5, defend: 4, body: 6, mind: 1}
  classic: {move: 6, attack: 5, defend: 5, body: 4, mind: 1}
  impassable: true
- key: ogre-commander
  name: Ogre Commander
  aliases: [Ogre Chieftain]
  modern: {move: 4, attack: 6, defend: 5, body: 6, mind: 2}
  classic: {move: 4, attack: 6, defend: 6, body: 4, mind: 2}
  impassable: true
- key: ogre-lord
  name: Ogre Lord
  modern: {move: 4, attack: 6, defend: 6, body: 10, mind: 5}
  classic: {move: 4, attack: 6, defend: 6, body: 5, mind: 5}
  impassable: true
- key: skeleton-king
  name: Skeleton King
  modern: {move: 6, attack: 3, defend: 4, body: 2, mind: 0}
  classic: {move: 6, attack: 3, defend: 4, body: 2, mind: 0}
  undead: true
- key: spirit-rider
  name: Spirit Rider
  modern: {move: 8, attack: 4, defend: 4, body: 3, mind: 3}
  classic: {move: 8, attack: 4, defend: 4, body: 3, mind: 3}
  undead: true
- key: doomguard
  name: Doomguard
  modern: {move: 8, attack: 4, defend: 6, body: 3, mind: 3}
  classic: {move: 8, attack: 4, defend: 6, body: 3, mind: 3}
- key: elite-dread-warrior
  name: Elite Dread Warrior
  aliases: [Elite Chaos Warrior]
  modern: {move: 7, attack: 5, defend: 5, body: 3, mind: 3}
  classic: {move: 6, attack: 5, defend: 5, body: 1, mind: 3}
- key: mercenary-crossbowman
  name: Mercenary Crossbowman
  aliases: [Crossbowman]
  modern: {move: 6, attack: 3, defend: 3, body: 2, mind: 2}
  classic: {move: 6, attack: 3, defend: 3, body: 2, mind: 2}
  shoots: 3
- key: mercenary-halberdier
  name: Mercenary Halberdier
  aliases: [Halberdier]
  modern: {move: 6, attack: 3, defend: 3, body: 2, mind: 2}
  classic: {move: 6, attack: 3, defend: 3, body: 2, mind: 2}
- key: mercenary-scout
  name: Mercenary Scout
  aliases: [Scout]
  modern: {move: 9, attack: 2, defend: 3, body: 2, mind: 2}
  classic: {move: 9, attack: 2, defend: 3, body: 2, mind: 2}
- key: mercenary-swordsman
  name: Mercenary Swordsman
  aliases: [Swordsman]
  modern: {move: 5, attack: 4, defend: 5, body: 2, mind: 2}
  classic: {move: 5, attack: 4, defend: 5, body: 2, mind: 2}
- key: elven-warrior
  name: Elven Warrior
  modern: {move: 6, attack: 4, defend: 3, body: 3, mind: 2}
  classic: {move: 6, attack: 4, defend: 3, body: 3, mind: 2}
- key: elven-archer
  name: Elven Archer
  modern: {move: 6, attack: 1, defend: 2, body: 3, mind: 2}
  classic: {move: 6, attack: 1, defend: 2, body: 3, mind: 2}
  shoots: 4
- key: giant-wolf
  name: Giant Wolf
  modern: {move: 9, attack: 6, defend: 3, body: 5, mind: 1}
  classic: {move: 9, attack: 6, defend: 3, body: 5, mind: 1}
- key: mirror-ogre
  name: Mirror Ogre
  modern: {move: 4, attack: 6, defend: 4, body: 5, mind: 2}
  classic: {move: 4, attack: 6, defend: 4, body: 5, mind: 2}
