"""Runs a bot in a seat."""
