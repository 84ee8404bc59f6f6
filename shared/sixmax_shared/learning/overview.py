"""All of a user's progress at one moment, and what to practise next."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from sixmax_shared.history.grades import Leaks
from sixmax_shared.history.history import History
from sixmax_shared.history.search import Search
from sixmax_shared.learning.ladder import Rung, current_rung
from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.learning.progress import Answer, Progress, RatingPoint, Skill
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.rated_games import RatedGames, RungRecord
from sixmax_shared.learning.ratings import Rating
from sixmax_shared.learning.repetition import MistakeCounts, Mistakes
from sixmax_shared.review.reviews import Leak
from sixmax_shared.rules.games import GAMES

GRADED_HANDS = 200
"""So many more hands are graded, newest first, each time that the progress is shown."""
_ENOUGH_ANSWERS = 5


class NextStep(NamedTuple):
    drill: Drill | None  # None for the lessons.
    leak: Leak | None = None
    loss_per_100: float = 0  # The leak's.


class Overview(NamedTuple):
    """With no arguments, that of someone who has done nothing."""

    lessons_done: frozenset[str] = frozenset()
    daily: tuple[Answer, ...] = ()
    streak: int = 0
    skills: Mapping[Drill, Skill] = dict.fromkeys(Drill, Skill(0, 0, 0))
    mistakes: MistakeCounts = MistakeCounts(0, 0, 0, None)
    drill_ratings: tuple[RatingPoint, ...] = ()
    game_ratings: tuple[RatingPoint, ...] = ()
    abandoned: int = 0
    rungs: Mapping[str, RungRecord] = {}
    leaks: Leaks = Leaks(0, 0, 0, [])

    @property
    def current_rung(self) -> Rung:
        return current_rung([rung for rung, record in self.rungs.items() if record.wins])

    def record(self, rung: Rung) -> RungRecord:
        return self.rungs.get(rung.id, RungRecord())

    @property
    def losses(self) -> dict[Drill, float]:
        """What the leaks that each drill practises cost in 100 hands, in big blinds."""
        losses: dict[Drill, float] = defaultdict(float)
        for each in self.leaks.leaks:
            if drill := drill_for(Leak(each.leak), self.leaks.variant):
                losses[drill] += 100 * each.loss_bb / self.leaks.graded
        return dict(losses)

    def next_step(self, lessons_left: bool) -> NextStep:
        """The costliest leak, or the lessons for a newcomer, or a new drill, or the weakest."""
        for found in self.leaks.leaks:
            if drill := drill_for(leak := Leak(found.leak), self.leaks.variant):
                return NextStep(drill, leak, 100 * found.loss_bb / self.leaks.graded)
        if lessons_left and not self.drill_ratings:
            return NextStep(None)
        skills = {drill: each for drill, each in self.skills.items() if drill is not Drill.MISTAKES}
        untried = (drill for drill, each in skills.items() if each.answers < _ENOUGH_ANSWERS)
        return NextStep(next(untried, None) or min(skills, key=lambda d: skills[d].share))


def latest(points: tuple[RatingPoint, ...]) -> Rating:
    return Rating(points[-1].value, points[-1].deviation) if points else Rating()


def own_leaks(history: History) -> tuple[Search, Leaks]:
    """Those of the game that the player has more hands of, since no figure mixes the two."""
    found = {search: history.leaks(search) for search in (Search(game=game) for game in GAMES)}
    return max(found.items(), key=lambda each: each[1].graded + each[1].ungraded)


def read_overview(progress: Progress, now: datetime) -> Overview:
    """Without the leaks, which are the history's. `now` is in local time."""
    games = RatedGames(progress)
    return Overview(
        frozenset(lesson for lesson, state in progress.lessons().items() if state.done),
        tuple(progress.daily(now.date())),
        progress.streak(now.date()),
        {drill: progress.skill(drill) for drill in Drill},
        Mistakes(progress.store).counts(now),
        tuple(progress.drill_ratings()),
        tuple(games.ratings()),
        games.abandoned(),
        games.records(),
    )
