# What an expedition is made of. The words and the numbers are this project's own.
sites:
  salt-mine:
    name: The Salt Mine of Gannet Head
    introduction: The miners broke into a warren last spring, and have not been down since.
    folk: [kobold, goblin, orc, hobgoblin, gnoll, troglodyte, bugbear, ogre, troll, hill-giant]
    rooms:
      winding-house: {name: a winding house, description: The great drum has run out all its rope.}
      lamp-room: {name: a lamp room, description: Forty hooks hold thirty-one lamps.}
      white-gallery: {name: a white gallery, description: The walls glitter and sting your lips.}
      brine-pool: {name: a brine cave, description: A drowned boot floats high in the pool.}
      pony-stable: {name: a pony stable, description: The names are still chalked over the stalls.}
      cart-junction: {name: a cart junction, description: The rails have been bent into knots.}
      miners-chapel: {name: a miners' chapel, description: Damp has licked the salt saint smooth.}
      propped-drift: {name: a propped drift, description: The timbers tick under the weight.}
      weighing-floor: {name: a weighing floor, description: Someone has been weighing teeth.}
      pump-chamber: {name: a pump chamber, description: The beam nods once and is still.}
      boiling-house: {name: a boiling house, description: The pans are crusted a foot thick.}
      tally-office: {name: a tally office, description: The last shift was never counted out.}
      blind-heading: {name: a blind heading, description: A pick is still stuck in the face.}
      crystal-grotto: {name: a crystal grotto, description: Your light comes back a thousand times.}
      bait-room: {name: a dinner hole, description: The salt has kept the dinners perfectly.}
      air-shaft: {name: an air shaft, description: A gull's feather turns in the draught.}
    goals:
      pay-chest:
        aim: FIND
        text: The miners' wages lie below, and their families will take the road when the bread runs out.
        prize: the pay chest
        lair: {name: the counting room, description: Ledgers have been torn up for bedding.}
      warren-chief:
        aim: DEFEAT
        text: A chief is mustering the warren to raid the town. Break the muster before it marches.
        lair: {name: the mustering cave, description: New spears stand in sheaves along the wall.}
      trapped-shift:
        aim: REACH
        text: Nine miners have walled themselves in, and their knocking is growing faint. Get to them.
        lair: {name: the last working, description: Someone taps behind a wall of salt blocks.}
  drowned-abbey:
    name: The Drowned Abbey
    introduction: The sea took it in one night, and gives it back only at the lowest tides of the year.
    folk: [skeleton, giant-rat, stirge, zombie, lizardfolk, troglodyte, ogre, troll, white-dragon]
    rooms:
      cloister: {name: a silted cloister, description: Crabs file along the monks' walk.}
      refectory: {name: a refectory, description: Every bowl holds a little of the sea.}
      scriptorium: {name: a scriptorium, description: The ink has dyed the limpets blue.}
      chapter-house: {name: a chapter house, description: Kelp hangs in the stalls like habits.}
      dormitory: {name: a dormitory, description: The beds have drifted into one corner.}
      fallen-belfry: {name: a fallen belfry, description: A bell lies mouth up and full of eels.}
      infirmary: {name: an infirmary, description: Corked jars bob against your shins.}
      night-stair: {name: a night stair, description: Each step is furred with green.}
      almonry: {name: an almonry, description: The hatch for beggars is barred from within.}
      cider-cellar: {name: a cider cellar, description: It still smells faintly of apples.}
      warming-room: {name: a warming room, description: Anemones have taken over the hearth.}
      vestry: {name: a vestry, description: The copes sway though there is no wind.}
      font-chapel: {name: a baptistery, description: Something small circles in the font.}
      choir: {name: a ruined choir, description: The swell plays one low note on the organ.}
      hermits-cell: {name: an anchorite's cell, description: The window was too small to leave by.}
      fish-pond: {name: a fish house, description: The carp have been replaced by worse.}
    goals:
      tide-book:
        aim: FIND
        text: The monks charted every reef on this coast. The pilots want their book before the sea returns.
        prize: the book of tides
        lair: {name: the sealed library, description: Wax has kept one press of books dry.}
      wreckers:
        aim: DEFEAT
        text: Something shows a false light from the ruins. Put an end to it before the herring fleet comes home.
        lair: {name: the lantern loft, description: Ships' name boards are nailed up in rows.}
      last-rites:
        aim: REACH
        text: A dying sister asks that a candle be lit at the high altar, and would like to hear that it was done.
        lair: {name: the sanctuary, description: The altar stands just clear of the water.}
  toll-fort:
    name: The Cellars of Crowgate
    introduction: The fort on the pass was thrown down long ago, but nobody thought to fill in its cellars.
    folk: [goblin, orc, hobgoblin, gnoll, bugbear, ogre, minotaur, hill-giant]
    rooms:
      sally-port: {name: a sally port, description: Snow has blown in under the gate.}
      barrack-room: {name: a barrack room, description: A game of dice was left in a hurry.}
      kennels: {name: a row of kennels, description: The chains are newer than the walls.}
      toll-store: {name: a toll store, description: Stolen bales are stacked to the roof.}
      cistern: {name: a cistern, description: The ice has been broken this morning.}
      fletchers-shop: {name: a fletcher's shop, description: Crow feathers lie ankle deep.}
      countermine: {name: a countermine, description: Two tunnels meet here among old bones.}
      smokehouse: {name: a smokehouse, description: You decide not to look closely at the hams.}
      map-room: {name: a map room, description: A knife is stuck through your own town.}
      guard-post: {name: a guard post, description: A grating in the floor breathes out cold.}
      pitch-store: {name: a pitch store, description: The barrels weep black down their sides.}
      farriers-bay: {name: a farrier's bay, description: The shoes are made to be nailed on backwards.}
      mess-hall: {name: a mess hall, description: The stew is still warm.}
      shot-garden: {name: a shot store, description: Catapult stones are piled like cabbages.}
      garrison-shrine: {name: a garrison shrine, description: The god of soldiers has been given a hat.}
      ice-house: {name: an ice house, description: Last year's travellers lie packed in straw.}
    goals:
      physic:
        aim: FIND
        text: Raiders took the carrier's load, and with it the only physic for the fever in town.
        prize: the case of physic
        lair: {name: the plunder hall, description: A carrier's cart stands here in pieces.}
      robber-captain:
        aim: DEFEAT
        text: The last grain convoy of the year is on its way. Drive out the robbers' captain before it reaches the pass.
        lair: {name: the captain's hall, description: A throne has been built out of saddles.}
      hostage:
        aim: REACH
        text: The reeve's daughter is held for a ransom that nobody can pay. Reach her before it falls due.
        lair: {name: the deep cell, description: Someone has very nearly filed through the bars.}
  kings-barrow:
    name: The Barrow of the Nine Kings
    introduction: A ploughman has cracked its roof, and now the sheep will not graze on that side of the hill.
    folk: [skeleton, giant-rat, fire-beetle, zombie, bugbear, ogre, minotaur, hill-giant]
    rooms:
      low-passage: {name: a low passage, description: It was built to make you bow.}
      chariot-grave: {name: a chariot grave, description: The horses are still in harness.}
      urn-field: {name: a hall of urns, description: Each lid has been pushed off from below.}
      spiral-chamber: {name: a carved chamber, description: The spirals seem to turn in the light.}
      ship-burial: {name: a ship burial, description: Only the rivets keep the shape of the hull.}
      root-hall: {name: a hall of roots, description: An oak has put its fingers through the roof.}
      harpers-niche: {name: a harper's niche, description: One string hums as you pass.}
      shield-wall: {name: a hall of shields, description: Nine are painted and a tenth is blank.}
      mead-store: {name: a mead store, description: The honey has turned as hard as amber.}
      hounds-grave: {name: a hounds' grave, description: They were buried facing the door.}
      weaving-room: {name: a weavers' grave, description: The cloth on the loom shows you coming in.}
      antler-hall: {name: a hall of antlers, description: They meet overhead like a winter wood.}
      smiths-grave: {name: a smith's grave, description: Every blade has been carefully bent.}
      sun-slot: {name: a solstice chamber, description: A thread of daylight lies across the floor.}
      robbers-hole: {name: a robbers' tunnel, description: It was dug inwards and never used again.}
      ochre-room: {name: a red chamber, description: Handprints cover it higher than a man can reach.}
    goals:
      oath-ring:
        aim: FIND
        text: Two clans will swear peace on the old kings' ring or on nothing, and their truce is running out.
        prize: the oath ring
        lair: {name: the first king's tomb, description: A stone hand is held out over the bier.}
      tenth-king:
        aim: DEFEAT
        text: Something has crowned itself down there, and will ride out at the dark of the moon. Unseat it.
        lair: {name: the crowning place, description: Nine seats face a tenth that is newly cut.}
      grave-cup:
        aim: REACH
        text: The ploughman took a cup, and has not woken since. Put it back before he wastes away.
        lair: {name: the queen's chamber, description: A ring in the dust shows where a cup stood.}
  waterworks:
    name: The Old Waterworks
    introduction: The town drinks from conduits that it did not build and has never mapped.
    folk: [giant-rat, kobold, goblin, stirge, lizardfolk, troglodyte, bugbear, ogre, troll, chimera]
    rooms:
      settling-tank: {name: a settling tank, description: The silt is crossed by fresh tracks.}
      wheel-pit: {name: a wheel pit, description: The wheel turns though the race is dry.}
      echoing-culvert: {name: a culvert, description: Your footsteps arrive before you do.}
      valve-house: {name: a valve house, description: Every tap is a bronze fish.}
      wishing-shaft: {name: the foot of a well, description: Far above you someone is singing.}
      filter-beds: {name: a filter bed, description: White cress grows in the gravel.}
      engineers-lodge: {name: an engineer's lodge, description: Sums cover the walls and end in a blot.}
      overflow: {name: an overflow, description: The tide mark is well above your head.}
      aqueduct: {name: a buried aqueduct, description: Its arches march off into the rock.}
      lost-property: {name: a screening room, description: Its grating holds a century of dropped buckets.}
      lead-shop: {name: a plumbers' shop, description: Pipes lie coiled like sleeping snakes.}
      nymph-shrine: {name: a nymph's shrine, description: She is knee deep in small coins.}
      siphon: {name: a siphon chamber, description: It gulps once a minute.}
      boat-landing: {name: a boat landing, description: The punt has been tied with a strange knot.}
      gauge-room: {name: a gauge room, description: All the floats are slowly rising.}
      drip-hall: {name: a dripping hall, description: Lime has dressed the pillars in lace.}
    goals:
      sluice-key:
        aim: FIND
        text: Flood water is coming down from the hills, and the spillway cannot be opened without its key.
        prize: the sluice key
        lair: {name: the keeper's office, description: A nest has been made of chains and keys.}
      foulers:
        aim: DEFEAT
        text: Something has settled at the spring head, and the wells are turning. Clear it out while one is still sweet.
        lair: {name: the spring head, description: Clear water wells up through a reeking midden.}
      great-valve:
        aim: REACH
        text: The fountains have stopped in a dry summer. Open the great valve before the cisterns are empty.
        lair: {name: the chamber of the great valve, description: The wheel has been wedged with a thigh bone.}
  star-house:
    name: The Astronomer's Undercroft
    introduction: She dug downwards to see the stars by day, and her servants have had the place to themselves for years.
    folk: [kobold, skeleton, stirge, fire-beetle, hobgoblin, gnoll, zombie, bugbear, ogre, manticore, chimera]
    rooms:
      orrery: {name: an orrery, description: It has one planet too many.}
      lens-shop: {name: a lens shop, description: A huge eye blinks at you and is your own.}
      pendulum-well: {name: a pendulum well, description: The weight has worn a flower into the floor.}
      clock-room: {name: a room of clocks, description: No two agree but all are going.}
      mercury-bath: {name: a quicksilver room, description: Its pool reflects a clear night sky.}
      chart-room: {name: a chart room, description: Several stars have been crossed out.}
      meteor-store: {name: a store of fallen stones, description: Your buckles tug towards the shelves.}
      moth-gallery: {name: a moth gallery, description: They have settled in the shape of a comet.}
      lecture-pit: {name: a lecture pit, description: The audience is made of straw.}
      dark-bedroom: {name: a black bedroom, description: The bed is made and the slippers are waiting.}
      prism-walk: {name: a prism walk, description: You cast seven shadows of seven colours.}
      abacus-hall: {name: a counting hall, description: The beads are still working on something.}
      moon-garden: {name: a moon garden, description: Its flowers close as your light comes near.}
      globe-store: {name: a globe store, description: You know none of these coasts.}
      owl-loft: {name: an owl loft, description: The perches are labelled by the hour.}
      servants-hall: {name: a servants' hall, description: Every bell on the board has been stuffed with rag.}
    goals:
      almanac:
        aim: FIND
        text: Her last almanac says where the comet will fall. The town would like to know while there is time to move.
        prize: the last almanac
        lair: {name: the inner study, description: A candle has been kept burning on the desk.}
      apprentice:
        aim: DEFEAT
        text: Her servants mean to call something down at the eclipse. Scatter them before it begins.
        lair: {name: the calling circle, description: The chalk is fresh and the spelling is poor.}
      burning-glass:
        aim: REACH
        text: Her great mirror has slipped, and each noon its beam burns nearer to the harvest. Go down and hood it.
        lair: {name: the mirror hall, description: The air shakes above a dish of polished silver.}

brutes:
  ogre: The floor shakes, and a deep voice is grumbling over a meal. It sounds too big to fight.
  owl-bear: Claws have scored the stone far above your head. Whatever did it is too strong for you.
  minotaur: Hoofprints as wide as plates go in, and a broken axe lies outside. It was a better axe than yours.
  troll: A whole company's helmets lie there, each bitten through. Something inside is humming.
  manticore: Iron spikes are driven deep into the wall, through what is left of a knight.
  hill-giant: Snores shake grit from the roof, and the boot by the wall comes up to your chest.
  chimera: Three different animals are growling in there, from one place, and the lintel is scorched.
  purple-worm: The rock is bored through as wide as a barn, and the edges are still wet.

horrors:
  crab-spider: Grey husks hang there, each with two small holes in it. One bite would be enough.
  pit-viper: Cast snakeskins lie there, beside an explorer who died of a scratch on the ankle.
  ghoul: Gnawed bones lie there, of people who were alive at the time and could not move.
  black-widow: A web as thick as rope sags with the dead, and venom has pitted the floor beneath it.
  carcass-scavenger: A rat lies there, stiff and wide awake, in a trail of slime.
  medusa: A statue stands there with one arm thrown across its eyes, a moment too late.
  cockatrice: Stone mice litter the floor there, among a few real feathers.
  basilisk: Statues crowd the way, all looking down at the same spot.
  gorgon: The moss there has turned to stone, in the shape of a long breath.
  vampire: A pale traveller lies there, smiling, with no blood left in him.

snares:
  needle:
    trap: {name: a poisoned needle, effect: POISON, save: POISON, onEntry: true}
    sign: Gold glints there. A thief lies dead on the threshold, with one finger swollen black.
  fumes:
    trap: {name: a breath of deadly fumes, effect: POISON, save: POISON, onEntry: true}
    sign: Gold glints there, beyond a neat line of dead beetles and a smell of almonds.
  stone-eye:
    trap: {name: a petrifying eye, effect: PETRIFY, save: PETRIFY, onEntry: true}
    sign: Gold glints there, under a carved eye. The statue that reaches for it wears real boots.

glints:
  chinking: Coins chink in there, as something shifts its weight on a great many of them.
  trail: A trail of dropped silver leads that way, among many fresh tracks.
  strongroom: It is marked as a strongroom, and something has moved in.

riches:
  plate: a sack of silver plate
  old-coins: a crock of old coins
  pearls: a rope of grey pearls
  ingots: a stack of small gold bars
  amber: a casket of amber
  candlesticks: a gilt candlestick
  rings: a string of signet rings
  spices: a chest of saffron

ways: [ARCH, ARCH, ARCH, DOOR, DOOR, DOOR, DOOR, STUCK]
detours: [1, 1, 2]

bands:
  rabble: {lead: 0, levelPercent: 35, spread: 1, hitDice: 1d4+4}
  wanderers: {lead: 0, levelPercent: 35, spread: 1, hitDice: 1d3+1}
  chief: {lead: 2, levelPercent: 60, spread: 0, hitDice: "3"}
  escort: {lead: 0, levelPercent: 25, spread: 0, hitDice: 1d3+3}
  brute: {lead: 4, levelPercent: 100, spread: 1, hitDice: "9"}
  horror: {lead: 1, levelPercent: 50, spread: 0, hitDice: "4"}

classPercent: {CLERIC: 80, DWARF: 100, ELF: 90, FIGHTER: 100, HALFLING: 85, MAGIC_USER: 40, THIEF: 45}
# What a fight costs grows with the square of a band's size, so these grow more slowly than the hero.
levelPercent: [100, 125, 140, 160, 170, 180, 200, 210, 220, 225, 230, 235, 240, 245]

gold:
  purse: 4d6x10
  den: 2d4x100
  vault: (1d6+6)x100
  lair: (1d4+7)x100
  reward: (1d3+6)x100
