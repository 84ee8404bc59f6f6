"""What a bot's author writes against, and the driver that calls a bot."""
