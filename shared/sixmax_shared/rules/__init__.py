"""The rules of poker, free of I/O, clocks and chance."""
