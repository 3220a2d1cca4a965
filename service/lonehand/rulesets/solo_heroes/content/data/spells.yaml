- key: cure-light-wounds
  name: Cure Light Wounds
  divine: 1
  effect: Heals 1d6+1, or frees a paralysed henchman.
- key: cause-light-wounds
  name: Cause Light Wounds
  divine: 1
  effect: A touch, which needs an attack roll, deals 1d6+1.
- key: detect-evil
  name: Detect Evil
  divine: 1
  effect: For 6 turns, shows which exits have monsters beyond, and prevents surprise.
- key: detect-magic
  name: Detect Magic
  divine: 1
  arcane: 1
  effect: For 2 turns, shows which exits have magic items beyond, and any hidden in the room.
- key: light
  name: Light
  divine: 1
  arcane: 1
  effect: Gives light for 12 turns (6 plus level if arcane), or blinds a foe that fails a save.
- key: protection-from-evil
  name: Protection from Evil
  divine: 1
  arcane: 1
  effect: For 12 turns, foes are -1 to hit, saves are +1, and enchanted foes cannot melee until harmed.
- key: remove-fear
  name: Remove Fear
  divine: 1
  effect: For 2 turns, a failed save against fear is rolled again at +1 a level, and henchmen stand firm.
- key: resist-cold
  name: Resist Cold
  divine: 1
  effect: For 6 turns, {cold} to saves against cold, and -1 on each die of its damage.
- key: bless
  name: Bless
  divine: 2
  effect: For 6 turns, the hero has {blessed} to hit and +1 damage, and henchmen +1 to hit, damage and morale. Not once in melee.
- key: find-traps
  name: Find Traps
  divine: 2
  effect: For 2 turns, shows the trap in each room that the hero is in.
- key: hold-person
  name: Hold Person
  divine: 2
  arcane: 3
  effect: Holds 1d4 persons who fail a save, or one chosen person, who saves at {hold}.
- key: resist-fire
  name: Resist Fire
  divine: 2
  effect: For 6 turns, {fire} to saves against fire, and -1 on each die of its damage.
- key: silence
  name: Silence
  divine: 2
  effect: Stops the song of a foe that fails a save. On the hero, 12 turns with no noise, songs, talk or spells.
- key: cure-disease
  name: Cure Disease
  divine: 3
  effect: Ends sickness, disease and rot.
- key: remove-curse
  name: Remove Curse
  divine: 3
  effect: Lifts a curse, or else lycanthropy.
- key: striking
  name: Striking
  divine: 3
  effect: For 1 turn, the weapon in hand deals 1d6 more and counts as magic.
- key: continual-light
  name: Continual Light
  divine: 3
  arcane: 2
  effect: Gives light for good, or blinds a foe that fails a save.
- key: charm-person
  name: Charm Person
  arcane: 1
  effect: A person who fails a save follows the hero until the next return to town.
- key: hold-portal
  name: Hold Portal
  arcane: 1
  effect: For 2d6 turns, or until the hero moves on, no wanderer comes in and flight is certain.
- key: magic-missile
  name: Magic Missile
  arcane: 1
  effect: 1d6+1 that never misses. There are three missiles from level 6, and five from level 11.
- key: shield
  name: Shield
  arcane: 1
  effect: For 2 turns, armour class 2 against missiles and 4 against all else.
- key: sleep
  name: Sleep
  arcane: 1
  effect: Puts to sleep 2d8 hit dice of foes of up to {ogre} HD, weakest first, or one of {ogre}+1.
- key: invisibility
  name: Invisibility
  arcane: 2
  effect: Until the hero attacks or casts, monsters met are surprised, foes are -4 to hit and flight is certain.
- key: knock
  name: Knock
  arcane: 2
  effect: Opens a stuck, locked or sealed door.
- key: levitate
  name: Levitate
  arcane: 2
  effect: For 6 turns plus level, passes falls and climbs, and foes on foot are -4 to hit.
- key: mirror-image
  name: Mirror Image
  arcane: 2
  effect: For 6 turns, 1d4 images each take one attack in the hero's place.
- key: web
  name: Web
  arcane: 2
  effect: Traps 1d4 foes, those under {ogre} HD for the fight and others for {rounds} rounds. Fire frees them, for 1d6 more.
- key: dispel-magic
  name: Dispel Magic
  divine: 3
  arcane: 3
  effect: Ends the spells, blindness and weakness on the hero, or opens a sealed door.
- key: fireball
  name: Fireball
  arcane: 3
  effect: 1d6 a level to every foe, and to the hero's side too if in melee. A save halves it.
- key: fly
  name: Fly
  arcane: 3
  effect: For 1d6 turns plus level, as Levitate, and the hero moves 360 feet a turn.
- key: haste
  name: Haste
  arcane: 3
  effect: For 3 turns, the hero attacks twice a round and moves twice as fast.
- key: lightning-bolt
  name: Lightning Bolt
  arcane: 3
  effect: 1d6 a level to one foe and those behind it, {victims} in all. A save halves it.
- key: protection-from-normal-missiles
  name: Protection from Normal Missiles
  arcane: 3
  effect: For 12 turns, missiles cannot hit the hero.
