"""One hold'em strategy, which each style plays with its own habits."""
