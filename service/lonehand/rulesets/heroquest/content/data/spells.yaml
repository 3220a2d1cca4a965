# A summary says only what the card's other fields do not.
- key: genie
  name: Genie
  element: AIR
  attack: 5
  summary: It can open a door that has been seen instead.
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
- key: courage
  name: Courage
  element: FIRE
  onHero: true
  summary: It fades when the hero sees no monster.
- key: fire-of-wrath
  name: Fire of Wrath
  element: FIRE
  damage: 1
  saves: 1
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
