import pytest

from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.view.ledger import Debt, LedgerLine, debts, ledger
from tests.helpers.games import deck_starting
from tests.helpers.hosted_room import HomeGame, refused

FIRST_WINS = deck_starting("As 7d Ah 2c 3c Ks 9h 4d 5c Jd 6c Qh")


def cash(*names, **options):
    game = HomeGame(*names, people=6, format="cash", **options)
    game.ask(names[0], msg.StartGame(fill=False))
    return game


def all_in(game):
    """Heads-up, the big blind wins. Returns the loser's name."""
    loser = game.to_act
    game.finish_hand(lambda legal: legal.all_in)
    return loser


def fold_round(game):
    game.finish_hand(lambda legal: FOLD)


def test_a_buy_in_must_be_within_the_range():
    game = HomeGame("Ann", people=6, format="cash", buy_in=(1000, 2000))
    for chips in (999, 2001, -1):
        with refused("bad_amount"):
            game.join("Bo", buy_in=chips)
    game.join("Bo", buy_in=2000)
    assert game.seat("Bo").stack == 2000


def test_cash_blinds_do_not_rise():
    game = cash("Ann", "Bo", level_ms=1000)
    game.wait(5000)
    fold_round(game)
    assert game.view.hand.blinds == game.view.rules.blinds[0]


def test_a_top_up_waits_for_the_hand_to_end_and_stops_at_the_most():
    game = cash("Ann", "Bo")
    with refused("bad_amount"):
        game.ask("Bo", msg.AddChips(1501))
    for name in ("Ann", "Bo"):
        game.ask(name, msg.AddChips(1500))
    assert game.seat("Bo").stack < 1500
    fold_round(game)
    assert sorted(entrant.stack for entrant in game.view.hand.players) == [2990, 3000]
    assert sorted(line.net for line in ledger(game.view)) == [-10, 10]


def test_a_table_waits_for_a_player_with_no_chips_to_buy_more():
    game = cash("Ann", "Bo", decks=lambda hand: FIRST_WINS)
    loser = all_in(game)
    game.wait(10**7)
    assert (game.view.hand.hand, game.view.in_hand) == (1, False)
    with refused("bad_amount"):
        game.ask(loser, msg.AddChips(749))
    game.ask(loser, msg.AddChips(750))
    assert game.view.hand.hand == 2


def test_a_newcomer_is_dealt_in_soon_and_never_between_the_button_and_the_big_blind():
    game = cash("Ann", "Bo", "Cy")
    game.join("Di")
    assert "Di" not in game.dealt
    for _ in range(3):
        fold_round(game)
    assert "Di" in game.dealt
    first = next(h for h in game.events(ev.HandStarted) if len(h.players) == 4)
    assert 3 not in (first.button, first.small_blind_seat)


@pytest.mark.parametrize("dodge", ["sit out", "leave"])
def test_the_big_blind_cannot_be_dodged(dodge):
    game = cash("Ann", "Bo", "Cy", "Di")
    name = game.to_act  # Next in line for it.
    game.ask(name, msg.SitOut(True) if dodge == "sit out" else msg.Leave())
    fold_round(game)
    game.ask(name, msg.SitOut(False) if dodge == "sit out" else msg.TakeSeat())
    while name not in game.dealt:
        fold_round(game)
    assert game.view.hand.big_blind_seat == game.seat(name).number


def test_one_who_leaves_takes_their_chips_and_keeps_their_line_and_their_name():
    game = cash("Ann", "Bo", "Cy")
    name = game.view.seats[game.view.hand.small_blind_seat].name
    game.ask(name, msg.Leave())
    fold_round(game)
    assert game.view.watchers == {game.players[name]: name}
    game.drop(name)
    with refused("name_taken"):
        game.join(name)
    game.rejoin(name, buy_in=1000)
    [line] = [line for line in ledger(game.view) if line.name == name]
    assert (line.bought, line.holds, line.net) == (2500, 2490, -10)


def test_one_who_is_cut_off_from_a_cash_game_loses_no_blinds():
    game = cash("Ann", "Bo", "Cy")
    game.drop(name := game.to_act)
    game.wait(60_000)
    for _ in range(6):
        fold_round(game)
    assert game.seat(name).stack == 1500


def test_bots_do_not_play_on_by_themselves_at_a_table_for_people():
    game = HomeGame("Ann", people=3, format="cash")
    game.ask("Ann", msg.StartGame())
    game.drop("Ann")
    game.wait(10**7)
    assert game.view.hand.hand == 1


def test_the_host_ends_a_cash_game_after_the_hand():
    game = cash("Ann", "Bo")
    game.ask("Ann", msg.EndGame())
    assert not game.view.finished
    fold_round(game)
    assert game.view.finished
    assert [debt.chips for debt in debts(ledger(game.view))] == [10]


def test_people_settle_with_each_other_before_they_settle_with_bots():
    nets = {"Ann": 300, "Rex": 500, "Bo": -200, "Edith": -600}
    lines = [
        LedgerLine(1, name, "safe" if name in ("Rex", "Edith") else None, 1000, 1000 + net, True)
        for name, net in nets.items()
    ]
    owed = [Debt("Bo", "Ann", 200), Debt("Edith", "Ann", 100), Debt("Edith", "Rex", 500)]
    assert debts(lines) == owed


def busted(**rules):
    game = HomeGame("Ann", "Bo", decks=lambda hand: FIRST_WINS, rebuys=1, **rules)
    return game, all_in(game)


def test_a_player_may_rebuy_as_often_as_the_table_allows():
    game, loser = busted()
    game.ask(loser, msg.Rebuy(True))
    assert sorted(entrant.stack for entrant in game.view.hand.players) == [1500, 3000]
    fold_round(game)
    assert all_in(game) == loser
    assert game.seat(loser).place == 2
    assert len(game.events(ev.RebuyOffered)) == 1


def test_an_offer_that_is_declined_or_lapses_puts_the_player_out():
    game, loser = busted()
    game.ask(loser, msg.Rebuy(False))
    assert game.view.finished
    game, loser = busted()
    game.wait(29_999)
    assert not game.view.finished
    game.wait(1)
    assert game.seat(loser).place == 2


def test_there_are_no_rebuys_after_the_last_level_for_them_or_without_an_offer():
    game = HomeGame("Ann", "Bo", decks=lambda hand: FIRST_WINS, rebuys=1, level_ms=1000)
    with refused("not_allowed"):
        game.ask("Bo", msg.Rebuy(True))
    with refused("not_allowed"):
        game.ask("Bo", msg.AddChips(100))
    game.wait(3000)
    fold_round(game)
    while game.view.turn:
        all_in(game)
    assert game.view.finished
    assert not game.events(ev.RebuyOffered)
