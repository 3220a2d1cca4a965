"""HeroQuest on the standard board, with rules in place of the Zargon player. Unofficial."""
