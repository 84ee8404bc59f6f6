"""`sixmax train` as a program: in the real window by drags, and in a pipe."""

import time
from contextlib import closing
from subprocess import PIPE

from sixmax_bots.drills import preflop
from sixmax_client.learning.drills.plan import Plan
from sixmax_client.play.layout import Layout
from sixmax_client.ui.geometry import Rect
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.puzzles import Drill
from tests.helpers.programs import SIXMAX, eventually, family, is_alive, running


def test_a_player_answers_a_drills_puzzles_by_dragging(desktop, home):
    plan, expected = Plan(Drill.OPENING, 1, None), []
    command = *SIXMAX, "train", "opening", "--seed", "1"
    with running(command, home, desktop.display) as train, closing(Progress.of_user()) as progress:

        def answers():
            return progress.rows(tuple[bool, float], "SELECT correct, loss_bb FROM answers")

        for move in ("raise", "fold", "call"):
            puzzle = preflop.puzzle(Drill.OPENING, plan.order().seed)
            expected.append(next(each for each in puzzle.choices if each.decision.move == move))
            layout = Layout(
                Rect(0, 0, 1280, 720), range(len(puzzle.hand.players)), puzzle.hand.seat
            )
            start = {"raise": layout.raise_pile, "call": layout.call_pile, "fold": layout.own_cards}
            eventually(lambda: "Your turn" in desktop.title, "a puzzle")
            time.sleep(0.1)  # For the frame that has its piles.
            desktop.drag(
                start[move].centre, layout.muck.centre if move == "fold" else layout.at(120, 90)
            )
            eventually(lambda: "Your turn" not in desktop.title, "the verdict")
            assert answers() == [(each.right, each.loss_bb) for each in expected]
            desktop.xdotool("key", "Return")
        everyone = family(train)
        desktop.xdotool("key", "ctrl+q")
        assert train.wait(timeout=30) == 0
    eventually(lambda: not any(map(is_alive, everyone)), "the coach to go")


def test_a_pipe_is_saved_and_ends_with_0(home):
    command = *SIXMAX, "train", "push-fold", "--text"
    with running(command, home, stdin=PIPE, stdout=PIPE, stderr=PIPE) as train:
        out, errors = train.communicate("fold\nallin\n", timeout=60)
    assert (train.returncode, errors, " of 2 right" in out) == (0, "", True)
    with closing(Progress.of_user()) as progress:
        assert progress.skill(Drill.PUSH_FOLD).answers == 2
