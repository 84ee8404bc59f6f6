"""The only code that touches pyglet."""
