import math
from collections.abc import Mapping

from derelict.catalog.assets import saved_at
from derelict.core import BaseView
from derelict.session.game import Game
from derelict.session.recap import recap
from derelict.ui import art
from derelict.ui.input import Intent, Pointer
from derelict.ui.kit import Canvas, Pane, Screen, Ui
from derelict.ui.navigation import Navigator

from .atmosphere import Atmosphere
from .board import Board
from .calling import Rumbler, call_for, show_keys_for
from .controls import TableControls
from .feed import EventFeed
from .front_end import PlayFrontEnd
from .game_runner import GameRunner
from .hud import action_bar, card, dice, seat_bars, story, tags, tips, toasts, top_bar
from .hud.atmosphere import AtmospherePanes
from .hud.contents import HudContext, Landmark
from .hud.layout import layout
from .hud.loading import LoadingCover
from .hud.side_panels import SidePanels, open_roll
from .hud.small_roster import small_roster
from .hud.whole_log import WholeLog
from .moment_skipper import MomentSkipper
from .order_picker import BaseOrderPicker
from .players import SeatBot, SeatedPlayers
from .presenter import QuestionPresenter
from .shared_runner import SharedRunner
from .split_screen import CAMERA_INTENTS, SplitScreen

SKIPS = ("confirm", "back", "end_turn")
LEAST_FRAME = 80
SMALL_ZOOM = -3
"""The board begins this many notches further off in a small window, so that as much of it shows."""
SIZES = (56, 72, 96)
"""The board is painted at one of these numbers of pixels to a square."""


class PlayScreen(Screen):
    """Puts the board, the HUD and the input together for a game of either rule set."""

    app: Navigator
    navigable = False
    takes_orders = True

    def __init__(
        self, app: Navigator, game: Game, front_end: PlayFrontEnd, bots: Mapping[int, SeatBot] | None = None
    ) -> None:
        super().__init__(app)
        saved_at.cache_clear()
        self.game, self.front_end, self.feed = game, front_end, EventFeed()
        size = next((size for size in SIZES if size >= 46 * self.ui.scale), SIZES[-1])
        view, seed = game.marines_view(), game.setup.seed
        self.board = Board(app.textures, front_end.flow, front_end.pieces, front_end.guides, view, size, seed)
        self.animator = front_end.animator(self.board, self.feed, app.sounds.play, app.rule_line)
        self.animator.recall(recap(game), view)
        self.atmosphere = Atmosphere(app, self.animator, game)
        self._atmosphere_panes = AtmospherePanes(app, self.atmosphere, self.board.views)
        self.loading = LoadingCover(self.board)
        bots = app.seats.bots if bots is None else bots
        players = SeatedPlayers(app.seats, bots, app.settings, view.rulebook.brood_seat)
        kind = SharedRunner if view.rulebook.shared_turn and self.takes_orders else GameRunner
        self.runner: GameRunner = kind(
            game, players, front_end.flow, self.atmosphere.animate, self.animator.story.met
        )
        self.controls = TableControls(app, front_end, self.runner, self.board, self.feed)
        self._rumbler = Rumbler(app)
        self._moments = MomentSkipper(self.runner, self.controls, self.board, self.feed)
        self.split = SplitScreen(app, self.board, self.runner, self.controls)
        self.places = layout(self.ui.box, is_small=self.ui.is_small)
        drawn = (self._background, self._tags, self._dice, self._tip, self._toasts, self._story)
        self.panes = {compose: Pane(app, compose) for compose in (*drawn, self.loading.draw)}
        self.faces: Mapping[str, int] = {}
        self._seat: int = self.view.player
        self._notes: list[seat_bars.Note] = []
        self._composed: object = None
        self._landmarks: list[Landmark] = []
        self._read_at = self.runner.revision
        self._lesson_shown: object = None
        self._sides = SidePanels(front_end.hud, self.feed, self._read)
        self._compositions = self._frames = 0
        self.on_resize()
        if self.ui.is_small:
            self.board.views.whole.magnify(SMALL_ZOOM)
        self.presenter.framing.centre()
        self.split.update(self.seat)
        self.board.views.arrive()
        self.board.update(self.view, self.runner.revision, 0, 1)

    @property
    def view(self) -> BaseView:
        return self.runner.view

    @property
    def picker(self) -> BaseOrderPicker:
        return self.controls.lead.picker

    @property
    def presenter(self) -> QuestionPresenter:
        return self.controls.lead.presenter

    @property
    def seat(self) -> int:
        """Whose squad the HUD shows in full. In the enemy turn it stays with whoever was last asked."""
        if self.picker.question:
            self._seat = self.picker.question.player
        elif not (self.view.enemy_turn or self.controls.is_shared):
            self._seat = self.view.player
        return self._seat

    @property
    def speed(self) -> float:
        pace = self.app.settings.pace
        return 1 / pace if pace else math.inf

    @property
    def _seconds_left(self) -> int | None:
        return None if (left := self.runner.clock.left) is None else math.ceil(left)

    def skip(self) -> None:
        """Show the game as it stands, with no animation or toast."""
        self.runner.finish()
        self.feed.update(math.inf)
        self.update(0)
        self.prepare()
        self.board.settle()
        self.board.views.arrive()

    def show_sides(self) -> bool:
        """Take up a change in whose secrets may be shown, and tell whether there was one."""
        if has_changed := self.runner.show_sides():
            for one in self.controls.all:
                one.presenter.start_over()
        return has_changed

    def follow_on_from(self, earlier: "PlayScreen") -> None:
        """Keep the log, the stains and the view of the same game under its earlier content."""
        earlier.runner.finish()
        feed, camera = earlier.feed, earlier.board.views.whole
        self.feed.log, self.feed.roll, self.feed.lesson = feed.log, feed.roll, feed.lesson
        self.feed.found = feed.found
        self.feed.found.keep_latest(self.view)
        self.board.stains, self.board.shows_danger = earlier.board.stains, earlier.board.shows_danger
        self.animator.story.met = earlier.animator.story.met
        self.runner.pacer.met = earlier.runner.pacer.met
        self.presenter.sync()
        self.board.views.whole.zoom, self.board.views.whole.goal = camera.zoom, camera.goal
        self.board.views.arrive()

    def update(self, seconds: float) -> None:
        runner, speed = self.runner, self.speed
        self.board.reduced_motion = self.app.settings.reduced_motion
        had_time = not runner.clock.has_run_out
        for one in self.controls.all:
            one.presenter.guard.update(seconds)
        self.board.views.whole.covered = story.card_room(self.ui) * bool(self.feed.moments)
        self.advance(seconds)
        if had_time and runner.clock.has_run_out:
            self.feed.tell("Time is up")
        if runner.question:
            self.board.views.whole.held = ()
        if sum(one.presenter.sync() for one in self.controls.all):
            self.refresh()
        self.split.update(self.seat)
        self._rumbler.update(self.view, runner.question)
        show_keys_for(self.app, runner.question)
        self._frames += self.feed.is_moving
        self.feed.update(seconds)
        self._read_found_cards(seconds)
        self.atmosphere.update(self.view, runner.revision, seconds)
        before = self.board.views.outlook
        self.board.update(self.view, runner.revision, seconds, speed)
        if self.board.views.outlook != before:
            self.controls.of_mouse.mouse.look_again()
        if seconds and runner.is_over:
            self.on_game_over()

    def _read_found_cards(self, seconds: float) -> None:
        found, before = self.feed.found, len(self.feed.found.cards)
        if (to_read := self._sides.reading_time) and self.presenter.inspected is found.first:
            found.update(seconds, to_read, has_moved_on=self.runner.revision != self._read_at)
        self._read_at = self.runner.revision
        found.drop_stale(self.view)
        if len(found.cards) != before:
            self.refresh()

    def advance(self, seconds: float) -> None:
        if seconds:
            self.runner.update(seconds, self.speed)
        elif math.isinf(self.speed):
            self.runner.finish()

    def on_game_over(self) -> None:
        self.app.show_result(self.game)

    def on_uncovered(self) -> None:
        for one in self.controls.all:
            one.presenter.guard.start()

    def on_resize(self) -> None:
        self.places = layout(self.ui.box, is_small=self.ui.is_small)
        self.board.views.resize(self.ui.box, self.places.frame)

    def on_intent(self, intent: Intent) -> None:
        own, name = self.controls.of(intent.device), intent.name
        if self.loading.is_up and name != "menu":
            return
        if name in SKIPS and self._moments.skip(intent.device, is_dismissal=name == "back"):
            return
        if name in CAMERA_INTENTS:
            self.split.on_intent(intent)
        elif name in ("log_up", "log_down"):
            self.feed.scroll_by(1 if name == "log_up" else -1)
        elif name == "log" and own.rights.may_interrupt(intent.device):
            self.app.open(WholeLog(self.app, self.feed, self.front_end.hud.mission_rows(self.view)))
        elif name == "danger":
            self.board.shows_danger = not self.board.shows_danger
        elif name == "menu" or (name == "back" and own.presenter.wants_menu(intent.device)):
            self.app.pause(self.game)
        elif name == "inspect" and own.rights.may_interrupt(intent.device):
            self._read()
        else:
            own.intents.on_intent(intent)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and self.places.log.holds(pointer.x, pointer.y):
            self.feed.scroll_by(round(pointer.dy))
        elif (
            pointer.kind == "press"
            and pointer.button == "left"
            and self._moments.skip(self.app.seats.pointer)
        ):
            return
        elif self.controls.of_mouse.mouse.on_pointer(pointer):
            self.refresh()

    def point(self, pointer: Pointer) -> None:
        if self.loading.is_up and pointer.kind == "press":
            return
        if pointer.kind == "move" and any(box.holds(pointer.x, pointer.y) for box in self.ui.solid):
            self.controls.of_mouse.mouse.over_hud()
        self.split.pointer = pointer.x, pointer.y
        super().point(pointer)

    def compose(self, ui: Ui) -> None:
        places, view = self.places, self.view
        context = self.controls.lead.hud_context(view, self.seat, self.board.shows_danger)
        context = context._replace(faces=self.faces)
        self._compositions += 1
        hud = self.front_end.hud
        top_bar.top_bar(
            ui, places.top, view, self.seat, hud, self._seconds_left, call_for(view, self.runner.question)
        )
        brood = self.front_end.brood if self.seat == view.rulebook.brood_seat else None
        roster = brood.roster if brood else small_roster if ui.is_small else self.front_end.roster
        roster(ui, places.roster, context)
        self._sides.compose(ui, places, context, self.presenter.inspected)
        bottom = min(places.frame.bottom, self.compose_actions(ui, context))
        lesson = toasts.lesson_box(ui, places.frame, self.feed)
        toasts.lesson(ui, lesson, self.feed)
        frame = places.frame._replace(y=lesson.bottom, h=max(LEAST_FRAME, bottom - lesson.bottom))
        self._landmarks = hud.landmarks(view)
        self.board.views.whole.keep_clear([one.square for one in self._landmarks])
        self.board.views.reframe(hud.over_board(ui, self._sides.beside_card(frame), context))
        if lesson.h and (shown := (lesson.h, self.picker.question)) != self._lesson_shown:
            self._lesson_shown = shown
            self.presenter.framing.clear_of_lesson()

    def compose_actions(self, ui: Ui, context: HudContext) -> float:
        """Draw the tools and the bottom bar, and return how far down they leave the board clear."""
        places, hud, view, own = self.places, self.front_end.hud, self.view, self.controls.of_mouse
        shows_danger, device, self._notes = self.board.shows_danger, own.clicks.device, []
        action_bar.tools(
            ui,
            places,
            hud.DANGER_SHOWS,
            device,
            shows_danger=shows_danger,
            can_undo=own.runner.can_undo,
        )
        if self.controls.answering or view.stage != "orders":
            action_bar.action_bar(ui, places, context, hud.command_gauge(view, self.seat))
            return action_bar.advice(ui, places.advice, context, self.controls.lead.front_end.advice)
        seats = [one.hud_context(view, seat, shows_danger) for seat, one in enumerate(self.controls.marines)]
        self._notes = seat_bars.seat_bars(ui, places.bottom, seats, hud)
        return places.bottom.y

    def prepare(self) -> None:
        state = (
            self.runner.hud_revision,
            self.presenter.inspected,
            self.picker.selected,
            self._seconds_left,
            len(self.feed.played),
            [(button.is_live, button.square) for button in self.controls.of_mouse.presenter.row.bar.buttons],
        )
        if state != self._composed:
            self._composed = state
            self.refresh()
        super().prepare()

    def draw(self) -> None:
        self.prepare()
        app, board, picker, feed, scale = self.app, self.board, self.picker, self.feed, self.ui.scale
        board.sync_pieces(self.view, self.runner.revision)
        if app.top is not self:
            board.sync_sections(self.view)
        shown = self.controls.shown
        pickers, marked = [one.picker for one in shown], [one.presenter.marked for one in shown]
        board.lay_out(self.view, self.runner.revision, pickers, self.controls.cursors(), marked, scale)
        outlook = board.views.outlook
        pings = [(ping.square, ping.text) for ping in feed.pings.values()]
        place = outlook, self._compositions
        self.panes[self._background].draw(scale, None)
        self.split.draw_board()
        self.loading.is_up = bool(progress := self.loading.progress())
        if progress:
            self.panes[self.loading.draw].draw(scale, progress)
        else:
            selected = [one.selected for one in pickers]
            tagged = outlook, app.settings.names, self.runner.revision, pings, selected, board.shows_danger
            self.panes[self._tags].draw(scale, tagged)
            self._atmosphere_panes.draw(scale, self.places.middle, self.view, self.runner.revision)
        self.ui.draw()
        if self._sides.shows_dice(self.ui, picker):
            self.panes[self._dice].draw(scale, (feed.roll, feed.tumbling, id(picker.question)))
        if feed.fight or feed.moments or feed.recap:
            self.panes[self._story].draw(scale, (outlook, feed.story, picker.question is None, app.device))
        self.panes[self._toasts].draw(scale, (feed.is_moving and place, self._frames, feed.is_moving))
        pointing = [(one.cursor, one.variant, one.mode) for one in pickers]
        self.panes[self._tip].draw(scale, (place, pings, pointing))

    def discard(self) -> None:
        super().discard()
        self.board.discard()
        self.panes.clear()

    def _background(self, ui: Canvas) -> None:
        ui.image(art.void, *self.app.pixels, at=(ui.width / 2, ui.height / 2), slow=True)

    def _tags(self, ui: Canvas) -> None:
        origins = {
            one.presenter.camera: one.picker.model.at for one in self.controls.shown if one.picker.model
        }
        hud, covered = self.front_end.hud, self.split.draw_frames(ui)
        tags.tags(ui, self.view, hud, self.board, self.feed, self._landmarks, origins, covered)

    def _dice(self, ui: Canvas) -> None:
        if about := open_roll(self.picker):
            dice.last_roll(ui, self.places.dice, self.animator.roll_of(about, self.view), 0, is_open=True)
        else:
            dice.last_roll(ui, self.places.dice, self.feed.roll, self.feed.tumbling, is_open=False)

    def _tip(self, ui: Canvas) -> None:
        action_bar.keys_on_board(ui, self.presenter.row, self.presenter.camera, self.app.prompt)
        ui.solid += self.panes[self._tags].canvas.solid  # Tips keep clear of the pings.
        for note in self._notes:
            seat_bars.draw_note(ui, note)
        for one in self.controls.shown:
            one.front_end.tip(ui, self.split.camera_for(one.presenter), one.picker, tips.rotate_key(self.app))

    def _toasts(self, ui: Canvas) -> None:
        board = self.board
        toasts.toasts(ui, board.views, self.feed, self.view.standing, reduced_motion=board.reduced_motion)

    def _story(self, ui: Canvas) -> None:
        is_asking = self.picker.question is not None
        story.story(
            ui, self.board.camera, self.feed, self.view.standing, self.app.prompt("log"), is_asking=is_asking
        )

    def _read(self) -> None:
        if piece := self.presenter.inspected or self.picker.model:
            self.app.open(card.InfoCardOverlay(self.app, self.front_end.hud.card_of(self.view, piece)))
            if piece is self.feed.found.first:
                self.feed.found.put_away()
                self.refresh()
