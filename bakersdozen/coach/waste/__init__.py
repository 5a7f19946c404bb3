"""Where the extra moves of a won game went."""
