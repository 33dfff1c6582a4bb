"""All that is drawn over the board, in logical units."""
