"""What holds in every game, however it is played."""

import random
from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

from sixmax_server.table.inputs import Ask, Tick
from sixmax_server.table.table import Table
from sixmax_shared.cards.card import DECK
from sixmax_shared.protocol.codec import decode_entries, encode
from sixmax_shared.protocol.messages import Answer
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.positions import clockwise
from sixmax_shared.view.table_view import TableView
from tests.simulations.chaos import hands_of, odd_table, outcome, play

GAMES = 300

HOSTED_ONLY = {ev.DeckSealed, *get_args(ev.SeatingEvent)} - {ev.PlayerSeated}  # See test_evenings.
MANY_TABLES = set(get_args(ev.FieldEvent | ev.TableShown))  # See test_tournaments.
PRACTICE = {ev.RevealChanged, *get_args(ev.Practice)}  # See tests/practice.


@pytest.fixture(scope="module")
def played():
    games = [odd_table(seed) for seed in range(GAMES)]
    return [(seed, game, play(game, seed)) for seed, game in enumerate(games)]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.slow
def test_the_games_reach_every_event_and_every_refusal_of_the_table(played):
    events = [entry.event for _, game, _ in played for entry in game.entries]
    codes = {result for *_, steps in played for *_, result in steps if isinstance(result, str)}
    elsewhere = {ev.Hidden, ev.ClockChanged, *HOSTED_ONLY, *PRACTICE, *get_args(ev.SiteEvent)}
    assert set(map(type, events)) == set(get_args(ev.Event)) - elsewhere - MANY_TABLES
    assert codes == {
        *("table_full", "not_allowed", "stale_turn", "out_of_turn"),
        *("cannot_check", "cannot_raise", "raise_too_small", "raise_too_large"),
        *("must_draw", "cannot_draw", "bad_discard"),
    }
    assert any(acted.timed_out for acted in only(ev.Acted, events))
    assert any(discarded.timed_out for discarded in only(ev.Discarded, events))
    assert any(shown.voluntary for shown in only(ev.Shown, events))
    assert any(award.pot > 1 for award in only(ev.PotAwarded, events))


def test_chips_are_conserved_after_every_event(played):
    for seed, game, _ in played:
        view = TableView()
        for entry in game.entries:
            view.apply(entry)
            stacks = [seat.stack for seat in view.seats.values()]
            assert sum(stacks) + view.total_pot == len(stacks) * view.rules.stack, (seed, entry)
            assert min(stacks, default=0) >= 0
            if isinstance(entry.event, ev.HandEnded):
                assert entry.event.stacks == tuple(
                    view.seats[p.seat].stack for p in view.hand.players
                )
                assert view.total_pot == 0


def test_events_are_numbered_without_gaps_and_time_never_runs_back(played):
    for _, game, _ in played:
        assert [entry.n for entry in game.entries] == list(range(1, len(game.entries) + 1))
        assert all(a.at <= b.at for a, b in pairwise(game.entries))


def test_no_card_appears_twice(played):
    for _, game, _ in played:
        for hand in hands_of(game):
            cards = [
                card for dealt in only(ev.HoleDealt | ev.BoardDealt, hand) for card in dealt.cards
            ]
            assert len(set(cards)) == len(cards)
            held = {dealt.seat: dealt.cards for dealt in only(ev.HoleDealt, hand)}
            for gone in only(ev.Discarded, hand):
                held[gone.seat] = tuple(card for card in held[gone.seat] if card not in gone.cards)
            for drew in only(ev.Drew, hand):
                held[drew.seat] += drew.cards
            assert all(shown.cards == held[shown.seat] for shown in only(ev.Shown, hand))
            in_play = [card for gone in only(ev.Discarded, hand) for card in held[gone.seat]]
            assert len(set(in_play)) == len(in_play) == 5 * len(only(ev.Discarded, hand))


def test_every_hand_and_every_game_ends_once(played):
    for _, game, _ in played:
        assert all(len(only(ev.HandEnded, hand)) == 1 for hand in hands_of(game))
        assert game.events(ev.GameEnded) == [game.entries[-1].event]
        assert game.table.next_deadline is None


def test_nobody_skips_the_big_blind_or_posts_it_twice(played):
    for _, game, _ in played:
        for last, start in pairwise(game.events(ev.HandStarted)):
            seats = [entrant.seat for entrant in start.players]
            assert start.big_blind_seat == clockwise(seats, last.big_blind_seat)[0]
            assert start.big_blind_seat not in (last.big_blind_seat, start.button)
            if len(seats) == 2:
                assert start.button == start.small_blind_seat == seats[-1]


def test_a_place_is_one_more_than_the_number_who_did_better(played):
    for _, game, _ in played:
        if game.view.rules.format == "match":
            assert not game.events(ev.PlayerOut)
            continue
        lasted = {
            entrant.seat: (start.hand, bool(game.view.seats[entrant.seat].stack), entrant.stack)
            for start in game.events(ev.HandStarted)
            for entrant in start.players
        }
        for number, seat in game.view.seats.items():
            assert seat.place == 1 + sum(other > lasted[number] for other in lasted.values())
        assert max(Counter(out.seat for out in game.events(ev.PlayerOut)).values()) == 1


@pytest.mark.slow
def test_a_refused_input_changes_nothing_and_restarts_no_clock(played):
    for seed, _, steps in played[:100]:
        spared, tried = odd_table(seed).table, odd_table(seed).table
        for given, now, result in steps:
            assert outcome(tried, given, now) == result
            if isinstance(result, list):
                assert spared.handle(given, now) == result
            assert tried.next_deadline == spared.next_deadline


def with_unseen_cards_changed(game, viewer, rng):
    """Decks that differ in the undealt cards, the burns, and what rivals folded or discarded."""
    decks = {0: game.decks(0)}
    for hand in hands_of(game):
        deck = only(ev.DeckShuffled, hand)[0].cards
        folded = {acted.seat for acted in only(ev.Acted, hand) if acted.move == "fold"}
        uncontested = len(folded) == len(hand[0].players) - 1
        # A mucked hand tells that it was beaten, so it is kept.
        kept = {card for seen in only(ev.Shown | ev.BoardDealt, hand) for card in seen.cards}
        gone = {each.seat: each.cards for each in only(ev.Discarded, hand) if each.seat != viewer}
        for dealt in only(ev.HoleDealt | ev.Drew, hand):
            if dealt.seat == viewer or not (uncontested or dealt.seat in folded):
                kept.update(set(dealt.cards) - set(gone.get(dealt.seat, ())))
        others = [card for card in DECK if card not in kept]
        rng.shuffle(others)
        decks[hand[0].hand] = tuple(card if card in kept else others.pop() for card in deck)
        changed = dict(zip(deck, decks[hand[0].hand], strict=True))
        decks[-hand[0].hand] = tuple(changed[card] for card in game.decks(-hand[0].hand))
    return decks.__getitem__


@pytest.mark.slow
def test_cards_that_a_viewer_cannot_see_do_not_change_the_bytes_sent(played):
    rivals_noticed = discards_changed = 0
    for seed, game, steps in played[:100]:
        viewer = seed % len(game.view.seats)
        twin = odd_table(seed, with_unseen_cards_changed(game, viewer, random.Random(seed)))
        twin_steps = play(twin, seed)
        assert encode(twin.sent_to(viewer)) == encode(game.sent_to(viewer))
        assert [now for _, now, _ in twin_steps] == [now for _, now, _ in steps]
        rivals_noticed += twin.events(ev.HoleDealt) != game.events(ev.HoleDealt)
        discards_changed += twin.events(ev.Discarded) != game.events(ev.Discarded)
    assert rivals_noticed > 30
    assert discards_changed > 10


@pytest.mark.slow
def test_a_table_rebuilt_from_any_prefix_of_its_events_plays_on_identically(played):
    """The rebuilt table is given the inputs that followed, and must give the same outcomes."""
    for seed, game, steps in played[:15]:
        entries = decode_entries(encode(game.entries))
        assert entries == game.entries
        opened = len(odd_table(seed).entries)
        first = next(e.n for e in entries if isinstance(e.event, ev.ButtonDrawn))
        for cut in range(first, len(entries) + 1):
            check_rebuilt(game, entries, steps, opened, cut)


def check_rebuilt(game, entries, steps, opened, cut, horizon=25):
    # Find the input that gave the last entry kept, and any action taken but not yet seen.
    count, at, now, unseen = opened, 0, 0, None
    while count < cut:
        given, now, result = steps[at]
        at += 1
        if isinstance(result, list):
            if isinstance(given, Ask) and isinstance(given.request, Answer):
                unseen = given
            if any(isinstance(e.event, ev.Acted | ev.Discarded) and e.n <= cut for e in result):
                unseen = None
            count += len(result)
    later = 1_000_003  # The new process has another clock.
    table = Table.restore(entries[:cut], game.decks, now + later)
    if unseen and table.view.at >= table._time_up(table.view.turn):
        return  # An action not yet seen must be sent again, and here its clock has since run out.
    assert table.handle(unseen or Tick(), now + later) == entries[cut:count]
    for given, now, result in steps[at : at + horizon]:
        assert outcome(table, given, now + later) == result
