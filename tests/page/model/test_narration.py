"""The page's log against the window's."""

import pytest

from sixmax_client.wording.narration import Narrator
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import draw_game
from tests.page.model.evenings import GAMES, GUEST, HOST, WATCHER, sent, wire
from tests.page.model.fields import FIELDS, ONLOOKER, sent_in


def same_log(model, entries, player):
    view, log = TableView(player), []
    narrator = Narrator(view, spoken=False)
    for entry, lines in zip(entries, model("lines", wire(entries), player), strict=True):
        view.apply(entry)
        assert lines == list(map(list, narrator.narrate(entry.event))), entry
        log += [text for text, _ in lines]
    return "\n".join(log)


@pytest.mark.slow
def test_every_viewer_reads_the_windows_sentences(model):
    viewers = HOST, GUEST, 3, 4, WATCHER
    log = "".join(same_log(model, sent(game, each), each) for game in GAMES for each in viewers)
    for words in ("kicker", "side pot 2", "is dead", "out of time", "You are the host"):
        assert words in log


@pytest.mark.slow
def test_every_viewer_of_many_tables_reads_the_windows_sentences(model):
    viewers = HOST, GUEST, 3, 4, ONLOOKER
    log = "".join(same_log(model, sent_in(game, each), each) for game in FIELDS for each in viewers)
    for words in (
        *("You move to", "broken up", "joins the table", "You are watching", "You re-enter"),
        *("and re-enters", "late, which", "A break of", "hand for hand", "The final table"),
    ):
        assert words in log


@pytest.mark.parametrize(
    ("tiebreak", "words"), [("suit", "K♠ over K♥ by the suit rule"), ("split", "You and Ann split")]
)
def test_equal_hands_are_explained_to_the_one_who_lost_or_shared(model, tiebreak, words):
    game = draw_game("Ks Kc 7d 4c 2d", "Kh Kd 7c 4d 2c", tiebreak=tiebreak)
    game.call_to_the_draw().discard("", "")
    while not game.events(ev.HandEnded):
        game.act(CALL)
    assert words in same_log(model, game.sent_to(1), 2)


def test_whatever_a_server_sends_is_one_line_of_plain_text(model):
    said = ev.Said(3, "Cy\u202e", " a\nb\x1b[2J\u2028c\u200d\ufeff\x85d ")
    assert same_log(model, [ev.Entry(1, 0, said)], HOST) == "Cy says: a b[2J c\u200d d"
