"""The statistics screen: each player's figures, the stacks, your winnings and your leaks."""

from functools import partial
from typing import Any, Literal

from sixmax_client.scenes.common.page import paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.history import graphs, profile, rows, standings
from sixmax_client.scenes.history.coach_page import CoachPage
from sixmax_client.scenes.history.page import HistoryPage
from sixmax_client.ui import widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.ui.stepping import neighbour
from sixmax_client.wording.window import statistics as words
from sixmax_client.wording.window.history import VARIANTS
from sixmax_shared.history.summaries import GameSummary

Tab = Literal["players", "draws", "stacks", "standings", "winnings", "coach"]
_TABS: dict[Tab, str] = {
    "players": "Players",
    "draws": "Draws",
    "stacks": "Stacks",
    "standings": "Standings",
    "winnings": "Winnings",
    "coach": "Coach",
}


class StatisticsScreen(HistoryPage):
    def __init__(self, app: AppContext, name: str | None = None) -> None:
        super().__init__(app, name)
        self._tab: Tab = "players"
        self._graph: graphs.Graph | None = None
        self._coach: CoachPage | None = None
        self._show_first_variant()

    def _show_first_variant(self) -> None:
        own_first = sorted(self._all_games, key=lambda game: bool(game.source))
        self._show_variant(own_first[0].variant if own_first else "holdem")

    def _show_variant(self, variant: str) -> None:
        self.on_hide()
        self._coach = None
        self._variant, query = variant, self._app.history_reader.query
        players = query(lambda history: history.players(self._name, variant)) or []
        games = [game for game in self._all_games if game.variant == variant]
        self._own_games = [game for game in games if not game.source]
        many_tables = [game for game in games if game.standings]
        hidden = {"draws": variant != "draw", "standings": not many_tables}
        self._tabs = {tab: _TABS[tab] for tab in _TABS if not hidden.get(tab)}
        self._tab = self._tab if self._tab in self._tabs else "players"
        people = ScrollList.of("player", players, self._plot)
        self._lists: dict[Tab, ScrollList[Any]] = {
            "players": people,
            "draws": people,
            "stacks": ScrollList.of("game", games, self._plot),
            "standings": ScrollList.of("game", many_tables, self._plot),
            "winnings": ScrollList.of("games", [None, *self._own_games], self._plot),
        }
        self._select_tab(self._tab)

    def on_show(self) -> None:
        if self._coach and self._tab == "coach":
            self._coach.open()

    def on_hide(self) -> None:
        if self._coach:
            self._coach.close()

    def key(self, name: str) -> None:
        if self._closes(name, "t"):
            self.leave()
        elif name.lower() == "g" and self._mixed:
            self._show_variant(neighbour(list(VARIANTS), self._variant, 1))
        elif name in ("left", "right"):
            by = 1 if name == "right" else -1
            self._select_tab(neighbour(list(self._tabs), self._tab, by))
        elif self._tab != "coach":
            self._lists[self._tab].key(name)
        elif self._coach:
            self._coach.key(name)

    def paint(self, canvas: Canvas) -> None:
        if self._outdated:
            self._read_games()
            self._show_first_variant()
        body = self._paint_background(canvas)
        empty = not self._lists["players"].length
        keys = words.keys(self._mixed, self._tab == "coach", short=self._tabs == _TABS)
        left = body._replace(w=250 + (body.w - 1168) / 4)
        right = Rect(left.right + 4, body.y, body.right - left.right - 4, body.h)
        pages = Rect(right.x, 4, 97.5 * len(self._tabs), 35)
        self._paint_bar(canvas, "Statistics", "" if empty else keys, pages.right + 12)
        if self._paint_empty_state(canvas, body, empty):
            return
        widgets.radio_row(canvas, pages, "page", self._tabs, self._tab, self._select_tab)
        left = self._paint_variants(canvas, left, VARIANTS, self._variant, self._show_variant)
        if self._tab == "coach":
            if self._coach:
                self._coach.paint(canvas, left, right)
            return
        listing = self._lists[self._tab]
        if self._tab in ("players", "draws"):
            listing.paint(canvas, left, rows.PLAYER_ROW, rows.paint_player, listing.choose)
            if player := listing.row(listing.chosen):
                paint = profile.paint if self._tab == "players" else profile.paint_draws
                paint(canvas, player, right)
            return
        listing.paint(canvas, left, rows.GAME_ROW, self._paint_game, listing.choose)
        widgets.sheet(canvas, right)
        if self._tab == "standings" and (game := listing.row(listing.chosen)):
            standings.paint(canvas, game, right)
        elif self._graph:
            graphs.paint(canvas, self._graph, right)
        else:
            paint_notice(canvas, right, *words.NOTHING_TO_CHART)

    def _select_tab(self, tab: Tab) -> None:
        self._tab = tab
        self._plot()
        if tab != "coach":
            self.on_hide()
        elif path := self._app.history_reader.query(lambda history: history.store.path):
            whose = path, self._name, self._variant
            self._coach = self._coach or CoachPage(self._app, *whose, self._own_games)
            self._coach.open()

    def _plot(self) -> None:
        if self._tab in ("stacks", "winnings"):
            listing = self._lists[self._tab]
            game = listing.row(listing.chosen)
            winnings = partial(graphs.winnings, variant=self._variant)
            plot = graphs.stacks if self._tab == "stacks" else winnings
            self._graph = self._app.history_reader.query(lambda read: plot(read, game, self._name))

    def _paint_game(self, canvas: Canvas, game: GameSummary | None, rect: Rect) -> None:
        if game:
            rows.paint_game(canvas, game, rect)
        else:
            rows.paint_all_games(canvas, self._own_games, rect)
