# The class Rules says what each of these means.
movementDice: 2
slowMovementDice: 1
jumpCost: 2
fallingBlockDice: 3
bonusDice: 2
savesFrom: 5
clockMarks: 3
enoughDoors: 2
corridorMonsterFrom: 6
objectiveFrom: 5
objectiveBy: 10
twistFrom: 6
