"""Choosing opponents on the first screen, and the file of saved personas."""

import pytest

from sixmax_bots.roster.characters import LINEUPS
from sixmax_client.art.avatars import avatar_kind
from sixmax_shared.config.personas import Persona, Traits
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.errors import InputError
from tests.helpers.app import LocalRig

VIKTOR = Persona("Viktor", Traits(10, 7, 3, 5))
TO_AGGRESSION, ON_TO_THE_NAME = ["tab"] * 3, ["tab"] * 4


def saved(rig):
    return SavedPersonas(rig.app.settings.path.parent)


def with_viktor():
    """Rex, made one more aggressive and saved. The sheet is still open."""
    rig = LocalRig(seated=False).click("Rex").keys(*TO_AGGRESSION, "right", "right")
    return rig.keys(*ON_TO_THE_NAME, *"Viktor", "enter")


def started(rig):
    return rig.click("Deal me in").setups[0].bots


@pytest.mark.parametrize("level", LINEUPS)
def test_a_line_up_is_one_click(level):
    assert started(LocalRig(seated=False).click(level.capitalize())) == LINEUPS[level]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_line_up_has_at_the_table_the_portraits_that_it_has_on_the_sheet(level):
    assert len(set(map(avatar_kind, LINEUPS[level]))) == 5


@pytest.mark.parametrize(("key", "third"), [("enter", "Sofia"), ("escape", "Rex")])
def test_an_opponent_is_changed_unless_the_player_goes_back(key, third):
    assert started(LocalRig(seated=False).click("Rex").click("Sofia").keys(key))[2] == third


def test_a_slider_is_dragged_and_stops_at_its_end():
    rig = LocalRig(seated=False).click("Rex").click("Average")
    track = next(each.rect for each in rig.frame().controls if each.key == "bluff")
    rig.drag(track.centre, (track.right + 50, track.cy)).keys("enter")
    assert started(rig)[2] == Persona("", Traits(bluff=10, talent=3)).spec


def test_a_persona_is_made_with_the_keys_and_is_there_the_next_time():
    rig = with_viktor().keys("enter")
    assert saved(rig).personas == [VIKTOR]
    rig.app.begin(None)
    assert started(rig.click("Maya").click("Viktor").keys("enter"))[0] == VIKTOR.spec


def test_a_persona_that_is_saved_again_changes_in_every_seat():
    rig = with_viktor().keys("enter").click("Maya").click("Viktor")
    rig.keys("tab", *TO_AGGRESSION, "left").click("Save persona").keys("escape")
    assert started(rig)[2] == Persona("Viktor", Traits(9, 7, 3, 5)).spec


def test_another_persona_of_that_name_is_replaced_only_on_a_second_word():
    rig = with_viktor().click("Safe").click("A name to save it under").keys(*"viktor", "enter")
    assert saved(rig).personas == [VIKTOR]
    assert [each.name for each in saved(rig.wait(1).click("Replace")).personas] == ["viktor"]


def test_a_deleted_persona_leaves_the_file_and_its_seat():
    rig = with_viktor().keys("enter").click("Viktor").click("Delete").wait(1).keys("enter")
    assert not saved(rig).personas
    assert started(rig.keys("escape"))[2] == "average"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "Type a name"), ("Safe", "built-in style"), ("edith", "of the cast"), ("a.py", "file")],
)
def test_a_name_that_will_not_do_is_explained(name, cause):
    rig = LocalRig(seated=False).click("Rex").click("A name to save it under").keys(*name)
    assert any(cause in text for text in rig.click("Save persona").texts)
    assert not saved(rig).path.exists()


@pytest.mark.parametrize("name", ['Dr. "No" \\ 2', "さくら 🎲", "a@b,c=d"])
def test_any_name_comes_back_from_the_file(tmp_path, name):
    SavedPersonas(tmp_path).save(persona := Persona(name, Traits(bluff=7.5)))
    assert SavedPersonas(tmp_path).personas == [persona]


def test_two_copies_of_the_game_keep_each_others_personas(tmp_path):
    one, other = SavedPersonas(tmp_path), SavedPersonas(tmp_path)
    one.save(VIKTOR)
    other.save(Persona("Olga", Traits()))
    assert [each.name for each in SavedPersonas(tmp_path).personas] == ["Olga", "Viktor"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 2", "needs a newer Sixmax"),
        ("[personas.Olga]\nbluf = 3", "personas.Olga: there is no trait 'bluf'"),
        ("[persona.Olga]", "did you mean 'personas'"),
        ("[personas.Olga", "is not valid TOML"),
    ],
)
def test_a_faulty_file_is_named_and_never_written_over(tmp_path, text, cause):
    (path := tmp_path / "personas.toml").write_text(text)
    with pytest.raises(InputError, match=r"personas\.toml: .*" + cause):
        SavedPersonas(tmp_path).save(VIKTOR)
    assert path.read_text() == text
