"""Draws a table: the seats, cards, chips and log."""
