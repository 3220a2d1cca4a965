# One for each face of a d6, from 1.
[DESTROY, DESTROY, KILL, KILL, LOOT, LOOT]
