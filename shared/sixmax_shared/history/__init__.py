"""Hand histories in the PHH format: reading them, and replaying them through the rules."""
