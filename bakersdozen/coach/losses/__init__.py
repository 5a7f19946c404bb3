"""Which move lost a game, why it lost, and what would have kept the game winnable."""
