"""A run of puzzles: where they come from, and what becomes of the answers."""
