# Damage and armour class are Labyrinth Lord's. Prices are those of Old-School Essentials where
# it has the item; the other prices, and the magic items, are this project's own.

- {key: dagger, name: dagger, kind: WEAPON, price: 3, damage: 1d4, light: true}
- {key: silver-dagger, name: silver dagger, kind: WEAPON, price: 30, damage: 1d4, light: true, harms: [SILVER]}
- {key: club, name: club, kind: WEAPON, price: 3, damage: 1d4, blunt: true}
- {key: light-hammer, name: light hammer, kind: WEAPON, price: 2, damage: 1d4, blunt: true}
- {key: hand-axe, name: hand axe, kind: WEAPON, price: 4, damage: 1d6}
- {key: mace, name: mace, kind: WEAPON, price: 5, damage: 1d6, blunt: true}
- {key: flail, name: flail, kind: WEAPON, price: 5, damage: 1d6, blunt: true}
- {key: light-pick, name: light pick, kind: WEAPON, price: 5, damage: 1d6}
- {key: spear, name: spear, kind: WEAPON, price: 3, damage: 1d6}
- {key: short-sword, name: short sword, kind: WEAPON, price: 7, damage: 1d6}
- {key: lance, name: lance, kind: WEAPON, price: 5, damage: 1d6, large: true}
- {key: war-hammer, name: war hammer, kind: WEAPON, price: 5, damage: 1d6, blunt: true, twoHanded: true}
- {key: morningstar, name: morningstar, kind: WEAPON, price: 5, damage: 1d6, blunt: true, twoHanded: true}
- {key: quarterstaff, name: quarterstaff, kind: WEAPON, price: 2, damage: 1d6, blunt: true, twoHanded: true}
- {key: trident, name: trident, kind: WEAPON, price: 5, damage: 1d6, twoHanded: true}
- {key: long-sword, name: long sword, kind: WEAPON, price: 10, damage: 1d8}
- {key: scimitar, name: scimitar, kind: WEAPON, price: 15, damage: 1d8}
- {key: battle-axe, name: battle axe, kind: WEAPON, price: 7, damage: 1d8, twoHanded: true}
- {key: heavy-flail, name: heavy flail, kind: WEAPON, price: 8, damage: 1d8, blunt: true, twoHanded: true}
- {key: heavy-pick, name: heavy pick, kind: WEAPON, price: 8, damage: 1d8, twoHanded: true}
- {key: bastard-sword, name: bastard sword, kind: WEAPON, price: 20, damage: 2d4, twoHanded: true, large: true}
- {key: pole-arm, name: pole arm, kind: WEAPON, price: 7, damage: 1d10, twoHanded: true, large: true}
- {key: two-handed-sword, name: two-handed sword, kind: WEAPON, price: 15, damage: 1d10, twoHanded: true, large: true}
- {key: dagger-plus-1, name: dagger +1, kind: WEAPON, price: 500, damage: 1d4, light: true, bonus: 1, harms: [MAGIC], forSale: false}
- {key: mace-plus-1, name: mace +1, kind: WEAPON, price: 1000, damage: 1d6, blunt: true, bonus: 1, harms: [MAGIC], forSale: false}
- {key: long-sword-plus-1, name: long sword +1, kind: WEAPON, price: 1000, damage: 1d8, bonus: 1, harms: [MAGIC], forSale: false}
- {key: long-sword-plus-2, name: long sword +2, kind: WEAPON, price: 4000, damage: 1d8, bonus: 2, harms: [MAGIC], forSale: false}

- {key: sling, name: sling, kind: MISSILE, price: 2, damage: 1d4, blunt: true}
- {key: dart, name: dart, kind: MISSILE, price: 1, damage: 1d4, ammunition: dart}
- {key: javelin, name: javelin, kind: MISSILE, price: 1, damage: 1d6, ammunition: javelin}
- {key: short-bow, name: short bow, kind: MISSILE, price: 25, damage: 1d6, ammunition: arrow}
- {key: long-bow, name: long bow, kind: MISSILE, price: 40, damage: 1d8, ammunition: arrow, large: true}
- {key: light-crossbow, name: light crossbow, kind: MISSILE, price: 30, damage: 1d6, ammunition: bolt}
- {key: heavy-crossbow, name: heavy crossbow, kind: MISSILE, price: 50, damage: 1d8, ammunition: bolt}

- {key: oil-flask, name: oil flask, kind: FLASK, price: 2, damage: 2d8, harms: [FIRE], ammunition: oil-flask}
- {key: holy-water, name: holy water, kind: FLASK, price: 25, damage: 2d8, harms: [MAGIC], ammunition: holy-water}

- {key: padded-armour, name: padded armour, kind: ARMOUR, price: 10, armourClass: 8, light: true}
- {key: leather-armour, name: leather armour, kind: ARMOUR, price: 20, armourClass: 8, light: true}
- {key: studded-leather, name: studded leather, kind: ARMOUR, price: 25, armourClass: 7, light: true}
- {key: scale-mail, name: scale mail, kind: ARMOUR, price: 30, armourClass: 6, move: 90}
- {key: chain-mail, name: chain mail, kind: ARMOUR, price: 40, armourClass: 5, move: 90}
- {key: banded-mail, name: banded mail, kind: ARMOUR, price: 50, armourClass: 4, move: 90}
- {key: splint-mail, name: splint mail, kind: ARMOUR, price: 50, armourClass: 4, move: 90}
- {key: plate-mail, name: plate mail, kind: ARMOUR, price: 60, armourClass: 3, move: 60}
- {key: leather-armour-plus-1, name: leather armour +1, kind: ARMOUR, price: 1000, armourClass: 8, light: true, bonus: 1, forSale: false}
- {key: plate-mail-plus-1, name: plate mail +1, kind: ARMOUR, price: 2000, armourClass: 3, move: 90, bonus: 1, forSale: false}

- {key: shield, name: shield, kind: SHIELD, price: 10}
- {key: shield-plus-1, name: shield +1, kind: SHIELD, price: 1000, bonus: 1, forSale: false}

- {key: ring-of-protection, name: ring of protection, kind: RING, price: 2000, bonus: 1, forSale: false}

- {key: potion-of-healing, name: potion of healing, kind: POTION, price: 50, spell: cure-light-wounds}
- {key: potion-of-flying, name: potion of flying, kind: POTION, price: 400, spell: fly, forSale: false}
- {key: potion-of-invisibility, name: potion of invisibility, kind: POTION, price: 400, spell: invisibility, forSale: false}
- {key: potion-of-speed, name: potion of speed, kind: POTION, price: 400, spell: haste, forSale: false}

- {key: scroll-of-sleep, name: scroll of sleep, kind: SCROLL, price: 200, spell: sleep, forSale: false}
- {key: scroll-of-fireball, name: scroll of fireball, kind: SCROLL, price: 600, spell: fireball, forSale: false}
- {key: scroll-of-striking, name: scroll of striking, kind: SCROLL, price: 600, spell: striking, forSale: false}

- {key: torch, name: torch, kind: GEAR, price: 1, bundle: 6}
- {key: lantern, name: lantern, kind: GEAR, price: 10}
- {key: rations, name: rations, kind: GEAR, price: 5, bundle: 7}
- {key: iron-rations, name: iron rations, kind: GEAR, price: 15, bundle: 7}
- {key: arrow, name: arrow, kind: GEAR, price: 5, bundle: 20}
- {key: bolt, name: bolt, kind: GEAR, price: 10, bundle: 30}
- {key: crowbar, name: crowbar, kind: GEAR, price: 10}
- {key: ten-foot-pole, name: ten-foot pole, kind: GEAR, price: 1}
- {key: rope, name: rope, kind: GEAR, price: 1}
- {key: grappling-hook, name: grappling hook, kind: GEAR, price: 25}
- {key: steel-mirror, name: steel mirror, kind: GEAR, price: 5}
- {key: thieves-tools, name: thieves' tools, kind: GEAR, price: 25}
- {key: holy-symbol, name: holy symbol, kind: GEAR, price: 25}
- {key: backpack, name: backpack, kind: GEAR, price: 5}
- {key: small-sack, name: small sack, kind: GEAR, price: 1}
- {key: large-sack, name: large sack, kind: GEAR, price: 2}
- {key: waterskin, name: waterskin, kind: GEAR, price: 1}
- {key: tinderbox, name: tinderbox, kind: GEAR, price: 3}
- {key: hammer, name: hammer, kind: GEAR, price: 2}
- {key: iron-spike, name: iron spike, kind: GEAR, price: 1, bundle: 12}
- {key: stakes-and-mallet, name: stakes and mallet, kind: GEAR, price: 3}
- {key: garlic, name: garlic, kind: GEAR, price: 5}
- {key: wolfsbane, name: wolfsbane, kind: GEAR, price: 10}
