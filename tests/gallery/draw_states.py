"""Five-card draw."""

from sixmax_shared.protocol.messages import StartGame
from tests.gallery import states
from tests.gallery.states import CAST, UNEVEN, named_states
from tests.helpers.app import DRAW_HANDS, draw_rig
from tests.helpers.hosted_app import HostedRig

_SUITED = ("Ks 2c Kc 7d 9s", "Kh Kd Ac Qd 8h", *DRAW_HANDS[3:], "Jc 9c 4c 6h 4d")


def _rig(options, **own):
    settings = {"hint": False} | own.pop("settings", {}) | options.get("settings", {})
    return draw_rig(**{"names": CAST} | own | options | {"settings": settings})


def _to_the_draw(rig):
    return rig.play(60, "call", "fold", "call", "call", "call").discard("2d", "Jh 6c").to_my_turn(3)


def draw_new_game(options):
    return states.new_game(options).click("Five-card draw").click("Suits break ties")


def draw_first_hand(options):
    return _rig(options, settings={"hint": True}).to_my_turn(1)


def draw_marking_early(options):
    rig = _rig(options, button=0, settings={"chances": True, "hud": True})
    rig.play(60, "call", "call").to_my_turn(1)
    return rig.click(rig.card("2c")).click(rig.card("7d")).wait(0.3)


def draw_moving_a_card(options):
    return _rig(options).to_my_turn(1).keys("x", "x", "right").wait(0.3)


def draw_folding(options):
    rig = _rig(options).to_my_turn(1)
    return rig.hold(rig.layout.grip.centre, rig.layout.at(-150, 40))


def draw_turn(options):
    return _to_the_draw(_rig(options))


def draw_discarding(options):
    rig = _to_the_draw(_rig(options, settings={"chances": True})).keys("2", "4").wait(0.3)
    return rig.hold(rig.card("9s"), rig.layout.at(130, 16))


def draw_taking_five(options):
    return _to_the_draw(_rig(options)).keys("i", *"12345").wait(0.3)


def draw_betting_after(options):
    rig = draw_turn(options).keys(*"245", "d").discard("3c 4d 8h", "")
    return rig.play(120, "call").to_my_turn(2)


def draw_reshuffle(options):
    rig = _rig(options, stacks=UNEVEN).play(*["all in"] * 6).discard(*["all"] * 5)
    return rig.until(lambda view: view.reshuffled).wait(0.2)


def draw_showdown(options):
    rig = _rig(options, stacks=UNEVEN).play(*["all in"] * 6)
    rig.discard("2d", "Jh 6c", "2c 7d 9s", "3c 4d 8h", "6h", "")
    return rig.until(lambda view: view.awards).wait(1)


def draw_won_by_suit(options):
    rig = _rig(options, hands=_SUITED, stacks=(1500, 1500), button=0, tiebreak="suit")
    rig.play("call", "check").discard("", "").play("check", "check")
    return rig.until(lambda view: view.awards).wait(1)


def _short_handed(options, seats):
    rig = _rig(options, stacks=(1500,) * seats, button=1, settings={"hud": True})
    rig.play(*["call"] * seats).discard(*["all", ""] * (seats // 2), *["all"] * (seats % 2))
    return rig.play(135, *["call"] * (seats - 2)).wait(1)


def draw_three_seats(options):
    return _short_handed(options, 3)


def draw_four_seats(options):
    return _short_handed(options, 4)


def draw_five_seats(options):
    return _short_handed(options, 5)


def draw_replay(options):
    rig = draw_showdown(options).until(lambda view: not view.pots).wait(0.5)
    return rig.keys("l", "down", *["right"] * 6).wait(1)


def draw_waiting_room(options):
    rules = {"game": "draw", "tiebreak": "suit", "rebuys": 2, "prizes": (70.0, 30.0)}
    return HostedRig.hosting("Maya", "Bo", name="Robin", rules=rules, **options)


def draw_watching(options):
    rules = {"game": "draw", "format": "cash"}
    party = HostedRig.visiting(
        "Maya", "Bo", "Kit", name="Robin", watch=True, rules=rules, **options
    )
    return party.ask("Maya", StartGame(False)).play_until(lambda view: view.awards).wait(1)


def draw_help(options):
    return _rig(options, tiebreak="suit").to_my_turn().keys("?")


DRAW_STATES = named_states(globals())
