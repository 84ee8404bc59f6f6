"""The commands that look into a bot's play."""
