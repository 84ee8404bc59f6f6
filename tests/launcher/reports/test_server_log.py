from types import SimpleNamespace

from sixmax.reports.server_log import TableLog
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.actions import Action
from tests.helpers.hosted_games import Hosted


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
