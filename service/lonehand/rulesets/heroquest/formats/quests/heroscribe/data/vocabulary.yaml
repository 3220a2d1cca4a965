# HeroScribe's object ids. Monsters and heroes go by their names in the catalogue.
furniture:
  AlchemistsBench: alchemists-bench
  Bookcase: bookcase
  Cupboard: cupboard
  Fireplace: fireplace
  Rack: torture-rack
  SorcerersTable: sorcerers-table
  Table: table
  Throne: throne
  Tomb: tomb
  TreasureChest: chest
  TreasureChestTrap: chest
  WeaponsRack: weapons-rack
drawnUpright: [Rack, Tomb]
traps:
  FallingRock: FALLING_BLOCK
  PitTrap: PIT
  SpearTrap: SPEAR
doors: [Door, DoorIn, DoorOut, DoubleArrowDoor]
secretDoors: [SecretDoor, SecretDoorAlternate]
blockWidths:
  SingleBlockedSquare: 1
  DoubleBlockedSquare: 2

# Pieces that the rules lack, with the nearest that they have.
standIns:
  DarkWarrior: ChaosWarrior
  DeepPitTrap: PitTrap
  DeepPitTrapAlternate: PitTrap
  DoorTrap: Door
  LongPitTrap: PitTrap
  OgreThrone: Throne
  OpenDoor: Door
  Portcullis: Door
  Stalactite: SpearTrap
  StoneDoorway: Door
  SwingingAxe: SpearTrap
  SwingingBladeTrap: SpearTrap

# Notes are read in English and German.
wanderingHeadings: [wandering monster, streunendes monster, wanderndes monster]
germanMonsters:
  Chaoskrieger: dread-warrior
  Eisbär: polar-warbear
  Eisgremlin: ice-gremlin
  Kobold: goblin
  Mumie: mummy
  Oger: ogre-warrior
  Ork: orc
  Skelett: skeleton
