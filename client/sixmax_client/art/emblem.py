"""The game's icon and the lettering of its name."""

import numpy as np
from PIL import Image, ImageFilter

from sixmax_client.art.lettering import lettering, text_width
from sixmax_client.art.pen import DARK_GOLD, GOLD, WHITE, Pen, cut_out, grid, lit
from sixmax_client.art.pips import PIPS, SPADES
from sixmax_client.art.shapes import band, oval

_NAME = "SIXMAX"
_TRACKING = 13
_EXTENSION = 1.16

# Polished metal from top to bottom: sky, horizon and the light thrown back from below.
_METAL_STOPS = (0, 0.45, 0.62, 1)
_METAL = ((255, 240, 184), (242, 198, 92), (206, 148, 50), (238, 192, 96))
_GLINT = (255, 248, 218)


def emblem(size: int) -> Image.Image:
    """A chip with one edge spot for each seat."""
    pen = Pen((size, size), 100, (50, 50), (186, 30, 50))
    pen.paint(
        [
            ((252, 246, 230), band(38.5, 51, -103, -77).around(6)),
            ((104, 14, 30), oval(0, 0, 36)),
            (GOLD, oval(0, 0, 34.4)),
            ((18, 24, 32), oval(0, 0, 31.6)),
            ((250, 208, 106), PIPS[SPADES].at(0, -1.4, 44)),
        ]
    )
    x, y = grid((size, size))
    return cut_out(lit(pen.image(), 1 - (0.1 * x + 0.3 * y) / size), size / 2, DARK_GOLD, size / 50)


def wordmark(height: int) -> Image.Image:
    """The name in bevelled gold, about six times as wide as it is high."""
    units = text_width(_NAME, _TRACKING) * _EXTENSION + 6
    width = round(height * units / 108)
    pen = Pen((width, height), units, (units / 2, 54))
    pen.fill(WHITE, lettering(_NAME, 100, units, _TRACKING).stretched(_EXTENSION, 1))
    letters = pen.image().getchannel("A")
    down = np.linspace(0, 1, height)
    column = np.stack([np.interp(down, _METAL_STOPS, part) for part in np.transpose(_METAL)], -1)
    metal = Image.fromarray(column[:, None].astype(np.uint8)).resize((width, height))
    relief = np.asarray(letters.filter(ImageFilter.GaussianBlur(height / 60)), dtype=np.float32)
    padded = np.pad(relief, 1)
    slope = padded[2:, 2:] - padded[:-2, :-2]
    slope *= height / 22_000
    gold = lit(metal, 1 + np.minimum(slope, 0))
    # Lit edges go towards white: merely brighter, they would clip to a greenish yellow.
    gold.paste(_GLINT, mask=Image.fromarray((np.clip(slope * 2, 0, 1) * 255).astype(np.uint8)))
    gold.putalpha(letters)
    return gold
