"""A bot's file plays against a person, with real processes."""

import asyncio
from subprocess import DEVNULL, PIPE

import pytest

from sixmax_shared.errors import Code
from sixmax_shared.protocol import messages as msg
from tests.end_to_end.test_launcher import PIPES
from tests.helpers.programs import SIXMAX, running
from tests.helpers.served_room import take_seat

ANN = (*SIXMAX, "--text", "--speed", "instant", "--name", "Ann")
# Its size of bet shows that it is this file that plays.
ODD_BETTOR = """
from pathlib import Path
from sixmax import Action, Bot

Path(__file__).with_suffix(".loaded").touch()

class OddBettor(Bot):
    def decide(self, turn):
        return turn.raise_to(77) if turn.high_bet < 77 else Action.call()
"""


@pytest.fixture
def bot(tmp_path):
    (file := tmp_path / "my bots" / "odd.py").parent.mkdir()
    file.write_text(ODD_BETTOR)
    return file


def play(home, folder, *flags, lines="call\n" * 4):
    with running((*ANN, *flags), home, cwd=folder, **PIPES) as game:
        out, err = game.communicate(lines, timeout=60)
    assert game.returncode == 0, err
    return out, err


def serving(home, folder, *flags):
    (folder / "duel.toml").write_text("bots = []\nstack = 200")
    serve = (*SIXMAX, "serve", "--port", "0", "--table", "duel.toml", *flags)
    return running(serve, home, cwd=folder, stdin=DEVNULL, stdout=PIPE, stderr=PIPE)


def test_a_saved_game_finds_its_bot_from_anywhere_and_outlives_it(home, bot, tmp_path):
    out, err = play(home, bot.parent, "--bot", "odd.py")
    assert ("odd bets 77" in out, err) == (True, "")

    out, err = play(home, tmp_path)
    resumed = out.split("You can ", 1)[1]
    assert ("Resuming" in out, "77" in resumed, err) == (True, True, "")

    bot.unlink()
    out, err = play(home, tmp_path, lines="allin\n" * 3)
    assert f"odd will only check or fold, because {bot} is gone." in out + err
    assert "odd folds" in out
    assert "Traceback" not in err


def test_a_table_file_names_a_bot_beside_itself(home, bot, tmp_path):
    bot.with_name("table.toml").write_text('bots = ["odd.py"]')
    out, _ = play(home, tmp_path, "--table", "my bots/table.toml")
    assert "odd bets 77" in out


def test_a_file_connects_to_a_served_table(home, bot):
    with serving(home, bot.parent, "--open-bots", "1") as server:
        address = server.stdout.readline().split()[-1]
        remote_table = (*SIXMAX, "bot", "odd.py", "--connect", address)
        with running(remote_table, home, cwd=bot.parent, **PIPES):
            asyncio.run(asyncio.wait_for(_call_until_a_bet_of_77(address), 60))
    assert bot.with_suffix(".loaded").exists()


async def _call_until_a_bet_of_77(address):
    async with take_seat(address, msg.Join(msg.VERSION, "Ann")) as link:
        while True:
            for entry in getattr(await link.receive(), "entries", ()):
                if (event := entry.event).type == "acted" and event.total == 77:
                    return
                if event.type == "turn_started" and event.seat == link.welcome.seat:
                    await link.send(msg.Act(event.turn, "call"))


async def test_a_host_cannot_have_the_server_run_a_file(home, bot):
    with serving(home, bot.parent, "--humans", "2") as server:
        address = server.stdout.readline().split()[-1]
        async with take_seat(address, msg.Join(msg.VERSION, "Ann")) as link:
            for style in ("odd.py", "./odd.py", "fullhouse:odd.py", "fullhouse:."):
                await link.send(msg.SeatBot(style))
                while not isinstance(answer := await link.receive(), msg.Refusal):
                    assert not any(getattr(entry.event, "bot", None) for entry in answer.entries)
                assert answer.code == Code.BAD_NAME
    assert not bot.with_suffix(".loaded").exists()
