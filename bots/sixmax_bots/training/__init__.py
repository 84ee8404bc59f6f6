"""Makes the strategy's data files: the preflop books, the postflop network and the draw tables."""
