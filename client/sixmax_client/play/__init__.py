"""How a person plays a turn: gestures, buttons and their guards. Nothing here draws."""
