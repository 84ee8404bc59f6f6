"""A league's results, as text, JSON and a page."""
