"""Grades a player's decisions by the expert's strategy. See docs/internals/bots.md."""
