"""Every screen and the hard states of the table. Each is reached by playing."""

from sixmax_shared.config.personas import Persona, Traits
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.config.setup import SavedGame, Setup
from sixmax_shared.errors import ConnectionFailedError
from sixmax_shared.protocol.messages import Stalled
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.app import LocalRig

CAST = ("Robin", "Maya", "Edith", "Rex", "Oscar", "Walter")
LONG = (
    "Maximiliana von Hohenzollern-Sig",
    "Zsófia Székelyhidi",
    "さくら",
    "W" * 32,
    "Ἀλέξανδρος 🎲",
    "Владимир 김민준",
)
UNEVEN = (2600, 340, 780, 1210, 1570, 2500)
RICH = (9_999_999, 1_234_567, 2_345_678, 3_456_789, 4_567_891, 8_765_432)
HIGH_BLINDS = ((125_000, 250_000, 25_000), (250_000, 500_000, 50_000))


def _rig(options, **own):
    settings = {"hint": False} | own.pop("settings", {}) | options.get("settings", {})
    return LocalRig(**{"names": CAST} | own | options | {"settings": settings})


def _high_stakes(options):
    blinds = tuple(Blinds(*level) for level in HIGH_BLINDS)
    return _rig(options, stacks=RICH, names=LONG, blinds=blinds)


def _to_the_flop(rig):
    return rig.play(60, "call", "fold", "call", "fold", "call")


def new_game(options):
    return _rig(options, seated=False).keys(*"Robin")


def _with_personas(options, names):
    rig = _rig(options, seated=False)
    saved = SavedPersonas(rig.app.settings.path.parent)
    for name in names:
        saved.save(Persona(name, Traits(9, 7.5, 2, 10)))
    rig.app.begin(None)
    return rig


def hard_line_up(options):
    rig = new_game(options).click("Hard").click("Zara").click("Aggressive").keys("enter")
    return rig.move(rig.where("Amara"))


def opponent_from_the_cast(options):
    return new_game(options).click("Otis").keys("tab", "tab")


def opponent_without_traits(options):
    return new_game(options).click("Otis").click("Random")


def opponent_saved_as_a_persona(options):
    rig = _with_personas(options, [*LONG, *(f"Ace {n}" for n in range(6))]).click("Rex")
    return rig.keys(*["tab"] * 5, "right", *["tab"] * 4, *"Viktor", "enter")


def opponent_with_a_faulty_file(options):
    rig = _with_personas(options, ["Viktor"])
    with (rig.app.settings.path.parent / "personas.toml").open("a") as file:
        file.write("[personas.Olga]\nagression = 3")
    rig.app.begin(None)
    return rig.click("Maya").click("Viktor")


def resume(options):
    saved = SavedGame("1", Setup("Robin"), hand=37, stack=2340)
    return _rig(options, seated=False, saved=[saved], settings={"name": "Robin"})


def disk_full(options):
    rig = facing_a_bet(options)
    path = "/home/robin/.local/share/sixmax/games/5f0c1b2a9d3e4f60.sqlite"
    rig.deliver(Stalled(f"{path}: the saved game cannot be used: database or disk is full."))
    return rig.wait(0.1)


def draw_for_the_button(options):
    return _rig(options).wait(0.8)


def dealing(options):
    return _rig(options).wait(1.3)


def first_hand(options):
    return _rig(options, settings={"hint": True}).to_my_turn(1)


def pre_action(options):
    return _rig(options, button=0).play(60, "fold").wait(0.6).click("Call 60").wait(0.3)


def facing_a_bet(options):
    rig = _to_the_flop(_rig(options, stacks=(1840, 1210, 1465, 2130, 905, 1450)))
    return rig.play(120).to_my_turn(7)


def dragging_a_raise(options):
    rig = facing_a_bet(options)
    return rig.hold(rig.chip(100, 4), rig.layout.at(96, 100))


def refused_drop(options):
    rig = facing_a_bet(options)
    return rig.drag(rig.chip(25, 2), rig.layout.at(96, 100)).wait(0.05)


def dragging_to_the_muck(options):
    rig = facing_a_bet(options)
    return rig.hold(rig.layout.own_cards.centre, rig.layout.at(-200, 40))


def fold_asks_first(options):
    return _to_the_flop(_rig(options)).play("check").to_my_turn().click("Fold").wait(0.5)


def time_bank(options):
    return facing_a_bet(options).keys(*"365").wait(49)


def folded(options):
    return facing_a_bet(options).keys("f").play(360).wait(1)


def paused(options):
    return facing_a_bet(options).keys("p")


def sitting_out(options):
    return facing_a_bet(options).keys("o", "f").wait(1)


def showdown(options):
    hands = ("AhKh", "KsQd", "9c8c", "JdTd", "5s5h", "Ac7d")
    rig = _to_the_flop(_rig(options, hands=hands)).play("check", 120, "call", "fold", "call")
    rig.play(*["check"] * 4, 200, "call", "call")
    return rig.until(lambda view: view.awards).wait(1)


def six_way_all_in(options, rig=None):
    rig = (rig or _rig(options, stacks=UNEVEN)).play(*["all in"] * 6)
    return rig.until(lambda view: view.board).wait(1)


def side_pots_awarded(options):
    hands = ("AhQc", "KsKc", "7c7s", "JdTd", "5s5h", "Ac3d")
    rig = six_way_all_in(options, _rig(options, stacks=UNEVEN, hands=hands))
    return rig.until(lambda view: len(view.awards) == 4).wait(1)


def split_pot(options):
    hands = ("AhQc", "AsQd", "9c8c", "6d5d", "5s3h", "AcQh")
    rig = _rig(options, hands=hands, board="Ad 7h 2h 4s Jc")
    rig.play(65, "call", "fold", "fold", "fold", "call", *["check"] * 9)
    return rig.until(lambda view: view.awards).wait(1)


def heads_up(options):
    return _rig(options, stacks=(5200, 3800), button=0).play(50, 170).to_my_turn(2)


def _short_handed(options, seats):
    rig = _rig(options, stacks=(1500,) * seats, button=1).play(*["call"] * seats)
    return rig.play(135, *["call"] * (seats - 2)).wait(1)


def three_seats(options):
    return _short_handed(options, 3)


def four_seats(options):
    return _short_handed(options, 4)


def five_seats(options):
    return _short_handed(options, 5)


def seven_digits_and_long_names(options):
    rig = _high_stakes(options).play(*["call"] * 6, 250_000, 1_111_111, "call", "all in")
    return rig.play("all in", "all in", "call", "all in").to_my_turn(1)


def seven_digit_side_pots(options):
    rig = six_way_all_in(options, _high_stakes(options))
    return rig.until(lambda view: len(view.awards) == 2).wait(1)


def four_colours_and_big_blinds(options):
    settings = {"four_colour": True, "big_blinds": True} | options.get("settings", {})
    return facing_a_bet(options | {"settings": settings}).click("½")


def busted(options):
    hands = ("Ac3d", "KsKc", "9c8c", "JdTd", "5s5h", "AhQc")
    rig = _rig(options, hands=hands).play("all in", "call", *["fold"] * 4)
    return rig.until(lambda view: view.seats[0].out).wait(0.5)


def final_standings(options):
    rig = six_way_all_in(options, _rig(options, stacks=UNEVEN, board="Qh 7h 2h 4s Jc"))
    return rig.until(lambda view: view.finished).wait(0.5)


def moods(options, names=("Robin", "Walter", "Edith", "Cornelius", "Oscar", "Diego")):
    hands = ("AhKh", "QsQd", "9c8c", "KsKc", "5s5h", "Ac3d")
    rig = _rig(options, hands=hands, names=names, stacks=(1500, 700, 1500, 900, 1500, 1500))
    rig.play("fold", 600, "call", "call", "fold", "fold", *["check"] * 9)
    rig.until(lambda view: view.hand.hand == 2)
    return rig.play("fold", "fold", "fold", 700, "call", "fold", 700, "fold").wait(6)


def help_sheet(options):
    return facing_a_bet(options).keys("?")


def settings_sheet(options):
    return facing_a_bet(options).keys("m", "tab")


def settings_with_a_bad_preset(options):
    rig = _rig(options, seated=False, settings={"felt": "blue", "avatar": "owl", "sound": False})
    return rig.click("Settings").click("2.5x").keys(*"double")


def connection_lost(options):
    rig = facing_a_bet(options)
    rig.deliver(ConnectionFailedError("The connection to the server was lost."))
    return rig.wait(0.1)


def named_states(module):
    """The public functions among a module's globals."""
    return {
        name.replace("_", "-"): state
        for name, state in module.items()
        if getattr(state, "__module__", "") == module["__name__"]
        and not name.startswith("_")
        and state is not named_states
    }


TABLE_STATES = named_states(globals())
