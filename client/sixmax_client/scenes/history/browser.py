"""The history browser: games on the left, and the chosen game's hands on the right."""

from functools import partial

from sixmax_client.reviewing.jobs import StoredGame
from sixmax_client.scenes.common.page import paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm
from sixmax_client.scenes.history import rows
from sixmax_client.scenes.history.page import HistoryPage
from sixmax_client.scenes.review.replayer import REVIEW, CountedHands, Replayer
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.ui.stepping import neighbour
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.phrases import counted
from sixmax_client.wording.window import history as words
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.errors import InputError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.damage import DamagedHandError
from sixmax_shared.history.summaries import GameSummary, HandFilter

_FILTERS: dict[HandFilter, str] = {
    "all": "All",
    "won": "Won",
    "lost": "Lost",
    "showdown": "Showdown",
    "biggest": "Biggest pots",
}
_FILTER_KEYS = dict(zip("12345", _FILTERS, strict=True))
_VARIANTS: dict[str | None, str] = {None: "Both"}
_VARIANTS.update(words.VARIANTS.items())


class HistoryBrowser(HistoryPage):
    def __init__(self, app: AppContext, name: str | None = None) -> None:
        super().__init__(app, name)
        self._saved = {saved.id: saved for saved in app.services.saved_games()}
        self._only: HandFilter = "all"
        self._in_hands = True
        self._show_variant(None)

    def key(self, name: str) -> None:
        if self._closes(name, "h"):
            self.leave()
        elif name in _FILTER_KEYS:
            self._filter(_FILTER_KEYS[name])
        elif name.lower() == "g" and self._mixed:
            self._show_variant(neighbour(list(_VARIANTS), self._variant, 1))
        elif name in ("left", "right"):
            self._in_hands = name == "right"
        elif name.lower() == "r" and self._game and self._game.id in self._saved:
            self._resume(self._saved[self._game.id])
        elif name.lower() == REVIEW and (
            review := self._review_of(self._game or self._game_of_hand)
        ):
            review()
        elif name in ("enter", " ") and self._in_hands:
            self.replay(self.hands.chosen)
        elif name in ("enter", " "):
            self._in_hands = True
        elif self._in_hands and self.hands.length:
            self.hands.key(name)
        else:
            self._in_hands = False
            self.games.key(name)

    def choose_game(self, game_id: str) -> None:
        self.games.choose(1 + [game.id for game in self._games].index(game_id))

    def replay(self, row: int) -> None:
        """The replayer runs forward in time, or down the list of the biggest pots."""
        hands, self._in_hands = self.hands, True
        order = range(hands.length)[:: 1 if self._only == "biggest" else -1]

        def hand(number: int) -> HandRecord:
            hands.choose(order[number])
            records, found = self._app.history_reader, hands.row(hands.chosen)
            if not (found and (record := records.query(lambda history: history.hand(found.key)))):
                raise InputError(records.problem or words.HAND_IS_GONE)
            return record

        def review_of(hand: HandRecord) -> Click | None:
            return self._review_of(self._game_of(hand))

        if order:
            source = CountedHands(len(order), hand)
            self._app.show(Replayer(self._app, source, order.index(row), review_of))

    def paint(self, canvas: Canvas) -> None:
        body = self._paint_background(canvas)
        self._paint_bar(canvas, "History", words.keys(self._mixed) if self._games else "")
        if self._paint_empty_state(canvas, body, empty=not self._games):
            return
        left = body._replace(w=330 + (body.w - 1168) / 4)
        left = self._paint_variants(canvas, left, _VARIANTS, self._variant, self._show_variant)
        self.games.paint(
            canvas, left, rows.GAME_ROW, self._paint_game, self._click_game, not self._in_hands
        )
        right = Rect(left.right + 12, body.y, body.right - left.right - 12, body.h)
        filters = Rect(right.x, right.y, 660, 38)
        widgets.radio_row(canvas, filters, "filter", _FILTERS, self._only, self._filter)
        count = counted(self.hands.length, "hand")
        canvas.text(count, (right.right - 24, filters.cy), 15, theme.MUTED, align=RIGHT)
        area = Rect(right.x, right.y + 72, right.w, right.h - 72)
        if self.hands.length:
            variants = {game.variant for game in ([self._game] if self._game else self._games)}
            rows.paint_hand_headings(canvas, Rect(area.x, area.y - 28, area.w - 12, 26), variants)
            self.hands.paint(
                canvas, area, rows.HAND_ROW, rows.paint_hand, self.replay, self._in_hands
            )
        else:
            paint_notice(canvas, area, *words.no_hands(self._only, self._game))

    @property
    def _game(self) -> GameSummary | None:
        return self.games.row(self.games.chosen)

    @property
    def _game_of_hand(self) -> GameSummary | None:
        if (row := self.hands.row(self.hands.chosen)) is None:
            return None
        try:
            hand = self._app.history_reader.query(lambda history: history.hand(row.key))
        except (DamagedHandError, InputError):  # The rest of its game can still be reviewed.
            return next((game for game in self._all_games if game.id == row.game), None)
        return self._game_of(hand) if hand else None

    def _game_of(self, hand: HandRecord) -> GameSummary | None:
        """Two people at this computer may each have recorded it."""
        viewer = next((each.name for each in hand.start.players if each.player == hand.player), "")
        return next((g for g in self._all_games if (g.id, g.name) == (hand.game, viewer)), None)

    def _review_of(self, game: GameSummary | None) -> Click | None:
        if game is None or game.variant != "holdem" or not game.hands:
            return None
        app, reader = self._app, self._app.history_reader
        return lambda: app.show(ReviewScreen(app, StoredGame(reader.history.store.path, game)))

    def _show_variant(self, variant: str | None) -> None:
        self._variant = variant
        self._games = [game for game in self._all_games if variant in (None, game.variant)]
        listed = [None, *self._games]
        self.games: ScrollList[GameSummary | None] = ScrollList.of("game", listed, self._list_hands)
        self._list_hands()

    def _list_hands(self) -> None:
        query, game = self._app.history_reader.query, self._game
        which = game.id if game else self._variant, self._name, self._only
        self.hands = ScrollList(
            "hand",
            query(lambda history: history.count_hands(*which)) or 0,
            lambda offset, limit: query(lambda history: history.hands(*which, offset, limit)) or [],
        )

    def _resume(self, saved: SavedGame) -> None:
        app, resume = self._app, partial(self._app.resume, saved)
        if saved.setup.hosting and not app.is_playing(saved):
            app.show(Confirm(app, words.HOST_AGAIN, resume, theme.AMBER))
        else:
            resume()

    def _filter(self, only: HandFilter) -> None:
        self._only = only
        self._list_hands()

    def _click_game(self, row: int) -> None:
        self._in_hands = False
        self.games.choose(row)

    def _paint_game(self, canvas: Canvas, game: GameSummary | None, rect: Rect) -> None:
        if game is None:
            rows.paint_all_games(canvas, self._games, rect)
            return
        saved = self._saved.get(game.id)
        buttons: list[tuple[str, Click, theme.Colour]] = []
        if saved:
            buttons.append(("Resume", partial(self._resume, saved), theme.AMBER))
        if review := self._review_of(game):
            buttons.append(("Review", review, theme.GREEN))
        rows.paint_game(canvas, game, rect, reserved=86 if buttons else 0)
        for number, (label, click, fill) in enumerate(buttons):
            spot = Rect(rect.right - 92, rect.cy + 1.5 + 33 * (number - len(buttons) / 2), 82, 30)
            widgets.button(canvas, spot, label, click, fill, 14, f"{label} {game.id} {game.name}")
