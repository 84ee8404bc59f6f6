"""Finds text that overlaps, is clipped, or is too faint against what is really behind it."""

from itertools import combinations

import numpy as np

LEAST_CONTRAST = 4.5
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def _luminance(colours):
    return _LINEAR[np.asarray(colours)[..., :3]] @ (0.2126, 0.7152, 0.0722)


def contrast(written, ground, scale):
    """Against the worst twentieth of the pixels behind the text."""
    rect = written.rect
    box = [round(edge * scale) for edge in (rect.x, rect.y, rect.right, rect.bottom)]
    behind, ink = _luminance(ground.crop(box)) + 0.05, _luminance(written.colour) + 0.05
    return float(np.percentile(np.maximum(behind / ink, ink / behind), 5))


def faults(canvas, ground, names, floating=()):
    """`ground` is the frame drawn without its text. Only a player's name may be cut short.

    `floating` is text under or in the player's hand, which may lie over anything.
    """
    found, area = [], canvas.area
    written = [each for each in canvas.texts if each not in floating]
    for each in written:
        rect = each.rect
        if not (area.contains((rect.x, rect.y)) and area.contains((rect.right, rect.bottom))):
            found.append(f"{each.text!r} runs off the screen")
        if not each.whole and not any(name.split()[0] in each.text for name in names):
            found.append(f"{each.text!r} is cut short")
        if (ratio := contrast(each, ground, canvas.scale)) < LEAST_CONTRAST:
            found.append(f"{each.text!r} has a contrast of {ratio:.2f}")
    for one, other in combinations(written, 2):
        a, b = one.rect, other.rect
        if (
            min(a.right, b.right) - max(a.x, b.x) > 0
            and min(a.bottom, b.bottom) - max(a.y, b.y) > 1.5
        ):
            found.append(f"{one.text!r} overlaps {other.text!r}")
    return found
