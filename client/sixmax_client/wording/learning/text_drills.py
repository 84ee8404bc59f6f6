"""A puzzle and its verdict in a few lines of text."""

from collections.abc import Collection, Sequence
from datetime import date

from sixmax_client.model.table_model import TableModel
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.learning import drills as words
from sixmax_client.wording.learning import puzzle_spots as spots
from sixmax_client.wording.learning.mistakes import where_from
from sixmax_client.wording.narration import Narrator
from sixmax_client.wording.phrases import capitalised, percent
from sixmax_client.wording.text.prompts import legal_moves
from sixmax_shared.cards.card import face_up
from sixmax_shared.files.typed_values import shown
from sixmax_shared.learning.progress import DAILY_PUZZLES, Answer
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.ratings import RatingChange
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.view.table_view import TableView

NO_CHART = "A chart comes after the answer to a puzzle before the flop."
CHART_WITHHELD = "The last chart would give this puzzle away. Answer it first."
HELP = """\
Answer with fold, check, call, raise 250 or allin. A raise names your total for the round, and \
counts as the nearest size on offer. Alone, raise or bet takes the smallest.
At the draw: discard 2c 7d, discard all, or stand to keep all five.
cards gives your hand and the board in words, and status gives the stacks.
chart shows the whole strategy for the puzzle that you last answered, if it was preflop.
ranks lists the hands from best to worst, and glossary explains a word.
quit leaves. Every answer is saved, and a puzzle that you leave costs nothing."""
_CHIPS = Amounts()


def welcome(drill: Drill | None, day: date | None, answers: Sequence[Answer]) -> str:
    if day:
        about = f"{DAILY_PUZZLES - len(answers)} to go, each harder than the last."
        return f"{words.DAILY} for {day}: {about} Type help for help."
    about = words.ABOUT[drill] if drill else "Name one after sixmax train to have only that."
    return f"{words.title(drill, day)}. {about} Type help for help."


def heading(puzzle: Puzzle, number: int, day: date | None) -> str:
    return (
        f"Puzzle {number}{f' of {DAILY_PUZZLES}' * bool(day)}, {words.TITLES[puzzle.drill].lower()}"
    )


def question(title: str, puzzle: Puzzle, view: TableView, unasked: Collection[int]) -> str:
    hand, me = puzzle.hand, view.me
    assert me
    assert view.turn
    lines = [f"{title}. {spots.depth(hand, view)}, blinds {hand.blinds}."]
    if prizes := spots.prizes(hand):
        lines.append(f"{prizes}. {spots.stacks(hand)}.")
    lines.append(_told(spots.story(view, _CHIPS, unasked)))
    board = f" The board is {spots.symbols(view.board)}." if view.board else ""
    held = f"You are {spots.position(hand)} with {spots.symbols(face_up(me.cards))}.{board}"
    if view.turn.draw:
        return "\n".join([*lines, f"{held} {legal_moves(view, view.turn)}"])
    *others, last = [words.label(puzzle, each, _CHIPS) for each in words.sensible_choices(puzzle)]
    moves = f"{', '.join(others)} or {last}" if others else last
    return "\n".join([*lines, f"{held} Pot {view.total_pot:,}. {capitalised(moves)}?"])


def verdict(
    puzzle: Puzzle, played: Decision, choice: Choice, change: RatingChange | None, streak: int
) -> str:
    choices = words.listed_choices(puzzle, choice)
    names = [capitalised(words.label(puzzle, each, _CHIPS)) for each in choices]
    width = max(map(len, names))
    lines = [
        words.counted_as(puzzle, played, choice, _CHIPS),
        f"{words.headline(puzzle, choice)}. {words.answer(puzzle, choice, _CHIPS)}",
        words.reason(puzzle, choice, _CHIPS),
        *(_row(name.ljust(width), c, c == choice) for name, c in zip(names, choices, strict=True)),
        where_from(puzzle),
        words.standing(change, streak),
    ]
    return "\n".join(filter(None, lines))


def ending(puzzle: Puzzle, model: TableModel, unasked: Collection[int]) -> str:
    """The streets from the answer on, any showdown, and who won."""
    streets = spots.story(model.view, _CHIPS, unasked)[len(puzzle.hint.spot.board) - 2 :]
    view, lines = TableView(player=model.view.player), [_told(streets)]
    narrator = Narrator(view, spoken=False)
    for entry in model.recent_entries:
        view.apply(entry)
        told = narrator.narrate(entry.event)
        if isinstance(entry.event, ev.Shown | ev.Mucked | ev.PotAwarded):
            lines += (line.text for line in told)
    return f"{lines[0]}\n{' '.join(lines[1:])}"


def go_on(same_hand: bool, has_chart: bool) -> str:
    what = "to play the hand on" if same_hand else "for the next puzzle"
    return f"Press Enter {what}, or type {'chart or ' * has_chart}quit."


def unknown(line: str) -> str:
    return f"{shown(line)} is not a move. Type help for what you can type."


def daily_result(answers: Sequence[Answer], days: int) -> str:
    if len(answers) < DAILY_PUZZLES:
        left = DAILY_PUZZLES - len(answers)
        return f"Today's set has {left} to go, and sixmax train --daily resumes it."
    return f"Today's set is done. {words.days_in_a_row(days)}"


def _told(streets: list[tuple[str, str]]) -> str:
    return " ".join(f"{name}: {action}." if action else f"{name}." for name, action in streets)


def _row(name: str, choice: Choice, played: bool) -> str:
    cost = "right" if choice.right else f"{words.cost(choice)} BB"
    return f"  {name}  {percent(round(choice.frequency, 2)):>4}  {cost}{'  (yours)' * played}"
