"""Puzzles that need no coach, answers to them, and a month of progress."""

import random
from datetime import datetime, timedelta

from sixmax_client.learning.course.lessons import LESSONS
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.rated_games import RatedGames
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.blinds import Blinds

RIGHT, WRONG = Choice(Action("fold"), 1, 0, True), Choice(Action("call"), 0, 2.5, False)
NOW = datetime(2026, 3, 9, 12)


def puzzle(number, drill=Drill.OPENING, **fields):
    players = SetPlayer("BB", 1000 + number), SetPlayer("BTN", 1000)
    hand = SetHand(players=players, seat=1, blinds=Blinds(5, 10))
    return Puzzle(drill=drill, hand=hand, choices=(RIGHT, WRONG), hint=None, **fields)


def a_month(progress, today):
    """Of lessons, puzzles and games, by a player who improves."""
    rng, games = random.Random(4), RatedGames(progress)
    with progress.store.reading() as db:
        db.execute("PRAGMA synchronous = OFF")
    for lesson in LESSONS[:7]:
        progress.save_lesson(lesson.id, 0, True)
    for number in range(148):
        now = today - timedelta(29 - number // 5)
        choice = RIGHT if rng.random() < 0.5 + number / 300 else WRONG
        drill = rng.choice(list(Drill)[:5])
        progress.record(puzzle(number, drill), choice, now, now.date() if number >= 90 else None)
    for number in range(26):
        games.enter(str(number), games.current_rung().setup("Robin", "normal"))
        games.finish(str(number), 1 if number % 6 == 3 else rng.randint(2, 5))
    with progress.store.writing() as db:
        db.execute("UPDATE games SET at = ? - (27 - turn) * 86400", (int(today.timestamp()),))
