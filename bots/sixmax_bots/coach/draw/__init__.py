"""The coach in five-card draw: the discards, and the betting before and after them."""
