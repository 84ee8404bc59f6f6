"""The parts of the strategy that both games use."""
