"""What the events say that a table looks like now."""
