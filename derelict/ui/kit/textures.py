"""Painters' pictures as textures, painted off the main thread."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import count
from time import perf_counter
from typing import Any, NamedTuple

import arcade
from PIL.Image import Image

MOST_PIXELS = 40_000_000
PATIENCE = 0.006
"""How long one frame may wait for small pictures, so that buttons and icons do not pop in."""
_serial = count()


class Painted(NamedTuple):
    value: Any
    """What the painter returned."""
    textures: tuple[arcade.Texture, ...]
    """One for each image in that: the image itself, or the images among a tuple's fields, in order."""


def texture_of(image: Image) -> arcade.Texture:
    """Spares Arcade from hashing the pixels and tracing their outline."""
    name = f"painted {next(_serial)}"
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=name)


class Textures:
    """A cache keyed by a painter and its arguments, so the painter must not be a fresh lambda."""

    def __init__(self) -> None:
        self._slow = ThreadPoolExecutor(2, "large pictures")
        self._quick = ThreadPoolExecutor(1, "small pictures")
        self._pending: dict[Hashable, Future[Any]] = {}
        self._painted: OrderedDict[Hashable, Painted] = OrderedDict()
        self._pixels = 0
        self._patience = PATIENCE
        self.version = 0
        """Goes up whenever a picture arrives."""

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def get(self, painter: Callable[..., Image], *args: Any, small: bool = False) -> arcade.Texture | None:
        painted = self.painted(painter, *args, small=small)
        return painted.textures[0] if painted else None

    def painted(
        self, painter: Callable[..., Any], *args: Any, key: Hashable = None, small: bool = False
    ) -> Painted | None:
        """For painters that return more than an image. `key` stands for arguments that cannot be hashed."""
        key = (painter, args if key is None else key)
        if key not in self._painted and key not in self._pending:
            self._pending[key] = (self._quick if small else self._slow).submit(painter, *args)
            if small and self._patience > 0:
                began = perf_counter()
                if wait([self._pending[key]], self._patience).done:
                    self._keep(key)
                self._patience -= perf_counter() - began
        if key in self._painted:
            self._painted.move_to_end(key)
        return self._painted.get(key)

    def collect(self) -> None:
        """Take in what has been painted. The window does this once a frame."""
        self._patience = PATIENCE
        for key in [key for key, job in self._pending.items() if job.done()]:
            self._keep(key)
            self.version += 1

    def wait(self) -> None:
        wait(self._pending.values())
        self.collect()

    def abandon(self) -> None:
        """Drop the work that has not begun, such as pictures for a size that the window no longer has."""
        self._pending = {key: job for key, job in self._pending.items() if not job.cancel()}
        self.version += 1

    def _keep(self, key: Hashable) -> None:
        value = self._pending.pop(key).result()
        parts = value if isinstance(value, tuple) else (value,)
        self._painted[key] = Painted(value, tuple(texture_of(one) for one in parts if isinstance(one, Image)))
        self._pixels += _area(self._painted[key])
        while self._pixels > MOST_PIXELS and len(self._painted) > 1:
            self._pixels -= _area(self._painted.popitem(last=False)[1])


def _area(painted: Painted) -> int:
    return sum(texture.width * texture.height for texture in painted.textures)
