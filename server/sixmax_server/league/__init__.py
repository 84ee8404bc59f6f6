"""A league: its tables, and the ranking that follows from their results."""
