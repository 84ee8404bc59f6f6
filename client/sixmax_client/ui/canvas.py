"""One frame: the pictures to draw, and the places that take clicks.

Screens paint in layout units. The canvas is at least 1200 by 720 of them at any window size.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL.Image import Image

from sixmax_client.preferences.settings import Settings
from sixmax_client.ui import pictures, theme, typeset
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.ui.theme import Colour

MIN_WIDTH, MIN_HEIGHT = 1200, 720
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_TEXT_SCALES = {"normal": 1.0, "large": 1.12, "larger": 1.25}


class Art(NamedTuple):
    """A picture, given as the call that draws it, so that the renderer can cache it."""

    draw: Callable[..., Image]
    args: tuple[Hashable, ...]


class Quad(NamedTuple):
    """`at` is in pixels, and `anchor` is the point of the picture that is put there."""

    art: Art
    at: Point
    anchor: Point = (0.5, 0.5)
    stretch: Point = (1, 1)
    angle: float = 0
    opacity: float = 1
    light: float = 1


class Control(NamedTuple):
    """`key` changes with its meaning, so a press on one control is never released on another."""

    key: str
    rect: Rect
    click: Callable[[], None] | None = None
    step: Callable[[int], None] | None = None  # The left and right arrow keys.
    slide: Callable[[Point], None] | None = None
    tab_stop: bool = True
    scroll: Callable[[int], None] | None = None  # The wheel, in notches away from the player.
    field: TextField | None = None  # Takes what is typed while it has the focus.
    grab: Callable[[Point], None] | None = None  # The press that begins a slide.
    keys: Callable[[str], bool] | None = None  # Is offered each key while it has the focus.


class DrawnText(NamedTuple):
    """Recorded so that tests can read the screen. `whole` is false if it was cut short."""

    text: str
    rect: Rect
    colour: Colour
    whole: bool


class Canvas:
    def __init__(self, size: tuple[int, int], now: float, settings: Settings) -> None:
        self.size = size
        self.now = now
        self.settings = settings
        self.scale = min(size[0] / MIN_WIDTH, size[1] / MIN_HEIGHT)
        self.text_scale = _TEXT_SCALES[settings.text_size]
        self.area = Rect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.quads: list[Quad] = []
        self.controls: list[Control] = []
        self.texts: list[DrawnText] = []
        self.animating = False
        """Set by whatever wants the next frame at once."""
        self.next_frame_in = 1.0
        """Otherwise, the seconds until the next frame is wanted."""
        self.hovered: str | None = None
        self.focused: str | None = None

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    @contextmanager
    def zoomed(self, zoom: float) -> Iterator[None]:
        """Within it a unit is `zoom` times as long. It is for pictures and text, not controls."""
        scale, first = self.scale, len(self.texts)
        self.scale *= zoom
        yield
        self.scale = scale
        self.texts[first:] = [
            each._replace(rect=each.rect.scaled(zoom)) for each in self.texts[first:]
        ]

    def put(
        self,
        art: Art,
        at: Point,
        anchor: Point = (0.5, 0.5),
        stretch: Point = (1, 1),
        angle: float = 0,
        opacity: float = 1,
        light: float = 1,
    ) -> None:
        pixel = at[0] * self.scale, at[1] * self.scale
        self.quads.append(Quad(art, pixel, anchor, stretch, angle, opacity, light))

    def fill(self, rect: Rect, colour: Colour) -> None:
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        w, h = round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top
        art = Art(pictures.solid, (colour,))
        self.quads.append(Quad(art, (left, top), (0, 0), (max(1, w), max(1, h))))

    def panel(
        self,
        rect: Rect,
        fill: Colour | None,
        radius: float = 8,
        edge: Colour | None = None,
        line: float = 1,
        shaded: bool = False,
        opacity: float = 1,
    ) -> None:
        shape = self.px(rect.w), self.px(rect.h), self.px(radius)
        art = Art(pictures.panel, (*shape, fill, edge, self.px(line), shaded))
        self.put(art, rect.centre, opacity=opacity)

    def glow(self, rect: Rect, colour: Colour, radius: float, spread: float) -> None:
        shape = self.px(rect.w), self.px(rect.h), self.px(radius)
        self.put(Art(pictures.glow, (*shape, self.px(spread), colour)), rect.centre)

    def dim(self) -> None:
        """Dims everything painted so far, and removes its controls."""
        self.fill(self.area, theme.OVERLAY)
        self.controls.clear()
        self.texts.clear()

    def cover(self, rect: Rect, colour: Colour) -> None:
        """Paint over what is there, text included."""
        self.fill(rect, colour)
        self.texts = [each for each in self.texts if not rect.contains(each.rect.centre)]

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return typeset.measure(text, self.px(size * self.text_scale), bold) / self.scale

    def wrap(self, text: str, size: float, width: float, bold: bool = False) -> tuple[str, ...]:
        return typeset.wrap(text, self.px(size * self.text_scale), bold, width * self.scale)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 15,
        colour: Colour = theme.TEXT,
        bold: bool = False,
        align: float = LEFT,
        width: float | None = None,
    ) -> Rect:
        """One line, centred on `at` in height and made to fit `width`. Returns where it went."""
        shown, pixels = text, self.px(size * self.text_scale)
        if width is not None:
            shown, pixels = typeset.fit(text, pixels, bold, width * self.scale + 0.5, self.px(size))
        w, h = typeset.measure(shown, pixels, bold) / self.scale, pixels / self.scale
        rect = Rect(at[0] - w * align, at[1] - h / 2, w, h)
        if shown:
            art = Art(typeset.text_picture, (shown, pixels, bold, colour))
            self.put(art, (rect.x - typeset.MARGIN / self.scale, at[1]), (0, 0.5))
            self.texts.append(DrawnText(text, rect, colour, shown == text))
        return rect

    def add(self, control: Control) -> None:
        self.controls.append(control)
        if control.key == self.focused:
            self.panel(control.rect.grown(4), None, 12, theme.TEXT, 2)

    def control_at(self, point: Point) -> Control | None:
        return next((each for each in reversed(self.controls) if each.rect.contains(point)), None)
