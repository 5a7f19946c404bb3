"""Work for the solver's process: what can be asked, the process, and the window's client."""
