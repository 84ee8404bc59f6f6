"""What a bot's author writes against."""
