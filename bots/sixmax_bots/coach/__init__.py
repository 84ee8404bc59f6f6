"""Grades a player's hold'em decisions by the expert's strategy. docs/coach.md has the method."""
