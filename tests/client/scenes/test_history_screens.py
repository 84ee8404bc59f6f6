import itertools

import pytest

from sixmax_client.play.layout import HUD_SIZE, PLATE_SIZE, Layout
from sixmax_client.scenes.table.results import Results
from sixmax_client.ui import chart
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import PAGE, ScrollList
from sixmax_shared.config.setup import Hosting, SavedGame, Setup
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.rules.blinds import Blinds
from tests.helpers import histories
from tests.helpers.app import LocalRig


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    path = tmp_path_factory.mktemp("past") / "history.sqlite"
    histories.record_game(path, "old", 1, hands=30, stack=100_000)
    histories.record_game(path, "new", 2, hands=4, stack=100_000)
    return path


def listed(rig):
    hands = rig.app.front.hands
    return [hands.row(number) for number in range(hands.length)]


def test_the_history_is_not_opened_until_a_screen_needs_it(tmp_path):
    rig = LocalRig(history=tmp_path / "history.sqlite").to_my_turn()
    assert not list(tmp_path.iterdir())
    assert "No games yet for Ann" in rig.keys("h").texts


@pytest.mark.parametrize("key", ["h", "t"])
def test_a_page_pauses_the_game_and_asks_the_history_nothing_for_a_frame(past, key):
    rig = LocalRig(history=past).to_my_turn().keys(key).wait(1)
    assert rig.table.view.paused
    rig.app.history_reader.history.close()
    assert "The history cannot be read" not in rig.wait(1).texts
    assert not rig.keys("escape").wait(1).table.view.paused


@pytest.mark.parametrize("key", ["h", "t"])
def test_a_damaged_history_is_explained_and_play_goes_on(tmp_path, key):
    (path := tmp_path / "history.sqlite").write_text("nonsense " * 200)
    rig = LocalRig(history=path, settings={"hud": True}).to_my_turn().keys(key)
    assert "The history cannot be read" in rig.texts
    assert rig.keys("escape").wait(0.1).wait(0.5).keys("f").moves == [("fold", 0)]


def test_each_page_returns_to_where_the_player_came_from(past):
    rig = LocalRig(history=past, seated=False).keys(*"ann")
    first = rig.app.front
    browser = rig.click("History").app.front
    assert rig.keys("enter", "escape").app.front is browser
    assert rig.click("Back").app.front is first
    rig = LocalRig(stacks=(1500, 1500), hands=("3c8d", "AhAs")).play("all in", "all in")
    rig.until(lambda view: view.finished).wait(1)
    for label in ("Last hand", "History", "Statistics"):
        assert not isinstance(rig.click(label).app.front, Results)
        assert isinstance(rig.keys("escape").app.front, Results)


def test_games_and_filters_narrow_the_hands(past):
    rig = LocalRig(history=past).keys("h")
    assert "2 games, 34 hands" in rig.texts
    assert {hand.game for hand in listed(rig.keys("left", "end"))} == {"old"}
    assert {hand.net > 0 for hand in listed(rig.click("Won"))} == {True}
    assert {hand.net < 0 for hand in listed(rig.keys("3"))} == {True}
    pots = [hand.pot for hand in listed(rig.keys("5"))]
    assert pots == sorted(pots, reverse=True)


def test_the_biggest_pots_are_those_with_the_most_chips_at_any_blinds(tmp_path):
    path = tmp_path / "history.sqlite"
    histories.record_game(path, "low", 1, hands=3, stack=100_000)
    histories.record_game(path, "high", 1, hands=3, stack=10**7, blinds=(Blinds(1000, 2000),))
    pots = [hand.pot for hand in listed(LocalRig(history=path).keys("h", "5"))]
    assert pots == sorted(pots, reverse=True)


def test_the_next_hand_is_the_later_one_and_the_list_follows_the_replayer(past):
    rig = LocalRig(history=past).keys("h", "down", "down", "enter")
    assert rig.app.front.replay.hand.start.hand == 2
    assert rig.keys("page down").app.front.replay.hand.start.hand == 3
    assert rig.keys("escape").app.front.hands.chosen == 1


def test_only_a_saved_game_can_be_resumed(past):
    rig = LocalRig(history=past, saved=[SavedGame("old", Setup("Ann"), 31, 900)]).keys("h")
    assert rig.texts.count("Resume") == 1
    assert not rig.keys("left", "down", "r").setups
    assert [each.id for each in rig.keys("down", "r").setups] == ["old"]


def test_resuming_a_hosted_game_says_first_that_it_opens_to_the_network(past):
    saved = SavedGame("old", Setup("Ann", hosting=Hosting()), 31, 900)
    rig = LocalRig(history=past, saved=[saved]).keys("h").click("Resume")
    assert any("opens it to the network" in text for text in rig.texts)
    assert not rig.setups
    assert rig.wait(0.5).click("Host it").setups == [saved]


def test_a_long_list_fetches_only_the_pages_that_are_looked_at():
    asked = []

    def fetch(offset, limit):
        asked.append(offset)
        return range(offset, offset + limit)

    listing = ScrollList("rows", 100_000, fetch)
    listing.key("end")
    assert [listing.row(listing.chosen - back) for back in (0, 1)] == [99_999, 99_998]
    assert asked == [100_000 - PAGE]


def test_a_figure_has_its_sample_and_is_defined_on_hover_and_on_focus(past):
    rig = LocalRig(history=past).keys("t")
    vpip = rig.app.history_reader.history.players("Ann")[0].tendencies.vpip
    assert f"{vpip.taken} of {vpip.chances}" in rig.texts
    assert "Bets and raises for each call" in " ".join(rig.move(rig.where("Aggression")).texts)
    assert "Games sat in" in " ".join(rig.keys("tab", "tab", "tab").texts)


def test_the_charts_name_every_line(past):
    rig = LocalRig(history=past).keys("t", "right")
    assert {"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Chips after each of 4 hands."} <= set(rig.texts)
    assert "Adjusted" in rig.keys("right").texts
    assert len({(stroke.dashes, stroke.width) for stroke in chart.STROKES}) == 6


def test_a_thinned_line_keeps_its_ends_and_its_extremes():
    values = [5] * 10_000
    values[1234], values[7777] = 99, 0
    points = chart.downsample(values)
    assert len(points) < 500
    assert {(0, 5), (1234, 99), (7777, 0), (9999, 5)} <= set(points)


def test_the_hud_is_off_until_asked_for_and_counts_each_hand_once_it_is_over():
    rig = LocalRig().to_my_turn()
    assert "VPIP" not in rig.texts
    assert rig.keys("u").texts.count("VPIP") == 6
    assert "100" not in rig.texts
    rig.play(60, *["fold"] * 5).until(lambda view: not view.in_hand)
    Recorder(rig.app.history_reader.history, 1).add(
        [rig.as_sent(each) for each in rig.table.entries]
    )
    assert rig.until(lambda view: view.in_hand).texts.count("100") == 2
    assert rig.app.settings.values.hud


@pytest.mark.parametrize("width", [1200, 1280, 1700])
@pytest.mark.parametrize("seats", range(2, 7))
def test_the_hud_covers_nothing(seats, width):
    layout = Layout(Rect(0, 0, width, 720), range(seats), 0)
    taken = [layout.top_bar, layout.action_bar, layout.sidebar, layout.tray, layout.muck]
    taken += [layout.call_pile, layout.raise_pile, Rect(-10, 0, 10, 720)]
    for seat, place in layout.places.items():
        plate = Rect.around(place.plate, *PLATE_SIZE)
        taken += [plate._replace(h=plate.h + 18), Rect.around(place.cards, 134, 90)]
        taken += [Rect.around(place.button, 32, 26)]
        taken += [Rect.around(layout.bet_foot(seat, 160), 160, 50)]
    huds = [Rect.around(place.hud, *HUD_SIZE) for place in layout.places.values()]
    for a, b in (*itertools.product(huds, taken), *itertools.combinations(huds, 2)):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def test_g_turns_between_the_variants_and_the_hud_keeps_to_the_tables(tmp_path):
    histories.record_game(path := tmp_path / "history.sqlite", "h", 1, hands=3, stack=100_000)
    histories.record_game(path, "d", 2, hands=5, stack=100_000, game="draw")
    rig = LocalRig(history=path).keys("h")
    assert [len(listed(rig.keys(*keys))) for keys in ("", "g", "g")] == [8, 3, 5]
    assert {"5 hands · you", "Hands dealt"} <= set(rig.keys("escape", "t").texts)
    assert "By cards drawn" in rig.keys("right").texts
    assert {"3 hands · you", "Hands made"} <= set(rig.keys("g").texts)
    assert "Draws" not in rig.texts
    assert "Adjusted" not in rig.keys("g", "left").texts
    texts = rig.keys("escape").wait(1).to_my_turn().keys("u").texts
    assert texts[texts.index("Hands") + 1] == "3"


def test_a_tournament_of_many_tables_has_its_place_its_figures_and_its_standings(tmp_path, past):
    assert "Standings" not in LocalRig(history=past).keys("t").texts
    places = histories.record_tournament(path := tmp_path / "history.sqlite", 14, place=2)
    rig = LocalRig(history=path)
    assert {"2nd of 14", "28% of the prizes"} <= set(rig.keys("h").texts)
    texts = rig.keys("escape", "t").texts
    assert {"Many tables", "+292%", "0 won of 1"} <= set(texts)
    assert "Places" not in texts
    assert {"Average stack", "Chip leader"} <= set(rig.keys("right").texts)
    assert [text for text in rig.click("Standings").texts if text in places] == list(places)
