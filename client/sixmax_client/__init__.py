"""What a person sees. Internal: the public API is `sixmax`."""
