"""A table as a pure function of its inputs and the time that it is told."""
