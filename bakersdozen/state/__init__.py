"""What is going on now: the mode, the games, undo, the profile, the solver's client. No widgets."""
