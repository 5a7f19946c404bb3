"""What a hint says and plans, and the warnings that need no search."""
