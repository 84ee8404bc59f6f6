"""A bot's mood on its name plate: a face by the portrait, and a word."""

from sixmax_client.art.faces import face
from sixmax_client.model.moods import Mood
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import RIGHT, Art, Canvas
from sixmax_client.ui.geometry import Rect

_INKS = {-2: theme.ALARM, -1: theme.CHAT, 0: theme.MUTED, 1: theme.MINT, 2: theme.GOLD}
_SIZE, _GAP = 11.5, 5
_SQUEEZE = 0.8  # Text can be set at this share of its normal size before it is cut short.


def paint_mood(
    canvas: Canvas, mood: Mood, plate: Rect, name: Rect, chips: Rect, playing: bool
) -> float:
    """The word follows the name, or else the chips. Returns where the room for the name ends."""
    ink, right = _INKS[mood.step], plate.right - 13
    picture = Art(face, (mood.step, canvas.px(24), ink))
    canvas.put(picture, (plate.x + 9, plate.y + 6), light=1 if playing else 0.7)
    wide, after_chips = canvas.measure(mood.word, _SIZE), right - chips.right - _GAP
    left, least = right - wide - _GAP, wide * _SQUEEZE / canvas.text_scale
    if name.x + name.w * _SQUEEZE > left and after_chips >= least:
        canvas.text(mood.word, (right, chips.cy + 1), _SIZE, ink, align=RIGHT, width=after_chips)
        return right
    canvas.text(mood.word, (right, name.cy + 1), _SIZE, ink, align=RIGHT)
    return left
