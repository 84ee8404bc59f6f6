"""What `exploiter` and `match` share: their options, the file of results, and the report."""

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path

from sixmax_server.arena.win_rate import WinRate
from sixmax_shared.errors import InputError
from tests.benchmarks.heads_up.sitting import Sitting

_ESTIMATES = {"raw": "Raw", "all_in": "All-in adjusted", "aivat": "AIVAT"}
_OF_ONE_RUN = ("hands", "seed", "out")


def at_least(least):
    def whole_number(text):
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return whole_number


def parser_for(description):
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=description, formatter_class=formatter)
    add = parser.add_argument
    add("--hands", type=at_least(0), default=500, help="0 only reports what --out holds")
    add("--seed", type=at_least(0), default=0)
    add("--out", type=Path, help="adds each hand to this file, and reports all that it holds")
    add("--stack", type=at_least(2), default=100, help="in big blinds")
    add("--sitting", type=at_least(2), default=50, help="hands until the bots start afresh")
    return parser


def run(parser, options, names, players_for):
    """`players_for` gives two fresh players for a seed. A name of None is not timed."""
    try:
        print(report(play(options, players_for), names))
    except (InputError, OSError) as error:
        parser.error(str(error))


def play(options, players_for):
    """The hands by seed and sitting. A sitting that the file holds is not played again."""
    if options.hands % 2 or options.sitting % 2:
        raise InputError(
            "--hands and --sitting must be even, so that both have the button as often"
        )
    match = {name: str(value) for name, value in vars(options).items() if name not in _OF_ONE_RUN}
    sittings = _read(options.out, match)
    for number, first in enumerate(range(0, options.hands, options.sitting)):
        seed, hands = (options.seed, number), min(options.sitting, options.hands - first)
        if len(sittings[seed]) >= hands:
            continue
        sitting = Sitting(players_for(seed), hands, seed, options.stack)
        for hand, result in enumerate(sitting.results()):
            row = {"match": match, "seed": seed, "hand": hand, **result._asdict()}
            sittings[seed][hand] = row
            if options.out:
                with options.out.open("a") as file:
                    file.write(json.dumps(row) + "\n")
    return _read(options.out, match) if options.out else sittings


def _read(path, match):
    sittings = defaultdict(dict)
    for number, line in enumerate(
        path.read_text().splitlines() if path and path.exists() else (), 1
    ):
        try:
            row = json.loads(line)
            theirs, sittings[tuple(row["seed"])][row["hand"]] = row["match"], row
        except (ValueError, KeyError, TypeError):
            raise InputError(f"line {number} of {path} is not a hand's result") from None
        if theirs != match:
            raise InputError(f"{path} holds another match: {theirs}")
    return sittings


def report(sittings, names):
    """The bots learn within a sitting, so the intervals take whole sittings as their units."""
    units = [list(each.values()) for each in sittings.values() if each]
    rows = [row for unit in units for row in unit]
    if not rows:
        raise InputError("there are no hands to report")
    winner, loser = names[0] or "Local best response", names[1]
    lines = [f"{winner} against {loser}: {len(rows):,} hands in {len(units)} sittings"]
    for key, label in _ESTIMATES.items():
        rate = WinRate()
        for unit in units:
            rate.add(sum(row[key] for row in unit), len(unit))
        interval = "?" if rate.ci95 is None else f"{rate.ci95:.0f}"
        deviation = statistics.pstdev(row[key] for row in rows)
        lines.append(
            f"{label:16}{rate.bb_per_100:+6.0f} ± {interval:>3} bb/100, "
            f"deviation {deviation:.1f} bb a hand"
        )
    for seat, name in enumerate(names):
        if name and (seconds := [each for row in rows for each in row["seconds"][seat]]):
            mean, slowest = statistics.fmean(seconds), max(seconds)
            lines.append(f"{name}: {mean:.3f} CPU s a decision, and {slowest:.3f} at the slowest")
    return "\n".join(lines)
