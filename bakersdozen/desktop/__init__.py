"""What the game needs from the system around it, and its place in the system's menu."""
