"""Cards, rules, positions and notation. Standard library only."""
