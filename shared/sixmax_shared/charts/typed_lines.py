"""Reads positions and the action so far, as players type them."""

import re
from collections.abc import Sequence

from sixmax_shared.charts.chart import MOST_STACK, ChartMove, Step
from sixmax_shared.errors import InputError

_MAX_LENGTH = 1000
_EXAMPLE = '"UTG raise, CO call, BTN raise 11"'
_POSITIONS = {
    "UTG": r"utg|under the gun|ep",
    "LJ": r"lj|lo-?jack",
    "HJ": r"hj|hi-?jack|mp",
    "CO": r"co|cut-? ?off",
    "BTN": r"btn|bu|button|dealer",
    "SB": r"sb|small blind",
    "BB": r"bb|big blind",
}
_MOVES: dict[ChartMove, str] = {
    "all-in": r"(?:(?:goes|go|moves?|raises?|is) )?all-? ?in"
    r"|(?:open[- ])?(?:jam|shove)s?|push(?:es)?",
    "call": r"calls?(?: all-? ?in)?|(?:open[- ]?|over-?)?limps?|flats?|completes?|c",
    "raise": r"(?:re-?|open[- ]|min-? ?)?raises?|opens?|bets?|squeezes?|iso(?:lates?)?|r"
    r"|(?:[3-9]|three|four|five)[- ]?bets?",
    "check": r"checks?|x",
    "fold": r"folds?|f",
}
_POSITION = rf"utg ?\+ ?\d|utg[1-3]|{'|'.join(_POSITIONS.values())}"
_END = r"(?![\w+-])"
_STEP = re.compile(
    rf"(?:the )?(?P<position>{_POSITION}){_END}:? ?"
    rf"(?:(?P<move>{'|'.join(_MOVES.values())}){_END})?"
    rf"(?: ?(?:to |for )?(?P<size>\d+(?:\.\d+)?)(?P<unit>x| ?bb(?= ?(?:$|[,;/>.]))|bb)?{_END})?"
)
_BETWEEN = re.compile(r"(?:[ ,;/>.-]|(?:and|then)\b)*")
_BETS = {"three": 3, "four": 4, "five": 5}


def read_position(typed: str, positions: Sequence[str]) -> str:
    """`positions` are the table's."""
    text = " ".join(typed.lower().split())
    name = next((name for name, words in _POSITIONS.items() if re.fullmatch(words, text)), None)
    if early := re.fullmatch(r"utg ?\+? ?(\d)", text):
        name = f"UTG+{early[1]}"
    if name and name in positions:
        return name
    if name == "BTN" and len(positions) == 2:  # Heads-up, the small blind has the button.
        return positions[0]
    if name == "LJ" and "UTG" in positions:  # With six seats they are one.
        return "UTG"
    seats = f"a table of {len(positions)} has {', '.join(positions)}"
    raise InputError(
        f"there is no {name}: {seats}" if name else f"{typed!r} is no position: {seats}"
    )


def read_line(typed: str, positions: Sequence[str]) -> tuple[Step, ...]:
    """Only the words are checked here. Whether the rules allow the line is not."""
    if len(typed) > _MAX_LENGTH:
        raise InputError(f"the action so far is at most {_MAX_LENGTH:,} characters long")
    text, steps = " ".join(typed.lower().split()), list[Step]()
    while text := _BETWEEN.sub("", text, count=1):
        found = _STEP.match(text)
        if not (found and (found["move"] or found["size"])):
            unread = text.partition(",")[0]
            raise InputError(
                f"cannot read {unread!r}: give a position, then fold, call, raise or all-in, "
                f"as in {_EXAMPLE}"
            )
        steps.append(_step(found, read_position(found["position"], positions), steps))
        text = text[found.end() :]
    return tuple(steps)


def write_line(line: Sequence[Step]) -> str:
    return ", ".join(
        f"{step.position} {step.move}"
        + (f" {step.to:g}" if step.move == "raise" and step.to else "")
        for step in line
    )


def _step(found: re.Match[str], position: str, before: Sequence[Step]) -> Step:
    word, said = found["move"] or "raise", found[0].strip()
    move = next(move for move, words in _MOVES.items() if re.fullmatch(words, word))
    raises = [each for each in before if each.move in ("raise", "all-in")]
    if raises and re.match(r"open|complete|(over-?)?limp", word):
        raise InputError(f"{said!r} cannot be: {raises[-1].position} has raised already")
    if bet := re.match(r"[3-9]|three|four|five", word):
        needed = (_BETS.get(bet[0]) or int(bet[0])) - 2
        if needed != len(raises):
            raise InputError(
                f"{said!r} is raise number {needed + 1}, and this is {len(raises) + 1}"
            )
    if move != "raise":
        return Step(position, move)
    bets = [0, 1, *(each.to for each in raises)]
    size, least = float(found["size"] or 0), word.startswith("min") and not found["size"]
    if found["size"] and not size:
        raise InputError(f"{said!r} is no raise: give its total in big blinds")
    if size > MOST_STACK:
        raise InputError(f"{position} cannot raise that much: no stack is over {MOST_STACK:,} BB")
    if (least or found["unit"] == "x") and not all(bets[1:]):
        raise InputError(f"{said!r} depends on the raises before it, so give their sizes")
    if least:
        size = 2 * bets[-1] - bets[-2]
    return Step(position, move, size * bets[-1] if found["unit"] == "x" else size)
