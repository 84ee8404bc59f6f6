"""`sixmax play` and `sixmax join`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sixmax_shared.errors import InputError, RefusedError
from sixmax_shared.names import clean_name
from sixmax_shared.table_rules import Speed

if TYPE_CHECKING:
    from sixmax_client.new_game import Venue
    from sixmax_client.settings import SettingsFile

Name = Annotated[
    str | None, Option("--name", metavar="NAME", help="Your name; goes straight to the table.")
]
Text = Annotated[bool, Option("--text", help="Play in the terminal, in plain sentences.")]


def play(
    name: Name = None,
    game: Annotated[str | None, Option(metavar="holdem", help="The game to deal.")] = None,
    bot: Annotated[
        list[str] | None,
        Option(metavar="SPEC", help="An opponent: safe, average, aggressive, caller or random."),
    ] = None,
    table: Annotated[Path | None, Option(metavar="FILE", help="A table file.")] = None,
    speed: Annotated[Speed | None, Option(case_sensitive=False, help="The table's pace.")] = None,
    new: Annotated[
        bool, Option("--new", help="Start a new game, and set an unfinished one aside.")
    ] = False,
    text: Text = False,
) -> None:
    """Play against bots, in a window or in the terminal."""
    from sixmax.lineup import line_up
    from sixmax.local_game import LocalGames
    from sixmax_bots.specs import STYLES
    from sixmax_client.new_game import Setup, Venue
    from sixmax_shared.rules.games import GAMES
    from sixmax_shared.table_file import TableFile, read_table_file, suggestion

    if game is not None and game.lower() not in GAMES:
        raise InputError(f"--game: {game!r} is not offered{suggestion(game.lower(), GAMES)}")
    lineup = line_up(read_table_file(table) if table else TableFile(), 1, bot or ())
    settings = _settings()
    setup = Setup(_name(name), lineup.bots, lineup.rules, speed or settings.values.speed)
    games = LocalGames()
    try:
        venue = Venue(setup, games.start, STYLES, saved_games=games.saved.listing, resumes=not new)
        _sit_down(venue, settings, text)
    finally:
        games.stop()


def join(
    address: Annotated[str, Argument(metavar="ADDRESS", help="Such as ws://127.0.0.1:4061.")],
    name: Name = None,
    text: Text = False,
    table_id: Annotated[
        int | None, Option(min=1, max=10**9, metavar="N", help="Where there are several tables.")
    ] = None,
) -> None:
    """Take a seat at a table that `sixmax serve` runs."""
    from sixmax_client.new_game import SavedGame, Setup, Ticket, Venue
    from sixmax_shared.protocol.link import server_url
    from sixmax_shared.protocol.messages import VERSION, Join

    url = server_url(address)

    def start(wanted: Setup | SavedGame) -> Ticket:
        assert isinstance(wanted, Setup)
        return Ticket(lambda: (url, Join(VERSION, wanted.name, table=table_id)))

    _sit_down(Venue(Setup(_name(name)), start, address=url), _settings(), text)


def _name(typed: str | None) -> str:
    try:
        return "" if typed is None else clean_name(typed)
    except RefusedError as error:
        raise InputError(f"--name: {error}") from None


def _settings() -> "SettingsFile":
    from sixmax_client.settings import SettingsFile

    settings = SettingsFile.of_user()
    if settings.problem:
        print(f"sixmax: {settings.problem}", file=sys.stderr)
    return settings


def _sit_down(venue: "Venue", settings: "SettingsFile", text: bool) -> None:
    from sixmax_client.text.terminal import play_in_text
    from sixmax_client.window.opening import NoWindowError, play_in_window

    # With a name, the server and the bots start up while the window does.
    ticket = venue.enter(venue.setup) if venue.setup.name else None
    if not text:
        try:
            play_in_window(venue, settings, ticket)
        except NoWindowError as error:
            print(f"sixmax: {error} Playing in text instead.", file=sys.stderr)
        else:
            return
    play_in_text(venue, settings, ticket)
