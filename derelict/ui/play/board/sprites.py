"""Where each model and blip is drawn, on its way to where the game has it."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from derelict.core import AnyModel, AnyPiece, BaseView
from derelict.ui.play.generics import V_contra
from derelict.ui.play.pacing import STEP

from .layer import Point, bearing, between, middle

TURNING = 1400
"""A sprite turns this many degrees a second."""
GESTURE = 0.3
"""Seconds for an entrance, a flinch or a lunge."""


@dataclass
class PieceSprite:
    """The animated position and angle of one model, blip or token."""

    at: Point
    facing: float = 0
    angle: float = 0
    path: deque[Point] = field(default_factory=deque)
    entering: float = 0
    flinching: float = 0
    lunging: float = 0
    """`entering`, `flinching` and `lunging` each run down from 1."""
    is_steered: bool = False
    """The sprite turns only when the rules turn its model."""

    @property
    def is_still(self) -> bool:
        return (
            not (self.path or self.entering or self.flinching or self.lunging) and self.angle == self.facing
        )

    @property
    def drawn_at(self) -> Point:
        shudder = 0.08 * self.flinching * math.sin(20 * self.flinching)
        reach = 0.35 * math.sin(math.pi * self.lunging) + shudder
        turn = math.radians(self.facing)
        return self.at[0] + reach * math.sin(turn), self.at[1] - reach * math.cos(turn)

    def face(self, target: Point) -> None:
        if target != self.at and not self.is_steered:
            self.facing = bearing(self.at, target)

    def update(self, seconds: float) -> None:
        # One that has fallen behind hurries, so that none is still walking when its fight begins.
        stride = seconds / STEP * max(1, len(self.path) / 5)
        while self.path and stride > 0:
            gap = math.dist(self.at, self.path[0])
            self.face(self.path[0])
            self.at = self.path.popleft() if gap <= stride else between(self.at, self.path[0], stride / gap)
            stride -= gap
        turn = (self.facing - self.angle + 180) % 360 - 180
        most = TURNING * seconds
        self.angle = self.facing if abs(turn) <= most else self.angle + math.copysign(most, turn)
        spent = seconds / GESTURE
        self.entering, self.flinching = max(0, self.entering - spent), max(0, self.flinching - spent)
        self.lunging = max(0, self.lunging - spent)

    def settle(self) -> None:
        self.update(1000)


class PiecePoses(Protocol[V_contra]):
    """Tells which tokens a rule set has on the board, and which way its models face."""

    HAS_FACING: bool
    """The rules say which way a model faces, so it does not turn to where it walks or shoots."""

    def facing_of(self, view: V_contra, model: AnyModel) -> float: ...
    def tokens(self, view: V_contra) -> Mapping[str, AnyPiece]: ...


class PieceSprites:
    """Keeps a sprite for each piece on the board, and moves it to where the game has the piece."""

    def __init__(self, pieces: PiecePoses) -> None:
        self.pieces = pieces
        self.by_id: dict[str, PieceSprite] = {}

    def sprite(self, name: str, square: int) -> PieceSprite:
        if name not in self.by_id:
            self.by_id[name] = PieceSprite(middle(square), is_steered=self.pieces.HAS_FACING)
        return self.by_id[name]

    def appear(self, view: BaseView, model: AnyModel) -> None:
        facing = self.pieces.facing_of(view, model)
        self.by_id[model.id] = PieceSprite(
            middle(model.at), facing, facing, entering=1, is_steered=self.pieces.HAS_FACING
        )

    def match(self, view: BaseView) -> None:
        """Keep one sprite for each piece, each bound for its piece's square."""
        squares = {model.id: model.at for model in view.models.values()}
        squares |= {blip.id: blip.square for blip in view.blips.values()}
        squares |= {token.id: token.at for token in self.pieces.tokens(view).values() if token.at is not None}
        for name in squares.keys() - self.by_id.keys():
            sprite = self.sprite(name, squares[name])
            sprite.angle = sprite.facing = (
                self.pieces.facing_of(view, view.models[name]) if name in view.models else 0
            )
        self.by_id = {name: self.by_id[name] for name in squares}
        for name, sprite in self.by_id.items():
            if (sprite.path[-1] if sprite.path else sprite.at) != (goal := middle(squares[name])):
                sprite.path.clear()
                sprite.at = goal
            if sprite.is_steered and name in view.models:
                sprite.facing = self.pieces.facing_of(view, view.models[name])

    def update(self, seconds: float) -> bool:
        """Move the sprites on, and tell whether any moved."""
        moving = [sprite for sprite in self.by_id.values() if not sprite.is_still]
        for sprite in moving:
            sprite.update(seconds)
        return bool(moving)

    def settle(self) -> None:
        for sprite in self.by_id.values():
            sprite.settle()
