import contextlib
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import time

import psutil
import pytest

from tests.end_to_end.test_launcher import PIPES, read_until, type_line
from tests.helpers.paths import DATA
from tests.helpers.programs import SIXMAX, eventually, family, is_alive, running

ANN = (*SIXMAX, "--text", "--speed", "instant", "--name", "Ann", *("--bot", "caller") * 2)
RESUMING = "Resuming your unfinished game."


def prompt(game):
    """The hand so far, from its heading to the player's choices."""
    told = read_until(game, "You can ")
    return told[told.rfind("Hand ") :] if "Hand " in told else told


def play_to_hand_two(game):
    while "Hand 2." not in (told := prompt(game)):
        type_line(game, "call")
    return told


def play(home, *flags, lines=""):
    with running((*ANN, *flags), home, **PIPES) as game:
        out, err = game.communicate(lines, timeout=120)
    assert (game.returncode, err) == (0, "")
    return out


def history():
    return json.loads(subprocess.check_output([*SIXMAX, "history", "--json"]))["games"]


def server_of(game):
    return next(each for each in family(game) if "sixmax.hosting.server_process" in each.cmdline())


def kill_all(game):
    everyone = family(game)
    for process in (game, *everyone):
        process.kill()
    eventually(lambda: not any(map(is_alive, everyone)), "the processes to go")


def test_after_kill_9_of_everything_the_same_hand_is_waiting(home):
    with running(ANN, home, **PIPES) as game:
        told = play_to_hand_two(game)
        kill_all(game)
    for _ in range(3):
        with running(ANN, home, **PIPES) as game:
            assert RESUMING in read_until(game, RESUMING)
            resumed = prompt(game)
            assert resumed.splitlines()[-2:] == told.splitlines()[-2:]
            type_line(game, "call")
            told = prompt(game)
            kill_all(game)
    assert [(game["hands"], game["finished"]) for game in history()] == [(1, False)]


def test_a_game_of_draw_resumes_in_mid_draw_and_the_history_has_the_discard(home):
    command, asked = (*ANN, "--game", "draw"), "or stand to keep all five."
    with running(command, home, **PIPES) as game:
        prompt(game)
        type_line(game, "call")
        held = read_until(game, asked).rpartition("any of ")[2][:14]
        kill_all(game)
    out = play(home, lines=f"discard {held[:5]}\ncall\n")
    assert RESUMING in out
    assert f"any of {held}" in out
    listing = subprocess.check_output([*SIXMAX, "history", "--filter", "showdown", "--json"])
    [hand] = json.loads(listing)["hands"]
    assert (hand["discards"], sorted(hand["draws"])) == (held.split()[:2], [0, 0, 2])
    assert hand["cards"][:3] == held.split()[2:]


def test_a_server_that_is_killed_is_brought_back_and_play_goes_on(home):
    with running(ANN, home, **PIPES) as game:
        told = play_to_hand_two(game)
        for _ in range(4):
            server_of(game).kill()
            assert prompt(game).splitlines()[-2:] == told.splitlines()[-2:]
            type_line(game, "call")
            told = prompt(game)
        out, err = game.communicate("allin\n" * 99, timeout=120)
    assert "Final standings." in out
    assert "Traceback" not in err
    assert [game["finished"] for game in history()] == [True]
    assert not list((home / "games").iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_write_that_fails_pauses_the_game_until_it_can_be_saved(home):
    with running(ANN, home, **PIPES) as game:
        prompt(game)
        server = server_of(game)
        usual = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
        type_line(game, "raise 77")
        assert "77" not in read_until(game, "Nothing is lost").split(str(home))[0]
        server.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert "You raise to 77." in read_until(game, "You can ")


def test_new_sets_the_game_aside_and_each_name_has_its_own(home):
    assert "The game is saved." in play(home)
    assert RESUMING not in play(home, "--name", "Bo")
    assert RESUMING in play(home, "--name", "ann")
    assert RESUMING not in play(home, "--new", lines="allin\n" * 99)
    assert RESUMING not in play(home)
    assert len(list((home / "games").glob("*.aside"))) == 1


def test_two_copies_at_once_play_two_games(home):
    with running(ANN, home, **PIPES) as first:
        play_to_hand_two(first)
        assert RESUMING not in play(home, lines="allin\n" * 99)
        type_line(first, "call")
        assert "You can " in prompt(first)
    assert RESUMING in play(home)
    assert sorted(game["finished"] for game in history()) == [False, True]


def test_a_game_saved_in_format_1_resumes(home):
    (home / "games").mkdir(parents=True)
    shutil.copy(DATA / "saved_game_1.sqlite", home / "games" / "a915059e58ee57a8.sqlite")
    out = play(home, lines="allin\n" * 99)
    assert "You hold seven of hearts and seven of spades." in out
    assert "Board: eight of spades, six of diamonds and queen of spades." in out
    assert "Final standings." in out


@pytest.mark.parametrize("file", ["games/0123.sqlite", "history.sqlite"])
def test_a_damaged_store_is_reported_and_does_not_stop_a_new_game(home, file):
    (home / "games").mkdir(parents=True)
    (home / file).write_bytes(b"scrambled" * 999)
    out = play(home, lines="call\n")
    assert f"{home / file}: " in out
    assert "is damaged" in out
    assert "Your turn." in out
    kept = [path for path in (home / file, *home.glob("damaged/*")) if path.exists()]
    assert b"scrambled" * 999 in [path.read_bytes() for path in kept]


def test_with_nowhere_to_save_it_says_so_and_plays(home):
    home.write_text("a file, not a folder")
    out = play(home, lines="call\n")
    assert "This game is not being saved." in out
    assert "Your turn." in out


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-Z is a POSIX signal")
def test_no_hand_is_played_away_while_the_program_is_stopped(home, tmp_path):
    (table := tmp_path / "table.toml").write_text("action_seconds = 3\ntime_bank_seconds = 0")
    with running((*ANN, "--table", table), home, **PIPES) as game:
        prompt(game)
        game.send_signal(signal.SIGSTOP)  # As Ctrl-Z, this does not reach the server.
        time.sleep(3.5)
        game.send_signal(signal.SIGCONT)
        out, _ = game.communicate("raise 77\n", timeout=120)
    assert out.lstrip().startswith("You raise to 77.")


def test_a_long_game_goes_on_from_its_checkpoints_and_every_file_is_private(home, tmp_path):
    (table := tmp_path / "table.toml").write_text("format = 'cash'\nstack = 100000")
    flags = "--table", table, "--bot", "safe"
    told = play(home, *flags, lines="fold\n" * 60)
    [journal] = (home / "games").glob("*.sqlite")
    with contextlib.closing(sqlite3.connect(journal, isolation_level=None)) as db:
        # Whoever read the game from its start would now meet this.
        db.execute("UPDATE commits SET entries = x'00' WHERE rowid = 5")
    [game] = history()
    with running((*ANN, *flags), home, **PIPES) as again:
        assert prompt(again).splitlines()[-2:] == told.splitlines()[-3:-1]
        modes = {path.name: path.stat().st_mode & 0o777 for path in (home, *home.rglob("*"))}
        out, err = again.communicate("fold\n" * 3, timeout=120)
    assert ("out of time" in out, err) == (False, "")
    assert history()[0]["hands"] >= game["hands"] + 2
    assert {f"{journal.name}-wal", "history.sqlite", "bot-4", "player"} <= modes.keys()
    assert sys.platform == "win32" or set(modes.values()) == {0o600, 0o700}


def test_a_history_that_was_moved_away_is_given_the_whole_game_again(home, tmp_path):
    (table := tmp_path / "table.toml").write_text("format = 'cash'\nstack = 100000")
    play(home, "--table", table, lines="fold\n" * 45)
    games = [game["hands"] for game in history()]
    for path in home.glob("history.sqlite*"):
        path.unlink()
    play(home)
    assert [game["hands"] for game in history()] == games == [45]
