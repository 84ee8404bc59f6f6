"""The page's check of the sealed deck, against the window's."""

import random

import pytest
from msgspec.structs import asdict, replace

from sixmax_shared.protocol.seals import SealCheck, salt_at, seal
from sixmax_shared.rules import events as ev
from tests.page.model.evenings import GAMES, GUEST, HOST, WATCHER, sent, wire
from tests.page.model.fields import FIELDS, ONLOOKER, sent_in
from tests.shared.protocol import test_seal_steering as steering
from tests.shared.protocol import test_seals as tampering

# The window's own cases, which `alarms` below turns on the page.
hand = tampering.hand
test_swapped = (
    tampering.test_a_card_from_elsewhere_in_the_deck_is_caught_even_with_its_own_true_salt
)
test_round_the_seal = tampering.test_going_round_the_seal_is_caught
test_sealed_twice = tampering.test_a_deck_that_was_sealed_with_a_card_twice_is_caught
test_moved_board = steering.test_an_event_that_would_move_the_board_is_refused
test_broken_off = steering.test_a_hand_cannot_be_broken_off_and_dealt_again
test_winner_mucked = steering.test_a_winning_hand_cannot_be_mucked

# The page has no rules of betting, so it can miss a change to these. None of them moves a card.
BETS = ev.Posted | ev.Acted | ev.BetReturned | ev.BetsCollected | ev.TurnStarted | ev.HandStarted
OTHER_WORD = {
    **{"fold": "call", "call": "fold", "check": "bet", "bet": "check", "raise": "call"},
    **{"flop": "turn", "turn": "river", "river": "flop", "holdem": "draw", "draw": "holdem"},
    **{"split": "suit", "each": "big_blind", "small_blind": "ante"},
}


def page_alarms(model, events):
    return model("alarms", wire([ev.Entry(0, 0, event) for event in events]))


@pytest.fixture(autouse=True)
def alarms(model, monkeypatch):
    def of(events):
        return [text for _, text in page_alarms(model, events)]

    monkeypatch.setattr(tampering, "alarms", of)
    monkeypatch.setattr(steering, "alarms", of)
    return of


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_an_honest_evening_raises_no_alarm(model, game):
    for player in (HOST, GUEST, WATCHER):
        assert model("alarms", wire(sent(game, player))) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", FIELDS)
def test_moving_and_watching_other_tables_raise_no_alarm(model, game):
    for player in (HOST, GUEST, ONLOOKER):
        assert model("alarms", wire(sent_in(game, player))) == []


@pytest.mark.slow
def test_a_player_cannot_be_moved_out_of_a_hand(model):
    events = [entry.event for entry in sent_in("holdem", GUEST)]
    at = next(at for at, event in enumerate(events) if isinstance(event, ev.Acted))
    moved = [*events[:at], ev.TableShown(GUEST, 3, 0)]
    assert first_alarms(model, moved) == (at, at)
    assert "moved before your hand was over" in page_alarms(model, moved)[0][1]


def honest(kind, seed):
    """A hosted table reveals no cards, and the page would show none."""
    events, deck = steering.honest(kind, seed)
    return [event for event in events if not isinstance(event, ev.Revealed)], deck


def nudged(value, rng):
    """With one number, flag or word changed somewhere in it."""
    if isinstance(value, bool):
        return not value
    if type(value) is int:
        return value + rng.choice([-1, 1])
    if isinstance(value, str):
        return OTHER_WORD.get(value, value)
    if isinstance(value, bytes):
        return rng.choice([value[1:], value[::-1]])
    if isinstance(value, tuple) and value:
        at = rng.randrange(len(value))
        return (*value[:at], nudged(value[at], rng), *value[at + 1 :])
    if fields := getattr(value, "__struct_fields__", ()):
        # Only an imported hand's award has these two, and the page never reads them.
        name = rng.choice([field for field in fields if field not in ("board", "rake")])
        return replace(value, **{name: nudged(asdict(value)[name], rng)})
    return value


def mutants(kind, seed, count):
    (events, deck), rng = honest(kind, seed), random.Random(seed)
    start = next(at for at, event in enumerate(events) if isinstance(event, ev.HandStarted))
    for _ in range(count):
        yield steering.edited(events, deck, rng)
        at = rng.randrange(start, len(events))
        yield [*events[:at], nudged(events[at], rng), *events[at + 1 :]]


def first_alarms(model, events):
    """The window's and the page's, each as an index that is past the end if there is none."""
    check, end = SealCheck(), len(events)
    window = next((at for at, event in enumerate(events) if check.alarm(event)), end)
    return window, next((at for at, _ in page_alarms(model, events)), end)


@pytest.mark.slow
@pytest.mark.parametrize("kind", steering.KINDS)
def test_the_page_objects_when_the_window_does_but_for_the_betting(model, kind):
    together = 0
    for seed in range(4):
        events, _ = honest(kind, seed)
        for mutant in mutants(kind, seed, 30):
            window, page = first_alarms(model, mutant)
            assert steering.seen(mutant[:page]) <= steering.seen(events)
            if page != window:
                edit = next((a, b) for a, b in zip(events, mutant, strict=False) if a != b)
                assert any(isinstance(event, BETS) for event in edit), edit
            together += page == window < len(mutant)
    assert together > 120


def test_a_pot_cannot_go_to_the_worse_hand(hand, alarms):
    def steal(award):
        [share] = award.shares
        return [replace(award, shares=(replace(share, seat=(share.seat + 1) % 3),))]

    [alarm] = alarms(tampering.altered(hand[1], ev.PotAwarded, steal))
    assert "(pot_awarded)" in alarm


@pytest.mark.parametrize("spell", [str.lower, lambda card: "1s", lambda card: None])
def test_a_sealed_card_that_is_no_card_is_caught(hand, alarms, spell):
    """The window cannot decode these. Another spelling would let a card be dealt twice."""
    deck, events = hand
    at = next(at for at in (7, 8, 9) if str(deck.cards[at])[0].isalpha())
    cards = [spell(str(card)) if n == at else card for n, card in enumerate(deck.cards)]
    hashes = b"".join(seal(salt_at(deck.secret, n), card) for n, card in enumerate(cards))
    events = tampering.altered(events, ev.DeckSealed, lambda _: [ev.DeckSealed(hashes)])
    events = tampering.altered(events, ev.BoardDealt, lambda e: [replace(e, cards=cards[7:10])])
    flop = next(at for at, event in enumerate(events) if isinstance(event, ev.BoardDealt))
    assert len(alarms(events[: flop + 1])) == 1


def test_the_next_hand_is_checked_afresh_after_an_alarm(alarms):
    events = [entry.event for entry in sent("holdem cash", HOST)]
    found = alarms(event for event in events if not isinstance(event, ev.DeckSealed))
    hands = [event.hand for event in events if isinstance(event, ev.HandStarted)]
    assert [text.partition(",")[0] for text in found] == [f"In hand {n}" for n in hands]


def own_draw(wanted):
    """A hand with a reshuffle, and the viewer's deal and draw in it."""
    for seed in range(30):
        events, deck = honest("reshuffle", seed)
        [dealt] = [e for e in events if isinstance(e, ev.HoleDealt) and e.seat == 0]
        [drew] = [e for e in events if isinstance(e, ev.Drew) and e.seat == 0]
        if wanted(events, deck, drew):
            return events, deck, dealt, drew
    raise AssertionError("no such hand")


def test_the_viewers_own_discard_cannot_come_back_from_the_stub(model, alarms):
    def place(deck, drew):
        return deck.index((drew.cards[0], drew.salts[0])) - 52

    events, deck, dealt, drew = own_draw(lambda _, deck, drew: place(deck, drew) >= 0)
    stub, discard = deck[52:], dealt.cards[-1]
    stub[place(deck, drew)] = discard, drew.salts[0]
    hashes = b"".join(seal(salt, card) for card, salt in stub)
    events = [*events[: events.index(drew)], replace(drew, cards=(discard, *drew.cards[1:]))]
    events = tampering.altered(events, ev.Reshuffled, lambda e: [replace(e, hashes=hashes)])
    assert first_alarms(model, events) == (len(events) - 1,) * 2
    assert "dealt twice" in alarms(events)[0]


def test_the_viewers_discard_cannot_be_shown_in_place_of_the_card_kept(model):
    def shown(events):
        return next((e for e in events if isinstance(e, ev.Shown) and e.seat == 0), None)

    events, _, dealt, drew = own_draw(
        lambda events, _, drew: len(drew.cards) == 4 and shown(events)
    )
    at = events.index(shown(events))
    events[at] = ev.Shown(0, (dealt.cards[1], *drew.cards), salts=(dealt.salts[1], *drew.salts))
    assert first_alarms(model, events) == (at, at)


def test_no_hand_is_shown_by_choice_before_a_pot_is_awarded(hand, alarms):
    [alarm] = alarms(tampering.altered(hand[1], ev.Shown, lambda e: [replace(e, voluntary=True)]))
    assert "(shown)" in alarm
