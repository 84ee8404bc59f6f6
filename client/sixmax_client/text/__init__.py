"""The table in a terminal, as plain sentences."""
