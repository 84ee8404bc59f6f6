"""The statistics screen: each player's figures, the stacks through a game, and your winnings."""

from typing import Any, Literal

from sixmax_client.scenes import graphs, profile, rows
from sixmax_client.scenes.page import RecordsPage, paint_notice
from sixmax_client.scenes.scene import Stage
from sixmax_client.ui import widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.listing import Listing
from sixmax_shared.history.summaries import GameSummary

Tab = Literal["players", "stacks", "winnings"]
_TABS: dict[Tab, str] = {"players": "Players", "stacks": "Stacks", "winnings": "Winnings"}


class StatisticsScreen(RecordsPage):
    def __init__(self, stage: Stage, name: str | None = None) -> None:
        super().__init__(stage, name)
        players = stage.records.ask(lambda history: history.players(self._name)) or []
        games = stage.records.ask(lambda history: history.games(self._name)) or []
        self._own_games = [game for game in games if not game.source]
        self._tab: Tab = "players"
        self._graph: graphs.Graph | None = None
        self._lists: dict[Tab, Listing[Any]] = {
            "players": Listing.of("player", players, self._plot),
            "stacks": Listing.of("game", games, self._plot),
            "winnings": Listing.of("games", [None, *self._own_games], self._plot),
        }

    def key(self, name: str) -> None:
        tabs = list(_TABS)
        if self._closes(name, "t"):
            self.leave()
        elif name in ("left", "right"):
            self._turn_to(
                tabs[(tabs.index(self._tab) + (1 if name == "right" else -1)) % len(tabs)]
            )
        else:
            self._lists[self._tab].key(name)

    def paint(self, canvas: Canvas) -> None:
        body, listing = self._paint_ground(canvas), self._lists[self._tab]
        empty = not self._lists["players"].length
        keys = "" if empty else "← → page    ↑ ↓ choose    Esc goes back"
        self._paint_bar(canvas, "Statistics", keys)
        if self._paint_excuse(canvas, body, empty):
            return
        left = body._replace(w=250 + (body.w - 1168) / 4)
        right = Rect(left.right + 4, body.y, body.right - left.right - 4, body.h)
        widgets.chooser(canvas, Rect(right.x, 4, 390, 35), "page", _TABS, self._tab, self._turn_to)
        if self._tab == "players":
            listing.paint(canvas, left, rows.PLAYER_ROW, rows.paint_player, listing.choose)
            if player := listing.row(listing.chosen):
                profile.paint(canvas, player, right)
            return
        listing.paint(canvas, left, rows.GAME_ROW, self._paint_game, listing.choose)
        widgets.sheet(canvas, right)
        if self._graph:
            graphs.paint(canvas, self._graph, right)
        else:
            paint_notice(canvas, right, "Nothing to chart yet", "Play a hand to its end first.")

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab
        self._plot()

    def _plot(self) -> None:
        if self._tab != "players":
            listing = self._lists[self._tab]
            game = listing.row(listing.chosen)
            plot = graphs.stacks if self._tab == "stacks" else graphs.winnings
            self._graph = self._stage.records.ask(lambda read: plot(read, game, self._name))

    def _paint_game(self, canvas: Canvas, game: GameSummary | None, rect: Rect) -> None:
        if game:
            rows.paint_game(canvas, game, rect)
        else:
            rows.paint_all_games(canvas, self._own_games, rect)
