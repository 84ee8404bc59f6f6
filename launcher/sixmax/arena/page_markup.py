"""HTML and SVG in which all text is escaped, unless `tag` made it."""

from collections.abc import Iterable
from html import escape

from sixmax_shared.config.names import plain


class Markup(str):
    __slots__ = ()


Child = str | Iterable["Child"]


def tag(name: str, /, *children: Child, **attributes: str | float) -> Markup:
    """`class_` is class, and `aria_label` is aria-label."""
    given = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value != ""
    )
    return Markup(f"<{name}{given}>{_inner(children)}</{name}>")


def picture(width: float, height: float, about: str, *children: Child) -> Markup:
    return tag("svg", children, viewBox=f"0 0 {width} {height}", role="img", aria_label=about)


def figure(name: str, aside: str, *children: Child) -> Markup:
    return tag("figure", tag("figcaption", tag("b", name), " ", tag("span", aside)), children)


def note(*children: Child) -> Markup:
    return tag("p", children, class_="note")


def table(rows: Iterable[Iterable[Child]]) -> Markup:
    """The first row and the first column are headings."""
    headings, *body = rows
    lines = (
        tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))
        for name, *cells in body
    )
    head = tag("thead", tag("tr", (tag("th", each, scope="col") for each in headings)))
    return tag("div", tag("table", head, tag("tbody", lines)), class_="scroll")


def minus(number: str) -> str:
    return number.replace("-", "−")


def _value(value: str | float) -> str:
    return _inner(value) if isinstance(value, str) else f"{round(value, 1):g}"


def _inner(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else escape(plain(child))
    return "".join(map(_inner, child))
