from types import SimpleNamespace

from sixmax.reports.server_log import TableLog
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Action
from tests.helpers.hosted_games import Hosted
from tests.helpers.tournaments import Tournament


def logged(game, capsys):
    room = SimpleNamespace(resumed=False, journal=SimpleNamespace(after=lambda _: []))
    TableLog(2, room)(game.entries)
    return capsys.readouterr().out.splitlines()


def test_a_cash_games_log_has_who_came_and_went_and_the_ledger(capsys):
    game = Hosted("Ann", "Bo", "Cy", "Di", format="cash", stack=1000)
    game.request("Di", msg.Leave())
    game.start().request("Ann", msg.Kick(game.ids["Cy"], True))
    game.request("Ann", msg.EndGame())
    game.play_out(lambda turn: turn.legal.default)
    assert logged(game, capsys) == [
        "Table 2: Ann sits down with 1,000.",
        "Table 2: Bo sits down with 1,000.",
        "Table 2: Cy sits down with 1,000.",
        "Table 2: Di sits down with 1,000.",
        "Table 2: Di leaves the table.",
        "Table 2: Cy wins the draw for the button with the ten of clubs.",
        "Table 2: The host bans Cy.",
        "Table 2: Cy leaves the table with 1,000.",
        "Table 2: The game is over.",
        "The ledger, in play chips.",
        "Bo bought 1,000 and has 1,010: up 10.",
        "Cy bought 1,000 and left with 1,000: even.",
        "Ann bought 1,000 and has 990: down 10.",
        "Ann owes Bo 10.",
    ]


def test_a_tournaments_log_has_the_places(capsys):
    game = Hosted("Ann", "Bo", stack=20).start()
    game.play_out(lambda turn: Action.call())
    assert logged(game, capsys)[2:] == [
        "Table 2: Ann wins the draw for the button with the nine of spades.",
        "Table 2: Bo finishes in 2nd place.",
        "Table 2: Ann wins the game.",
    ]


def test_a_log_of_many_tables_follows_the_field(capsys):
    game = Tournament(8, people=0, stack=100, reentries=1, late_levels=1, level_hands=1, seed=3)
    lines = [line.removeprefix("Tournament 2: ") for line in logged(game.play_until(), capsys)]
    first, second, *_ = (seat.name for seat in game.view.standings)
    assert lines[7:10] == [
        "Hal (random bot) enters.",
        "Play starts with 8 entrants.",
        "Level 1: blinds 10/20.",
    ]
    assert lines[-2:] == [f"{second} finishes in 2nd place.", f"{first} wins the game."]
    closed = lines.index("Registration closes with 8 entrants.")
    assert not any("finishes" in line for line in lines[:closed])
    assert any("is out, for now in" in line for line in lines[:closed])
    assert sum("re-enters" in line for line in lines) == len(game.events(ev.Registered)) - 8
    assert sum(" place." in line for line in lines) == len(game.events(ev.Eliminated))
