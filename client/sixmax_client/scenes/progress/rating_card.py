"""A rating, with its graph."""

from sixmax_client.scenes.progress import cards
from sixmax_client.ui import chart, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window.history import day
from sixmax_shared.learning.overview import latest
from sixmax_shared.learning.progress import RatingPoint
from sixmax_shared.learning.ratings import Rating


class RatingCard:
    """`note` says what it rests on, and `invitation` how to get one."""

    def __init__(
        self, title: str, points: tuple[RatingPoint, ...], note: str, invitation: str
    ) -> None:
        self._title, self._points, self._note, self._invitation = title, points, note, invitation
        ratings = [Rating(), *(Rating(each.value, each.deviation) for each in points)]
        kept = chart.downsample([each.value for each in ratings])
        self._band = tuple(chart.BandPoint(x, y, ratings[int(x)].margin) for x, y in kept)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        area, points = cards.card(canvas, rect, self._title), self._points
        if not points:
            canvas.text("Unrated", (area.right, rect.y + 25), 15, theme.MUTED, align=RIGHT)
            canvas.panel(area, theme.WELL, 8)
            top = area.cx, area.cy - 12 * len(canvas.wrap(self._invitation, 14, area.w - 40))
            widgets.paragraph(canvas, self._invitation, top, area.w - 40, 14, theme.MUTED)
            return
        rating, y = latest(points), rect.y + 25
        x = canvas.text(
            f"± {rating.margin:.0f}", (area.right, y + 2), 13, theme.MUTED, align=RIGHT
        ).x
        canvas.text(f"{rating.value:.0f}", (x - 7, y), 23, theme.GOLD, True, RIGHT)
        labels = day(points[0].at), self._note, day(points[-1].at)
        chart.paint_band(canvas, area, self._band, labels)
