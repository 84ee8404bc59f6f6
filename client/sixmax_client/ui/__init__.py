"""What screens are drawn with. Nothing here needs a window."""
