"""The parts of a table that has guests."""
