"""The authority over cards, chips and clocks. Internal: the public API is `sixmax`."""
