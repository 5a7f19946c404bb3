"""What is shown while a game is played: hints, verdicts, a dead end and a win."""
