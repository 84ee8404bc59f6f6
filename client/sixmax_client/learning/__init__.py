"""Lessons and drills, for the window and the text table alike."""
