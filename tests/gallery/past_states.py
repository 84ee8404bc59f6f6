"""The history, the replayer, the statistics and the HUD."""

import shutil
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from sixmax_client.reviewing.file_hands import FileHands
from sixmax_client.scenes.review.replayer import Replayer
from sixmax_server.table.inputs import Sit, Start
from sixmax_shared.config.setup import SavedGame, Setup
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.rules.blinds import Blinds
from tests.gallery import states
from tests.gallery.states import CAST, HIGH_BLINDS, LONG
from tests.helpers import histories, owned_hands
from tests.helpers.release_history import RELEASED
from tests.helpers.tournaments import Tournament

ODD = (LONG[0], '[b]"x"', *LONG[2:])
_FOLDER = tempfile.TemporaryDirectory()


def _path(name):
    return Path(_FOLDER.name) / name


@cache
def _usual():
    path = _path("usual.sqlite")
    histories.import_file(path, histories.write_hands(_path("club night.phhs"), histories.CENTS))
    histories.record_game(path, "a", 1, names=CAST, seats=3)
    histories.record_game(path, "b", 2, hands=12, names=CAST)
    histories.record_game(path, "c", 5, names=CAST)
    return path


@cache
def _mixed():
    path = _path("mixed.sqlite")
    histories.record_game(path, "a", 5, names=CAST)
    histories.record_game(path, "b", 2, hands=60, names=CAST, game="draw", stack=5000)
    histories.record_game(path, "c", 1, hands=2, names=CAST)
    histories.record_game(path, "d", 4, hands=4, names=CAST, game="draw")
    histories.import_file(
        path, histories.write_hands(_path("dealer’s choice.phhs"), histories.DRAW)
    )
    return path


@cache
def _extreme():
    path, blinds = _path("extreme.sqlite"), tuple(Blinds(*level) for level in HIGH_BLINDS)
    histories.record_game(path, "a", 3, names=ODD, stack=9_999_999, blinds=blinds)
    return path


def _with_a_past(options):
    saved = [SavedGame("b", Setup(CAST[0]), 13, 1240)]
    return states._rig(options, history=_usual(), saved=saved)


def _with_an_extreme_past(options):
    return states._rig(options, names=ODD, history=_extreme())


def _replaying(options, hand):
    rig = states._rig(options, seated=False)
    reel = FileHands(histories.write_hands(_path("one.phhs"), hand))
    reel.read_up_to(1)
    rig.app.show(Replayer(rig.app, reel, 0))
    return rig


def _with_hud(options):
    settings = {"hud": True} | options.get("settings", {})
    return options | {"settings": settings, "history": _usual()}


def history(options):
    return _with_a_past(options).keys("h", "down")


def history_of_extremes(options):
    return _with_an_extreme_past(options).keys("h", "5")


def history_of_both_games(options):
    return states._rig(options, history=_mixed()).keys("h")


def history_of_draw(options):
    return history_of_both_games(options).keys("g", "g")


def statistics_of_draw(options):
    return states._rig(options, history=_mixed()).keys("t")


def statistics_of_draw_by_cards(options):
    return statistics_of_draw(options).keys("right")


def statistics_of_draw_opponent(options):
    return statistics_of_draw(options).keys("down")


def statistics_of_draw_winnings(options):
    return statistics_of_draw(options).keys("left")


def history_empty(options):
    return states._rig(options).keys("h")


def history_none_won(options):
    return _with_a_past(options).keys("h", "left", "end", "2")


def history_damaged(options):
    _path("damaged.sqlite").write_text("not a history " * 100)
    return states._rig(options, history=_path("damaged.sqlite")).keys("h")


@cache
def _without_its_last_page():
    path = _path("rebuilt.sqlite")
    data = bytearray((RELEASED / "history.sqlite").read_bytes())
    data[-4096:] = bytes(4096)
    path.write_bytes(data)
    return path


def history_rebuilt(options):
    return states._rig(options, history=_without_its_last_page()).keys("h")


def statistics_rebuilt(options):
    return states._rig(options, history=_without_its_last_page()).keys("t", "g")


@cache
def _files_from_sites():
    (folder := _path("March")).mkdir()
    owned_hands.write_hands(folder / "dollars.txt", 50)
    owned_hands.write_hands(folder / "euros.txt", 6, first=100, symbol="€")
    for name in ("ggpoker.txt", "cut-off.txt", "winamax.txt"):
        shutil.copy(owned_hands.CASES / name, folder)
    return folder


@cache
def _from_sites():
    rig = states._rig({}, history=(path := _path("sites.sqlite")))
    rig.app.import_files([_files_from_sites()])
    rig.analysed().keys("h", "p", "p").analysed(most=2).keys("p", "b", *"A call too far", "enter")
    return path


def history_import_summary(options):
    rig = states._rig(options).keys("h")
    rig.app.import_files([_files_from_sites() / name for name in ("cut-off.txt", "winamax.txt")])
    return rig.analysed()


def history_searched(options):
    return states._rig(options, history=_from_sites()).keys("h", "o", *"viv", "enter")


def history_results(options):
    return states._rig(options, history=_from_sites()).keys("h", "p")


def history_leaks(options):
    return history_results(options).keys("p")


def replay_last_hand(options):
    return states.showdown(options).keys("l", "down", "right", "right", "right").wait(1)


def replay_with_gaps(options):
    return _with_a_past(options).keys("h", "enter", "end")


def replay_imported(options):
    return _replaying(options, histories.CENTS).keys("down", "right").wait(1)


def replay_nine_players(options):
    return _replaying(options, histories.NINE_HANDED)


def replay_broken(options):
    return _replaying(options, histories.BROKEN)


def statistics(options):
    return _with_a_past(options).keys("t", *["tab"] * 8)


def statistics_of_extremes(options):
    return _with_an_extreme_past(options).keys("t")


def statistics_stacks(options):
    return _with_a_past(options).keys("t", "right")


def statistics_extreme_stacks(options):
    return _with_an_extreme_past(options).keys("t", "right")


def statistics_winnings(options):
    return _with_a_past(options).keys("t", "right", "right")


@cache
def _of_many_tables(with_one_table):
    path = _path(f"many tables {with_one_table}.sqlite")
    if with_one_table:
        histories.record_game(path, "a", 5, names=CAST)
    histories.record_tournament(path, 18, 1, place=11, viewer=CAST[0])
    histories.record_tournament(path, 12, 2, place=5, viewer=CAST[0])
    histories.record_tournament(path, 60 if with_one_table else 7, 3, place=3, viewer=CAST[0])
    return path


def history_of_many_tables(options):
    return states._rig(options, history=_of_many_tables(True)).keys("h", "left", "down")


def statistics_of_many_tables(options):
    return states._rig(options, history=_of_many_tables(True)).keys("t")


def statistics_of_many_tables_only(options):
    return states._rig(options, history=_of_many_tables(False)).keys("t")


def statistics_stacks_of_many_tables(options):
    return statistics_of_many_tables(options).keys("right")


def statistics_standings_of_many_tables(options):
    return statistics_of_many_tables(options).keys("right", "right")


@cache
def _left_early():
    """Draw, beside a game of hold'em, with re-entries and with registration still open."""
    path, rules = _path("left early.sqlite"), {"game": "draw", "late_levels": 9, "reentries": 2}
    histories.record_game(path, "a", 5, hands=1, names=ODD)
    played = Tournament(30, entered=24, hosted=True, start=False, **rules)
    for name in ODD:
        played.handle(Sit(name, "random" if name != ODD[0] else None))
    played.handle(Start())
    viewer = next(seat for seat in played.view.entrants if seat.name == ODD[0])
    with closing(History(path)) as history:
        Recorder(history, viewer.player).add(
            played.play_until(lambda: viewer.out).sent_to(viewer.player)
        )
    return path


def statistics_standings_of_many_tables_so_far(options):
    return states._rig(options, names=ODD, history=_left_early()).keys("t", *["right"] * 3)


def hud_six_seats(options):
    return states.facing_a_bet(_with_hud(options))


def hud_five_seats(options):
    return states.five_seats(_with_hud(options))


def hud_four_seats(options):
    return states.four_seats(_with_hud(options))


PAST_STATES = states.named_states(globals())
