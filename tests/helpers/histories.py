"""Histories and files of hands for the screens to show."""

import contextlib
import random

from msgspec.structs import replace

from sixmax_bots.roster.characters import LINEUPS
from sixmax_bots.roster.specs import style_of
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.history.history import History
from sixmax_shared.history.importing import importable
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action, Draw
from tests.helpers.games import NAMES, Game
from tests.helpers.tournaments import Tournament

CENTS = """
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.50, 0]
min_bet = 0.50
starting_stacks = [inf, 48.75, 120.10]
players = ['[b]"x"', "さくら", "Ivy"]
hand = 30123456789
actions = [
  "d dh p1 AcKc", "d dh p2 7s2d", "d dh p3 ????", "p3 cbr 1.75", "p1 cc", "p2 f",
  "d db Kd8h3c", "p1 cbr 2.35", "p3 f",
]
"""
NINE_HANDED = f"""
variant = "NT"
antes = {[0] * 9}
blinds_or_straddles = {[1, 2] + [0] * 7}
min_bet = 2
starting_stacks = {[200] * 9}
actions = {[f"d dh p{n} ????" for n in range(1, 10)] + [f"p{n} f" for n in (*range(3, 10), 1)]}
"""
DRAW = """
variant = "N5CD"
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [500, 500, 500]
actions = [
  "d dh p1 AcAd2c7d9h", "d dh p2 ??????????", "d dh p3 ??????????", "p3 cc", "p1 cc", "p2 cc",
  "p1 sd 2c7d9h", "p2 sd", "p3 sd ??", "d dh p1 AsKd4c", "d dh p3 ??", "p1 cbr 20", "p2 f", "p3 f",
]
"""
BROKEN = CENTS.replace("p3 cbr 1.75", "p2 cbr 1.75")


def write_hands(path, *hands):
    path.write_text("".join(f"[{n}]{hand}" for n, hand in enumerate(hands, 1)), encoding="utf-8")
    return path


def import_file(history_path, path):
    with contextlib.closing(History(history_path)) as history:
        history.add_imported(path.name, importable(read_hands(path)))


def _random_action(rng, turn):
    legal, roll = turn.legal, rng.random()
    if legal.raise_range and roll < 0.2:
        least, most = legal.raise_range
        return Action("raise", min(most, least * rng.choice((1, 2, 2, 3))))
    return FOLD if legal.to_call and roll > 0.5 else CALL


def _keep_pairs(cards):
    ranks = [card.rank for card in cards]
    return Draw(tuple(card for card in cards if ranks.count(card.rank) == 1 and card.rank < 12))


def record_tournament(history_path, entrants=18, seed=0, place=1, viewer="Ann", **rules):
    """Records it to its end, as the one who took that place saw it, who is called `viewer`.

    Returns everyone's place.
    """
    played = Tournament(entrants, entrants, seed, hosted=True, level_ms=60_000, **rules)
    played.play_until(choose=lambda view: _random_action(played.rng, view.turn), ms=1000)
    seat = played.view.standings[place - 1]
    swap = {seat.name: viewer, viewer: seat.name}

    def renamed(who):
        if isinstance(who, ev.HandStarted):
            return replace(who, players=tuple(map(renamed, who.players)))
        return replace(who, name=swap.get(who.name, who.name)) if hasattr(who, "name") else who

    entries = [replace(each, event=renamed(each.event)) for each in played.sent_to(seat.player)]
    with contextlib.closing(History(history_path)) as history:
        Recorder(history, seat.player).add(entries)
    return {swap.get(each.name, each.name): each.place for each in played.view.standings}


def record_game(history_path, game_id, seed=0, hands=None, names=NAMES, **rules):
    """Records a game as seat 0 saw it, to its end or through so many hands."""
    game, rng = Game(seed, names=names, **rules), random.Random(seed)
    while (turn := game.next_turn()) and (hands is None or game.view.hand.hand <= hands):
        game.act(
            _keep_pairs(game.view.seats[turn.seat].cards)
            if turn.draw
            else _random_action(rng, turn)
        )
        game.wait(0 if game.view.turn else 4000)

    def as_sent(entry):
        if isinstance(event := entry.event, ev.TableOpened):
            event = replace(event, game_id=game_id)
        elif isinstance(event, ev.PlayerSeated):
            event = styled(event)
        elif isinstance(event, ev.HandStarted):
            event = replace(event, players=tuple(map(styled, event.players)))
        return replace(entry, event=event)

    def styled(who):
        return replace(who, bot=who.bot and style_of(LINEUPS["normal"][who.seat - 1]))

    with contextlib.closing(History(history_path)) as history:
        Recorder(history, 1).add([as_sent(entry) for entry in game.sent_to(0)])
    return game
