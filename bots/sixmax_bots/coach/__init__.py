"""Grades a player's hold'em decisions by the expert's strategy. See docs/internals/bots.md."""
