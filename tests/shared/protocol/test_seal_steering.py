"""A server that knows every salt edits an honest hand, to move the cards that a client accepts."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from sixmax_server.redaction import redact
from sixmax_shared.cards.card import face_up
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.seals import SealCheck, salt_at
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, Draw
from tests.helpers.games import wild_decision
from tests.server.table.test_practice import Sealed

CARDS = ev.HoleDealt | ev.BoardDealt | ev.Drew | ev.Shown | ev.Revealed
KINDS = ["holdem", "draw", "reshuffle"]


@cache
def honest(kind, seed):
    """One hand as the first player was sent it, and each card with its salt in sealed order."""
    rng, game = random.Random(seed), "holdem" if kind == "holdem" else "draw"
    seats = 6 if kind == "reshuffle" else rng.randint(2, 6)
    table = Sealed(seed, game=game, seats=seats, format="match", match_hands=1)
    table.ask(0, msg.Reveal(seed % 2 == 0))

    def choose(turn):
        if kind == "reshuffle" and turn.draw:
            return Draw(table.view.seats[turn.seat].cards[rng.random() < 0.2 :])
        calm = kind == "reshuffle" or (not turn.draw and rng.random() < 0.7)
        return CALL if calm else wild_decision(table.view, rng)

    table.play_out(choose)
    piles = table.events(ev.DeckShuffled | ev.StubShuffled)
    assert len(piles) == 2 or kind != "reshuffle"
    deck = [(card, salt_at(p.secret, at)) for p in piles for at, card in enumerate(p.cards)]
    return [entry.event for entry in table.sent_to(0)], deck


def alarms(events):
    return list(filter(None, map(SealCheck().alarm, events)))


def shifted(event, deck, by):
    """With the cards that lie so far on, and their true salts."""
    if not (isinstance(event, CARDS) and event.salts):
        return event
    places = [
        deck.index(pair) for pair in zip(event.cards, event.salts, strict=False) if pair in deck
    ]
    moved = [deck[(at + by) % len(deck)] for at in places]
    return replace(event, cards=tuple(c for c, _ in moved), salts=tuple(s for _, s in moved))


def invented(rng):
    seat, backs = rng.randrange(6), (None,) * rng.randint(0, 3)
    return rng.choice(
        [
            [ev.BoardDealt(rng.choice(["flop", "turn", "river"]), ())],
            [ev.Discarded(seat, seat + 1, backs), ev.Drew(seat, seat + 1, backs)],
            [ev.DrawStarted(), ev.Discarded(seat, seat + 1, backs), ev.Drew(seat, seat + 1, backs)],
            [ev.Drew(seat, seat + 1, backs)],
            [ev.HoleDealt(seat, seat + 1, backs)],
            [ev.Acted(seat, "fold", 0, 0, False)],
            [ev.Reshuffled(22, bytes(22 * 32))],
        ]
    )


def altered(event, deck, rng):
    if hasattr(event, "seat") and rng.random() < 0.3:
        return replace(event, seat=rng.randrange(7))
    if isinstance(event, ev.Reshuffled):
        return replace(event, count=event.count + 1, hashes=event.hashes + bytes(32))
    if isinstance(event, ev.Discarded):
        return replace(event, cards=rng.choice([event.cards[1:], (*event.cards, None)]))
    if isinstance(event, CARDS):
        return rng.choice(
            [
                replace(event, cards=event.cards[1:], salts=event.salts[1:]),
                replace(event, cards=event.cards[::-1], salts=event.salts[::-1]),
                shifted(event, deck, rng.randint(1, 51)),
            ]
        )
    return event


def edited(events, deck, rng):
    """After one edit, the later cards may move up or down the deck to suit it."""
    spots = [at for at, e in enumerate(events) if isinstance(e, ev.Dealt | ev.Revealed)]
    carded = [at for at in spots if isinstance(events[at], CARDS | ev.Discarded | ev.Reshuffled)]
    at = rng.choice(rng.choice([spots, carded]))
    event, other = events[at], events[rng.choice(carded)]
    edits = [[*invented(rng), event], [], [event, event], [other, event]]
    edit = rng.choice([*edits, [altered(event, deck, rng)]])
    by = rng.choice([0, 1, 1, 2, 3, -1, -2])
    rest = [shifted(e, deck, by) if isinstance(e, ev.BoardDealt | ev.Drew) else e for e in events]
    edit = [rest[at] if each is event else each for each in edit]
    return [*events[:at], *edit, *rest[at + 1 :]]


def seen(events):
    """Each card that came face up, with where it went."""
    return {
        (getattr(event, "street", None) or event.seat, event.type, at, card)
        for event in events
        if isinstance(event, CARDS)
        for at, card in enumerate(face_up(event.cards))
    }


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_no_changed_card_verifies_whatever_is_inserted_dropped_repeated_or_altered(kind):
    rng, caught = random.Random(1), 0
    for seed in range(8):
        events, deck = honest(kind, seed)
        assert not alarms(events)
        for _ in range(120):
            check, accepted = SealCheck(), []
            for event in edited(events, deck, rng):
                if check.alarm(event):
                    caught += 1
                    break
                accepted.append(event)
            assert seen(accepted) <= seen(events)
    assert caught > 8 * 120 * 0.8


@pytest.mark.parametrize(
    "steer",
    [[ev.BoardDealt("flop", ())], [ev.Discarded(1, 2, (None,)), ev.Drew(1, 2, (None,))]],
)
def test_an_event_that_would_move_the_board_is_refused(steer):
    events, deck = honest("holdem", 1)
    flop = next(at for at, event in enumerate(events) if isinstance(event, ev.BoardDealt))
    assert alarms([*events[:flop], *steer, shifted(events[flop], deck, 1)])


def test_a_hand_cannot_be_broken_off_and_dealt_again():
    events, _ = honest("holdem", 1)
    start = next(at for at, event in enumerate(events) if isinstance(event, ev.HandStarted))
    [alarm] = alarms([*events[: start + 12], *events[start:]])
    assert "broken off" in alarm


def test_a_winning_hand_cannot_be_mucked():
    for seed in range(30):
        events, _ = honest("reshuffle", seed)
        shows = [e for e in events if isinstance(e, ev.Shown)]
        if mine := [e for e in shows[1:] if e.seat == 0]:
            break
    [alarm] = alarms(ev.Mucked(0) if event is mine[0] else event for event in events)
    assert "not beaten" in alarm


@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_a_client_may_start_at_any_hand(game):
    table, rng = Sealed(game=game, format="match", match_hands=4), random.Random(0)
    table.play_out(lambda _: wild_decision(table.view, rng))
    events = [redact(entry, 1).event for entry in table.entries]
    for at in (at for at, event in enumerate(events) if isinstance(event, ev.HandStarted)):
        assert not alarms(events[at:])
        mine = next(e for e in events[at:] if isinstance(e, ev.HoleDealt) and e.salts)
        swapped = replace(mine, cards=mine.cards[::-1])
        assert alarms(swapped if event is mine else event for event in events[at:])
        unsealed = [event for event in events[at:] if not isinstance(event, ev.DeckSealed)]
        assert any(map(SealCheck(sealed=True).alarm, unsealed))
