"""Spots before the flop that are set up, not played, and the charts of them."""
