"""The table screen: puts its parts together, and takes the keys."""

from sixmax_client.art.sounds import Sound
from sixmax_client.model import draw_hint
from sixmax_client.model.situation import in_waiting_room, seat_is_free, seats_in_use
from sixmax_client.play.aids import HINTS, REVEAL, Aids
from sixmax_client.play.choices import CALL_SLOT, FOLD_SLOT, RAISE_SLOT
from sixmax_client.play.game import Game
from sixmax_client.play.gestures import Gestures
from sixmax_client.play.layout import Layout
from sixmax_client.play.sizing import Sizing
from sixmax_client.scenes.common.guide import Guide
from sixmax_client.scenes.common.keys import BUY, CHAT, NEXT_SPEED, NO_REBUY
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.felt import banner, felt, pots, seats
from sixmax_client.scenes.felt.hole_cards import paint_cards
from sixmax_client.scenes.hosting.waiting_room import WaitingRoom
from sixmax_client.scenes.table import action_bar, chat, rack, top_bar
from sixmax_client.scenes.table.between_turns import BetweenTurns, prompt_for
from sixmax_client.scenes.table.buy_in import BuyInSheet
from sixmax_client.scenes.table.game_dialogs import DialogRouter
from sixmax_client.scenes.table.hud import Hud
from sixmax_client.scenes.table.menus import open_menu
from sixmax_client.scenes.table.results import prompt_after
from sixmax_client.scenes.table.sidebar import Sidebar
from sixmax_client.scenes.tournament.commands import field_command
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import MIN_HEIGHT, MIN_WIDTH, RIGHT, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.ui.text_field import TextField
from sixmax_client.wording.narration import Line
from sixmax_client.wording.practice import switch_text
from sixmax_client.wording.window import table as words
from sixmax_shared.protocol.messages import Rebuy, TakeSeat
from sixmax_shared.review.practice import ONLY_ALONE
from sixmax_shared.rules.table_rules import MAX_SEATS, SPEEDS

_SCROLLS = {"page up": 8, "page down": -8}


class TableScreen(Scene):
    def __init__(self, app: AppContext, game: Game, guide: Guide | None = None) -> None:
        self.game, self.guide = game, guide
        layout = Layout(Rect(0, 0, MIN_WIDTH, MIN_HEIGHT), range(MAX_SEATS), 0)
        self.gestures = Gestures(game.view, game.choices, game.fan, layout)
        self._app = app
        self._sidebar = Sidebar(game, self._command)
        self._chat = self._sidebar.chat
        self._waiting_room = WaitingRoom(app, game, self._command)
        self._hud = Hud(app.history_reader, game)
        self._between = None if guide and guide.set_hand else BetweenTurns(game)
        self.aids = Aids(game, app.services.coach, app.wake, app.services.analyse)
        self._dialog_router = DialogRouter(app, game, lambda: self.gestures.layout.action_bar)
        self._near_seat = 0  # The table does not turn when the player gives up a seat.

    @property
    def field(self) -> TextField | None:
        return self._chat.field if self._chat.is_open else None

    def update(self, canvas: Canvas, front: Scene | None) -> None:
        view = self.game.view
        if front:
            self.game.announcements.hold(canvas.now)
        self.game.update(canvas.settings, canvas.now)
        if self._between:
            self._between.update()
        self.aids.update(canvas.settings)
        if self.game.hand.will_draw:
            draw_hint.warm_up()
        self._near_seat = view.me.number if view.me else self._near_seat
        self.gestures.layout = Layout(
            canvas.area, seats_in_use(view), self._near_seat, view.game.draws
        )
        self.gestures.update(canvas.now)
        if view.finished and not self._chat.mid_sentence:
            self._chat.is_open = False
        self._dialog_router.update(front, self._chat.mid_sentence, self.guide is not None)

    def paint(self, canvas: Canvas) -> None:
        game, layout, app = self.game, self.gestures.layout, self._app
        canvas.animating |= game.motion.moving(canvas.now)
        canvas.next_frame_in = min(canvas.next_frame_in, game.clock.until_tick(canvas.now))
        if not (game.view.n or self.guide) and (app.remote_table or app.setup.hosting):
            self._waiting_room.paint_opening(canvas)
            return
        if in_waiting_room(game.view):
            self._waiting_room.paint(canvas, layout)
        elif self.guide and not game.view.seats:
            self._paint_empty(canvas, layout, self.guide.prompt(game))
        else:
            self._paint_game(canvas, layout)
        top_bar.paint(canvas, game, layout.top_bar, self._command, self.guide)
        if not (self.guide and self.guide.paint_side(canvas, layout.sidebar)):
            self._sidebar.paint(canvas, layout.sidebar)
        rack.paint_held(canvas, game, self.gestures)

    def _paint_empty(self, canvas: Canvas, layout: Layout, prompt: Prompt | None) -> None:
        """A practice table before its first hand, which has no seats to offer."""
        felt.paint_felt(canvas, self.game, layout)
        widgets.bottom_bar(canvas, layout.action_bar)
        if prompt:
            widgets.pill(canvas, layout.banner, prompt.title, size=16, max_width=540)

    def _paint_game(self, canvas: Canvas, layout: Layout) -> None:
        game, app = self.game, self._app
        gestures, me = self.gestures, game.view.me
        tips = canvas.settings.hint and bool(me) and not game.is_set_hand
        felt.paint_felt(canvas, game, layout, gestures.held, tips)
        if me and me.number in layout.places and not rack.dragging_cards(gestures, canvas):
            dragged = gestures.held.card if gestures.held and gestures.held.moved else None
            paint_cards(canvas, game, layout, me, (dragged, gestures.pointer) if dragged else None)
        rack.paint_grip(canvas, game, gestures, self._command)
        seats.paint_seats(canvas, game, layout, own_cards=False)
        if canvas.settings.hud and self._between:
            self._hud.paint(canvas, layout)
        rack.paint_rack(canvas, game, self.gestures)
        pots.paint_chips(canvas, game, layout)
        banner.paint_banner(canvas, game, layout, self.aids)
        chat.paint_bubbles(canvas, game, layout)
        bar, typing = layout.action_bar, self._chat.is_open
        prompt = self.guide.prompt(game) if self.guide else None
        prompt = prompt or prompt_for(game, canvas.now) or prompt_after(game)
        action_bar.paint(canvas, game, bar, self._between, prompt, self._command, app.now, typing)
        y = layout.top_bar.bottom + 17
        if watchers := len(game.view.watchers):
            canvas.text(f"{watchers} watching", (bar.right - 14, y), 13, theme.MUTED, align=RIGHT)
        if self.aids.offered:
            top_bar.paint_practice_mark(canvas, app, game, (bar.right - 8, y))
        top_bar.paint_seal_mark(canvas, app, game, (8, y))

    def take_sounds(self) -> set[Sound]:
        sounds, self.game.sounds = self.game.sounds, set()
        return sounds

    def key(self, name: str) -> None:
        if self._chat.is_open and name not in _SCROLLS:
            self._chat.key(name)
        else:
            self._command(name.lower())

    def _command(self, name: str) -> None:
        """A key, or a button that stands for one."""
        game, app = self.game, self._app
        sizing = game.choices.sizing if game.choices.turn else None
        if self.guide and not self.gestures.held and self.guide.key(name, game):
            return
        if not self.gestures.held and game.drawing.arrange(name):
            return
        if name == "escape":
            self._take_back()
        elif (
            self.gestures.held
            or (sizing and self._size(sizing, name))
            or game.drawing.key(name, app.now())
            or (game.is_set_hand and name in (HINTS, REVEAL, "u"))
        ):
            return
        elif name in (HINTS, REVEAL):
            self._switch_aid(name)
        elif name in ("f", "c", "r"):
            self._press({"f": FOLD_SLOT, "c": CALL_SLOT, "r": RAISE_SLOT}[name])
        elif name == CHAT:
            self._chat.open()
        elif field_command(game, name):
            return
        elif name in (BUY, NO_REBUY):
            self._buy(name == BUY)
        elif name == "u":
            app.settings.change(hud=not app.settings.values.hud)
        elif name in ("+", "=", "-", NEXT_SPEED):
            at = SPEEDS.index(game.view.speed) + (-1 if name == "-" else 1)
            if game.has_controls and (0 <= at < len(SPEEDS) or name == NEXT_SPEED):
                app.set_speed(SPEEDS[at % len(SPEEDS)])
        elif name in (*_SCROLLS, "end"):
            self._sidebar.scroll(_SCROLLS.get(name, -len(game.log)))
        elif name == "enter" and in_waiting_room(game.view):
            self._waiting_room.start()
        elif name == "enter" and (game.view.field or (game.view.hosted and game.view.finished)):
            self._dialog_router.show_results()
        elif open_menu(app, game, name, self.guide) or in_waiting_room(game.view):
            return
        elif self._between:
            self._between.key(name)

    def _switch_aid(self, key: str) -> None:
        game, settings = self.game, self._app.settings
        if (field := self.aids.setting_for(key == REVEAL)) is None:
            game.choices.notify(ONLY_ALONE, self._app.now())
            return
        settings.change(**{field: (on := not getattr(settings.values, field))})
        game.add_lines([Line(switch_text(field, on), "result")])

    def _buy(self, accept: bool) -> None:
        """A rebuy, more chips or a seat: whichever is on offer."""
        game, view, me = self.game, self.game.view, self.game.view.me
        cash = view.rules.format == "cash"
        if me and me.rebuy_by:
            game.send(Rebuy(accept))
        elif cash and (view.room_to_add(me) if me else seat_is_free(game.view)):
            self._app.show(BuyInSheet(self._app, game))
        elif cash and me and not (me.leaving or view.finished):
            most = view.rules.buy_in_range[1]
            game.choices.notify(words.STACK_IS_FULL.format(most=most), self._app.now())
        elif me is None and (view.hosted or view.field):
            game.send(TakeSeat())

    def press(self, point: Point) -> None:
        self._chat.is_open = self._chat.mid_sentence
        if not in_waiting_room(self.game.view):
            self.gestures.press(point, self._app.now())

    def drop(self, point: Point) -> None:
        now = self._app.now()
        self.gestures.drop(point, now)
        release = self.gestures.release
        if release and release.when == now and release.played:
            self.game.motion.dropped_at = point
            self._app.settings.change(hint=False)

    def right_click(self, point: Point) -> None:
        if self.gestures.held:
            self._take_back()
        else:
            self.gestures.take_back(point)

    def wheel(self, point: Point, notches: int) -> None:
        if self.gestures.layout.sidebar.contains(point):
            self._sidebar.scroll(2 * notches)
        else:
            self.gestures.wheel(notches)

    def _take_back(self) -> None:
        """Undoes one thing: a drag, else the amount, a pre-action, discards or full screen.

        With nothing to undo, it leaves a lesson or a drill.
        """
        choices = self.game.choices
        if self.gestures.held:
            self.gestures.cancel(self._app.now())
        elif choices.sizing and choices.sizing.chosen is not None:
            choices.sizing.choose(None)
        elif choices.pre_action:
            choices.pre_action = None
        elif self.game.hand.marked:
            self.game.hand.keep_all()
        elif self._app.full_screen:
            self._app.full_screen = False
        elif self.guide and self.guide.set_hand:
            self._app.leave_practice()

    def _press(self, slot: int) -> None:
        choices, now = self.game.choices, self._app.now()
        if self.game.drawing.turn:
            choices.notify(words.IT_IS_THE_DRAW, now)
        elif slot == CALL_SLOT and choices.turn and choices.slots[slot] is None:
            choices.notify(words.CALL_IS_ALL_IN, now)
        choices.press(slot, now)

    def _size(self, sizing: Sizing, name: str) -> bool:
        """Returns whether the key was about the size of the raise."""
        amounts = self.game.choices.amounts
        if name == "backspace" or name in tuple("0123456789."):
            sizing.type(name, amounts)
        elif name == "," and amounts.big_blind:
            sizing.type(".", amounts)
        elif name in ("up", "down"):
            sizing.step(1 if name == "up" else -1)
        elif name in ("left", "right"):
            sizing.next_preset(1 if name == "right" else -1)
        elif name == "a":
            sizing.choose(sizing.most)
        elif name == "enter" and sizing.chosen is not None:
            self._press(RAISE_SLOT)
        else:
            return False
        return True
