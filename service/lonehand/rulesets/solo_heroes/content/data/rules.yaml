# The five core rules
damageScale:
  steps: [{roll: 2, points: 1}, {roll: 6, points: 2}, {roll: 10, points: 4}]
  flat: 4
frayAlwaysHarms: false
weaponsSpillOver: true
doorwayFrayDice: 1
surpriseFrayDice: 1
hiddenFrayDice: 2
firstAid: 2
defianceDice: [4, 6, 8, 10]
xpPercent: 25

# Heroes
lastHitDieLevel: 9
leastNeededScore: 9
readyGoldALevel: 30
toughHitPointsALevel: 10
frailHitPointsALevel: 4

# Time
roundsATurn: 60
pacesATurn: 3
turnsADay: 144
turnsBetweenRests: 6
torchTurns: 6
lanternTurns: 24
obstacleTurns: 3
weaknessTurns: 8
illnessDays: 10
daysLost: 7

# Encounters
meleeFeet: 50
backstabBonus: 4
pinBonus: 2
fleeingBonus: 2
swallowingMargin: 4
offshootHitDice: 2
offshootAttack: {name: touch, damage: 1d8}
leastBribe: 10
pocketGoldAPip: 10
destroyingLead: 5

# Magic
itemCasterLevel: 5
thiefScrollLevel: 10
ogreHitDice: 4
loneHoldBonus: -2
webRounds: 4
boltVictims: 3

# Town
hiringFee: 5
templeFee: 100

# Rolled dungeons
wanderingKinds: 4
wanderersOn: 1

# Expeditions
expeditionDays: 4
roadTurns: 72
turnsInHand: 36
expeditionHiringFee: 25
bandsADetour: 2
hostileRabblePercent: 80
quietTrapPercent: 30
snaredVaultPercent: 50

# Classic dungeons
roomsALevel: 6
obstaclePercent: 12
hiddenWayPercent: 20
sealedPercent: 25
secretLoopPercent: 50
prizePercent: 50
bandHitDice: 3
weakBandMultiplier: 3
rewardALevel: 1000
silverAGold: 10
