"""Cards, and the ranks of hands."""
