"""A line of text that is being typed."""

from collections.abc import Callable

from sixmax_shared.config.names import is_plain

SELECT_ALL = "select all"


class TextField:
    """While it is `selected`, the next thing typed replaces it all."""

    def __init__(
        self,
        text: str = "",
        max_length: int = 200,
        digits: bool = False,
        changed: Callable[[], None] = lambda: None,
        secret: bool = False,
    ) -> None:
        self.secret = secret
        self._max_length, self._digits, self._changed = max_length, digits, changed
        self.set(text)

    @property
    def number(self) -> int | None:
        return int(self.text) if self.text else None

    def set(self, text: str) -> None:
        self.text, self.caret, self.selected = text, len(text), bool(text)

    def key(self, name: str) -> bool:
        """Returns whether the key is one for editing."""
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if len(name) == 1:
            self._insert(name)
        elif name == "backspace":
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif name == "delete":
            self._replace(self.caret, self.caret + 1, "")
        elif name in moves:
            self.caret, self.selected = max(0, min(len(self.text), moves[name])), False
        elif name == SELECT_ALL:
            self.set(self.text)
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        self._insert(" ".join(text.split()))

    def _insert(self, text: str) -> None:
        accepted = "".join(each for each in text if self._accepts(each))
        if accepted:
            room = self._max_length - (0 if self.selected else len(self.text))
            self._replace(self.caret, self.caret, accepted[: max(0, room)])

    def _accepts(self, character: str) -> bool:
        return character in "0123456789" if self._digits else is_plain(character)

    def _replace(self, start: int, end: int, text: str) -> None:
        if self.selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + text + self.text[end:]
        self.caret, self.selected = start + len(text), False
        self._changed()
