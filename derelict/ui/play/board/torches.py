"""The marines' torches."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

from derelict.core import AnyModel, position
from derelict.ui import art
from derelict.ui.art.torches import CONE_REACH
from derelict.ui.kit import Textures
from derelict.ui.kit.atlas import Atlas, Texture

from .layer import BoardLayer
from .ship import LitSection, ShipPicture
from .sprites import PieceSprites

FADE = 0.22
BRIGHTNESS = 0.62
"""One torch is this bright. A squad's torches add up, and must not wash out the floor."""


@dataclass
class Torch:
    """The picture of the light that one marine's torch casts."""

    key: Hashable
    texture: Texture
    origin: tuple[int, int]
    strength: float = 0


class Torches:
    """Draws the light of the marines' torches, and fades it as they move."""

    def __init__(self, textures: Textures, size: int) -> None:
        self.textures, self.size = textures, size
        # Torches come and go all game, so each has a page to itself, which goes with it.
        self._layer = BoardLayer(textures, size, Atlas(textures.ctx, 0))
        self._wanted: dict[str, tuple[Hashable, tuple[object, ...]]] = {}
        self._stances: Mapping[str, object] = {}
        self._lit: dict[str, Torch] = {}
        self._fading: list[Torch] = []

    def aim(
        self, marines: Iterable[AnyModel], shut: Iterable[int], sprites: PieceSprites, ship: ShipPicture
    ) -> None:
        """Work out the torch of each marine who stands still."""
        parts, doors = ship.parts, [position(door) for door in shut]
        still = [model for model in marines if model.id in sprites.by_id and not sprites.by_id[model.id].path]
        stances = {
            model.id: (model.at, sprites.by_id[model.id].facing, ship.version, doors) for model in still
        }
        self._wanted = {
            name: self._wanted[name]
            if self._stances.get(name) == stance
            else self._torch(stance[0], stance[1], parts, doors)
            for name, stance in stances.items()
        }
        self._stances = stances

    def update(self, seconds: float) -> None:
        for name in self._lit.keys() - self._wanted.keys():
            self._fading.append(self._lit.pop(name))
        # Only one is painted at a time, so that torches never hold up a new section.
        for name, (key, args) in self._wanted.items():
            if name in self._lit and self._lit[name].key == key:
                continue
            if (painted := self.textures.painted(art.torch, *args, key=key)) is None:
                break
            self._fading += [self._lit[name]] if name in self._lit else []
            self._lit[name] = Torch(key, Texture(painted.value.image), painted.value.origin)
        if self._fading or any(torch.strength < 1 for torch in self._lit.values()):
            # With no time passing the picture is a still, which wants every light at its full.
            self._fade(seconds / FADE if seconds else 1)

    def discard(self) -> None:
        self._wanted, self._stances, self._lit, self._fading = {}, {}, {}, []
        self._layer.clear()

    def draw(self) -> None:
        self._layer.draw()

    def _fade(self, change: float) -> None:
        for torch in self._fading:
            torch.strength -= change / 2 if change < 1 else 1
        self._fading = [torch for torch in self._fading if torch.strength > 0]
        for torch in self._lit.values():
            torch.strength = min(1, torch.strength + change)
        self._layer.clear()
        for torch in (*self._fading, *self._lit.values()):
            self._layer.ship_part(torch.texture, torch.origin, opacity=torch.strength * BRIGHTNESS)

    def _torch(
        self, at: int, facing: float, parts: list[LitSection], doors: list[tuple[int, int]]
    ) -> tuple[Hashable, tuple[object, ...]]:
        column, row = square = position(at)
        reach, size = CONE_REACH + 1, self.size
        near = [
            part
            for part, (left, top, right, bottom) in parts
            if left - reach < column < right + reach and top - reach < row < bottom + reach
        ]
        shut = tuple(sorted(door for door in doors if math.dist(door, square) <= reach))
        way = round(math.sin(math.radians(facing)) * 3), round(-math.cos(math.radians(facing)) * 3)
        key = square, way, size, shut, tuple((part.squares, part.openings, part.decor) for part in near)
        return key, (near, square, way, size, shut)
