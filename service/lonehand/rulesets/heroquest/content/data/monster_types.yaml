# From "Two Ways to Play Without Zargon". It takes one red die.
1: {first: [goblin]}
2: {first: [goblin]}
3: {first: [orc]}
4: {first: [orc]}
5: {first: [skeleton, zombie]}
6: {first: [abomination, dread-warrior], rest: orc}
