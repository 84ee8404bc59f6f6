"""`sixmax arena --worst` and `--leaks`."""

import shlex

from sixmax.cli import run
from sixmax.debugging import findings
from sixmax.debugging.findings_report import FindingsReport
from sixmax_shared.stats.luck import winnings
from tests.helpers.arena_files import record
from tests.helpers.bot_files import bot_file


def test_the_worst_hands_are_the_largest_adjusted_losses(folder, monkeypatch, debug):
    monkeypatch.setattr(findings, "_BATCH", 7)
    monkeypatch.setattr(findings, "_SPARE", 2)
    bot_file(folder / "my bot.py", "if turn.street == 'flop': return turn.all_in()")
    specs = "caller", "my bot.py"
    report = FindingsReport(specs, specs, "hands.phhs", 3, False)
    losses = []
    for hand in record(*specs, hands=30, on_hand=report.add):
        seat = next(each.seat for each in hand.start.players if each.name == "my bot.py")
        won = winnings([entry.event for entry in hand.entries])[seat]
        losses.append((round(won.adjusted_bb, 2), hand.start.hand))
    [bot] = report.as_json()["findings"]
    assert [(each["adjusted_bb"], each["hand"]) for each in bot["worst_hands"]] == sorted(losses)[
        :3
    ]
    worst = bot["worst_hands"][0]
    assert worst["adjusted_bb"] != worst["bb"]
    assert f"    {worst['replay']}\n    {worst['debug']}\n" in report.as_text()
    assert f"with {' '.join(worst['cards'])};" in debug(*shlex.split(worst["debug"])[4:])


def test_the_coach_grades_a_bounded_sample_and_points_to_each_decision(folder, monkeypatch, debug):
    monkeypatch.setattr(findings, "COACH_DECISIONS", 12)
    bot_file(folder / "a.py", "if turn.street == 'flop': return Action.fold()")
    report = FindingsReport(("a.py", "caller"), ("a.py", "caller"), "hands.phhs", 0, True)
    record("a.py", "caller", hands=40, on_hand=report.add)
    [bot] = report.as_json()["findings"]
    coach = bot["coach"]
    assert (coach["hands"], coach["hands_played"], coach["decisions"]) == (6, 40, 12)
    [leak] = [each for each in coach["leaks"] if each["leak"] == "free_folds"]
    assert leak["times"] == 6
    out = debug(*shlex.split(leak["costliest"][0]["debug"])[4:])
    assert "decision 2 of 2" in out
    assert f"Board: {' '.join(leak['costliest'][0]['board'])}." in out
    assert "The coach graded 6 of its 40 hands" in report.as_text()


def test_they_need_a_file_to_point_to(capsys):
    assert run(["arena", "caller", "random", "--leaks"]) == 2
    assert "add --out" in capsys.readouterr().err
