"""Runs a league: finds its entrants, plays it on the arena's workers, and saves its progress."""
