"""How the built-in characters play."""
