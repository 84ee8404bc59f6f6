"""Exports hands from wild games, and has pokerkit replay them to our stacks.

    python -m tests.benchmarks.exports --hands 2000
    python -m tests.benchmarks.exports --hands 2000 --game draw

Actions are applied one at a time, so pokerkit repairs nothing in the PHH. A hand may differ only
where a predicate here finds one of the known differences in its events.
"""

import argparse
import random
import re
import sys
import warnings
from collections import Counter
from itertools import count, islice
from unittest.mock import patch

from msgspec.structs import replace
from pokerkit import HandHistory
from pokerkit.notation import PokerStarsParser, parse_action

from sixmax_server.redaction import redact
from sixmax_server.table.dealer import Dealer
from sixmax_shared.formats.phh_writing import phh_of
from sixmax_shared.formats.pokerstars_writing import pokerstars_hands
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, Draw
from sixmax_shared.rules.blinds import Blinds
from tests.benchmarks.differential import (
    ALL_INS_ADD_UP,
    ODD_CHIPS,
    POTS_SPLIT_APART,
    SHORT_BIG_BLIND,
    DifferenceError,
    NoLimitFiveCardDraw,
    random_deck,
    random_start,
)
from tests.helpers.games import NAMES, Game, wild_action, wild_decision

AGREES = "pokerkit agrees"


def wild_game(seed, names=NAMES, **rules):
    rng = random.Random(seed)
    ante, size = rng.choice([("each", 0), ("each", rng.randint(1, 5)), ("big_blind", 10)])
    game = Game(
        seed,
        names=names,
        seats=2 + seed % 5,
        stack=rng.choice([45, 130, 400, 1500]),
        ante=ante,
        blinds=(Blinds(5, 10, size), Blinds(10, 20, 2 * size)),
        level_hands=10,
        **rules,
    )
    game.play_out(lambda turn: wild_decision(game.view, rng))
    return game


def hands_seen(game, seat, game_id):
    return hands_in(game.sent_to(seat), seat + 1, game_id)


def hands_in(entries, player, game_id):
    hand = []
    for entry in entries:
        hand = [entry] if isinstance(entry.event, ev.HandStarted) else [*hand, entry]
        if isinstance(entry.event, ev.HandEnded):
            yield HandRecord(tuple(hand), player, game_id, 1_700_000_000)


def lone_hand(rng):
    """Stacks from one chip up and many split pots, which whole games seldom reach."""
    start = random_start(rng)
    dealer = Dealer(start, random_deck(rng, len(start.players)))
    events = [start, *dealer.run()]
    while actor := dealer.hand.actor:
        events += dealer.act(actor.seat, wild_action(dealer.hand.legal, rng))
    named = tuple(replace(entrant, name=NAMES[entrant.seat]) for entrant in start.players)
    events[0] = replace(start, players=named)
    return HandRecord(tuple(redact(ev.Entry(n, 0, e), 0) for n, e in enumerate(events, 1)), 0)


def wild_hands(first_seed=0):
    """The start of each game, since most of a wild game is heads-up."""
    for seed in count(first_seed):
        yield from islice(hands_seen(wild_game(seed), 0, f"game {seed}"), 10)
        rng = random.Random(seed)
        yield from (lone_hand(rng) for _ in range(3))


def short_deck_game(seed, **rules):
    """One hand, in which six players draw four or five each."""
    game, rng = Game(seed, format="match", match_hands=1, **rules), random.Random(seed)

    def choose(turn):
        held = game.view.seats[turn.seat].cards
        return Draw(tuple(rng.sample(held, rng.randint(4, 5)))) if turn.draw else CALL

    game.play_out(choose)
    return game


def draw_hands(first_seed=0, tiebreaks=("split", "suit")):
    """With every card."""
    for seed in count(first_seed):
        rules = {"game": "draw", "tiebreak": tiebreaks[seed % len(tiebreaks)]}
        yield from islice(hands_in(wild_game(seed, **rules).entries, None, f"game {seed}"), 10)
        yield from hands_in(short_deck_game(seed, **rules).entries, None, f"short {seed}")


def events_of(hand, kind):
    return [entry.event for entry in hand.entries if isinstance(entry.event, kind)]


def final_stacks(hand):
    return list(events_of(hand, ev.HandEnded)[0].stacks)


def replayed(history):
    """The stacks, or the action that pokerkit refuses."""
    state = history.create_state()
    for action in history.actions:
        try:
            # At the draw pokerkit burns a card, even if everyone stands pat.
            if action.startswith("d db") or (history.variant != "NT" and state.can_burn_card()):
                state.burn_card("??")
            parse_action(state, action)
        except ValueError:
            return action
    return "unfinished" if state.status else state.stacks


def from_phh(hand):
    """pokerkit has no N5CD, so its single draw stands in, with high hands."""
    with patch.dict(HandHistory.game_types, {"N2L1D": NoLimitFiveCardDraw}):
        return replayed(HandHistory.loads(phh_of(hand).replace("'N5CD'", "'N2L1D'")))


class ParserWithAntes(PokerStarsParser):
    """pokerkit's own pattern for antes matches nothing."""

    ANTE_POSTING = re.compile(r"(?P<player>.+): posts the ante (?P<ante>[0-9]+)")

    def read(self, text):
        matched = len(self.ANTE_POSTING.findall(text)) > 1
        create_game = HandHistory.create_game

        def with_matched_antes(history):
            history.ante_trimming_status = matched
            return create_game(history)

        with patch.object(HandHistory, "create_game", with_matched_antes):
            history = self._parse(text, int)
        history.ante_trimming_status = matched
        return history


def from_pokerstars(hand):
    """The stacks in the order of our players, or why pokerkit has none."""
    [text] = pokerstars_hands([hand])
    try:
        history = ParserWithAntes().read(text)
    except ValueError as error:
        return str(error)
    stacks = replayed(history)
    if isinstance(stacks, str):
        return stacks
    by_seat = dict(zip(history.seats, stacks, strict=True))
    return [by_seat.get(entrant.seat + 1) for entrant in hand.start.players]


def short_big_blind(hand):
    """Somebody put in more, or was asked to, than the highest blind that was really posted."""
    posted = [post.amount for post in events_of(hand, ev.Posted) if post.kind != "ante"]
    high = max(posted, default=0)
    big_blind = [post.amount for post in events_of(hand, ev.Posted) if post.kind == "big_blind"]
    return sum(big_blind) < hand.start.blinds.big and (
        any(acted.total > high or acted.move == "fold" for acted in events_of(hand, ev.Acted))
    )


def all_ins_add_up(hand):
    """A player raised again after two or more all-ins in a row that were each a short raise."""
    high, full, short, acted = hand.start.blinds.big, hand.start.blinds.big, 0, set()
    for event in events_of(hand, (ev.Acted, ev.BoardDealt, ev.DrawStarted)):
        if not isinstance(event, ev.Acted):
            high, full, short, acted = 0, hand.start.blinds.big, 0, set()
            continue
        if event.move in ("bet", "raise"):
            if short > 1 and event.seat in acted:
                return True
            short = short + 1 if event.total - high < full else 0
            high, full = event.total, max(full, event.total - high)
        acted.add(event.seat)
    return False


def odd_chips_as_pokerkit(hand):
    """Our stacks if pots with the same winners were joined, and the first took every odd chip."""
    seats = [entrant.seat for entrant in hand.start.players]
    stacks, joined = dict(zip(seats, final_stacks(hand), strict=True)), Counter()
    for award in events_of(hand, ev.PotAwarded):
        joined[tuple(share.seat for share in award.shares)] += award.amount
        for share in award.shares:
            stacks[share.seat] -= share.amount
    for winners, amount in joined.items():
        stacks[winners[0]] += amount % len(winners)
        for seat in winners:
            stacks[seat] += amount // len(winners)
    return list(stacks.values())


def compare(hand, read):
    """AGREES, or the known difference that explains the hand."""
    with warnings.catch_warnings(action="ignore"):
        theirs = read(hand)
    if theirs == final_stacks(hand):
        return AGREES
    if theirs == odd_chips_as_pokerkit(hand):
        several = any(a.amount % len(a.shares) > 1 for a in events_of(hand, ev.PotAwarded))
        return ODD_CHIPS if several else POTS_SPLIT_APART
    if isinstance(theirs, str) and all_ins_add_up(hand):
        return ALL_INS_ADD_UP
    if short_big_blind(hand):
        return SHORT_BIG_BLIND
    raise DifferenceError(f"{read.__name__}: pokerkit has {theirs}\n{phh_of(hand)}")


def main():
    parser = argparse.ArgumentParser(description="Have pokerkit replay exported hands.")
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first game")
    parser.add_argument("--game", choices=["holdem", "draw"], default="holdem")
    options = parser.parse_args()
    tallies, kinds, failures = {from_phh: Counter(), from_pokerstars: Counter()}, Counter(), 0
    hands = wild_hands(options.seed)
    if options.game == "draw":
        hands = draw_hands(options.seed, ["split"])
        del tallies[from_pokerstars]  # pokerkit reads only hold'em from that format.
    for hand in islice(hands, options.hands):
        start = hand.start
        seats = {entrant.seat for entrant in start.players}
        kinds[f"{len(seats)} players"] += 1
        kinds[f"ante: {start.ante if start.blinds.ante else 'none'}"] += 1
        kinds["dead button"] += start.button not in seats
        kinds["dead small blind"] += start.small_blind_seat not in seats
        kinds["side pots"] += len(events_of(hand, ev.PotAwarded)) > 1
        kinds["reshuffles"] += bool(events_of(hand, ev.Reshuffled))
        for read, tally in tallies.items():
            try:
                tally[compare(hand, read)] += 1
            except DifferenceError as error:
                failures += 1
                print(error, flush=True)
    print(", ".join(f"{kind} {hands:,}" for kind, hands in sorted(kinds.items())))
    print(*(f"{title:>7}" for title in ("PHH", "Stars")[: len(tallies)]))
    for result in (AGREES, SHORT_BIG_BLIND, ALL_INS_ADD_UP, ODD_CHIPS, POTS_SPLIT_APART):
        print(*(f"{tally[result]:7,}" for tally in tallies.values()), result)
    print(f"{failures:,} unexcused differences")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
