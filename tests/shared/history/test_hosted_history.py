from contextlib import closing

import pytest
from pokerkit import HandHistory

from sixmax_client.wording.retelling import retell
from sixmax_server.table.inputs import Sit
from sixmax_shared.formats.phh_writing import phh_of
from sixmax_shared.formats.pokerstars_writing import pokerstars_hands
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.view.ledger import ledger
from tests.benchmarks import exports
from tests.helpers.hands import judge_text
from tests.helpers.hosted_games import Hosted, cash_evening
from tests.helpers.recording import everything

pytestmark = pytest.mark.filterwarnings("ignore:The field .time_zone_abbreviation.")


@pytest.fixture(scope="module", params=range(2))
def evening(request):
    return cash_evening(request.param)


@pytest.fixture
def history(tmp_path):
    with closing(History(tmp_path / "history.sqlite")) as opened:
        yield opened


def record(history, game, *names):
    for name in names:
        Recorder(history, game.ids[name]).add(game.seen_by(name))


def hands_of(game, name):
    return [s for s in game.events(ev.HandStarted) if name in (each.name for each in s.players)]


def all_in(turn):
    return turn.legal.all_in


@pytest.mark.slow
def test_each_cash_player_has_their_own_hands_and_the_ledgers_winnings(history, evening):
    assert len({(each.name, each.seat) for each in evening.events(ev.PlayerSeated)}) > 5
    assert evening.events(ev.ChipsAdded)
    record(history, evening, *evening.ids)
    players = {each.name: each for each in history.players()}
    assert len(history.players()) == len(evening.ids)
    for line in ledger(evening.view):
        [game] = history.games(line.name)
        assert (game.cash, game.finished, game.place, game.net) == (True, True, None, line.net)
        mine = [hand.start for hand in history.each_hand(name=line.name)]
        assert mine == hands_of(evening, line.name)
        assert players[line.name].net_bb == pytest.approx(line.net / 20)
        assert not any(players[line.name].places)


@pytest.mark.slow
def test_a_client_that_starts_again_and_again_records_the_same(history, evening, tmp_path):
    entries, ed = evening.seen_by("Ed"), evening.ids["Ed"]
    for cut in range(0, len(entries), 211):
        Recorder(history, ed).add(entries[:cut])
    live = Recorder(history, ed)
    for at in range(0, len(entries), 7):
        live.add(entries[at : at + 7])
    with closing(History(tmp_path / "at once.sqlite")) as whole:
        record(whole, evening, "Ed")
        assert everything(history) == everything(whole)


@pytest.mark.slow
def test_a_stored_hand_holds_no_chat_no_comings_and_goings_and_no_seals(history, evening):
    record(history, evening, "Ann")
    events = [entry.event for hand in history.each_hand() for entry in hand.entries]
    assert events
    assert not [event for event in events if isinstance(event, ev.SeatingEvent | ev.DeckSealed)]
    assert not any(getattr(event, "salts", ()) for event in events)


def test_a_hand_is_retold_without_those_who_were_not_in_it(evening):
    hand = []
    for entry in evening.seen_by("Ann"):
        hand = [entry] if isinstance(entry.event, ev.HandStarted) else [*hand, entry]
        if isinstance(entry.event, ev.HandEnded):
            told = " ".join(line.text for line in retell(HandRecord(tuple(hand), 1)))
            assert told.startswith("Hand ")
            assert "a secret" not in told


@pytest.mark.slow
def test_cash_hands_are_exported_as_cash_hands_that_replay(history, evening):
    record(history, evening, "Bo")
    hands = list(history.each_hand())
    for hand, text in zip(hands, pokerstars_hands(hands), strict=True):
        assert ":  Hold'em No Limit (10/20) - " in text
        assert "Tournament" not in text
        assert judge_text(phh_of(hand)).ok
    for read in (exports.from_phh, exports.from_pokerstars):
        agreed = [exports.compare(hand, read) == exports.AGREES for hand in hands]
        assert sum(agreed) > 0.8 * len(hands) > 5
    plain = [hand for hand in hands if not exports.short_big_blind(hand)]
    read = HandHistory.from_pokerstars("".join(pokerstars_hands(plain)), error_status=True)
    assert len(list(read)) == len(plain)


def test_a_cash_game_is_finished_for_one_who_leaves_until_they_sit_again(history):
    game = Hosted("Ann", "Bo", "Cy", format="cash").start()
    game.request("Cy", msg.Leave())
    game.play_hand(lambda turn: FOLD if turn.legal.to_call else turn.legal.default)
    record(history, game, "Cy")
    assert [(each.hands, each.finished) for each in history.games()] == [(1, True)]
    game.arrive("Di")
    game.arrive("Ed", watch=True)
    record(history, game, "Cy", "Ed")
    assert [each.players for each in history.games()] == [("Ann", "Bo", "Cy")]
    game.handle(Sit("Cy", None, game.ids["Cy"]))
    record(history, game, "Cy")
    assert [(len(each.players), each.finished) for each in history.games()] == [(4, False)]


def test_a_latecomers_line_starts_from_their_buy_in(history):
    game = Hosted("Ann", "Bo", format="cash").start()
    game.request("Bo", msg.Leave())
    game.play_hand(lambda turn: turn.legal.default)
    game.arrive("Cy")
    game.play_hand(lambda turn: FOLD)
    record(history, game, "Ann")
    assert history.stacks("game")["Cy"] in ([1500, 1500, 1490], [1500, 1500, 1510])


def test_one_who_left_the_waiting_room_is_in_no_history(history):
    game = Hosted("Ann", "Bo", "Cy")
    game.request("Bo", msg.Leave())
    game.request("Ann", msg.Kick(game.ids["Cy"]))
    game.arrive("Di")
    game.start().play_out(all_in)
    record(history, game, "Ann", "Bo", "Cy")
    assert [each.players for each in history.games()] == [("Ann", "Di")]
    assert list(history.stacks("game")) == ["Ann", "Di"]


def test_a_kicked_player_takes_a_place_and_their_chips_go_out_of_play(history):
    game = Hosted("Ann", "Bo", "Cy").start()
    game.request("Ann", msg.Kick(game.ids["Cy"]))
    game.play_hand(lambda turn: turn.legal.default)
    game.play_out(all_in)
    record(history, game, "Ann")
    assert {each.name: each.places[2] for each in history.players()} == {"Ann": 0, "Bo": 0, "Cy": 1}
    assert history.stacks("game")["Cy"][-1] == 0


def test_a_rebuy_is_not_winnings(history):
    game = Hosted("Ann", "Bo", rebuys=1).start()
    game.play_hand(all_in)
    [bust] = (seat.name for seat in game.view.seats.values() if seat.rebuy_by)
    game.request(bust, msg.Rebuy(True))
    game.play_hand(lambda turn: FOLD)
    record(history, game, bust)
    stack = game.view.seat_of(game.ids[bust]).starting_stack
    assert history.winnings()[-1][1] == (stack - 3000) / 20
    assert history.stacks("game")[bust] == [1500, 0, stack]
    assert not history.games()[0].finished
