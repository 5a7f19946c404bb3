"""Drills and puzzles: how they are made and proved, and what the player has learnt."""
