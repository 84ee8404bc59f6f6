"""Makes the puzzles of each drill."""
