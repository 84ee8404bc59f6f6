"""Loads and guards bots from users' files."""
