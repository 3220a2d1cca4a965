"""The rulebook, by chapter. A chapter both lists its choices and carries them out."""
