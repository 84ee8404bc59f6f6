"""What a bot does with each of the 169 starting hands."""

from sixmax.arena.page_markup import Markup, figure, picture, tag
from sixmax_client.wording.phrases import counted
from sixmax_server.arena.tally import HAND_CLASSES, Tally
from sixmax_shared.cards.card import class_name

FEW = 5
_PITCH, _SIZE, _STRIP = 25.5, 24, 7


def grid(tally: Tally, name: str) -> Markup:
    cells = (
        tag(
            "g",
            tag("title", _account(class_name(cell), *counts)),
            _cell(class_name(cell), *counts),
            transform=f"translate({cell % 13 * _PITCH} {cell // 13 * _PITCH})",
        )
        for cell in range(HAND_CLASSES)
        for counts in [(tally.dealt[cell], tally.played[cell], tally.raised[cell])]
    )
    side = 12 * _PITCH + _SIZE
    drawn = picture(side, side, f"How {name} plays each starting hand", cells)
    return figure(name, counted(sum(tally.dealt), "hand"), drawn)


def key() -> list[Markup]:
    """It also defines the hatching that every grid uses."""
    samples = {
        "Raised": (FEW, FEW, FEW),
        "Only called": (FEW, FEW, 0),
        "Folded or checked": (FEW, 0, 0),
        f"Seen under {FEW} times": (2, 1, 1),
    }
    items = [
        tag("li", picture(_SIZE, _SIZE, meaning, _cell("", *counts)), meaning)
        for meaning, counts in samples.items()
    ]
    hatch = tag(
        "pattern",
        tag("rect", width=4, height=4),
        tag("line", y2=4),
        id="hatch",
        width=4,
        height=4,
        patternUnits="userSpaceOnUse",
        patternTransform="rotate(45)",
    )
    hidden = tag("svg", hatch, width=0, height=0, class_="defs", aria_hidden="true")
    return [hidden, tag("ul", items, class_="key")]


def _cell(label: str, dealt: int, played: int, raised: int) -> list[Markup]:
    """A few hands prove little, so they get little ink, and a hand never seen gets none."""
    sure, shapes = dealt >= FEW, []
    height = _SIZE if sure else _STRIP
    for kind, count in (("tile", dealt), ("call", played * (played > raised)), ("raise", raised)):
        if count:
            width = _SIZE * count / dealt
            shapes.append(tag("rect", y=_SIZE - height, width=width, height=height, class_=kind))
    if dealt and not sure:
        shapes.append(tag("rect", x=0.5, y=0.5, width=_SIZE - 1, height=_SIZE - 1, class_="few"))
    kind, y = ("hand", 15.5) if sure else ("unsure", 14)
    return [*shapes, tag("text", label, x=_SIZE / 2, y=y, class_=kind)]


def _account(name: str, dealt: int, played: int, raised: int) -> str:
    if not dealt:
        return f"{name}: never seen"
    return f"{name}: raised {raised:,} and only called {played - raised:,} of {dealt:,}"
