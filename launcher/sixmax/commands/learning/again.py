"""`sixmax review --again`: opens a practice table at one of the review's decisions."""

from functools import partial
from typing import TYPE_CHECKING

from sixmax.commands.learning.opening import open_client
from sixmax_client.text.terminal import play_again_in_text
from sixmax_shared.errors import InputError
from sixmax_shared.plurals import counted
from sixmax_shared.review.driver import Reviewed
from sixmax_shared.review.past_decisions import past_decision

if TYPE_CHECKING:
    from sixmax_client.scenes.app import App


def play_again(reviewed: Reviewed, number: int, title: str, text: bool, name: str) -> None:
    """`number` counts from the costliest decision."""
    costliest = reviewed.review.costliest
    if number > len(costliest):
        faults = f"only {counted(len(costliest), 'decision')}" if costliest else "no decision"
        raise InputError(f"--again: the coach faults {faults} here")
    old = costliest[number - 1]
    try:
        past_decision(reviewed.hands[old.index], old.event)
    except InputError as error:
        raise InputError(f"--again: hand {reviewed.labels[old.index]}: {error}") from None

    def in_window(app: "App") -> None:
        from sixmax_client.reviewing.jobs import RecentHands
        from sixmax_client.scenes.review.screen import ReviewScreen

        app.show(ReviewScreen(app, RecentHands(tuple(reviewed.hands), title)))
        app.play_again(reviewed.hands, old)

    open_client(text, in_window, partial(play_again_in_text, reviewed, old), name)
