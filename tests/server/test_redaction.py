from sixmax_server.redaction import redact
from sixmax_shared.cards.card import DECK, Cards, parse_cards
from sixmax_shared.protocol.codec import encode
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from tests.helpers.games import Game

DEALT = ev.Entry(7, 90, ev.HoleDealt(seat=2, player=5, cards=parse_cards("As Kd")))


def test_hole_cards_go_to_their_player_and_not_to_their_seat():
    assert redact(DEALT, 5) == DEALT
    for viewer in (2, 3, None):
        assert redact(DEALT, viewer) == ev.Entry(7, 90, ev.HoleDealt(2, 5, (None, None)))


def test_the_deck_is_hidden_from_everyone_and_keeps_its_number():
    for viewer in (1, None):
        assert redact(ev.Entry(3, 4, ev.DeckShuffled(DECK)), viewer) == ev.Entry(3, 4, ev.Hidden())


def test_an_event_that_redaction_does_not_know_is_hidden():
    class Peeked(ev.Tagged, frozen=True):
        cards: Cards

    class MuckedFaceUp(ev.Mucked, frozen=True):
        cards: Cards

    for event in (Peeked(DECK), MuckedFaceUp(0, DECK)):
        assert redact(ev.Entry(1, 0, event), 1).event == ev.Hidden()


def test_a_mucked_hand_is_in_nothing_that_a_rival_is_sent():
    game = Game(people=0, format="match", match_hands=1)
    game.play_out(lambda _: CALL)
    mucked = game.events(ev.Mucked)[0].seat
    after_the_draw = game.sent_to((mucked + 1) % 6)[8:]
    for card in game.view.seats[mucked].cards:
        assert b"\xa2" + str(card).encode() not in encode(after_the_draw)
        assert b"\xa2" + str(card).encode() in encode(game.sent_to(mucked)[8:])
