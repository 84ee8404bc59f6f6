"""The strategy for five-card draw."""
