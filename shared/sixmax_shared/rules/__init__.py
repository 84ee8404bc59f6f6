"""The rules of both games, and the events that a table makes of them."""
