"""The replayer: stored hands on the table, a step at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from sixmax_client.art.sounds import Sound
from sixmax_client.play.avatars import Avatars
from sixmax_client.play.layout import Layout
from sixmax_client.play.replay import Replay
from sixmax_client.scenes.common.page import Page, paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.bookmark import BOOKMARK, BookmarkSheet
from sixmax_client.scenes.felt import banner, felt, pots, seats
from sixmax_client.scenes.felt.log import LogPanel
from sixmax_client.scenes.review import timeline
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.phrases import game_name
from sixmax_client.wording.retelling import hand_title, stakes, why_no_table
from sixmax_client.wording.window.history import date_and_time
from sixmax_shared.errors import SixmaxError
from sixmax_shared.hands.hand_record import HandRecord

REVIEW = "k"
_KEYS = ((("←", "→"), "Step"), (("↑", "↓"), "Street"), (("PgUp", "PgDn"), "Hand"))


class HandList(Protocol):
    """Hands in the order in which to watch them."""

    @property
    def length(self) -> int: ...

    @property
    def whole(self) -> bool:
        """Whether `length` counts them all. If not, it grows as they are watched."""

    @property
    def hand(self) -> Callable[[int], HandRecord]:
        """It may raise SixmaxError."""


class CountedHands(NamedTuple):
    length: int
    hand: Callable[[int], HandRecord]
    whole: bool = True


class Replayer(Page):
    """`review_of` gives what opens the review of a hand's game, if it has one."""

    def __init__(
        self,
        app: AppContext,
        hands: HandList,
        first: int,
        review_of: Callable[[HandRecord], Click | None] = lambda hand: None,
        avatars: Avatars | None = None,
    ) -> None:
        super().__init__(app)
        self._hands, self._review_of, self._avatars = hands, review_of, avatars
        self._review: Click | None = None
        self.history_key: Callable[[], int | None] = lambda: None
        """Of the hand that is showing, for a caller that knows it."""
        self.number = first
        self.replay: Replay | None = None
        self._error = ""
        self._load(first)

    def take_sounds(self) -> set[Sound]:
        if self.replay is None:
            return set()
        sounds, self.replay.game.sounds = self.replay.game.sounds, set()
        return sounds

    def key(self, name: str) -> None:
        replay, now = self.replay, self._app.now()
        if self._closes(name, "l"):
            self.leave()
        elif name in (timeline.PREVIOUS_HAND, timeline.NEXT_HAND):
            self._load(self.number + (1 if name == timeline.NEXT_HAND else -1))
        elif name.lower() == REVIEW and self._review:
            self._review()
        elif replay is None:
            return
        elif name.lower() == BOOKMARK:
            self._app.show_overlay(BookmarkSheet(self._app, self.history_key() or replay.hand))
        elif not replay.fits_table:
            self._log.scroll({"up": 4, "down": -4}.get(name, 0))
        elif name in (timeline.PLAY, "enter"):
            replay.play_or_pause(now)
        elif name in (timeline.BACK, timeline.FORWARD):
            replay.go_to(replay.at + (1 if name == timeline.FORWARD else -1), now)
        elif name in ("up", "down"):
            replay.next_street(1 if name == "down" else -1, now)
        elif name in (timeline.START, timeline.END):
            replay.go_to(0 if name == timeline.START else replay.last, now)

    def paint(self, canvas: Canvas) -> None:
        replay = self.replay
        if replay and replay.fits_table:
            canvas.next_frame_in = replay.update(canvas.now)
            self._paint_table(canvas, replay)
        else:
            body = self._paint_background(canvas)
            bar = Rect(0, canvas.area.h - 54, canvas.area.w, 54)
            self._paint_without_table(canvas, body._replace(h=bar.y - body.y - 12))
            self._paint_hand_buttons(canvas, bar)
        self._paint_top(canvas)

    def _paint_top(self, canvas: Canvas) -> None:
        room, replay = self._paint_bar(canvas, "Replay"), self.replay
        if self._review:
            button = room._replace(x=room.right - 82, w=88)
            widgets.button(canvas, button, "Review", self._review, size=14)
            room = room._replace(w=room.w - 90)
        if replay:
            button = room._replace(x=room.right - 102, w=108)
            widgets.button(canvas, button, "Bookmark", partial(self.key, BOOKMARK), size=14)
            room = room._replace(w=room.w - 110)
        among = f"of {self._hands.length:,}" if self._hands.whole else "in the file"
        place = f"No. {self.number + 1:,} {among}"
        used = canvas.text(place, (room.right - 8, room.cy), 15, theme.MUTED, align=RIGHT)
        if replay:
            hand = replay.hand
            kind = hand.origin.site if hand.origin else game_name(hand.start.game)
            about = [kind, hand_title(hand), stakes(hand)]
            about += ["Practice"] * hand.practice
            about += [date_and_time(hand.played_at)] if hand.played_at else []
            width = used.x - room.x - 16
            canvas.text("  ·  ".join(about), (room.x, room.cy), 15, theme.MUTED, width=width)

    def _load(self, number: int) -> None:
        if not 0 <= number < self._hands.length:
            return
        app, self.number = self._app, number
        try:
            hand = self._hands.hand(number)
            self.replay = replay = Replay(hand, app.settings.values, app.now(), self._avatars)
        except SixmaxError as error:
            self.replay, self._review, self._error = None, None, str(error)
            return
        hand = replay.hand
        self._review = self._review_of(hand)
        self._log = LogPanel(lambda: replay.game.log)
        if not replay.fits_table:
            self._log.scroll(len(replay.game.log))

    def _paint_play(
        self, canvas: Canvas, replay: Replay, layout: Layout, to_act: bool = False
    ) -> None:
        game = replay.game
        canvas.animating |= game.motion.moving(canvas.now)
        felt.paint_felt(canvas, game, layout, replayed=True)
        seats.paint_seats(canvas, game, layout, to_act=to_act)
        pots.paint_chips(canvas, game, layout)
        banner.paint_banner(canvas, game, layout)

    def _paint_table(self, canvas: Canvas, replay: Replay) -> None:
        self._paint_play(canvas, replay, layout := replay.layout(canvas.area))
        bar, side = layout.action_bar, layout.sidebar
        self._paint_hand_buttons(canvas, bar)
        timeline.paint(canvas, replay, bar, self.key, {})
        widgets.sidebar(canvas, side)
        self._paint_log(canvas, Rect(side.x + 14, side.y + 8, side.w - 28, side.h - bar.h - 14))
        for number, (names, what) in enumerate(_KEYS):
            y = bar.y + 20 + 29 * number
            widgets.key_caps(canvas, (side.x + 14, y), names)
            canvas.text(what, (side.x + 154, y), 14, theme.MUTED)

    def _paint_hand_buttons(self, canvas: Canvas, bar: Rect) -> None:
        widgets.bottom_bar(canvas, bar)
        first, last = self.number == 0, self.number + 1 >= self._hands.length
        for label, key, x, usable in (
            ("Previous hand", timeline.PREVIOUS_HAND, bar.x + 16, not first),
            ("Next hand", timeline.NEXT_HAND, bar.right - 166, not last),
        ):
            click = partial(self.key, key) if usable else None
            widgets.button(canvas, Rect(x, bar.bottom - 45, 150, 36), label, click)

    def _paint_log(self, canvas: Canvas, area: Rect) -> None:
        log = self._log
        canvas.add(Control("log area", area, tab_stop=False, scroll=lambda by: log.scroll(2 * by)))
        canvas.text("Log", (area.x, area.y + 12), 14, theme.MUTED, bold=True)
        log.paint(canvas, area)

    def _paint_without_table(self, canvas: Canvas, body: Rect) -> None:
        if self.replay is None:
            paint_notice(canvas, body, "This hand cannot be replayed", self._error)
            return
        sheet = Rect.around(body.centre, 760, body.h)
        widgets.sheet(canvas, sheet)
        note = why_no_table(self.replay.hand)
        canvas.text(note, (sheet.cx, sheet.y + 28), 16, theme.GOLD, align=CENTRE, width=720)
        self._paint_log(canvas, Rect(sheet.x + 24, sheet.y + 44, sheet.w - 48, sheet.h - 62))
