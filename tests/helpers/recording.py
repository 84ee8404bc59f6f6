"""Games to put into a history."""

import random
import re

from msgspec.structs import replace

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from tests.helpers.games import NAMES, Game
from tests.helpers.hands import stacked


def scripted(script, holes="AcAd KcKd QcQd", board="2h7s9h 3s 8s", hands=1, names=NAMES):
    """A match at 10/20 with 1,500 each. `holes` run from the small blind; a number is a raise."""
    deck = stacked([parse_cards(two) for two in holes.split()], board)
    rules = {"seats": len(holes.split()), "format": "match", "match_hands": hands}
    game = Game(people=0, decks=lambda _: deck, names=names, **rules)
    for word in script.split():
        game.act({"c": CALL, "f": FOLD}.get(word) or Action("raise", int(word)))
    game.next_turn()
    return game


def sit_and_go(seed, names=NAMES, decks=None):
    """Four players and some dozens of hands, with folds, showdowns and all-ins."""
    game, rng = Game(seed, 0, decks=decks, names=names, seats=4, level_hands=4), random.Random(seed)

    def choose(turn):
        roll, legal = rng.random(), turn.legal
        if legal.raise_range and roll < 0.15:
            return Action("raise", legal.raise_range[0])
        return FOLD if legal.to_call and roll > 0.7 else CALL

    game.play_out(choose)
    return game


def seen(game, seat=0, game_id="game"):
    first, *rest = game.sent_to(seat)
    return [ev.Entry(first.n, first.at, replace(first.event, game_id=game_id)), *rest]


def record(history, game, seat=0, game_id="game"):
    Recorder(history, seat + 1).add(seen(game, seat, game_id))


def everything(history):
    """All that a history can say, but for the times."""
    games = [game._replace(started=0) for game in history.games()]
    return (
        games,
        [hand._replace(played_at=0) for hand in history.hands(limit=10_000)],
        [hand._replace(played_at=0) for hand in history.each_hand()],
        [history.stacks(game.id) for game in games],
        history.winnings(),
        [rounded(player) for player in history.players()],
    )


def rounded(player):
    """Sums of floats depend on the order in which they were added."""
    return re.sub(r"-?\d+\.\d+(e-\d+)?", lambda m: f"{float(m[0]):z.5f}", repr(player))
