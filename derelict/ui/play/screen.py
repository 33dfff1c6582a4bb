"""Puts the board, the HUD and the controls together."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from derelict.core.events import Contested, Rolled
from derelict.session.game import Game
from derelict.ui import art
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Canvas, Pane, Screen, Ui

from .board import Board
from .controls import Controls
from .feed import Feed
from .front_end import PlayFrontEnd
from .game_runner import GameRunner
from .hud import action_bar, card, dice, panels, tags, tips, toasts, top_bar
from .hud.layout import layout
from .mouse import Mouse
from .players import Bot, Players

if TYPE_CHECKING:
    from derelict.ui.app import App

PANS = {"pan_up": (0, -1), "pan_down": (0, 1), "pan_left": (-1, 0), "pan_right": (1, 0)}
PAN = 48
SIZES = (56, 72, 96)
"""Pixels to a square that the board may be painted at."""


class PlayScreen(Screen):
    app: "App"
    least = (1180, 664)
    navigable = False

    def __init__(
        self, app: "App", game: Game, front_end: PlayFrontEnd, bots: Mapping[int, Bot] | None = None
    ) -> None:
        super().__init__(app)
        self.game = game
        self.front_end = front_end
        self.feed = Feed()
        self.board = Board(
            app.textures,
            front_end,
            game.view(),
            next((size for size in SIZES if size >= 46 * self.ui.scale), SIZES[-1]),
            game.setup.seed,
        )
        self.animator = front_end.animator(self.board, self.feed, app.sounds.play, app.modding.rule_line)
        players = Players(app.seats, app.seats.bots if bots is None else bots, app.settings)
        self.runner = GameRunner(game, players, front_end.flow, self.animator.stage)
        self.controls = Controls(app, self.runner, self.board, self.feed)
        self.hand = self.controls.hand
        self.places = layout(self.ui.box)
        self.panes = {
            compose: Pane(app, compose)
            for compose in (self._sky, self._tags, self._dice, self._tip, self._passing)
        }
        self._seat: int = self.view.player
        self._composed: object = None
        self._compositions = self._frames = 0
        self._drawn, self._is_hud_late = self.runner.revision, False
        self._mouse = Mouse(self.controls)
        self.on_resize()
        self.controls.framing.centre()
        self.board.camera.arrive()
        self.board.update(self.view, self.runner.revision, 0, 1)

    @property
    def view(self) -> Any:
        return self.runner.view

    @property
    def seat(self) -> int:
        """Whose squad the HUD shows in full. In the enemy turn it stays with whoever was last asked."""
        if self.hand.question:
            self._seat = self.hand.question.player
        elif not self.view.enemy_turn:
            self._seat = self.view.player
        return self._seat

    @property
    def speed(self) -> float:
        pace = self.app.settings.pace
        return 1 / pace if pace else math.inf

    @property
    def _seconds_left(self) -> int | None:
        left = self.runner.clock.left
        return None if left is None else math.ceil(left)

    def skip(self) -> None:
        """Show the game as it stands, with nothing passing over it."""
        self.runner.finish()
        self.feed.update(math.inf)
        self.update(0)
        self.prepare()
        self.board.settle()
        self.board.camera.arrive()

    def follow_on_from(self, earlier: "PlayScreen") -> None:
        """Keep the log, the stains and the view of the same game under its earlier content."""
        earlier.runner.finish()
        feed, camera = earlier.feed, earlier.board.camera
        self.feed.log, self.feed.roll, self.feed.lesson = feed.log, feed.roll, feed.lesson
        self.feed.card = feed.card if feed.card and self.view.piece(feed.card.id) == feed.card else None
        self.board.stains, self.board.shows_danger = earlier.board.stains, earlier.board.shows_danger
        self.controls.sync()
        self.board.camera.zoom, self.board.camera.goal = camera.zoom, camera.goal
        self.board.camera.arrive()

    def update(self, seconds: float) -> None:
        runner, speed = self.runner, self.speed
        self.board.is_calm = self.app.settings.reduced_motion
        had_time = not runner.clock.has_run_out
        self.conduct(seconds)
        if had_time and runner.clock.has_run_out:
            self.feed.tell("Time is up")
        if self.controls.sync():
            self.refresh()
        self._frames += self.feed.is_moving
        self.feed.update(seconds)
        before = self.board.camera.centre
        self.board.update(self.view, runner.revision, seconds, speed)
        if self.board.camera.centre != before:
            self._mouse.look_again()
        if seconds and runner.is_over:
            self.on_game_over()

    def conduct(self, seconds: float) -> None:
        if seconds:
            self.runner.update(seconds, self.speed)
        elif math.isinf(self.speed):
            self.runner.finish()

    def on_game_over(self) -> None:
        self.app.show_result(self.game)

    def on_resize(self) -> None:
        self.places = layout(self.ui.box)
        self.board.camera.window, self.board.camera.frame = self.ui.box, self.places.frame

    def on_intent(self, intent: Intent) -> None:
        camera, name = self.board.camera, intent.name
        if name in PANS:
            camera.pan(PANS[name][0] * PAN, PANS[name][1] * PAN)
        elif name in ("zoom_in", "zoom_out"):
            camera.magnify(1 if name == "zoom_in" else -1)
        elif name in ("log_up", "log_down"):
            self.feed.scroll_by(1 if name == "log_up" else -1)
        elif name == "centre":
            self.controls.framing.centre()
        elif name == "danger":
            self.board.shows_danger = not self.board.shows_danger
        elif name == "menu" or (name == "back" and self.controls.wants_menu(intent.device)):
            self.app.pause(self.game)
        elif name == "inspect" and self.controls.may_interrupt(intent.device):
            self._read()
        else:
            self.controls.on_intent(intent)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and self.places.log.holds(pointer.x, pointer.y):
            self.feed.scroll_by(round(pointer.dy))
        elif self._mouse.on_pointer(pointer):
            self.refresh()

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "move" and any(box.holds(pointer.x, pointer.y) for box in self.ui.solid):
            self._mouse.over_hud()
        super().point(pointer)

    def compose(self, ui: Ui) -> None:
        places, controls, view = self.places, self.controls, self.view
        self._compositions += 1
        hud = self.front_end.hud
        top_bar.top_bar(ui, places.top, view, self.seat, hud, self._seconds_left)
        self.front_end.roster(ui, places.roster, controls, self.seat)
        panels.log(ui, places.log, self.feed)
        top = panels.mission(ui, places.mission, view.rulebook.scenario.name, hud.mission_rows(view)) + 8
        room = places.mission._replace(y=top, h=places.mission.bottom - top)
        if not hud.in_place_of_card(ui, room, controls) and (piece := controls.inspected):
            card.card(ui, room, hud.card_of(view, piece), self._read)
        ui.solid.append(places.dice)
        self.compose_actions(ui)
        lesson = toasts.lesson_box(ui, places.frame, self.feed)
        toasts.lesson(ui, lesson, self.feed)
        frame = places.frame._replace(y=lesson.bottom, h=places.frame.h - lesson.h)
        self.board.camera.reframe(hud.over_board(ui, frame, controls))

    def compose_actions(self, ui: Ui) -> None:
        places, controls = self.places, self.controls
        action_bar.action_bar(ui, places, controls, self.seat)
        action_bar.tools(ui, places.middle, controls)
        action_bar.advice(ui, places.middle, controls)

    def prepare(self) -> None:
        state = (
            self.runner.news,
            self.controls.inspected,
            self.hand.selected,
            self._seconds_left,
            len(self.feed.played),
            [(button.is_live, button.square) for button in self.controls.row.bar.buttons],
        )
        if state != self._composed:
            self._composed = state
            self.refresh()
        super().prepare()

    def draw(self) -> None:
        # The board takes up an event in one frame and the HUD in the next, so that neither frame is long.
        has_event, self._drawn = self._drawn != self.runner.revision, self.runner.revision
        self._is_hud_late = has_event and self.runner.is_busy and not self._is_hud_late
        if not self._is_hud_late:
            self.prepare()
        app, board, hand, feed, scale = self.app, self.board, self.hand, self.feed, self.ui.scale
        board.keep_up(self.view, self.runner.revision)
        if app.top is not self:
            board.take_in_sections(self.view)
        board.lay_out(
            self.view,
            self.runner.revision,
            hand,
            self.controls.players.cursors,
            self.controls.marked,
            scale,
        )
        outlook = board.camera.centre, board.camera.zoom, board.camera.frame
        pings = [ping.square for ping in feed.pings.values()]
        place = *outlook, self._compositions
        self.panes[self._sky].draw(scale, None)
        app.projection = board.projection()
        board.draw()
        app.use_pixels()
        self.panes[self._tags].draw(
            scale, (outlook, self.runner.revision, pings, hand.selected, board.shows_danger)
        )
        self.ui.draw()
        self.panes[self._dice].draw(scale, (feed.roll, feed.tumbling, id(hand.question)))
        self.panes[self._tip].draw(scale, (place, hand.cursor, hand.variant, hand.mode))
        self.panes[self._passing].draw(scale, (feed.is_moving and place, self._frames, feed.is_moving))

    def discard(self) -> None:
        super().discard()
        self.board.discard()
        self.panes.clear()

    def _sky(self, ui: Canvas) -> None:
        ui.image(art.void, *self.app.pixels, at=(ui.width / 2, ui.height / 2), slow=True)

    def _tags(self, ui: Canvas) -> None:
        tags.tags(ui, self.view, self.board, self.feed, self.hand.model.at if self.hand.model else None)

    def _dice(self, ui: Canvas) -> None:
        about = self.hand.question.about if self.hand.question else None
        if isinstance(about, Contested | Rolled):
            dice.last_roll(ui, self.places.dice, self.animator.roll_of(about, self.view), 0, is_open=True)
        else:
            dice.last_roll(ui, self.places.dice, self.feed.roll, self.feed.tumbling, is_open=False)

    def _tip(self, ui: Canvas) -> None:
        action_bar.keys_on_board(ui, self.controls)
        self.front_end.tip(ui, self.board.camera, self.hand, tips.rotate_key(self.app))

    def _passing(self, ui: Canvas) -> None:
        toasts.passing(ui, self.board.camera, self.feed, is_calm=self.board.is_calm)

    def _read(self) -> None:
        if piece := self.controls.inspected or self.hand.model:
            self.app.open(card.WholeCard(self.app, self.front_end.hud.card_of(self.view, piece)))
