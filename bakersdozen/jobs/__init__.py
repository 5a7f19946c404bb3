"""Work for the solver's process: what can be asked of it, and the process that answers."""
