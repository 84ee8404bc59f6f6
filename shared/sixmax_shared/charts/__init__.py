"""Preflop charts: the spot that one is for, and what it holds."""
