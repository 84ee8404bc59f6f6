"""The solver's screen, worked as a player would."""

from sixmax_client.reviewing.file_hands import FileHands
from sixmax_client.ui import hand_grid
from sixmax_client.ui.text_field import SELECT_ALL
from sixmax_client.window.replaying import show_file
from sixmax_shared.cards.card import class_name
from tests.helpers import histories
from tests.helpers.app import LocalRig

CELLS = {class_name(cell): cell for cell in range(169)}
# The nuts or nothing against a bluff-catcher: half of the nothing bluffs.
RIVER = {
    "board": "Ks 7h 2d 9c 4s",
    "range 0": "77, 53s:0.75",
    "range 1": "QQ",
    "pot": "100",
    "stack": "100",
    "river bets": "100",
    "accuracy": "0.1",
}
TURN = RIVER | {"board": "Ks 7h 2d 9c", "stack": "400", "turn bets": "100", "accuracy": "5"}


class SolverRig(LocalRig):
    @property
    def screen(self):
        return self.app.front

    @property
    def node(self):
        return self.screen.tree.node

    def control(self, key):
        return next(each for each in self.frame().controls if each.key == key)

    def tap(self, key):
        return self.click(self.control(key).rect.centre)

    def cell(self, grid, name):
        return hand_grid.rect_of(CELLS[name], self.control(grid).rect).centre

    def fill(self, fields):
        for key, text in fields.items():
            self.tap(key).keys(SELECT_ALL, "backspace").app.paste(text)
        return self

    def settled(self):
        """Until the coach has nothing left to do."""
        while self.frame() and self.analyst.jobs:
            self.analysed()
        return self

    def says(self, words):
        return words in " ".join(self.texts)

    def file(self, name):
        """Names it on the sheet that is up."""
        return self.fill({"file name": str(name)}).keys("enter").settled()


def builder(fields=(), **options):
    return SolverRig(seated=False, **options).click("Solver").fill(dict(fields))


def solved(fields=RIVER, **options):
    return builder(fields, **options).keys("enter").settled()


def reviewing(folder, *hands, **options):
    """The review of a file of these hands, before anything has been solved."""
    path = histories.write_hands(folder / "night.phhs", *(f"\n{hand}" for hand in hands))
    (reel := FileHands(path)).read_up_to(1)
    show_file((rig := SolverRig(seated=False, **options)).app, reel, 0)
    return rig.keys("k").analysed()
