"""The ways from a game at the table, or from a file, to the replayer and the review."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.reviewing.file_hands import FileHands
from sixmax_client.reviewing.jobs import AtHand, InHistory, Source
from sixmax_client.scenes.common.scene import Stage
from sixmax_client.scenes.review.replayer import CountedHands, Replayer
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_shared.hands.hand_record import play_of


def replay_last_hand(stage: Stage, game: Game) -> None:
    """From the game itself, so that it needs no history and has a hand that is only just over."""
    if hands := game.past_hands.finished:
        reel = CountedHands(len(hands), lambda number: game.past_hands.stored(hands[number]))
        review = partial(review_game, stage, game) if may_review(game) else None
        stage.show(Replayer(stage, reel, len(hands) - 1, lambda hand: review))


def show_file(stage: Stage, reel: FileHands, first: int) -> None:
    def review() -> None:
        stage.show(ReviewScreen(stage, reel.path))

    stage.show(Replayer(stage, reel, first, lambda hand: review))


def may_review(game: Game) -> bool:
    """Whether it is hold'em, and the player has had a seat at it."""
    view = game.view
    return view.started and not (view.game.draws or view.restaged) and view.player in view.accounts


def review_game(stage: Stage, game: Game) -> None:
    if may_review(game):
        stage.show(ReviewScreen(stage, _source(stage, game)))


def _source(stage: Stage, game: Game) -> Source:
    player, past = game.view.player, game.past_hands
    name = game.view.accounts[player or 0].name
    if game.id and (listed := stage.records.ask(lambda history: history.games(name, game.id))):
        return InHistory(stage.records.history.store.path, listed[0])
    hands = (past.stored(play_of(each)) for each in past.finished)
    return AtHand(tuple(h for h in hands if any(p.player == player for p in h.start.players)))
