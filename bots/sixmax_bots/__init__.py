"""The computer opponents. Internal: the public API is `sixmax`."""
