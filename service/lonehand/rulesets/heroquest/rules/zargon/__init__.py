"""What a Zargon player would decide: how monsters move, whom they attack, and what they cast."""
