"""The column beside a puzzle: the rating, the spot, and after the answer its figures and reason."""

from typing import NamedTuple

from sixmax_client.learning.drills.run import Run, Verdict
from sixmax_client.play.game import Game
from sixmax_client.ui import pictures, pieces, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Art, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.wording.learning import drills as words
from sixmax_client.wording.learning import puzzle_spots as spots
from sixmax_client.wording.learning.mistakes import where_from
from sixmax_client.wording.learning.ratings import points
from sixmax_client.wording.phrases import capitalised, percent
from sixmax_shared.learning.progress import DAILY_PUZZLES
from sixmax_shared.learning.puzzles import Choice, Puzzle
from sixmax_shared.rules.actions import Draw

_CROSS = ((0.22, 0.22), (0.78, 0.78)), ((0.78, 0.22), (0.22, 0.78))
_MARK, _ROW, _GAP, _LEADING = 18, 27, 7, 1.32
_SIZE, _SMALLEST = 15, 8


class _Paragraph(NamedTuple):
    text: str
    ink: theme.Colour = theme.TEXT
    bold: bool = False
    gap: float = _GAP  # Above it.


def paint(canvas: Canvas, run: Run[Game], side: Rect) -> None:
    widgets.sidebar(canvas, side)
    area = Rect(side.x + 14, side.y + 8, side.w - 28, side.h - 18)
    y = _paint_standing(canvas, run, area)
    canvas.fill(Rect(area.x, y, area.w, 1), theme.BUTTON)
    if not (run.puzzle and run.play):
        title = words.title(run.training.drill, run.training.day)
        canvas.text(title, (area.x, y + 24), 20, theme.GOLD, True, width=area.w)
        return
    puzzle, game, y = run.puzzle, run.play.model, y + 24
    if verdict := run.verdict:
        y = _paint_choices(canvas, puzzle, verdict, game, area._replace(y=y))
        text = _explanation(puzzle, verdict, game)
    else:
        canvas.text(words.TITLES[puzzle.drill], (area.x, y), 20, theme.GOLD, True, width=area.w)
        y, text = y + 16, _spot(puzzle, game)
    for heading, action in spots.story(game.view, game.choices.amounts, run.played_for_player):
        text.append(_Paragraph(heading, theme.MUTED, True))
        text.append(_Paragraph(capitalised(action), theme.MUTED if verdict else theme.TEXT, gap=0))
    _paint_paragraphs(canvas, text, Rect(area.x, y, area.w, area.bottom - y))


def paint_mark(canvas: Canvas, right: bool, centre: Point, size: float) -> None:
    """The sign tells right from wrong without its colour."""
    canvas.panel(Rect.around(centre, size, size), theme.MINT if right else theme.ALARM, size / 4)
    for stroke in (widgets.TICK,) if right else _CROSS:
        canvas.put(Art(pictures.strokes, (canvas.px(0.7 * size), theme.INK, stroke)), centre)


def _paint_standing(canvas: Canvas, run: Run[Game], area: Rect) -> float:
    """Returns the y at which it ends."""
    rating, change = run.scores.rating, run.verdict.change if run.verdict else None
    canvas.text("Rating", (area.x, area.y + 10), 13, theme.MUTED)
    canvas.text("Streak", (area.right, area.y + 10), 13, theme.MUTED, align=RIGHT)
    y = area.y + 36
    canvas.text(str(run.streak), (area.right, y), 22, bold=True, align=RIGHT)
    x = canvas.text(f"{rating.value:.0f}", (area.x, y), 22, bold=True).right + 8
    if change and change.rated:
        canvas.text(points(change.points), (x, y), 17, theme.net_colour(change.points), True)
    else:
        note = "not rated" if change else "not saved" if run.verdict else f"± {rating.margin:.0f}"
        canvas.text(note, (x, y + 2), 13, theme.MUTED)
    places = DAILY_PUZZLES if run.training.day else int((area.w + 5) // (_MARK + 5))
    latest = run.answers[-places:]
    for place in range(places):
        centre = area.x + _MARK / 2 + place * (_MARK + 5), area.y + 68
        if place < len(latest):
            paint_mark(canvas, latest[place].right, centre, _MARK)
        else:
            canvas.panel(Rect.around(centre, _MARK, _MARK), theme.PANEL, _MARK / 4, theme.BUTTON)
    return area.y + 88


def _spot(puzzle: Puzzle, game: Game) -> list[_Paragraph]:
    hand = puzzle.hand
    facts = [f"You are {spots.position(hand)}", spots.depth(hand, game.view)]
    facts += (prizes, spots.stacks(hand)) if (prizes := spots.prizes(hand)) else ()
    return [
        _Paragraph(words.ABOUT[puzzle.drill], theme.MUTED),
        *(_Paragraph(f"{each}.") for each in facts),
    ]


def _explanation(puzzle: Puzzle, verdict: Verdict, game: Game) -> list[_Paragraph]:
    chips = game.choices.amounts
    return [
        _Paragraph(words.counted_as(puzzle, verdict.decision, verdict.choice, chips), theme.GOLD),
        _Paragraph(words.reason(puzzle, verdict.choice, chips)),
        _Paragraph(where_from(puzzle), theme.CHAT),
    ]


def _paint_choices(
    canvas: Canvas, puzzle: Puzzle, verdict: Verdict, game: Game, area: Rect
) -> float:
    """With the player's cards, which may be in the muck by now. Returns the y at which they end."""
    right, cards, y = verdict.choice.right, puzzle.hint.spot.cards, area.y + 2
    paint_mark(canvas, right, (area.x + 13, y), 26)
    ink, left = theme.MINT if right else theme.ALARM, area.right - 24 * len(cards)
    canvas.text(
        "Right" if right else "Wrong", (area.x + 34, y), 20, ink, True, width=left - area.x - 38
    )
    pieces.card_row(canvas, cards, (left, y), 22)
    y += 33
    if isinstance(verdict.decision, Draw):
        canvas.text("Discard", (area.x + 3, y), 12, theme.MUTED)
    canvas.text("How often", (area.right - 66, y), 12, theme.MUTED, align=RIGHT)
    canvas.text("Cost, BB", (area.right, y), 12, theme.MUTED, align=RIGHT, width=58)
    y += 12
    for choice in words.listed_choices(puzzle, verdict.choice):
        name = words.row_label(puzzle, choice, game.choices.amounts)
        row = Rect(area.x - 4, y, area.w + 8, _ROW - 3)
        _paint_choice(canvas, name, choice, choice == verdict.choice, row)
        y += _ROW
    return y


def _paint_choice(canvas: Canvas, name: str, choice: Choice, played: bool, row: Rect) -> None:
    """The bar behind it is as long as its frequency. The one that was played has a frame."""
    canvas.panel(row, theme.PANEL, 6)
    if (length := (row.w - 48) * choice.frequency) >= 2:
        canvas.panel(row._replace(w=length), theme.GREEN if choice.right else theme.BUTTON, 6)
    ink = theme.MINT if choice.right else theme.ALARM
    if played:
        canvas.panel(row, None, 6, ink, 1.5)
    often = canvas.text(
        percent(round(choice.frequency, 2)), (row.right - 54, row.cy), 13, align=RIGHT
    )
    canvas.text(name, (row.x + 7, row.cy), 13, bold=choice.right, width=often.x - row.x - 12)
    canvas.text(words.cost(choice), (row.right - 6, row.cy), 13, ink, align=RIGHT, width=42)


def _paint_paragraphs(canvas: Canvas, paragraphs: list[_Paragraph], area: Rect) -> None:
    """At the largest size at which they all fit."""
    paragraphs, size = [each for each in paragraphs if each.text], _SIZE + 0.5
    while size > _SMALLEST:
        size -= 0.5
        wrapped = [canvas.wrap(each.text, size, area.w, each.bold) for each in paragraphs]
        pitch = size * _LEADING * canvas.text_scale
        if pitch * sum(map(len, wrapped)) + sum(each.gap for each in paragraphs) <= area.h:
            break
    y = area.y
    for each, lines in zip(paragraphs, wrapped, strict=True):
        y += each.gap
        for line in lines:
            canvas.text(line, (area.x, y + pitch / 2), size, each.ink, each.bold)
            y += pitch
