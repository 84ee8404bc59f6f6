"""The drills, in the window."""
