"""The solver: building a spot, and walking its solution."""
