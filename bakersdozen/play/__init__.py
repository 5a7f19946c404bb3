"""A game in progress and what it counts for. Imports only the engine."""
