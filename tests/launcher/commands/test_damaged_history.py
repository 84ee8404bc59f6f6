import json
import sqlite3
import tomllib
import zlib
from contextlib import closing

import pytest
from msgspec.structs import replace

from sixmax.cli import run
from sixmax_bots.coach.coach import StrategyCoach
from sixmax_client.wording.window.history import damage_notes
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.history.sqlite_pages import rows_in
from sixmax_shared.protocol.codec import decode_entries
from sixmax_shared.review.cache import ReviewCache
from sixmax_shared.rules import events as ev
from sixmax_shared.store import pack
from tests.benchmarks.exports import wild_game
from tests.helpers.recording import everything, record, scripted, seen, sit_and_go
from tests.helpers.release_history import RELEASED, install

PAGE = 4096
HANDS = list(tomllib.loads((RELEASED / "hands.phhs").read_text("utf-8")).values())
LAST_PLAYED = 38  # The key of hand 4 of Ann's last game.


@pytest.fixture
def sixmax(capsys):
    return lambda line: (run(line.split()), *capsys.readouterr())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    path = install(tmp_path_factory.mktemp("upgraded"))
    with closing(History(path)) as history:
        whole = everything(history)
    return path.read_bytes(), whole


@pytest.fixture
def path(home, upgraded):
    home.mkdir()
    (home / "history.sqlite").write_bytes(upgraded[0])
    return home / "history.sqlite"


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def spoil_hand(path, key, spoil=lambda blob: blob[:-1]):
    [(blob,)] = sql(path, "SELECT entries FROM events WHERE hand = ?", key)
    sql(path, "UPDATE events SET entries = ? WHERE hand = ?", spoiled := spoil(blob), key)
    return spoiled


def edited(edit):
    return lambda blob: pack(edit(decode_entries(zlib.decompress(blob))))


def without(kind):
    return edited(lambda entries: [each for each in entries if type(each.event) is not kind])


def spoil_page(path, number, start=0):
    data = bytearray(path.read_bytes())
    data[(number - 1) * PAGE + start : number * PAGE] = bytes(PAGE - start)
    path.write_bytes(data)


def root_of(path, table):
    return sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)[0][0]


def exported(sixmax):
    status, out, err = sixmax("export --practice --out -")
    assert status == 0
    return list(tomllib.loads(out).values()), err


def to_an_empty_seat(entries):
    first, second, *rest = entries
    return [first, replace(second, event=replace(second.event, seat=5)), *rest]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda blob: blob[:-1] + bytes([blob[-1] ^ 1]),
        lambda blob: zlib.compress(b"\xc1"),
        lambda blob: zlib.compress(b"\x91\x01"),
        edited(lambda entries: []),
        edited(lambda entries: entries * 2),
        edited(to_an_empty_seat),
        *map(without, (ev.HandStarted, ev.HoleDealt, ev.PotAwarded, ev.HandEnded)),
    ],
)
def test_a_damaged_hand_is_left_out_of_an_export_and_left_in_the_file(sixmax, path, spoil):
    spoiled = spoil_hand(path, 2, spoil)
    hands, err = exported(sixmax)
    assert hands == HANDS[:1] + HANDS[2:]
    assert "Left out 1 damaged hand: hand 2 of game" in err
    assert sql(path, "SELECT entries FROM events WHERE hand = 2") == [(spoiled,)]


@pytest.mark.parametrize("fields", [b"x", zlib.compress(b"\xff")])
def test_so_is_one_whose_imported_fields_are_damaged(sixmax, path, fields):
    sql(path, "UPDATE events SET phh = ? WHERE hand = ?", fields, len(HANDS))
    assert exported(sixmax)[0] == HANDS[:-1]


def test_review_and_replay_go_on_without_it(sixmax, path):
    spoil_hand(path, LAST_PLAYED)
    status, out, err = sixmax("review --json")
    assert (status, {json.loads(line)["hand"] for line in out.splitlines()}) == (0, {1, 2, 3})
    assert "1 damaged hand" in err
    status, out, err = sixmax("replay --text")
    assert (status, out) == sixmax("replay --text --hand 3")[:2]
    assert "1 damaged hand" in err
    assert "is damaged" in sixmax("replay --text --hand 4")[2]


def test_with_nothing_but_damage_the_error_says_so(sixmax, path):
    sql(path, "UPDATE events SET entries = x'00'")
    for line in ("export --out -", "review", "replay --text"):
        status, _, err = sixmax(line)
        assert status == 2
        assert "damaged" in err.splitlines()[-1]


def test_a_cached_review_never_points_at_the_wrong_hand(path):
    for key in (None, LAST_PLAYED - 3):
        if key:
            spoil_hand(path, key)
        with closing(History(path)) as history:
            game = history.games()[2]
            review = ReviewCache(history, StrategyCoach()).review(game)
            numbers = [hand.start.hand for hand in history.each_hand(game.id)]
        assert review.decisions
        assert all(numbers[each.index] == each.hand for each in review.decisions)
    assert numbers == [2, 3, 4]


def test_a_recount_goes_on_without_it_and_the_statistics_say_so(sixmax, home):
    spoil_hand(path := install(home), 2)
    status, out, err = sixmax("stats --json")
    before = json.loads((RELEASED / "holdem.json").read_text("utf-8"))["players"][0]
    assert (status, json.loads(out)["players"][0]["hands"]) == (0, before["hands"] - 1)
    assert "The statistics leave out 1 damaged hand" in err
    with closing(History(path)) as history:
        assert history.winnings()[-1][0] == before["hands"] - 1


@pytest.mark.slow
@pytest.mark.parametrize("table", ["events", "totals", "draws", "fingerprints", "hands_by_size"])
@pytest.mark.parametrize("start", [0, 100])
def test_a_damaged_page_that_holds_no_hand_loses_nothing(path, upgraded, table, start):
    spoil_page(path, root_of(path, table), start)
    damaged = path.read_bytes()
    with closing(History(path)) as history:
        history.add_imported("nothing", [])
        history.hands(only="biggest")
        *rest, players = everything(history)
        assert [each.lost for each in history.damage().rebuilds] == [0]
        assert "rebuilt, with 0 hands lost" in damage_notes(history.damage())[0]
    assert rest == list(upgraded[1][:-1])
    if table != "totals":  # Only there are opponents' places kept.
        assert players == upgraded[1][-1]
    [copy] = path.with_name("damaged").iterdir()
    assert copy.read_bytes()[100:] == damaged[100:]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["games", "hands", "stacks"])
def test_every_hand_outlives_the_page_that_lists_it(sixmax, path, upgraded, table):
    spoil_page(path, root_of(path, table))
    with closing(History(path)) as history:
        games, _, hands, *_ = everything(history)
    assert [(g.id, g.name, g.hands, g.place, g.variant) for g in games] == [
        (g.id, g.name, g.hands, g.place, g.variant) for g in upgraded[1][0]
    ]
    assert [hand._replace(cash=0) for hand in hands] == [h._replace(cash=0) for h in upgraded[1][2]]


@pytest.mark.slow
@pytest.mark.parametrize("harm", ["page", "cut short"])
def test_a_page_of_hands_costs_only_those_which_can_be_imported_again(sixmax, home, harm):
    path = install(home)
    with path.open("rb") as file:
        page = next(
            file.tell() // PAGE for key, row in rows_in(file) if key == 41 and len(row) == 3
        )
    if harm == "page":
        spoil_page(path, page)
    else:
        path.write_bytes(path.read_bytes()[: (page - 1) * PAGE])
    hands, err = exported(sixmax)
    lost = len(HANDS) - len(hands)
    assert 0 < lost < 8
    assert hands == HANDS[:-lost]
    assert f"rebuilt, with {lost} hand" in err
    [file] = json.loads(sixmax(f"import --json {RELEASED / 'hands.phhs'}")[1])["files"]
    assert file["added"] == lost
    [copy] = path.with_name("damaged").glob("*.sqlite")
    assert str(copy) in sixmax("stats")[2]
    copy.unlink()
    assert sixmax("stats")[2] == ""


def test_a_history_without_its_first_page_is_rebuilt_whole(sixmax, path):
    spoil_page(path, 1)
    assert exported(sixmax)[0] == HANDS


@pytest.mark.slow
@pytest.mark.parametrize(
    "change",
    [
        "games SET players = '[' WHERE key = 1",
        "hands SET cards = 'Zz' WHERE key = 1",
        "hands SET winners = CAST(x'ff' AS TEXT) WHERE key = 1",
        "hands SET pot = 'much' WHERE key = 1",
        "stacks SET stacks = '{' WHERE game = 2 AND after = 3",
        "totals SET best_hand = -1",
    ],
)
def test_a_row_that_makes_no_sense_is_worked_out_again(path, upgraded, change):
    sql(path, f"UPDATE {change}")
    with closing(History(path)) as history:
        games, *rest = everything(history)
    assert [(game.hands, set(game.players)) for game in games] == [
        (game.hands, set(game.players)) for game in upgraded[1][0]
    ]
    assert rest == list(upgraded[1][1:])


@pytest.mark.slow
@pytest.mark.parametrize("table", ["games", "stacks", "events", "totals"])
def test_a_resumed_game_is_recorded_to_its_end_and_once(tmp_path, table):
    entries = seen(sit_and_go(1))
    with closing(History(path := tmp_path / "history.sqlite")) as history:
        Recorder(history, 1).add(entries[: len(entries) // 2])
    spoil_page(path, root_of(path, table))
    with closing(History(path)) as history, closing(History(tmp_path / "whole.sqlite")) as whole:
        for each in (history, whole):
            Recorder(each, 1).add(entries)
        assert everything(history)[1:3] == everything(whole)[1:3]
        assert everything(history)[-1] == everything(whole)[-1]


def test_one_who_has_it_open_sees_the_rebuilt_history_and_adds_to_it(path):
    spoil_page(path, root_of(path, "totals"))
    with closing(History(path)) as first, closing(History(path)) as second:
        first.players()
        Recorder(second, 1).add(seen(scripted("f f")))
        assert (first.count_hands(), first.rebuild_count()) == (len(HANDS) + 1, 1)


@pytest.mark.parametrize("variant", ["holdem", "draw"])
def test_no_whole_hand_is_taken_for_a_damaged_one(variant):
    with closing(History.of_user()) as history:
        for seed in range(6):
            record(history, wild_game(seed, game=variant), game_id=str(seed))
        assert len(list(history.each_hand())) == history.count_hands() > 10


def test_pages_give_the_rows_that_sqlite_does(tmp_path):
    rows = [[-(7**n % 2**63), n / 3, "é" * 97 * n, b"\xff" * 211 * n, None] for n in range(60)]
    with closing(sqlite3.connect(path := tmp_path / "any.sqlite")) as db, db:
        db.execute("CREATE TABLE plain (a, b, c, d, e)")
        db.execute("CREATE TABLE keyed (a PRIMARY KEY, b, c, d, e) WITHOUT ROWID")
        for table in ("plain", "keyed"):
            db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?, ?, ?)", rows)
    with path.open("rb") as file:
        found = list(rows_in(file))
    assert sorted(row for row in found if row[0]) == list(enumerate(rows, 1))
    assert sorted(columns for key, columns in found if key is None) == sorted(rows)
