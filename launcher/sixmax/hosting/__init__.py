"""Games that run on this machine, and their saved files."""
