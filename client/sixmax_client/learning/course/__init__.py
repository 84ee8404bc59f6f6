"""The lessons themselves: the cards, the moves and the teaching of each."""
