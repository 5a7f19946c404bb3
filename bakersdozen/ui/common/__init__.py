"""Words, colours, icons and small widgets that all of the window shares."""
