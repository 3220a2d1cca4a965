- key: genie
  name: Genie
  element: AIR
  attack: 5
  summary: Opens a door that has been seen, or attacks a monster in sight with 5 dice.
- key: swift-wind
  name: Swift Wind
  element: AIR
  onHero: true
  summary: A hero rolls twice the dice for their next move.
- key: tempest
  name: Tempest
  element: AIR
  summary: A monster misses its next turn.
- key: heal-body
  name: Heal Body
  element: EARTH
  onHero: true
  heals: 4
  summary: A hero regains up to 4 Body.
- key: pass-through-rock
  name: Pass Through Rock
  element: EARTH
  onHero: true
  summary: A hero's next move ignores walls.
- key: rock-skin
  name: Rock Skin
  element: EARTH
  onHero: true
  summary: A hero defends with 1 more die until hurt.
- key: ball-of-flame
  name: Ball of Flame
  element: FIRE
  damage: 2
  saves: 2
  summary: A monster loses 2 Body, less 1 for each 5 or 6 on two red dice.
- key: courage
  name: Courage
  element: FIRE
  onHero: true
  summary: A hero's next attack has 2 more dice. It fades when they see no monster.
- key: fire-of-wrath
  name: Fire of Wrath
  element: FIRE
  damage: 1
  saves: 1
  summary: A monster loses 1 Body, unless a red die shows 5 or 6.
- key: sleep
  name: Sleep
  element: WATER
  summary: A living monster cannot move, attack or defend until it rolls a 6 on its Mind dice.
- key: veil-of-mist
  name: Veil of Mist
  element: WATER
  onHero: true
  summary: A hero's next move may pass through monsters.
- key: water-of-healing
  name: Water of Healing
  element: WATER
  onHero: true
  heals: 4
  summary: A hero regains up to 4 Body.
