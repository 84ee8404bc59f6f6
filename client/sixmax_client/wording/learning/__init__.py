"""Lessons, drills and progress in words, for the window and the text table."""
