"""Turn what the player asks for into changes of state, and show the state in the window."""
