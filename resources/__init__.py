"""Data shipped with the game."""
