"""Solo Heroes: a Labyrinth Lord adventure for one hero."""
