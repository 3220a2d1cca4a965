# The class Rules says what each of these means.
movementDice: 2
slowMovementDice: 1
jumpCost: 2
fallingBlockDice: 3
bonusDice: 2
savesFrom: 5
priorities: [ATTACK_ADJACENT, MOVE_AND_ATTACK, APPROACH]
tieBreaks: [FEWEST_BODY, FEWEST_DEFEND_DICE, NEXT_TO_PLAY]
clockMarks: 3
enoughDoors: 2
rerollDeadEnds: false
rollCorridorsOnSight: false
corridorMonsterFrom: 6
objectiveFrom: 5
objectiveBy: 10
lairGuard: dread-warrior
throneGuard: gargoyle
twistFrom: 6
