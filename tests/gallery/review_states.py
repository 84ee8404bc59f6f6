"""The coach: the review, the replayer beside it, and the page of the statistics."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

from sixmax_client.reviewing.file_hands import FileHands
from sixmax_client.scenes.chart.screen import ChartScreen
from sixmax_client.window.replaying import show_file
from sixmax_shared.review.report_card import ReportCard
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.prizes import suggested_prizes
from tests.gallery import states
from tests.gallery.past_states import ODD
from tests.gallery.states import CAST, HIGH_BLINDS, LONG
from tests.helpers import histories
from tests.helpers.full_tables import everyone_all_in, folds, holding
from tests.helpers.past_decisions import PracticeRig
from tests.helpers.reviews import draw_phh, in_field, phh
from tests.helpers.site_files import at_a_site, two_board_bomb_pot

_FOLDER = tempfile.TemporaryDirectory()


@cache
def _history(extreme=False):
    path = Path(tempfile.mkdtemp(dir=_FOLDER.name)) / "history.sqlite"
    if extreme:
        blinds = tuple(Blinds(*level) for level in HIGH_BLINDS)
        options = {"names": ODD, "stack": 9_999_999, "blinds": blinds, "prizes": (50, 30, 20)}
        histories.record_game(path, "a", 3, **options)
    for seed in () if extreme else (1, 2, 3, 4, 6, 7):
        histories.record_game(path, f"g{seed}", seed, hands=24, names=CAST, stack=4000)
    return path


def _rig(options, **own):
    return PracticeRig(**{"names": CAST} | own | options)


def _unreviewed():
    return Path(shutil.copy(_history(), tempfile.mkdtemp(dir=_FOLDER.name)))


def _extreme(options):
    return _rig(options, names=ODD, history=_history(extreme=True))


def _replaying(options, *hands):
    rig = _rig(options, seated=False)
    reel = FileHands(histories.write_hands(Path(_FOLDER.name) / "club night.phhs", *hands))
    reel.read_up_to(1)
    show_file(rig.app, reel, 0)
    return rig


def _of_a_file(options, *hands):
    return _replaying(options, *hands).keys("k").analysed()


def _all_in(options, players, least=1000):
    """Stopped with every bet still out."""
    hand = everyone_all_in(players, least, names=[*LONG, *CAST])
    return _replaying(options, f"\n{hand}").keys(*["right"] * players).wait(1)


def replay_ten_seats(options):
    return _all_in(options, 10, 1_000_000)


def replay_ten_seats_side_pots(options):
    return _all_in(options, 10).keys("down").wait(1)


def replay_two_boards(options):
    hand = two_board_bomb_pot(10, names=[*LONG, *CAST], number="98765432109876543210")
    return _replaying(options, hand).keys("end").wait(1)


def replay_three_boards(options):
    play = "p3 cbr 10000, p1 cc, p2 f, d db 2h3s4h, d db Ks, d db Qs"
    boards = ["2h3s4hAh9s", "2h3s4h7s7h"]
    hand = at_a_site("AcAd ? KcKd", play, _other_boards=boards, _rake=300, currency="CAD")
    return _replaying(options, hand).keys("end", "left").wait(1)


def replay_eleven_players(options):
    return _replaying(options, f"\n{phh('? ' * 11, folds(3, 12) + ', p1 f')}")


def coached_ten_seats(options):
    play = "p3 cbr 300, p4 cc, p5 f, p6 cc, p7 f, p8 cc, p9 cc, p10 f, p1 cc, p2 cc"
    hand = phh(holding("Kc9d", 4, 10), play, names=[*LONG, *CAST])
    return _of_a_file(options, f"\n{hand}").keys("enter").wait(1)


def coached_on_the_bubble(options):
    field = in_field(suggested_prizes(60), [1500, 1500, 1500, 200, 100, 100])
    play = "p3 f, p4 f, p1 cbr 3000, p2 cc"
    hand = phh("? Ac7d ? ?", play, [3000, 1200, 1500, 1500], CAST, **field)
    return _of_a_file(options, f"\n{hand}").keys("enter").wait(1)


def review(options):
    return _rig(options, history=_history()).keys("h", "k").analysed()


def review_of_every_decision(options):
    return review(options).keys("right", "page down")


def review_of_extremes(options):
    return _extreme(options).keys("h", "k").analysed()


def review_under_way(options):
    return _rig(options, history=_unreviewed()).keys("h", "k").analysed(6)


def review_without_mistakes(options):
    rig = _rig(options).play(60, *["fold"] * 5)
    return rig.until(lambda view: view.awards).keys("k").analysed()


def review_without_decisions(options):
    return _rig(options).wait(3).keys("k").analysed()


def review_whose(options):
    return _of_a_file(options, histories.CENTS)


def review_of_a_file(options):
    return (
        _of_a_file(options, histories.CENTS, histories.BROKEN)
        .keys("enter")
        .analysed()
        .keys("right")
    )


def review_refused(options):
    return _of_a_file(options, histories.NINE_HANDED)


def coached_costliest(options):
    return review(options).keys("enter")


def coached_next_mistake(options):
    rig = coached_costliest(options).keys("m").wait(1)
    return rig.move(next(c.rect.centre for c in rig.frame().controls if c.key == "range 15"))


def coached_good(options):
    return review_without_mistakes(options).keys("right", "enter").wait(1)


def coached_outbid(options):
    """A raise is valued above the expert's call."""
    flop = "p2 cbr 250, p1 cc, d db Ks7h2d, p1 cc, p2 cc"
    hand = phh("9h8h ?", f"{flop}, d db 6c, p1 cc, p2 cbr 200, p1 f")
    return _of_a_file(options, f"\n{hand}").keys("enter").wait(1)


def coached_between_decisions(options):
    return coached_costliest(options).keys("end")


def coached_extremes(options):
    return review_of_extremes(options).keys("enter").wait(1)


def chart(options):
    rig = _rig(options, seated=False)
    rig.app.show(ChartScreen(rig.app))
    rig.frame()
    return rig.analysed()


def chart_of_a_decision(options):
    """At the fullest table, with uneven stacks, antes and a long line."""
    play = "p3 cbr 250, p4 cc, p5 f, p6 f, p7 f, p8 f, p9 cc, p10 cbr 1250, p1 f, p2 f, p3 f"
    stacks = [12_345, 4000, 15_050, 9000, 800, 99_999, 3000, 5000, 7000, 11_000]
    hand = phh(holding("QcQd", 3, 10), play, stacks, antes=[10] * 10)
    return _of_a_file(options, f"\n{hand}").keys("enter").click("Chart").analysed()


def review_of_draw(options):
    plays = (
        ("Kh9h7h4h2h", "p1 sd 4h2h, p2 sd ??????, d dh p1 AsAd, d dh p2 ??????, p1 cc"),
        ("QsQdTc9c8c", "p1 sd QsQdTc9c8c, p2 sd ??, d dh p1 7d5s4c3h2h, d dh p2 ??, p1 cc"),
    )
    bets = "p2 cbr 300, p1 cc, {}, p2 cbr 600, p1 cc"
    hands = (draw_phh(f"{five} ?", bets.format(play), names=LONG) for five, play in plays)
    return _of_a_file(options, *(f"\n{each}" for each in hands))


def coached_discard(options):
    return review_of_draw(options).keys("enter").wait(1)


def coached_draw_bet(options):
    return review_of_draw(options).keys("right", "end", "enter").wait(1)


def coach_page_of_draw(options):
    path = Path(tempfile.mkdtemp(dir=_FOLDER.name)) / "history.sqlite"
    histories.record_game(path, "a", 1, hands=12, names=CAST, stack=4000, game="draw")
    return _rig(options, history=path).keys("t", "left").analysed()


def coach_page(options):
    return _rig(options, history=_history()).keys("t", "left").analysed()


def coach_page_under_way(options):
    rig = _rig(options, history=_unreviewed()).keys("t", "left")
    return rig.analysed(lambda news: isinstance(news, ReportCard) and len(news.points) == 2)


def coach_page_starting(options):
    return _rig(options, history=_unreviewed()).keys("t", "left")


def coach_page_of_extremes(options):
    return _extreme(options).keys("t", "left").analysed()


REVIEW_STATES = states.named_states(globals())
