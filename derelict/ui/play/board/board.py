"""The board's layers. Each is laid out again only when what it shows has changed."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL.Image import Image
from pyglet.math import Mat4

from derelict.core import BaseView
from derelict.ui import art
from derelict.ui.kit import Textures
from derelict.ui.play.looks import side_colour
from derelict.ui.play.order_picker import BaseOrderPicker
from derelict.ui.play.pacing import GameFlow

from . import effects
from .camera import Camera
from .guides import own_corner
from .layer import BoardLayer, Point, middle
from .painters import GuidePainter, PiecePainter
from .scenery import draw_scenery
from .ship import ShipPicture
from .sprites import PieceSprites
from .torches import Torches
from .views import Views

FRAMES_A_SECOND = 10
"""Flames and blips flicker at this rate."""
MOST_STAINS = 150
SHAKE = 0.25
DUSK = 4
"""The seconds that the darkness takes to close right in."""
OVER_THE_SHIP = ("stains", "ground", "sight", "tokens", "pieces", "aim", "effects")
"""These layers are drawn over the ship, from back to front."""


class Stain(NamedTuple):
    """A lasting mark on the floor, such as blood or a wrecked door."""

    painter: Callable[..., Image]
    args: tuple[object, ...]
    at: Point
    angle: float


@dataclass
class RunningEffect:
    """A visual effect, such as a blast, that is being played on the board."""

    effect: effects.Effect
    seconds: float
    is_pause: bool = False
    age: float = 0


class Board:
    """Draws the hulk and everything on it, in layers."""

    def __init__(
        self,
        textures: Textures,
        flow: GameFlow,
        pieces: PiecePainter,
        guides: GuidePainter,
        view: BaseView,
        size: int,
        seed: int,
    ) -> None:
        self.flow, self.pieces, self.guides, self.size, self.seed = flow, pieces, guides, size, seed
        self.views = Views(view.table, pieces.ZOOM)
        self.ship = ShipPicture(textures, size)
        self.torches = Torches(textures, size)
        self.sprites = PieceSprites(pieces)
        self.stains: deque[Stain] = deque(maxlen=MOST_STAINS)
        self.shows_danger = False
        self.tension = 0.0
        """From 0 to 1. The higher it is, the closer the darkness comes."""
        self._gloom = 0.0
        self.reduced_motion = False
        """Nothing slides, shakes or flickers while this is set."""
        self._layers = {name: BoardLayer(textures, size) for name in ("scenery", *OVER_THE_SHIP)}
        self._drawn: dict[str, object] = {}
        self._running: list[RunningEffect] = []
        self._clock = self._shaking = 0.0
        self._motion = 0
        self._hull_details = pieces.hull_details(view)
        self.ship.update(view, self._hull_details, 0)
        effects.warm_up(self._layers["effects"])

    @property
    def camera(self) -> Camera:
        """The camera that follows what is happening."""
        return self.views.of_action

    def play(self, effect: effects.Effect, seconds: float, *, is_pause: bool = False) -> None:
        """Start an effect. One that belongs to a pause in the game ends when that is skipped."""
        self._running.append(RunningEffect(effect, seconds, is_pause))

    def end_pause(self) -> None:
        self._running = [running for running in self._running if not running.is_pause]

    def shake(self) -> None:
        self._shaking = 0 if self.reduced_motion else SHAKE

    def settle(self) -> None:
        self.sprites.settle()
        self.end_pause()
        self._motion += 1

    def sync_pieces(self, view: BaseView, revision: int) -> None:
        if self._has_changed("sprites", revision):
            self.sprites.match(view)
            self._hull_details = self.pieces.hull_details(view)

    def sync_sections(self, view: BaseView) -> None:
        """Collect painted sections while the game is paused, so that the cache drops none unused."""
        self.ship.update(view, self._hull_details, 0)

    def update(self, view: BaseView, revision: int, seconds: float, speed: float) -> None:
        self._clock += seconds
        self._shaking = max(0, self._shaking - seconds)
        self.sync_pieces(view, revision)
        at_once = self.reduced_motion or math.isinf(speed)
        self._motion += self.sprites.update(1000 if at_once else seconds * speed)
        if at_once:
            self.views.arrive()
        self.views.update(seconds, seconds * max(1, min(speed, 2)))
        self.ship.update(view, self._hull_details, seconds or 1)
        if self._has_changed("stances", (revision, self._motion, self.ship.version)):
            self.torches.aim(self.flow.commanded(view), view.closed_doors(), self.sprites, self.ship)
        self.torches.update(seconds)
        self._darken(view, revision, seconds)
        for running in self._running:
            running.age += seconds / running.seconds
        self._running = [running for running in self._running if running.age < 1]

    def lay_out(
        self,
        view: BaseView,
        revision: int,
        pickers: Sequence[BaseOrderPicker],
        cursors: dict[int, int],
        marked: Sequence[int | None],
        scale: float,
    ) -> None:
        """Lay out the layers that have changed. `cursors` holds the squares to mark in a seat's colour."""
        pieces, guides, layers, picker = self.pieces, self.guides, self._layers, pickers[0]
        choosing = revision, [(id(one.question), one.selected, one.mode) for one in pickers]
        zoom = min(camera.zoom for camera in self.views.shown)
        if layer := self._cleared_if_stale("scenery", (zoom, scale)):
            draw_scenery(layer, view, 1 / (zoom * scale), self.seed)
        if layer := self._cleared_if_stale("stains", list(self.stains)):
            for stain in self.stains:
                layer.put(stain.painter, *stain.args, at=stain.at, angle=stain.angle)
        if layer := self._cleared_if_stale("ground", (*choosing, self.shows_danger)):
            guides.draw_ground(layer, picker, shows_danger=self.shows_danger, shows_reach=len(pickers) == 1)
            for one in pickers if len(pickers) > 1 else ():
                own_corner(layer, guides.reach(one), one.question.player if one.question else 0)
            pieces.draw_fixtures(layer, view)
        pointing = [(one.cursor, one.variant, one.hint, one.shortlist) for one in pickers]
        aiming = (*choosing, pointing, marked, dict(cursors))
        if layer := self._cleared_if_stale("sight", aiming):
            for one in pickers:
                guides.draw_sight(layer, one)
        if layer := self._cleared_if_stale("aim", aiming):
            for one in pickers:
                guides.draw_aim(layer, one)
                if len(pickers) > 1 and one.question and (model := one.model):
                    layer.put(
                        art.brackets, self.size, side_colour(model.side), at=middle(model.at), scale=1.1
                    )
            for square in filter(None, marked):
                layer.put(art.brackets, self.size, art.palette.WHITE, at=middle(square), scale=0.9)
            for seat, square in cursors.items():
                x, y = middle(square)
                layer.put(art.cursor, side_colour(seat), self.size, at=(x, y))
                layer.put(art.player_badge, seat, self.size // 3, at=(x + 0.48, y - 0.48))
        tokens = pieces.tokens(view)
        flips = [sprite.entering for name, sprite in self.sprites.by_id.items() if name in tokens]
        if layer := self._cleared_if_stale("tokens", (dict(tokens), flips)):
            pieces.draw_tokens(layer, view, self.sprites)
        is_alive = (view.blips or any(view.burning())) and not self.reduced_motion
        frame = int(self._clock * FRAMES_A_SECOND) if is_alive else 0
        if layer := self._cleared_if_stale("pieces", (revision, picker.selected, frame, self._motion)):
            is_unmarked = len(pickers) > 1 or (view.enemy_turn and not picker.question)
            selected = None if is_unmarked else picker.selected
            pieces.draw_pieces(layer, view, self.sprites, selected, frame)
        layers["effects"].clear()
        for running in self._running:
            running.effect(layers["effects"], running.age)

    def projection(self, camera: Camera) -> Mat4:
        strength = 5 * self._shaking / SHAKE
        return camera.projection(
            (strength * math.sin(self._clock * 90), strength * math.cos(self._clock * 70))
        )

    def discard(self) -> None:
        self.ship.discard()
        self.torches.discard()
        for layer in self._layers.values():
            layer.clear()

    def draw(self) -> None:
        self._layers["scenery"].draw()
        self.ship.draw()
        self.torches.draw()
        for name in OVER_THE_SHIP:
            self._layers[name].draw()

    def _darken(self, view: BaseView, revision: int, seconds: float) -> None:
        most = seconds / DUSK if seconds else 1
        self._gloom += max(-most, min(most, self.tension - self._gloom))
        gloom = round(self._gloom * 20) / 20
        if self._has_changed("darkness", (revision, gloom, self.ship.version)):
            torches = [middle(marine.at) for marine in view.marines()]
            if self._has_changed("light", (torches, gloom, self.ship.version)):
                self.ship.darken(torches, gloom)

    def _cleared_if_stale(self, name: str, state: object) -> BoardLayer | None:
        """Clear and return a layer, if it has to be laid out again."""
        layer = self._layers[name]
        if not (self._has_changed(name, state) or layer.is_behind):
            return None
        layer.clear()
        return layer

    def _has_changed(self, name: str, state: object) -> bool:
        has_changed, self._drawn[name] = self._drawn.get(name) != state, state
        return has_changed
