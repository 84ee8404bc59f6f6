"""Tables of bots alone, played to measure them."""
