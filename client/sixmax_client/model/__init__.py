"""A game as the player knows it, for the window and the text table alike."""
