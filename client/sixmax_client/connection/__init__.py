"""Getting to a table, and staying connected to it."""
