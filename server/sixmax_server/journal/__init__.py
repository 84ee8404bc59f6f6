"""A game's events, in memory and on disk."""
