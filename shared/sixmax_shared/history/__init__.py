"""The SQLite store of each player's games and hands."""
