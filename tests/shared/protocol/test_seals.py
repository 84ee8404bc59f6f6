import hashlib
import queue

import pytest
from msgspec.structs import replace

from sixmax_client.connection.session import Alarm, Session
from sixmax_server import redaction
from sixmax_server.redaction import redact
from sixmax_shared.cards.card import DECK
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.protocol.seals import SealCheck, salt_at, seal_deck
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, Draw
from tests.helpers.hosted_room import HomeGame
from tests.helpers.served_room import served, until


@pytest.fixture(scope="module")
def hand():
    """The deck of a hand that went to a showdown, and the hand as Ann was sent it."""
    game = HomeGame("Ann", "Bo", "Cy", format="match", match_hands=1)
    game.finish_hand(lambda legal: legal.all_in)
    return game.events(ev.DeckShuffled)[0], [redact(e, 1).event for e in game.disk.entries]


def alarms(events):
    return list(filter(None, map(SealCheck().alarm, events)))


def altered(events, kind, change):
    target = next(e for e in events if isinstance(e, kind) and None not in getattr(e, "cards", ()))
    return [each for event in events for each in (change(event) if event is target else [event])]


def test_an_honest_hand_raises_no_alarm_and_its_hashes_are_as_the_protocol_says(hand):
    _, events = hand
    assert not alarms(events)
    [sealed] = [event for event in events if isinstance(event, ev.DeckSealed)]
    flop = next(event for event in events if isinstance(event, ev.BoardDealt))
    opened = hashlib.sha256(flop.salts[0] + str(flop.cards[0]).encode()).digest()
    assert sealed.hashes[7 * 32 : 8 * 32] == opened


@pytest.mark.parametrize("kind", [ev.HoleDealt, ev.BoardDealt, ev.Shown])
def test_a_card_from_elsewhere_in_the_deck_is_caught_even_with_its_own_true_salt(hand, kind):
    deck, events = hand

    def swap(event):
        cards, salts = (
            (deck.cards[40], *event.cards[1:]),
            (salt_at(deck.secret, 40), *event.salts[1:]),
        )
        return [replace(event, cards=cards, salts=salts)]

    [alarm] = alarms(altered(events, kind, swap))
    assert f"In hand 1, the {deck.cards[40].name} is not the card that was sealed" in alarm


@pytest.mark.parametrize(
    ("kind", "change", "words"),
    [
        (ev.DeckSealed, lambda event: [], "not sealed"),
        (ev.DeckSealed, lambda event: [event, event], "sealed again"),
        (ev.DeckSealed, lambda event: [ev.DeckSealed(event.hashes[:-1])], "not sealed"),
        (ev.BoardDealt, lambda event: [replace(event, salts=())], "without their seals"),
        (ev.HoleDealt, lambda event: [event, event], "do not allow there (hole_dealt)"),
        (ev.Shown, lambda event: [replace(event, seat=9)], "do not allow there (shown)"),
        (ev.PotAwarded, lambda e: [replace(e, shares=(ev.Share(0, 1, DECK),))], "(pot_awarded)"),
    ],
)
def test_going_round_the_seal_is_caught(hand, kind, change, words):
    [alarm] = alarms(altered(hand[1], kind, change))
    assert words in alarm


def test_a_deck_that_was_sealed_with_a_card_twice_is_caught(hand):
    deck, events = hand
    twice = (*deck.cards[:8], deck.cards[7], *deck.cards[9:])
    events = altered(
        events, ev.DeckSealed, lambda _: [ev.DeckSealed(seal_deck(twice, deck.secret))]
    )
    [alarm] = alarms(altered(events, ev.BoardDealt, lambda e: [replace(e, cards=twice[7:10])]))
    assert "dealt twice" in alarm


def test_each_hand_has_fresh_salts_even_with_the_same_deck():
    game = HomeGame("Ann", "Bo", decks=lambda hand: DECK)
    game.finish_hand()
    hashes = b"".join(sealed.hashes for sealed in game.events(ev.DeckSealed))
    assert len({hashes[at : at + 32] for at in range(0, len(hashes), 32)}) == 2 * 52


@pytest.mark.parametrize(("game", "kind"), [("holdem", ev.HoleDealt), ("draw", ev.Drew)])
async def test_a_real_client_catches_a_server_that_swaps_a_card(monkeypatch, game, kind):
    def cheat(entry, player, all_cards):
        event = (entry := redact(entry, player, all_cards)).event
        if isinstance(event, kind) and event.player == player:
            return replace(entry, event=replace(event, cards=event.cards[::-1]))
        return entry

    monkeypatch.setattr(redaction, "redact", cheat)
    delivered = queue.SimpleQueue()
    async with served(game=game) as server:
        await server.seated("Bo")
        session = Session(
            RemoteTable(server.address, "Ann"), lambda d: isinstance(d, Alarm) and delivered.put(d)
        )
        view = server.room.view
        await until(lambda: view.turn)
        while view.game.draws and view.street != "postdraw":
            turn, seat = view.turn, view.seats[view.turn.seat]
            answer = answer_to(turn.turn, Draw(seat.cards[:2]) if turn.draw else CALL)
            server.room.ask(seat.player, answer)
        await until(delivered.qsize)
    session.close()
    assert "is not the card that was sealed" in delivered.get().text
