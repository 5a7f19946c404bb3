"""What is going on now: the game on the table, undo, the profile and the open model."""
