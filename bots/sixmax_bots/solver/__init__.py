"""Solves heads-up hold'em after the flop, range against range."""
