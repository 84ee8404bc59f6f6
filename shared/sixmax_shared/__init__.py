"""What every Sixmax process agrees on. Internal: the public API is `sixmax`."""
