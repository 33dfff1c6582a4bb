"""Painters' pictures as textures, painted off the main thread."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter
from typing import Any

from arcade import ArcadeContext
from PIL import Image

from derelict.session.fonts import FontFile
from derelict.ui.art.palette import WHITE

from . import lettering
from .atlas import Atlas, Texture
from .quads import Quads, quad_program

MOST_PIXELS = 2_500_000
"""This many are kept of the small pictures, and as many of the large. Those in use are always kept."""
PAGE = 2048
PATIENCE = 0.006
"""A frame waits this many seconds for small pictures, so that buttons and icons do not pop in."""


@dataclass(slots=True)
class Painted:
    """What a painter returned, with a texture for each image in it."""

    value: Any
    textures: tuple[Texture, ...]
    """If the value is a tuple, these follow the order of its fields."""
    is_small: bool
    used: int
    """The picture was last asked for at this version of the cache."""

    @property
    def pixels(self) -> int:
        return sum(texture.width * texture.height for texture in self.textures)


class Textures:
    """Paints pictures on threads and caches them by painter and arguments, so a painter is never a lambda."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.solid = Texture(Image.new("RGBA", (1, 1), WHITE))
        self.typeset = lru_cache(1024)(lettering.typeset)
        self.fonts: tuple[FontFile, ...] = ()
        """The fonts of the mods in use."""
        self._program, self._atlas = quad_program(ctx), Atlas(ctx, PAGE, gathers=True)
        self._slow = ThreadPoolExecutor(1, "large pictures")
        self._quick = ThreadPoolExecutor(1, "small pictures")
        self._aside = ThreadPoolExecutor(1, "scenery")
        self._pending: dict[Hashable, tuple[Future[Any], bool]] = {}
        self._painted: dict[Hashable, Painted] = {}
        self._pixels = {True: 0, False: 0}
        self._patience = PATIENCE
        self._trimmed = 0
        self.version = 0
        """This goes up whenever pictures arrive."""

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    @property
    def pages(self) -> int:
        """This goes up when an atlas page is left behind. What was laid out before keeps it in memory."""
        return self._atlas.pages

    def quads(self, atlas: Atlas | None = None) -> Quads:
        return Quads(self._program, atlas or self._atlas)

    def get(self, painter: Callable[..., Image.Image], *args: Any, small: bool = False) -> Texture | None:
        painted = self.find(painter, args, small)
        return painted.textures[0] if painted else None

    def painted(self, painter: Callable[..., Any], *args: Any, key: Hashable = None) -> Painted | None:
        """Give all that a painter returns. `key` stands for arguments that cannot be hashed."""
        return self.find(painter, args, False, key)

    def paint_aside(self, painter: Callable[..., Any], *args: Any) -> Painted | None:
        """Paint on a third thread, for work that takes seconds and must hold up no other picture."""
        key = painter, args
        if key not in self._painted and key not in self._pending:
            self._pending[key] = self._aside.submit(painter, *args), False
        return self.find(painter, args, False)

    def find(
        self, painter: Callable[..., Any], args: tuple[Any, ...], small: bool, key: Hashable = None
    ) -> Painted | None:
        key = (painter, args if key is None else key)
        if painted := self._painted.get(key):
            painted.used = self.version
            return painted
        if key not in self._pending:
            job = (self._quick if small else self._slow).submit(painter, *args)
            self._pending[key] = job, small
            if small and self._patience > 0:
                began = perf_counter()
                if wait([job], self._patience).done:
                    self._keep(key)
                self._patience -= perf_counter() - began
        return self._painted.get(key)

    def collect(self) -> None:
        """Take in what has been painted. The window does this once a frame."""
        self._patience = PATIENCE
        self._atlas.age += 1
        if self._trimmed != self.version:
            self._trim()
        done = [key for key, (job, _) in self._pending.items() if job.done()]
        self.version += bool(done)
        for key in done:
            self._keep(key)

    def finish(self) -> None:
        """Wait for the painters, and leave their work to be collected."""
        wait([job for job, _ in self._pending.values()])

    def wait(self) -> None:
        self.finish()
        self.collect()

    def abandon(self) -> None:
        """Drop the work that has not begun, such as pictures for a size that the window no longer has."""
        self._pending = {key: work for key, work in self._pending.items() if not work[0].cancel()}
        self.version += 1

    def _keep(self, key: Hashable) -> None:
        job, is_small = self._pending.pop(key)
        value = job.result()
        parts = value if isinstance(value, tuple) else (value,)
        textures = tuple(Texture(one) for one in parts if isinstance(one, Image.Image))
        self._painted[key] = Painted(value, textures, is_small, self.version)
        self._pixels[is_small] += self._painted[key].pixels

    def _trim(self) -> None:
        """Forget the longest unused, with some room to spare, but none used since the last arrival."""
        self._trimmed = self.version
        for is_small in (True, False):
            if self._pixels[is_small] <= MOST_PIXELS:
                continue
            kind = [key for key, one in self._painted.items() if one.is_small == is_small]
            for key in sorted(kind, key=lambda key: self._painted[key].used):
                if self._pixels[is_small] < MOST_PIXELS * 0.75 or self._painted[key].used == self.version:
                    break
                self._pixels[is_small] -= self._painted.pop(key).pixels
