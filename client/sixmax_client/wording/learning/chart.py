"""What a preflop chart says, in the window and in text."""

from sixmax_client.wording.phrases import listed, percent
from sixmax_client.wording.review_facts import left_and_paid
from sixmax_shared.cards.card import class_name
from sixmax_shared.charts.chart import Chart, ChartSpot, Play, Step
from sixmax_shared.charts.typed_lines import write_line

TITLE = "Preflop chart"
KEYS = "1–4 action    Backspace undo    P N seat    − + stack    T players    A ante"
LOADING = "Loading the strategy…"
NO_CHART = "There is no chart"
CHOOSE = "Click an action to see the next player’s answer to it."
POINT = "Point at a hand, or use the arrow keys, to see how it is played and what that is worth."
LAYOUT = "Suited hands (s) are above the pairs, and offsuit hands (o) below. T is ten."
MEANING = (
    "A cell in two colours is a hand that is played both ways, which are worth about the same. "
    "BB counts big blinds, and a value is the average gain over folding."
)
PLACES = {
    "UTG": "under the gun",
    "LJ": "the lojack",
    "HJ": "the hijack",
    "CO": "the cutoff",
    "BTN": "the button",
    "SB": "the small blind",
    "BB": "the big blind",
}


def blinds(amount: float) -> str:
    return f"{amount:,g} BB"


def heading(chart: Chart) -> str:
    """Such as "BTN (the button), facing a raise"."""
    position, line = chart.spot.position, chart.spot.line
    raises = [each for each in line if each.to]
    if not raises:
        facing = "after a limp" if line else "first in"
    elif raises[-1].move == "all-in":
        facing = "facing an all-in"
    else:
        facing = "facing a raise" if len(raises) == 1 else f"facing a {len(raises) + 1}-bet"
    return f"{position}{f' ({PLACES[position]})' if position in PLACES else ''}, {facing}"


def table(spot: ChartSpot) -> str:
    stacks = (f"{name} {each:,g}" for name, each in zip(spot.positions, spot.stacks, strict=True))
    depth = f"{blinds(spot.depth)} each" if spot.depth else f"stacks of {', '.join(stacks)} BB"
    return f"{len(spot.stacks)} players, {depth}. {stakes(spot)}".strip()


def stakes(spot: ChartSpot) -> str:
    """Whatever is not as usual."""
    parts = []
    if spot.small_blind != ChartSpot().small_blind:
        parts.append(
            f"The small blind is {blinds(spot.small_blind) if spot.small_blind else 'dead'}."
        )
    if spot.ante:
        who = "The big blind" if spot.big_blind_ante else "Each player"
        parts.append(f"{who} antes {blinds(spot.ante)}.")
    if spot.field:
        left = len(spot.stacks) + len(spot.field)
        parts.append(f"By ICM, {left_and_paid(left, spot.prizes)}.")
    elif spot.prizes:
        parts.append(f"Prizes are {'/'.join(f'{each:,.4g}' for each in _shares(spot))}%, by ICM.")
    return " ".join(parts)


def story(chart: Chart) -> str:
    told = [
        f"{step.position} {_did(step, chart.spot.line[:at])}"
        for at, step in enumerate(chart.spot.line)
    ]
    if not told:
        before = "Everyone so far has folded." if chart.turns else "Nobody has acted yet."
    else:
        before = f"{listed(told)}."
    price = f", and it is {blinds(chart.to_call)} to call" if chart.to_call else ""
    return f"{before} The pot is {blinds(chart.pot)}{price}."


def label(step: Step, chart: Chart) -> str:
    """Short, for a button or a legend."""
    if step.move == "raise":
        return f"Raise to {step.to:,g}"
    own = next((at for at, each in enumerate(chart.turns) if each is step), len(chart.turns))
    if step.move == "call" and not any(each.to for each in chart.turns[:own]):
        return "Limp"
    return step.move.replace("-", " ").capitalize()


def source(chart: Chart) -> str:
    book, stack = chart.book, chart.effective_stack
    if book is None:
        return "No solved book has this spot, so these are the expert’s estimates."
    name = f"the {book.depth} BB book" + (" with antes" if book.ante else "")
    adjusted = {
        f"{stack:,g} BB": abs(stack - book.depth) > chart.spot.ante + 0.005,
        "the uneven stacks": not chart.spot.depth,
        f"{len(chart.spot.stacks)} players": len(chart.spot.stacks) > 6,
        "the prizes": bool(chart.spot.prizes),
    }
    reasons = [reason for reason, holds in adjusted.items() if holds]
    return (
        f"The expert’s play, from {name}{f', adjusted for {listed(reasons)}' if reasons else ''}."
    )


def reach_note(chart: Chart) -> str:
    if chart.strays:
        return f"The expert never plays as {chart.spot.position} did, so every hand is shown."
    return "Shares are of the hands that get here." if min(chart.reach) < 1 else ""


def fullness(chart: Chart) -> str:
    return "A cell is as full as its hand is likely to." if min(chart.reach) < 1 else ""


def arrival(chart: Chart, cell: int) -> str:
    """Empty for a hand that always gets here."""
    if not chart.reaches(cell):
        return f"{'hardly ever' if chart.reach[cell] else 'never'} gets here"
    return (
        f"gets here {percent(chart.reach[cell])} of the time" if chart.reach[cell] < 0.995 else ""
    )


def hand(chart: Chart, cell: int) -> str:
    plays = (
        f"{label(each.step, chart).lower()} {percent(each.frequencies[cell])} ({value(each, cell)})"
        for each in chart.made
    )
    note = arrival(chart, cell)
    return f"{class_name(cell)}{f', which {note}' if note else ''}: {', '.join(plays)}."


def value(play: Play, cell: int) -> str:
    worth = play.values[cell]
    return f"{worth:+,.2f} BB" if worth else "0 BB"


def command(spot: ChartSpot, hand: str = "") -> str:
    """What to type for this chart."""
    usual, words = ChartSpot(), [f"sixmax chart --position {spot.position}"]
    if spot.line:
        words.append(f'--action "{write_line(spot.line)}"')
    if not spot.depth:
        words.append("--stacks " + ",".join(f"{each:g}" for each in spot.stacks))
    options = {
        "--depth": spot.depth != usual.depth and spot.depth,
        "--seats": bool(spot.depth) and len(spot.stacks) != len(usual.stacks) and len(spot.stacks),
        "--big-blind-ante" if spot.big_blind_ante else "--ante": spot.ante,
    }
    words += [f"{name} {amount:g}" for name, amount in options.items() if amount]
    if spot.small_blind != usual.small_blind:
        words.append(f"--small-blind {spot.small_blind:g}")
    if spot.prizes:
        words.append("--prizes " + ",".join(f"{each:.4g}" for each in _shares(spot)))
    if spot.field:
        words.append("--field " + ",".join(f"{each:g}" for each in spot.field))
    return " ".join([*words, f"--hand {hand}"] if hand else words)


def _shares(spot: ChartSpot) -> list[float]:
    return [100 * each / sum(spot.prizes) for each in spot.prizes if each]


def _did(step: Step, before: tuple[Step, ...]) -> str:
    if step.move == "all-in":
        return f"goes all in for {blinds(step.to)}"
    if step.move == "raise":
        return f"raises to {blinds(step.to)}"
    return (
        "limps" if step.move == "call" and not any(each.to for each in before) else f"{step.move}s"
    )
