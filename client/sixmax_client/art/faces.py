"""Small faces that show a mood by their shape, as well as by their colour."""

from PIL import Image

from sixmax_client.art.pen import Colour, Pen
from sixmax_client.art.shapes import line, outline, oval

_INK = (22, 20, 14)
_EYES = oval(14, -11, 6).paired()
_FEATURES = {
    -2: _EYES + outline("M-21 27 C-19 1 19 1 21 27"),
    -1: _EYES + line("M-18 23 Q0 5 18 23", 8),
    0: _EYES + line("M-17 17 L17 17", 8),
    1: _EYES + line("M-20 11 Q0 31 20 11", 8),
    2: _EYES + outline("M-26 5 C-24 39 24 39 26 5"),
}


def face(step: int, size: int, colour: Colour) -> Image.Image:
    """`step` is from -2, the lowest mood, to 2."""
    pen = Pen((size, size), 100, (50, 50))
    pen.paint([(_INK, oval(0, 0, 50)), (colour, oval(0, 0, 44)), (_INK, _FEATURES[step])])
    return pen.image()
