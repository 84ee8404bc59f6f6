"""Lessons, drills and progress: what the client, the coach and the table agree on."""
