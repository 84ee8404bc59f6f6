"""The bots that can be asked for, and their names."""
