# The table in "Two Ways to Play Without Zargon" is lost but for UNLIKELY's four dice, so these rows
# are Lonehand's.
ALMOST_CERTAIN: {dice: 3, skulls: 1}
LIKELY: {dice: 2, skulls: 1}
EVEN: {dice: 1, skulls: 1}
UNLIKELY: {dice: 4, skulls: 3}
VERY_UNLIKELY: {dice: 3, skulls: 3}
