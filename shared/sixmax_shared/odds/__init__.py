"""Chances: equity, draws, and the hand tools."""
