"""The steps from a board as somebody wrote it to its columns. ``board.parse_board`` takes them."""
