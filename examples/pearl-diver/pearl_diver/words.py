"""The phrases that the log holds as keys."""

from lonehand.engine import N_, Phrasebook

PHRASES = Phrasebook()

BREATH_SPENT = PHRASES.fixed("breath-spent", N_("the breath spent"))
