"""`sixmax play`, `sixmax host` and `sixmax join`."""

import dataclasses
import sys
from collections.abc import Callable, Mapping
from typing import Annotated

from msgspec.structs import replace
from typer import Argument, Option

from sixmax.coach import the_coach
from sixmax.commands import options as flag
from sixmax.commands.table_commands import confirm_commands
from sixmax.hosting.local_games import LocalGames
from sixmax.hosting.practice_tables import LocalPractice, open_set_table
from sixmax.processes.coach_process import analyse
from sixmax_bots.roster.lineup import line_up, line_up_for_friends
from sixmax_bots.roster.names import title_of
from sixmax_bots.roster.specs import CATALOG, STYLES
from sixmax_client.connection.found import Finder
from sixmax_client.connection.target import LocalTable
from sixmax_client.learning.first_start import is_first_start, record_offer
from sixmax_client.preferences.settings import Settings, SettingsFile
from sixmax_client.services import Services
from sixmax_client.text.terminal import play_in_text
from sixmax_client.window.opening import run_in_window
from sixmax_shared.config.personas import Persona
from sixmax_shared.config.setup import EVERY_ASPECT, Aspect, SavedGame, Setup, resumed_as
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.addresses import RemoteTable, server_url
from sixmax_shared.rules.table_rules import MAX_CHIPS, MAX_ENTRANTS, Speed


def play(
    name: flag.Name = None,
    game: flag.Game = None,
    bot: flag.Opponents = None,
    level: flag.Level = None,
    entrants: flag.Entrants = None,
    table: flag.TablePath = None,
    speed: flag.TableSpeed = None,
    new: flag.New = False,
    text: flag.Text = False,
    clock: flag.Clock = None,
    hints: Annotated[
        bool | None,
        Option("--hints/--no-hints", help="A hint on your turn. In hold'em this is practice."),
    ] = None,
    reveal: Annotated[
        bool | None,
        Option("--reveal/--no-reveal", help="Practice: see the bots' cards after each hand."),
    ] = None,
) -> None:
    """Play against bots, in a window or in the terminal."""
    file = flag.read_table(table, game, entrants)
    lineup = line_up(file, 1, bot or (), level or "normal")
    if level and len(lineup.bots) == len(bot or file.bots or ()):
        raise InputError(f"--level: {'--bot' if bot else file.source} already names every opponent")
    confirm_commands(file, () if bot else lineup.bots)
    asked = _asked(file, game=game, seats=entrants, bots=bot or level)
    setup = Setup(
        flag.read_name(name), lineup.bots, lineup.rules, level=level or "normal", asked=asked
    )
    setup = replace(setup, clock=clock)
    switches = {"advice": hints, "chances": hints, "reveal": reveal}
    aids = {setting: on for setting, on in switches.items() if on is not None}
    offer = name is None and is_first_start()
    run_client(setup, speed, text, new, personas=file.personas, aids=aids, offers_lessons=offer)


def host(
    name: flag.Name = None,
    game: flag.Game = None,
    bot: flag.Opponents = None,
    level: flag.Level = None,
    entrants: flag.Entrants = None,
    table: flag.TablePath = None,
    speed: flag.TableSpeed = None,
    new: flag.New = False,
    text: flag.Text = False,
    humans: Annotated[
        int | None,
        Option(
            min=1, max=MAX_ENTRANTS, metavar="N", help="Seats for people, yours too; all without."
        ),
    ] = None,
    open_bots: flag.OpenBots = None,
    bind: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen; every interface without.")
    ] = None,
    port: flag.Port = None,
    address: flag.Address = None,
    password: flag.Password = None,
    cert: flag.Cert = None,
    key: flag.Key = None,
) -> None:
    """Play at a table that friends on your network can join."""
    file, open_seats = flag.read_table(table, game, entrants), open_bots or 0
    if humans is None:
        lineup = line_up_for_friends(file, open_seats, bot or ())
    else:
        lineup = line_up(file, humans + open_seats, bot or (), level or "normal")
    hosting = flag.read_hosting(open_bots, bind, port, password, cert, key, address)
    confirm_commands(file, () if bot else lineup.bots)
    asked = _asked(
        file, game=game, seats=entrants, bots=bot, people=humans, open_bots=open_bots, level=level
    )
    name, level = flag.read_name(name), level or "normal"
    setup = Setup(name, lineup.bots, lineup.rules, hosting=hosting, level=level, asked=asked)
    run_client(setup, speed, text, new, personas=file.personas)


def join(
    address: Annotated[str | None, Argument(metavar="ADDRESS", hidden=True)] = None,
    name: flag.Name = None,
    text: flag.Text = False,
    watch: Annotated[bool, Option("--watch", help="Look on, without a seat.")] = False,
    password: flag.Password = None,
    table_id: flag.TableId = None,
    buy_in: Annotated[
        int | None, Option(min=1, max=MAX_CHIPS, metavar="CHIPS", help="At a cash table.")
    ] = None,
    cert: flag.TrustedCert = None,
) -> None:
    """Take a seat at a table that someone hosts or serves, or go back to your seat there.

    ADDRESS is such as 192.168.1.20. Without one, tables are looked for.
    """
    url = "" if address is None else server_url(address, secure=cert is not None)
    password, cert_path = flag.read_password(password), flag.full_path(cert)
    name, lineup = flag.read_name(name), line_up(TableFile(), 1)
    remote_table = RemoteTable(url, name, password, table_id, watch, buy_in, cert_path)
    run_client(Setup(name, lineup.bots, lineup.rules), None, text, remote_table=remote_table)


def _asked(file: TableFile, **flags: object) -> frozenset[Aspect]:
    """The aspects of the game that the flags set. Only a saved game that matches is resumed."""
    # A table file sets these all, even those that it leaves out.
    by_file = ("game", "rules", "seats", "bots") if file.source else ()
    return frozenset(a for a in EVERY_ASPECT if a in by_file or flags.get(a) is not None)


def _lan_finder(changed: Callable[[], None]) -> Finder:
    from sixmax_client.connection.finder import LanFinder  # Loads zeroconf, which is slow.

    return LanFinder(changed)


def as_preferred(setup: Setup, settings: Settings, speed: Speed | None = None) -> Setup:
    """With the remembered speed and clock, where no flag or table file has set them."""
    clock = setup.clock
    if clock is None and not settings.clock and "rules" not in setup.asked:
        clock = False
    return replace(setup, speed=speed or settings.speed, clock=clock)


def client_services(
    games: LocalGames,
    setup: Setup,
    new: bool = False,
    remote_table: RemoteTable | None = None,
    personas: tuple[Persona, ...] = (),
) -> Services:
    return Services(
        setup,
        games.start,
        STYLES,
        remote_table,
        games.saved.listing,
        not new,
        games.stop,
        _lan_finder,
        title_of,
        CATALOG._replace(personas=personas),
        the_coach,
        LocalPractice([*setup.bots, *(persona.spec for persona in personas)]),
        open_set_table,
        analyse,
    )


def run_client(
    setup: Setup,
    speed: Speed | None,
    text: bool,
    new: bool = False,
    *,
    remote_table: RemoteTable | None = None,
    saved: SavedGame | None = None,
    local: LocalTable | None = None,
    personas: tuple[Persona, ...] = (),
    aids: Mapping[str, bool] | None = None,
    offers_lessons: bool = False,
) -> None:
    settings, games = SettingsFile.of_user(), LocalGames()
    settings.override(**aids or {})
    games.check_bots(() if saved else setup.bots, setup.rules.game)
    if settings.problem:
        print(f"sixmax: {settings.problem}", file=sys.stderr)
    setup = as_preferred(setup, settings.values, speed)
    services = client_services(games, setup, new, remote_table, personas)
    services = dataclasses.replace(services, offers_lessons=offers_lessons)
    try:
        # With a name, the server and the bots start up while the window does.
        local = games.start(resumed_as(saved, setup)) if saved else local
        target = local or services.first_table()
        if text or not run_in_window(services, settings, lambda app: app.begin(target)):
            play_in_text(services, settings, target)
    finally:
        games.stop()
        if offers_lessons:
            record_offer()
