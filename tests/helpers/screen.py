"""Reads the screen and works the mouse and keys, as a player would."""

from sixmax_shared.cards.card import Card
from sixmax_shared.protocol import messages as msg


class ScreenDriver:
    """A subclass gives it `app`, `sent` and `frame`."""

    @property
    def game(self):
        return self.app.table.game

    @property
    def layout(self):
        return self.app.table.gestures.layout

    @property
    def moves(self):
        """What the client has played."""
        return [(each.move, each.to) for each in self.sent if isinstance(each, msg.Act)]

    @property
    def texts(self):
        return [each.text for each in self.frame().texts]

    def where(self, text):
        """The centre of a label that lies on a control."""
        canvas = self.frame()
        spots = (each.rect.centre for each in reversed(canvas.texts) if each.text == text)
        found = next((spot for spot in spots if canvas.control_at(spot)), None)
        assert found, f"nothing to click says {text!r}: {self.texts}"
        return found

    def chip(self, denomination, count=1):
        """Where to take hold of so many chips of the rack."""
        gestures = self.app.table.gestures
        slot, held = next((n, c) for n, (v, c) in enumerate(gestures.rack) if v == denomination)
        pile = self.layout.rack_pile(slot, len(gestures.rack), held)
        spots = ((pile.cx, pile.y + down) for down in range(4, int(pile.h)))
        return next(at for at in spots if gestures.under(at).amount == denomination * count)

    def card(self, text):
        """Where to take hold of one of the player's five cards."""
        return self.game.fan.positions(self.layout, self.game.hand.order)[Card(text)].at

    def _pointer(self, handler, point, *more):
        scale = self.app.canvas.scale
        handler((point[0] * scale, point[1] * scale), *more)
        self.frame()
        return self

    def press(self, point):
        return self._pointer(self.app.press, point)

    def move(self, point):
        return self._pointer(self.app.move, point)

    def release(self, point):
        return self._pointer(self.app.release, point)

    def right_click(self, point):
        return self._pointer(self.app.right_click, point)

    def wheel(self, point, notches):
        return self._pointer(self.app.wheel, point, notches)

    def click(self, target):
        point = self.where(target) if isinstance(target, str) else target
        return self.press(point).release(point)

    def hold(self, start, end):
        return self.press(start).move(end)

    def drag(self, start, end):
        return self.hold(start, end).release(end)

    def keys(self, *names):
        for name in names:
            self.app.key(name)
            self.frame()
        return self
