"""Solves the preflop books: `python -m sixmax_bots.training`."""
