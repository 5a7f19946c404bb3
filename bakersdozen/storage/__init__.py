"""Everything kept on disk: versioned, written atomically, recovered when damaged."""
