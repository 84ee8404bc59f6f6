from msgspec.structs import replace

from sixmax.reports.arena.page import render_page
from sixmax.reports.arena.results import as_json, as_text
from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import match
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.history.history import History
from sixmax_shared.history.importing import importable
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.arena_blocks import play_block


def test_the_arenas_draw_hands_import_to_the_figures_that_it_reports(tmp_path):
    plan = match(
        ("caller", *["random"] * 5), TableRules(game="draw", tiebreak="suit"), 60, 100, 1, None
    )
    plan, texts = replace(plan, keeps_hands=True, keeps_grids=True), []
    standings, log = Outcome(plan), HandLog(plan, texts.append)
    for block in range(plan.blocks):
        for result in standings.add(play_block(plan, block)):
            log.add(result)
    (path := tmp_path / "out.phhs").write_text(text := "".join(texts))
    assert (text.count("_tiebreak = 'suit'"), text.count("?")) == (60, 0)
    history = History(tmp_path / "history.sqlite")
    assert history.add_imported("out", importable(read_hands(path))) == (60, 0)
    stored = {each.name: each for each in history.players(game="draw")}
    history.close()
    caller, rival, *_ = as_json(standings)["players"]
    assert (caller["drew"], caller["improved"]) == ([60, 0, 0, 0, 0, 0], None)
    draw = stored["random #2"].draw
    assert rival["drew"] == [each.hands for each in draw.by_drawn]
    assert rival["improved"] == round(draw.reached.improved.percent, 3)
    assert rival["net"] == round(100 * stored["random #2"].net_bb)
    assert standings.tallies[1].played[:7] == [each.played.taken for each in draw.by_start.values()]
    assert "Stood pat" in as_text(standings)
    assert "Pair, jacks or better" in (page := render_page(standings))
    assert "100% (0%)" in page
    assert "flop" not in page
