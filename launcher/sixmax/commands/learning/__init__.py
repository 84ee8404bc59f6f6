"""The commands for getting better."""
