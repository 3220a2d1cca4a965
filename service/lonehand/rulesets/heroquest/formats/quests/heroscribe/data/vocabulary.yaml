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
tiles:
  SlipperyIce1x1: &ice
    {when: STEPPED_ON, at: {x: 0, y: 0}, tile: Slippery ice, repeats: true, onRoll: 5, endTurn: true}
  SlipperyIce2x3: {<<: *ice, at: {x: 0, y: 0, width: 2, height: 3}}
  SlipperyIce3x1: {<<: *ice, at: {x: 0, y: 0, width: 3}}
  IcyRiver1x8:
    {when: STEPPED_ON, at: {x: 0, y: 0, height: 8}, tile: Icy river, repeats: true, onRoll: 6, harm: 1}
  WanderingMonster: {when: STEPPED_ON, at: {x: 0, y: 0}, wander: true, endTurn: true}
tunnels:
  TrapDoor: Trap door
  IceTunnelA: Ice tunnel
  IceTunnelB: Ice tunnel
  IceTunnelC: Ice tunnel
oneWay:
  TeleportTrapA: TeleportTrapB

# Pieces that the rules lack, with the nearest that they have.
standIns:
  DarkWarrior: ChaosWarrior
  DeepPitTrap: PitTrap
  DeepPitTrapAlternate: PitTrap
  DoorTrap: Door
  HighMage: ChaosWarlock
  LongPitTrap: PitTrap
  Necromancer: ChaosWarlock
  OgreThrone: Throne
  OpenDoor: Door
  OrcShaman: ChaosWarlock
  Portcullis: Door
  Stalactite: SpearTrap
  StoneDoorway: Door
  StormMaster: ChaosWarlock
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
