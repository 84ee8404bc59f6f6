"""Bots in files of their own: loading them, keeping them apart, and surviving their faults."""
