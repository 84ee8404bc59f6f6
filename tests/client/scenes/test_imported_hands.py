"""Dropping files on the window, and the results, search, bookmarks and leaks that follow."""

import os
import shutil
from unittest import mock

import pytest

from sixmax_client.importing.importer import Progress
from sixmax_client.importing.paths import paths_in_uri_list, typed_path
from sixmax_client.reviewing import history_reader
from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_shared.history.search import Search
from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.protocol import messages as msg
from tests.helpers import histories, owned_hands
from tests.helpers.app import LocalRig
from tests.helpers.hosted_app import HostedRig
from tests.helpers.owned_hands import CASES, OWNER
from tests.helpers.release_history import RELEASED
from tests.helpers.reviews import draw_phh, phh

DOLLARS, EUROS = 12, 2


def drop(rig, *paths):
    rig.app.import_files(paths)
    rig.frame()
    return rig


def listed(rig):
    hands = rig.app.front.hands
    return [hands.row(number) for number in range(hands.length)]


def figure(rig, title, step=-1):
    texts = rig.texts
    return texts[texts.index(title) + step]


def signed(cents, symbol):
    return f"{'−' if cents < 0 else '+'}{symbol}{abs(cents) / 100:.2f}"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mes mains à moi")
    won = owned_hands.write_hands(folder / "dollars.txt", DOLLARS)
    return folder, won, owned_hands.write_hands(folder / "euros.txt", EUROS, 100, "€")


@pytest.fixture(scope="module")
def imported(files, tmp_path_factory):
    path = tmp_path_factory.mktemp("imported") / "history.sqlite"
    histories.record_game(path, "here", 1, hands=2, stack=100_000)
    drop(LocalRig(history=path, seated=False), files[0]).analysed().app.history_reader.close()
    return path


@pytest.fixture
def rig(imported, tmp_path):
    rig = LocalRig(history=shutil.copy(imported, tmp_path / "history.sqlite"), seated=False)
    rig.app.show(HistoryBrowser(rig.app, "Ann"))
    rig.frame()
    return rig


def test_a_drop_pauses_the_bots_and_sums_up_by_cause(files):
    rig = drop(LocalRig().to_my_turn(), files[0] / "euros.txt").wait(0.1)
    assert rig.table.view.paused
    assert "Importing…" in rig.texts
    assert not rig.keys("f").moves
    drop(rig, files[0], CASES / "cut-off.txt", CASES / "winamax.txt").analysed().analysed()
    counts = [figure(rig, title) for title in ("Added", "Already there", "Corrected", "Refused")]
    assert counts == [f"{DOLLARS + EUROS + 1}", f"{EUROS}", "0", "1"]
    assert "cut off" in figure(rig, "1 hand refused", 1)
    assert "Winamax" in " ".join(rig.texts)
    assert "All-in adjusted" in rig.wait(0.5).click("Results").texts
    assert not rig.keys("escape").wait(0.1).table.view.paused


def test_a_hosted_table_is_not_covered_on_the_players_turn():
    party = HostedRig.hosting("Bo")
    party.game.send(msg.StartGame(fill=False))
    assert "Importing…" in drop(party.to_turn_of("Ann"), CASES / "hero.txt").texts
    party.analyst.work()
    assert "Imported 1 hand" in party.texts
    assert party.keys("c").wait(0.1).moves
    assert "Already there" in party.click("Show").texts
    assert "Already there" not in party.to_turn_of("Ann").texts


def test_cancel_ends_the_process_and_the_files_that_waited(files):
    rig = drop(LocalRig(seated=False), files[0]).analysed(lambda sent: isinstance(sent, Progress))
    assert "1 hand read" in rig.texts
    assert "Import cancelled" in drop(rig, CASES / "hero.txt").keys("escape").texts
    assert not rig.analyst.processes
    assert "Imported 2 hands" in drop(rig, files[0] / "euros.txt").analysed().texts


def test_an_import_that_dies_says_so(files):
    rig = drop(LocalRig(seated=False), files[0])
    rig.analyst.kill(rig.analyst.processes[0])
    assert "The import failed" in rig.texts


def test_a_drop_leaves_the_work_of_the_screen_under_it_running(rig, files):
    rig.keys("k")
    assert len(drop(rig, files[0]).analyst.processes) == 2


def test_a_typed_path_imports_and_the_open_history_shows_its_hands(files):
    rig = LocalRig(seated=False).click("History")
    assert "GGPoker" in " ".join(rig.texts)
    assert "There is no such file or folder." in rig.keys("i", "enter").texts
    rig.app.paste(f'"{files[0]}"')
    assert len(listed(rig.keys("enter").analysed().keys("escape"))) == DOLLARS + EUROS


def test_a_long_upgrade_of_released_hands_is_left_to_a_child_process(tmp_path, monkeypatch):
    monkeypatch.setattr(history_reader, "_QUICK_UPGRADE", 0)
    path = shutil.copyfile(RELEASED / "history.sqlite", tmp_path / "history.sqlite")
    rig = LocalRig(history=path, seated=False).click("History")
    assert any(text.startswith("Upgrading") for text in rig.texts)
    assert rig.app.history_reader.history.outdated_hands()
    rig.analyst.work()
    assert not rig.app.history_reader.history.outdated_hands()
    assert "All games" in rig.texts


def test_paths_come_through_a_uri_list_byte_for_byte():
    data = b"# note\r\nfile:///a%20b/%C3%A9%23.txt\r\nfile://pc/x#1?\r\nfile:/%FF\r\nhttp://a/etc\0"
    paths = [b"/a b/\xc3\xa9#.txt", b"/x#1?", b"/\xff", b"http://a/etc"]
    assert list(map(os.fsencode, paths_in_uri_list(data))) == paths


def test_a_path_may_be_pasted_as_a_file_manager_or_a_shell_writes_it(files):
    folder = files[0]
    for text in (f" {folder} ", f"'{folder}'", folder.as_uri(), str(folder).replace(" ", "\\ ")):
        assert typed_path(text) == folder


def test_each_money_has_its_own_results_and_a_row_leads_to_its_hands(rig, files):
    _, dollars, euros = files
    assert figure(rig.keys("p"), "Won", 1) == signed(sum(dollars), "$")
    assert figure(rig, "Rake paid", 1) == f"${dollars.count(280) * 0.25:.2f}"
    blinds = figure(rig.click("Big blinds"), "Won", 1)
    assert float(blinds.replace("−", "-").removesuffix(" BB")) == sum(dollars) / 10
    hands = listed(rig.click("BTN"))
    assert [hand.net for hand in hands] == dollars[3::4][::-1]
    assert figure(rig.keys("escape", "u", "m"), "Won", 1) == signed(sum(euros), "€")
    assert {hand.money for hand in listed(rig.keys("right", "enter"))} == {"EUR"}


def test_another_owners_hands_are_counted_only_when_they_are_chosen(rig, files):
    drop(rig, CASES / "cut-off.txt").analysed().wait(0.5).click("Results")
    assert figure(rig, "Won", 1) == "+$0.15"
    assert figure(rig.keys("o"), "Won", 1) == signed(sum(files[1]), "$")
    assert "Left out: 1 hand of Wrenna’s" in " ".join(rig.texts)
    assert len(listed(rig.keys("enter"))) == DOLLARS
    assert [hand.owner for hand in listed(rig.keys("escape", "o", "o", "enter"))] == ["Wrenna"]


def test_a_drop_waits_for_a_note_to_be_finished(rig):
    drop(rig.keys("b", "a"), CASES / "hero.txt").analysed().keys("b", "enter")
    assert "Imported 1 hand" in rig.texts
    assert "ab" in [hand.note for hand in listed(rig)]


def test_typing_searches_after_a_pause_and_presses_no_other_key(rig):
    everything = listed(rig)
    cards = "".join(map(str, (wanted := everything[5]).cards))
    assert len(listed(rig.keys("c", *cards))) == len(everything)
    assert listed(rig.wait(0.4)) == [wanted]
    assert "These cards are no range" in rig.keys("k", "b", "escape").texts
    with_pia = [hand for hand in everything if hand.owner == OWNER and hand.position != "HJ"]
    assert listed(rig.keys("x", "o", *"PIA", "enter")) == with_pia
    hands = listed(rig.keys("x").click("Any pot").click("Any position"))
    assert [(hand.position, hand.pot) for hand in hands] == [("UTG", 605)]


def test_a_hand_opens_from_its_owners_seat_and_is_reviewed_alone(rig):
    hand = rig.keys("end", "enter").app.front.replay.hand
    assert [each.name for each in hand.start.players if each.player == hand.player] == [OWNER]
    review = rig.keys("k").analysed().app.front
    assert isinstance(review, ReviewScreen)
    assert any(text.endswith("BB in 1 hand") for text in rig.texts)


def test_a_located_hand_is_the_one_that_opens_though_it_was_stored_out_of_order(tmp_path):
    (folder := tmp_path / "hands").mkdir()
    owned_hands.write_hands(folder / "a.txt", 2, first=10)
    owned_hands.write_hands(folder / "b.txt", 1)
    rig = drop(LocalRig(seated=False), folder).analysed().wait(0.5).click("Hands")
    browser, history = rig.app.front, rig.app.history_reader.history
    assert [history.locate(hand.key)[1] for hand in listed(rig)] == [0, 1, 2]
    browser.choose_game(history.locate(3)[0].id)
    browser.replay(history.locate(3)[1])
    assert rig.app.front.replay.hand == history.hand(3)


def test_bookmarks_are_set_in_the_list_and_the_replayer_and_found_by_their_notes(rig):
    first, *_, last = listed(rig)
    rig.keys("b", *"Big pot", "enter", "end", "enter", "b", "enter", "escape")
    marked = [(hand.key, hand.note) for hand in listed(rig.keys("6"))]
    assert marked == [(first.key, "Big pot"), (last.key, "")]
    assert [hand.key for hand in listed(rig.keys("x", "/", *"big p", "enter"))] == [first.key]
    assert not listed(rig.keys("b").wait(0.5).click("Remove"))


def test_a_hand_is_bookmarked_from_its_review(rig):
    rig.keys("end", "k").analysed().keys("right", "enter", "b", *"why", "enter")
    [hand] = rig.app.history_reader.history.find(Search(bookmarked=True))
    assert (hand.site_number, hand.note) == ("250000000000", "why")


def test_the_leaks_of_draw_are_apart_from_those_of_holdem(tmp_path):
    play = "p2 cc, p1 cbr 400, p2 cc, p1 sd 2h, p2 sd, d dh p1 3c, p1 cc, p2 cbr 500, p1 f"
    hands = phh("AhAd ?", "p2 cbr 300, p1 f"), draw_phh("Kh9h7h4h2h ?", play)
    file = histories.write_hands(
        tmp_path / "a.phhs", *(f"\n{h}_sixmax_player = 1\n" for h in hands)
    )
    path = tmp_path / "history.sqlite"
    drop(LocalRig(history=path, seated=False), file).analysed().app.history_reader.close()
    rig = LocalRig(history=path).keys("h", "p", "p").analysed()
    assert ("From 1 imported hand" in rig.texts, "Breaking made hands" in rig.texts) == (
        True,
        False,
    )
    assert {"From 1 imported hand", "Breaking made hands"} <= set(rig.keys("g").analysed().texts)
    assert [hand.variant for hand in listed(rig.keys("enter"))] == ["draw"]


@pytest.mark.slow
def test_leaks_rest_on_the_imported_hands_and_lead_to_them(rig):
    assert f"0 of {DOLLARS + EUROS} hands" in rig.keys("p", "p").texts
    assert not rig.keys(" ").analyst.processes
    assert f"From {DOLLARS + EUROS} imported hands" in rig.keys(" ").analysed().texts
    costliest = rig.app.history_reader.history.leaks(Search(imported=True)).leaks[0]
    hands = listed(rig.keys("enter"))
    assert len(hands) == costliest.hands
    assert costliest.examples[0] in {hand.key for hand in hands}
    assert "Estimated loss" in rig.keys("escape").texts
    with mock.patch("sixmax_client.scenes.drills.guide.start_drill") as start:
        rig.keys("d")
    start.assert_called_once_with(rig.app, drill_for(costliest.leak))
