"""The replayer and the coach's review."""
