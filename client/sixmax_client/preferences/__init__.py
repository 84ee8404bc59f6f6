"""The player's settings and personas."""
