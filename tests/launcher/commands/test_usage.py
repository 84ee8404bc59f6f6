import pytest

from sixmax.cli import run
from sixmax.hosting.bot_supervisor import BotSupervisor
from sixmax_bots.roster.lineup import line_up
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.room import Room
from sixmax_shared.config.personas import Persona, Traits
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.rules.events import TableOpened
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.served_room import FakeClock


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("SIXMAX_HOME", str(tmp_path))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bot", "agressive"], "did you mean 'aggressive'"),
        (["--bot", "safe"] * 6, "7 players do not fit"),
        (["--bot", "custom:talent=11"], "talent: must be from 0 to 10"),
        (["--level", "brutal"], "'easy', 'normal', 'hard'"),
        (["--level", "Hard", "--bot", "safe"], "--bot already names every opponent"),
        (["--speed", "warp"], "--speed"),
        (["--name", " "], "--name"),
        (["--name", "\x1b[31m"], "control character"),
        (["--game", "omaha"], "--game"),
        (["--table", "absent.toml"], "absent.toml: there is no such file"),
        (["--colour"], "--colour"),
        (["deal"], "deal"),
        (["serve", "--humans", "4", "--open-bots", "3"], "7 players do not fit"),
        (["serve", "--port", "70000"], "--port"),
        (["join", "http://"], "is not an address"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(arguments, cause, capsys):
    assert run(arguments) == 2
    out, err = capsys.readouterr()
    assert cause in err
    assert (out, err.count("\n")) == ("", 1)


@pytest.mark.parametrize(
    ("file", "others", "specs", "seats", "first"),
    [
        (TableFile(), 1, [], 6, "Maya"),
        (TableFile(), 1, ["Caller"], 2, "caller"),
        (TableFile(bots=("safe", "random")), 1, [], 3, "safe"),
        (TableFile(seats=4, bots=("random",)), 1, [], 4, "random"),
        (TableFile(seats=4, bots=("random",)), 1, ["safe"], 2, "safe"),
        (TableFile(), 3, [], 6, "Maya"),
    ],
)
def test_bots_fill_the_table_unless_they_are_listed(file, others, specs, seats, first):
    rules, bots = line_up(file, others, specs)
    assert (rules.seats, len(bots), bots[0]) == (seats, seats - others, first)


def test_a_level_fills_the_seats_left_and_seats_nobody_twice():
    _, bots = line_up(TableFile(seats=4, bots=("zara",)), 1, level="hard")
    assert bots == ("Zara", "Sofia", "Viggo")


def test_a_saved_persona_is_a_spec_unless_the_table_file_has_its_own():
    saved, filed = Persona("Viktor", Traits(bluff=1)), Persona("Viktor", Traits(bluff=9))
    SavedPersonas.of_user().save(saved)
    assert line_up(TableFile(), 1, ["viktor"]).bots == (saved.spec,)
    assert line_up(TableFile(bots=("Viktor",), personas=(filed,)), 1).bots == (filed.spec,)


def test_a_persona_lost_to_a_faulty_file_is_refused_with_the_fault(tmp_path, capsys):
    (tmp_path / "personas.toml").write_text("[personas.Viktor]\nbluff = 70")
    assert run(["--bot", "Viktor"]) == 2
    assert "personas.toml: personas.Viktor, bluff: must be from 0" in capsys.readouterr().err


def test_a_table_is_told_names_and_styles_and_the_journal_keeps_the_whole_specs():
    specs = [Persona("Viktor", Traits(9, 7, 2, 6)).spec, "Edith", "safe"]
    room = Room(TableOpened(TableRules(), "normal", False), seeded_decks(0), FakeClock())
    BotSupervisor(room, specs)
    seats = room.view.seats.values()
    assert [(seat.name, seat.bot) for seat in seats] == [
        ("Viktor", "custom"),
        ("Edith", "safe"),
        ("Mabel", "safe"),
    ]
    assert [room.credentials.specs.get(seat.player, seat.bot) for seat in seats] == specs
