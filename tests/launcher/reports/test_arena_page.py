import html
import re
import shlex
import sys
from xml.etree import ElementTree

import pytest
import typer
from msgspec.structs import replace

from sixmax.commands import arena as command
from sixmax.reports.arena.page import FEW, render_page
from sixmax.reports.arena.rerun import table_file_for
from sixmax.reports.arena.results import as_json, as_text, labels
from sixmax_bots.runtime.factory import make_bot
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import match, sit_and_gos
from sixmax_shared.cards.card import class_name
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.arena_blocks import play, play_block
from tests.helpers.sequential import until_clear

LONG = "/home/ann/poker/experiments/december"
QUICK = TableRules(stack=310, level_hands=3, prizes=(65.0, 35.0))


def played(plan):
    return play(
        replace(plan, keeps_grids=True), lambda s: make_bot(s if s == "caller" else "random")
    )


def matched(specs, hands=120, block=None):
    return played(match(tuple(specs), TableRules(), hands, 100, 7, block))


def parsed(standings):
    """Fails unless every tag is closed and all text is escaped."""
    page = render_page(standings).removeprefix("<!doctype html>")
    return ElementTree.fromstring(re.sub(r"<((?:meta|link) [^>]*)>", r"<\1/>", page))


def section(page, title):
    [found] = [each for each in page.iter("section") if each.findtext("h2") == title]
    return found


def text(element):
    return "".join(element.itertext()).replace("−", "-")


def cells(element):
    return [[text(cell) for cell in row] for row in element.iter("tr")]


@pytest.mark.slow
@pytest.mark.parametrize("bots", range(2, 7))
def test_each_bot_has_its_row_its_curve_and_its_grid(bots):
    standings = matched(["caller", *["random"] * (bots - 1)])
    page, players = parsed(standings), as_json(standings)["players"]
    names = labels(standings.plan.specs)
    assert len(set(names)) == bots
    for row, name, player in zip(cells(section(page, "Results"))[1:], names, players, strict=True):
        assert row[0] == name
        shown = [float(cell.replace(",", "")) for cell in row[1:4]]
        expected = [player["net"], player["bb_per_100"], player["ci95"]]
        assert shown == pytest.approx(expected, abs=0.051)
    for title in ("Winnings", "Before the flop"):
        assert [text(each) for each in section(page, title).iter("b")] == names
    assert len(cells(section(page, "By position"))[0]) == 1 + bots
    assert as_json(standings)["verdicts"][0]["text"] in text(page.find("body/header"))


@pytest.mark.parametrize(
    "plan",
    [
        match(("random", "caller", "random"), TableRules(), 300, 100, 1),
        sit_and_gos(("random", "caller", "random"), QUICK, 6, 1),
    ],
    ids=["match", "sit-and-gos"],
)
def test_the_band_is_drawn_to_end_on_the_tables_interval(plan):
    standings = played(plan)
    figures = section(parsed(standings), "Winnings").iter("figure")
    for bot, (figure, rate) in enumerate(zip(figures, standings.rates, strict=True)):
        half = rate.ci95 * rate.hands / 100
        assert standings.margin(bot, standings.hands / 4) == pytest.approx(half / 2)
        levels = [float(line.get("y1")) for line in figure.iter("line")]
        ticks = [
            float(text(each).replace(",", "")) for each in figure.findall(".//*[@class='end']")
        ]
        scale = (levels[0] - levels[-1]) / (ticks[-1] - ticks[0])
        points = [p.split(",") for p in figure.find(".//polygon").get("points").split()]
        ends = [float(y) for _, y in points[len(points) // 2 - 1 :][:2]]
        drawn = [ticks[0] + (levels[0] - y) / scale for y in ends]
        assert drawn == pytest.approx([rate.won + half, rate.won - half], abs=0.3 / scale)


def test_one_deal_has_no_band_and_says_why():
    page = parsed(matched(["caller", "caller"], hands=2))
    assert page.find(".//polygon") is None
    assert "an interval needs two deals" in text(section(page, "Winnings"))
    assert cells(section(page, "Results"))[1] == ["caller #1", "0", "0.0", "–", ""]


def test_positions_add_up_to_the_result():
    standings = matched(["random", "caller"])
    heading, first, _ = cells(section(parsed(standings), "By position"))
    assert heading == ["Bot (60 hands in each)", "SB", "BB"]
    mean = sum(float(cell.replace(",", "")) for cell in first[1:]) / 2
    assert mean == pytest.approx(standings.rates[0].bb_per_100, abs=0.5)


def test_a_grid_tells_many_samples_from_few_and_from_none():
    standings = matched(["random", "caller"], hands=2)
    tally = standings.tallies[0]
    for counts, times in ((tally.dealt, 4), (tally.played, 2), (tally.raised, 1)):
        counts[:3] = times * FEW, 2, 0
    grid = next(section(parsed(standings), "Before the flop").iter("figure")).findall(".//g")
    assert [cell.findtext("text") for cell in grid] == [class_name(n) for n in range(169)]
    many, few, none = ({r.get("class"): r.get("width") for r in g.iter("rect")} for g in grid[:3])
    assert many == {"tile": "24", "call": "12", "raise": "6"}
    assert "few" in few
    assert not none
    assert [cell.findtext("title") for cell in grid[1:3]] == [
        "AKs: raised 2 and only called 0 of 2",
        "AQs: never seen",
    ]


def test_sit_and_gos_show_places_and_prizes_and_faults_are_counted_apart():
    standings = played(sit_and_gos(("random", "caller", "x.py"), QUICK, 3, 1))
    standings.tallies[2].exits, standings.tallies[2].illegal = 2, 1234
    page = parsed(standings)
    heading, first, *_ = cells(section(page, "Places and prizes"))
    assert heading[3:6] == ["1st", "2nd", "3rd"]
    assert first[3:6] == [str(count) for count in standings.tallies[0].places[:3]]
    assert "65%, 35%" in text(section(page, "Places and prizes"))
    assert cells(section(page, "Style, speed and faults"))[-1] == [
        "x.py",
        "0",
        "2",
        "0",
        "1,234",
        "0",
    ]


def test_a_spec_is_only_ever_text_and_nothing_is_fetched():
    spec = "\"'><script>&amp;\x1b\udcff.py"
    standings = matched([spec, "caller"], hands=8)
    page = parsed(standings)
    assert page.find(".//script") is None
    assert text(page.find(".//h1")) == "\"'><script>&amp;.py v caller"
    written = html.unescape(render_page(standings).encode().decode())
    assert set(re.findall(r'url\(.*?\)|(?:src|href)="[^"]*"|@import', written)) == {
        "url(#hatch)",
        'href="data:,"',
    }
    assert "\x1b" not in as_text(standings)


@pytest.mark.parametrize(
    ("specs", "names"),
    [
        (["bots/a.py", "safe"], ["bots/a.py", "safe"]),
        ([f"{LONG}/a.py", f"fullhouse:{LONG}/shark/bot.py"], ["a.py", "shark/bot.py"]),
        ([f"{LONG}/old/a.py", f"{LONG}/new/a.py", "a.py"], ["old/a.py", "new/a.py", "a.py"]),
        ([f"{LONG}/a.py", "safe", f"{LONG}/a.py"], ["a.py #1", "safe", "a.py #3"]),
        (["C:\\Users\\ann\\poker\\bots\\a.py", "safe"], ["a.py", "safe"]),
    ],
)
def test_long_paths_are_cut_to_what_tells_them_apart(specs, names):
    assert labels(tuple(specs)) == names


def test_the_terminals_table_fits_eighty_columns_whatever_the_paths():
    table = as_text(matched([f"{LONG}/old/a.py", f"{LONG}/new/a.py"]))
    assert max(map(len, table.splitlines())) <= 80
    assert "old/a.py" in table.splitlines()[-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "plan",
    [
        match(("random", "caller"), TableRules(), 7, 100, 5),
        match(("random", "caller", "safe"), TableRules(action_ms=1500), 100, 25, -5, 7),
        sit_and_gos(("random", "caller"), TableRules(), 2, 5),
        sit_and_gos(
            ("random", "caller"), replace(QUICK, blinds=(Blinds(5, 9, 2),), ante="big_blind"), 2, 5
        ),
        until_clear(["random", "caller"], 500, baseline="caller"),
        sit_and_gos(("random",) * 7, TableRules(stack=40, suggest_prizes=True), 2, 5),
        sit_and_gos(("random",) * 7, TableRules(stack=40, reentries=1, late_levels=1), 2, 5),
    ],
)
def test_the_command_on_the_page_plays_the_same_plan(plan, tmp_path, monkeypatch):
    (standings := Outcome(plan)).add(play_block(plan, 0)[: None if plan.until_clear else 1])
    recipe, jobs, app = section(parsed(standings), "Play it again"), [], typer.Typer()
    assert "was stopped after" in text(recipe)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.toml").write_text(recipe.findtext("pre[@id='table']", ""))
    monkeypatch.setattr(command, "ArenaRunner", lambda job, _: jobs.append(job) or sys.exit())
    app.command()(command.arena)
    with pytest.raises(SystemExit):
        app(shlex.split(recipe.findtext("pre[@id='command']"))[2:], standalone_mode=False)
    assert jobs[0].plan == plan


def test_the_table_file_has_a_line_for_each_setting():
    rules = TableRules(prizes=(65.0, 35.0), blinds=(Blinds(5, 9, 2), Blinds(20, 40)))
    assert table_file_for(sit_and_gos(("safe", "safe"), rules, 1, 1)).splitlines() == [
        "prizes = [65.0, 35.0]",
        "blinds = [[5, 9, 2], [20, 40]]",
    ]


def field(specs, games=2, baseline=None, **rules):
    rules = TableRules(stack=60, level_hands=2, suggest_prizes=True, **rules)
    return played(replace(sit_and_gos(tuple(specs), rules, games, 1), baseline=baseline))


def test_at_many_tables_copies_share_a_row_and_the_best_comes_first():
    standings = field(["a.py", *["random"] * 9, *["caller"] * 4], games=3)
    result, page = as_json(standings), parsed(standings)
    heading, *rows = cells(section(page, "Places and prizes"))
    assert heading[:5] == ["Bot", "Prize %", "±95%", "Avg place", "ITM %"]
    assert heading[5:10] == ["1st", "2nd", "3rd", "4-6", "7-14"]
    assert sorted(row[0] for row in rows) == ["a.py", "caller (4)", "random (9)"]
    assert [float(row[1]) for row in rows] == sorted((float(row[1]) for row in rows), reverse=True)
    for row, side in zip(rows, result["ranking"], strict=True):
        copies = [each for each in result["players"] if each["bot"] == side["bot"]]
        assert len(copies) == side["copies"]
        for key, cell in (("prize", row[1]), ("average_place", row[3]), ("in_the_money", row[4])):
            mean = sum(each[key] for each in copies) / len(copies)
            assert float(cell) == pytest.approx(mean, abs=0.051)
        assert sum(map(int, row[5:10])) == 3 * len(copies)
    assert [text(each) for each in section(page, "Finishes").iter("b")] == [r[0] for r in rows]
    terminal = as_text(standings).split("\n\n")[1].splitlines()
    assert [line.split() for line in terminal[1:4]] == [" ".join(row).split() for row in rows]
    assert max(map(len, terminal)) <= 80


@pytest.mark.slow
def test_sixty_bots_get_a_row_each_and_few_verdicts():
    standings = field([f"b{number}.py" for number in range(60)], game="draw", reentries=1)
    page = parsed(standings)
    heading, *rows = cells(section(page, "Places and prizes"))
    assert (heading[-3:-1], len(rows)) == (["7-30", "31-60"], 60)
    assert cells(section(page, "Results"))[0][4] == "Re-entries"
    assert len(cells(section(page, "Before the draw").find("details"))) == 61
    assert len(as_json(standings)["verdicts"]) == 59
    conclusions = as_text(standings).split("\n\n")[-1].splitlines()
    assert conclusions[1:] == ["The other 58 gaps in the ranking are too close to call."]


def test_a_baseline_has_the_last_row_at_many_tables():
    standings = field(["a.py", *["random"] * 6], baseline="b.py")
    assert cells(section(parsed(standings), "Places and prizes"))[-1][0] == "b.py (baseline)"
    assert as_json(standings)["baseline"]["difference_ci95"] == 0  # They play alike.
