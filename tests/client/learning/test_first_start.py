"""The lessons are offered once, and only to a newcomer at the keyboard."""

import os

import pytest

from sixmax.cli import run
from sixmax.commands import play


@pytest.fixture
def offers(monkeypatch):
    """Starts `sixmax`, which is closed at once. Returns whether it offered the lessons."""
    offered = []
    monkeypatch.setattr(
        play, "run_in_window", lambda given, *_: not offered.append(given.offers_lessons)
    )
    monkeypatch.setattr(play.Services, "first_table", lambda _: None)

    def start(*arguments):
        assert run(list(arguments)) == 0
        return offered[-1]

    return start


def test_it_is_offered_once(offers):
    assert [offers(), offers()] == [True, False]


def test_it_is_not_offered_with_a_name_or_to_a_script(offers):
    assert not offers("--name", "Ann")
    keyboard, pipe = os.dup(0), os.pipe()
    try:
        os.dup2(pipe[0], 0)
        assert not offers()
    finally:
        os.dup2(keyboard, 0)
        for each in (keyboard, *pipe):
            os.close(each)
    assert offers()


@pytest.mark.parametrize("kept", ["settings.toml", "history.sqlite", "games"])
def test_it_is_not_offered_to_someone_who_has_played(offers, home, kept):
    home.mkdir()
    (home / kept).touch()
    assert not offers()
