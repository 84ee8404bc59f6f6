"""What a bot author searches with: `State`, and the solver in Python."""
