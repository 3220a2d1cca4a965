# A summary says only what the card's other fields do not.
- key: ball-of-flame
  name: Ball of Flame
  damage: 2
  saves: 2
- key: cloud-of-dread
  name: Cloud of Dread
  aliases: [Cloud of Chaos]
  summary: Each hero in the caster's room or corridor is helpless until they roll a 6 on their Mind dice.
- key: command
  name: Command
  summary: Zargon moves and attacks with a hero until they roll a 6 on their Mind dice.
- key: escape
  name: Escape
  summary: The caster vanishes to a square that the quest names.
- key: fear
  name: Fear
  summary: A hero attacks with 1 die until they roll a 6 on their Mind dice on a later turn.
- key: firestorm
  name: Firestorm
  damage: 3
  saves: 2
  summary: It strikes all others in the caster's room.
- key: lightning-bolt
  name: Lightning Bolt
  damage: 2
  summary: It strikes every figure on a straight or diagonal line from the caster.
- key: rust
  name: Rust
  summary: Destroys a hero's best piece of gear that can rust.
- key: sleep
  name: Sleep
  summary: A hero cannot move, attack or defend until they roll a 6 on their Mind dice.
- key: summon-orcs
  name: Summon Orcs
  summons:
    - {upTo: 3, monsters: [orc, orc, orc, orc]}
    - {upTo: 5, monsters: [orc, orc, orc, orc, orc]}
    - {upTo: 6, monsters: [orc, orc, orc, orc, orc, orc]}
- key: summon-undead
  name: Summon Undead
  summons:
    - {upTo: 2, monsters: [skeleton, skeleton, skeleton, skeleton]}
    - {upTo: 4, monsters: [skeleton, skeleton, skeleton, zombie, zombie]}
    - {upTo: 6, monsters: [zombie, zombie, mummy, mummy]}
- key: tempest
  name: Tempest
  summary: A hero misses their next turn.
