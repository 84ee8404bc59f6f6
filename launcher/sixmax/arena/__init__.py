"""Shares an arena's blocks among worker processes, on this machine or a cluster."""
