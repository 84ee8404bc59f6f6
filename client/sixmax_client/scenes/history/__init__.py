"""The history browser and the statistics."""
