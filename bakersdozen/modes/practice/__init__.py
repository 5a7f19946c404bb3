"""What is shown in a round of drills."""
