heroes:
  warden: {name: Warden, attack: 3, defend: 2, body: 7, mind: 3, weapon: glaive, elements: 1}
monsters:
  cave-troll:
    name: Cave Troll
    modern: &troll {move: 5, attack: 4, defend: 3, body: 4, mind: 1}
    classic: *troll
    figures: 2
    standIn: orc
items:
  glaive: {name: Glaive, slot: WEAPON, attack: 3, diagonal: true, twoHanded: true, price: 400}
