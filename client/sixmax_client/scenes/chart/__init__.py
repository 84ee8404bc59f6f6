"""The preflop chart."""
