"""The board's layers. Each is laid out again only when what it shows has changed."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from PIL.Image import Image
from pyglet.math import Mat4

from derelict.ui import art
from derelict.ui.kit import Textures
from derelict.ui.play.front_end import PlayFrontEnd
from derelict.ui.play.looks import side_colour
from derelict.ui.play.order_picker import OrderPicker

from . import effects
from .actors import Cast
from .camera import Camera
from .lights import Lights
from .scenery import draw_scenery
from .sheet import Point, Sheet, middle
from .ship import Ship

FRAMES_A_SECOND = 10
"""Of flames and blips."""
MOST_STAINS = 150
SHAKE = 0.25
OVER_THE_SHIP = ("stains", "ground", "sight", "tokens", "pieces", "aim", "effects")
"""The sheets, from the back."""


class Stain(NamedTuple):
    painter: Callable[..., Image]
    args: tuple[Any, ...]
    at: Point
    angle: float


@dataclass
class Running:
    effect: effects.Effect
    seconds: float
    age: float = 0


class Board:
    def __init__(self, textures: Textures, front_end: PlayFrontEnd, view: Any, size: int, seed: int) -> None:
        self.textures, self.front_end, self.size, self.seed = textures, front_end, size, seed
        self.camera = Camera(view.table, front_end.pieces.ZOOM)
        self.ship = Ship(textures, size)
        self.lights = Lights(textures, size)
        self.cast = Cast(front_end.pieces)
        self.stains: deque[Stain] = deque(maxlen=MOST_STAINS)
        self.shows_danger = False
        self.is_calm = False
        """Reduced motion: nothing slides, shakes or flickers."""
        self._sheets = {name: Sheet(textures, size) for name in ("scenery", *OVER_THE_SHIP)}
        self._drawn: dict[str, object] = {}
        self._running: list[Running] = []
        self._clock = self._shaking = 0.0
        self._motion = 0
        self._survey = front_end.pieces.survey(view)
        self.ship.update(view, self._survey, 0)
        effects.warm_up(self._sheets["effects"])

    def play(self, effect: effects.Effect, seconds: float) -> None:
        self._running.append(Running(effect, seconds))

    def shake(self) -> None:
        self._shaking = 0 if self.is_calm else SHAKE

    def settle(self) -> None:
        self.cast.settle()
        self._motion += 1

    def keep_up(self, view: Any, revision: int) -> None:
        if self._has_changed("cast", revision):
            self.cast.match(view)
            self._survey = self.front_end.pieces.survey(view)

    def take_in_sections(self, view: Any) -> None:
        """While time stands still, so that none is painted and then dropped from the cache unused."""
        self.ship.update(view, self._survey, 0)

    def update(self, view: Any, revision: int, seconds: float, speed: float) -> None:
        self._clock += seconds
        self._shaking = max(0, self._shaking - seconds)
        self.keep_up(view, revision)
        at_once = self.is_calm or math.isinf(speed)
        self._motion += self.cast.update(1000 if at_once else seconds * speed)
        if at_once:
            self.camera.arrive()
        self.camera.update(seconds * max(1, min(speed, 2)))
        self.ship.update(view, self._survey, seconds or 1)
        if self._has_changed("stances", (revision, self._motion, self.ship.version)):
            self.lights.aim(self.front_end.flow.commanded(view), view.closed_doors(), self.cast, self.ship)
        self.lights.update(seconds)
        for running in self._running:
            running.age += seconds / running.seconds
        self._running = [running for running in self._running if running.age < 1]

    def lay_out(
        self,
        view: Any,
        revision: int,
        hand: OrderPicker[Any, Any],
        cursors: dict[int, int],
        marked: int | None,
        scale: float,
    ) -> None:
        """`cursors` are the waiting players', by seat."""
        pieces, guides = self.front_end.pieces, self.front_end.guides
        sheets, choosing = self._sheets, (revision, id(hand.question), hand.selected, hand.mode)
        if sheet := self._afresh("scenery", (self.camera.zoom, scale)):
            draw_scenery(sheet, view, 1 / (self.camera.zoom * scale), self.seed)
        if sheet := self._afresh("stains", list(self.stains)):
            for stain in self.stains:
                sheet.put(stain.painter, *stain.args, at=stain.at, angle=stain.angle)
        if sheet := self._afresh("ground", (*choosing, self.shows_danger)):
            guides.draw_ground(sheet, view, hand, shows_danger=self.shows_danger)
            pieces.draw_fixtures(sheet, view)
        aiming = (*choosing, hand.cursor, hand.variant, hand.hint, marked, dict(cursors))
        if sheet := self._afresh("sight", aiming):
            guides.draw_sight(sheet, view, hand)
        if sheet := self._afresh("aim", aiming):
            guides.draw_aim(sheet, hand)
            if marked is not None:
                sheet.put(art.brackets, self.size, art.palette.WHITE, at=middle(marked), scale=0.9)
            for seat, square in cursors.items():
                x, y = middle(square)
                sheet.put(art.cursor, side_colour(seat), self.size, at=(x, y))
                sheet.put(art.player_badge, seat, self.size // 3, at=(x + 0.48, y - 0.48))
        tokens = pieces.tokens(view)
        flips = [actor.entering for name, actor in self.cast.actors.items() if name in tokens]
        if sheet := self._afresh("tokens", (dict(tokens), flips)):
            pieces.draw_tokens(sheet, view, self.cast)
        is_alive = (view.blips or any(view.burning())) and not self.is_calm
        frame = int(self._clock * FRAMES_A_SECOND) if is_alive else 0
        if sheet := self._afresh("pieces", (revision, hand.selected, frame, self._motion)):
            selected = None if view.enemy_turn and not hand.question else hand.selected
            pieces.draw_pieces(sheet, view, self.cast, selected, frame)
        sheets["effects"].clear()
        for running in self._running:
            running.effect(sheets["effects"], running.age)

    def projection(self) -> Mat4:
        strength = 5 * self._shaking / SHAKE
        return self.camera.projection(
            (strength * math.sin(self._clock * 90), strength * math.cos(self._clock * 70))
        )

    def discard(self) -> None:
        self.ship.discard()
        self.lights.discard()
        for sheet in self._sheets.values():
            sheet.clear()

    def draw(self) -> None:
        self._sheets["scenery"].draw()
        self.ship.draw()
        self.lights.draw()
        for name in OVER_THE_SHIP:
            self._sheets[name].draw()

    def _afresh(self, name: str, state: object) -> Sheet | None:
        """The sheet, cleared, if it has to be laid out again."""
        sheet = self._sheets[name]
        if not (self._has_changed(name, state) or sheet.is_behind):
            return None
        sheet.clear()
        return sheet

    def _has_changed(self, layer: str, state: object) -> bool:
        has_changed, self._drawn[layer] = self._drawn.get(layer) != state, state
        return has_changed
