"""How an unfinished tournament of many tables is listed, and found again by `serve`."""

import contextlib

from msgspec.structs import replace

from sixmax.hosting.served_games import open_journal
from sixmax.reports.saved_games import as_json, listing
from sixmax_server.journal.file import JournalFile
from sixmax_server.journal.saved_game import describe
from sixmax_server.table.inputs import Note
from sixmax_shared.config.setup import SavedGame, Setup
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.tournaments import Tournament


def save(game, path, label=""):
    with contextlib.closing(JournalFile(path)) as file:
        file.write({label: game.entries})
        return describe(file, label)


def test_the_players_chips_and_rank_are_the_fields_whichever_table_dealt_last(tmp_path):
    game = Tournament(18, people=18, seed=1)
    me = game.field.players[1]
    game.play_until(
        lambda: len(game.field.left) < 16 and game.events(ev.HandStarted)[-1].table != me.table
    )
    saved, ahead = (
        save(game, tmp_path / "g.sqlite"),
        [s for s in game.field.left if s.stack > me.stack],
    )
    assert me.stack
    assert (saved.stack, saved.place, saved.out) == (me.stack, len(ahead) + 1, False)
    assert (saved.entered, saved.left) == (18, 18 - len(game.events(ev.Eliminated)))


def test_one_who_is_out_has_a_place_and_only_the_servers_bots_that_are_in_are_left(tmp_path):
    game = Tournament(12, stack=100, seed=2)
    game.play_until(lambda: game.field.players[1].out)
    guest, hired, *others = (seat.player for seat in game.field.left)
    game.handle(Note(ev.Admitted(guest, "Guest", "random", b"key", "10.0.0.2")))
    game.handle(Note(ev.Hired(hired, "Maya")))
    saved = save(game, tmp_path / "g.sqlite")
    [out] = (event for event in game.events(ev.Eliminated) if event.player == 1)
    assert (saved.setup.name, saved.out, saved.place, saved.stack) == ("Ann", True, out.place, 0)
    assert saved.bots_left == ("Maya", *["random"] * len(others))
    assert len(saved.setup.bots) == 11


def test_the_listing_gives_each_tournaments_standing():
    setup = Setup("Ann", rules=TableRules(entrants=24))
    playing = SavedGame("aaaaaaaa", setup, 120, 4200, entered=23, left=11, place=3)
    games = [
        playing,
        replace(playing, stack=0, place=21, out=True),
        replace(playing, setup=replace(setup, name="")),
        SavedGame("bbbbbbbb", Setup("Ann"), 7, 900),
    ]
    assert listing(games).splitlines()[:5] == [
        "Game      Player    Table               Seats  Hand  Chips  Standing",
        "aaaaaaaa  Ann       Hold’em tournament     24   120  4,200  3rd of 11 left",
        "aaaaaaaa  Ann       Hold’em tournament     24   120      0  Out, 21st of 23",
        "aaaaaaaa  (served)  Hold’em tournament     24   120         11 of 23 left",
        "bbbbbbbb  Ann       Hold’em tournament      6     7    900",
    ]
    assert [(g["entrants"], g["left"], g["place"]) for g in as_json(games)["games"]] == [
        (23, 11, 3),
        (23, 11, 21),
        (23, 11, None),
        (None, None, None),
    ]


def test_serve_finds_a_rematch_that_opened_with_the_prizes_of_a_smaller_field(tmp_path):
    game = Tournament(18, entered=7, hosted=True, suggest_prizes=True, prizes=(50.0, 30.0, 20.0))
    opening = game.entries[0].event
    save(game, tmp_path / "s.sqlite", label := f"1 {opening.game_id}")
    asked = replace(opening, game_id="new", rules=replace(opening.rules, prizes=(42, 28, 18, 12)))
    with open_journal(tmp_path / "s.sqlite") as journal:
        assert journal.label(1, asked, (), new=False) == label
