"""The history: games beside their hands, and the pages of results and leaks that lead to hands."""

from functools import partial
from typing import Literal

from sixmax_client.reviewing.jobs import RecentHands, StoredGame
from sixmax_client.scenes.common.page import paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.bookmark import BOOKMARK, BookmarkSheet
from sixmax_client.scenes.dialogs.dialog import Confirm
from sixmax_client.scenes.history import filters, rows
from sixmax_client.scenes.history.leaks_page import LeaksPage
from sixmax_client.scenes.history.page import HistoryPage
from sixmax_client.scenes.history.results_page import ResultsPage
from sixmax_client.scenes.review.replayer import REVIEW, CountedHands, Replayer
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.ui.stepping import neighbour
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window import history as words
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.errors import InputError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.damage import DamagedHandError
from sixmax_shared.history.search import Choices, Order, Search
from sixmax_shared.history.summaries import GameSummary, HandFilter, HandSummary
from sixmax_shared.plurals import counted

Tab = Literal["hands", "results", "leaks"]
_TABS: dict[Tab, str] = {"hands": "Hands", "results": "Results", "leaks": "Leaks"}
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
    def __init__(
        self, app: AppContext, name: str | None = None, played_again: bool = False
    ) -> None:
        super().__init__(app, name, played_again)
        self._saved = {saved.id: saved for saved in app.services.saved_games()}
        self._only: HandFilter = "all"
        self._in_hands = True
        self._tab: Tab = "hands"
        self._came_from: Tab | None = None  # The page whose row led to these hands.
        self._filters = filters.Filters(app, self._list_hands)
        self._bookmark_changes = app.history_reader.bookmark_changes
        self._load(None)

    def on_show(self) -> None:
        if self._leaks and self._tab == "leaks":
            self._leaks.open()

    def on_hide(self) -> None:
        if self._leaks:
            self._leaks.close()

    def key(self, name: str) -> None:
        if self._tab == "hands" and self._filters.key(name):
            return
        if self._closes(name, "h"):
            self._back() if name == "escape" else self.leave()
        elif name.lower() == "i":
            self._app.show_import()
        elif name.lower() == "p":
            self._select_tab(neighbour(list(_TABS), self._tab, 1))
        elif page := self._page:
            page.key(name)
        else:
            self._hands_key(name)

    def show_imported(self, tab: Tab) -> None:
        """Turns to all the hands, or to the results that count the most of what was imported."""
        self._catch_up()
        self._came_from, self._only, self._in_hands = None, "all", True
        self._filters.set(Search())
        self._show_variant(None)
        self._select_tab(tab)
        sources = {str(each) for path in self._app.importer.paths for each in (path, path.parent)}
        games = [game for game in self._all_games if game.owner and game.source in sources]
        if self._results and games:
            self._results.turn_to(max(games, key=lambda game: game.hands))

    def _hands_key(self, name: str) -> None:
        hand = self.hands.row(self.hands.chosen)
        if name in _FILTER_KEYS:
            self._filter(_FILTER_KEYS[name])
        elif name.lower() == "g" and self._mixed:
            self._show_variant(neighbour(list(_VARIANTS), self._variant, 1))
        elif name in ("left", "right"):
            self._in_hands = name == "right"
        elif name.lower() == "r" and self._game and self._game.id in self._saved:
            self._resume(self._saved[self._game.id])
        elif name.lower() == BOOKMARK and hand:
            self._bookmark(hand)
        elif name.lower() == REVIEW and (review := self._review_of_choice()):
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
        """The replayer runs forward in time, or down a list that is sorted by size."""
        hands, self._in_hands = self.hands, True
        order = range(hands.length)[:: -1 if self._order == "newest" else 1]

        def hand(number: int) -> HandRecord:
            hands.choose(order[number])
            records, found = self._app.history_reader, hands.row(hands.chosen)
            if not (found and (record := records.query(lambda history: history.hand(found.key)))):
                raise InputError(records.problem or words.HAND_IS_GONE)
            return record

        if order:
            source = CountedHands(len(order), hand)
            replayer = Replayer(self._app, source, order.index(row), self._review_of_hand)
            replayer.history_key = lambda: found.key if (found := hands.row(hands.chosen)) else None
            self._app.show(replayer)

    def paint(self, canvas: Canvas) -> None:
        self._catch_up()
        self._filters.update(canvas)
        body = self._paint_background(canvas)
        room = self._paint_bar(canvas, "History")
        button = Rect(room.right - 96, room.y, 102, room.h)
        if self._all_games:
            tabs = Rect(room.x, 4, 300, 35)
            widgets.radio_row(canvas, tabs, "page", _TABS, self._tab, self._select_tab)
            at, width = (button.x - 12, room.cy), button.x - tabs.right - 28
            canvas.text(words.DROP_HERE, at, 13, theme.MUTED, align=RIGHT, width=width)
        widgets.button(canvas, button, "Import…", self._app.show_import, size=14)
        if self._paint_empty_state(canvas, body, empty=not self._all_games):
            return
        keys = page.keys if (page := self._page) else words.keys(self._mixed)
        canvas.text(keys, (body.cx, body.bottom - 2), 13, theme.MUTED, align=CENTRE, width=body.w)
        body = body._replace(y=body.y - 4, h=body.h - 12)
        page.paint(canvas, body) if page else self._paint_hands(canvas, body)

    def _paint_hands(self, canvas: Canvas, body: Rect) -> None:
        left = body._replace(w=330 + (body.w - 1168) / 4)
        left = self._paint_variants(canvas, left, _VARIANTS, self._variant, self._show_variant)
        self.games.paint(
            canvas, left, rows.GAME_ROW, self._paint_game, self._click_game, not self._in_hands
        )
        right = Rect(left.right + 12, body.y, body.right - left.right - 12, body.h)
        kinds = Rect(right.x, right.y, 660, 36)
        widgets.radio_row(canvas, kinds, "filter", _FILTERS, self._only, self._filter)
        count = counted(self.hands.length, "hand")
        canvas.text(count, (right.right - 24, kinds.cy), 15, theme.MUTED, align=RIGHT)
        self._filters.paint(canvas, Rect(right.x, kinds.bottom + 6, right.w - 12, filters.HEIGHT))
        top = 70 + filters.HEIGHT
        area, search = Rect(right.x, right.y + top, right.w, right.h - top), self._filters.search
        if self._filters.problem:
            paint_notice(canvas, area, "These cards are no range", self._filters.problem)
        elif self.hands.length:
            variants = {game.variant for game in ([self._game] if self._game else self._games)}
            rows.paint_hand_headings(canvas, Rect(area.x, area.y - 28, area.w - 12, 26), variants)
            self.hands.paint(
                canvas, area, rows.HAND_ROW, self._paint_hand, self.replay, self._in_hands
            )
        elif self._filters.active:
            paint_notice(canvas, area, *words.no_matches(by_grade=bool(search.grade)))
        else:
            paint_notice(canvas, area, *words.no_hands(self._only, self._game))

    @property
    def _page(self) -> ResultsPage | LeaksPage | None:
        return {"results": self._results, "leaks": self._leaks}.get(self._tab)

    @property
    def _order(self) -> Order:
        search = self._filters.search
        by_loss = search.leak or search.grade not in (None, "good")
        return "biggest" if self._only == "biggest" else "costliest" if by_loss else "newest"

    def _load(self, variant: str | None) -> None:
        choices = self._app.history_reader.query(lambda history: history.choices(self._name))
        self._filters.choices = choices or Choices([], [], [])
        self._results: ResultsPage | None = None
        self._leaks: LeaksPage | None = None
        self._show_variant(variant)
        self._select_tab(self._tab)

    def _catch_up(self) -> None:
        """With an import or a bookmark that was made over this screen."""
        reader = self._app.history_reader
        if self._outdated:
            self.on_hide()
            self._read_games()
            self._load(self._variant)
        if self._bookmark_changes != reader.bookmark_changes:
            self._bookmark_changes, search = reader.bookmark_changes, self._filters.search
            if search.bookmarked or search.text:
                row = self.hands.chosen
                self._list_hands()
                self.hands.choose(row)
            else:
                self.hands.refresh()

    def _select_tab(self, tab: Tab) -> None:
        app, games, choices = self._app, self._all_games, self._filters.choices
        self.on_hide()
        if self._tab == "leaks":  # More hands have grades.
            self._list_hands()
        self._tab = tab
        if tab == "results" and not self._results:
            self._results = ResultsPage(app, self._name, games, choices, self._show_hands)
        elif tab == "leaks" and not self._leaks:
            self._leaks = LeaksPage(app, games, self._show_hands)
        self.on_show()

    def _show_hands(self, search: Search) -> None:
        self._came_from, self._only, self._in_hands = self._tab, "all", True
        self._filters.set(search)
        self._select_tab("hands")
        self._show_variant(search.game if self._mixed and search.leak else None)

    def _back(self) -> None:
        came_from, self._came_from = self._came_from, None
        if came_from is None or self._tab != "hands":
            self.leave()
            return
        self._filters.set(Search())
        self._list_hands()
        self._select_tab(came_from)

    def _bookmark(self, hand: HandSummary) -> None:
        self._app.show_overlay(BookmarkSheet(self._app, hand.key))

    def _paint_hand(self, canvas: Canvas, hand: HandSummary, rect: Rect) -> None:
        rows.paint_hand(canvas, hand, rect, partial(self._bookmark, hand))

    @property
    def _game(self) -> GameSummary | None:
        return self.games.row(self.games.chosen)

    def _review_of_choice(self) -> Click | None:
        row = self.hands.row(self.hands.chosen)
        if row is None or (self._game and not self._in_hands):
            return self._review_of(self._game)
        try:
            hand = self._app.history_reader.query(lambda history: history.hand(row.key))
        except (DamagedHandError, InputError):  # The rest of its game can still be reviewed.
            return self._review_of(next((g for g in self._all_games if g.id == row.game), None))
        return self._review_of_hand(hand) if hand else None

    def _review_of_hand(self, hand: HandRecord) -> Click | None:
        """An owner's imported hand is reviewed alone, since its files may hold many thousands."""
        game, app = self._game_of(hand), self._app
        if game and game.owner and hand.player is not None:
            return lambda: app.show(ReviewScreen(app, RecentHands((hand,), words.title_of(game))))
        return self._review_of(game)

    def _game_of(self, hand: HandRecord) -> GameSummary | None:
        """Two people at this computer may each have recorded it."""
        viewer = next((each.name for each in hand.start.players if each.player == hand.player), "")
        games = (game for game in self._all_games if game.id == hand.game)
        return next((game for game in games if game.source or game.name == viewer), None)

    def _review_of(self, game: GameSummary | None) -> Click | None:
        if game is None or not game.hands:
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
        which = game.id if game else self._variant
        search = self._filters.search._replace(name=self._name, game=which, only=self._only)
        order, found = self._order, not self._filters.problem
        self.hands = ScrollList(
            "hand",
            (found and query(lambda history: history.count(search))) or 0,
            lambda *page: query(lambda history: history.find(search, order, *page)) or [],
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
