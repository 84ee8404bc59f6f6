"""Heads-up matches of hold'em with the luck taken out, for `exploiter` and `match`."""
