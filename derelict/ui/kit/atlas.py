"""Pictures on their way to the graphics card.

Arcade's own atlas uploads everything again whenever it fills, which stalls a frame. Here a full page is just
left behind, and is freed along with the last picture on it.
"""

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL.Image import Image
from pyglet.image.atlas import Allocator, AllocatorException

Region = tuple[float, float, float, float]
"""Left, bottom, right and top, as shares of a page."""
LARGEST_PAGE = 4096


class Texture:
    """A picture, and where it was last uploaded."""

    __slots__ = ("height", "image", "is_fixed", "page", "region", "size", "width")

    def __init__(self, image: Image) -> None:
        self.image, self.size = image, image.size
        self.width, self.height = image.size
        self.page: Texture2D | None = None
        self.region: Region = (0, 0, 0, 0)
        self.is_fixed = False
        """It stays on its page for good."""


class Atlas:
    def __init__(self, ctx: ArcadeContext, side: int, *, gathers: bool = False) -> None:
        """One that `gathers` brings each picture along to its newest page, so that one call draws them."""
        self._ctx, self._side, self._gathers = ctx, side, gathers
        self.page: Texture2D | None = None
        self._room = Allocator(1, 1)
        self._brought = 0

    def upload(self, texture: Texture) -> Texture2D:
        """A large picture gets a page to itself."""
        width, height = texture.size
        is_large = max(width, height) > self._side // 2
        if is_large:
            page, (x, y) = self._ctx.texture(texture.size), (0, 0)
        else:
            page, (x, y) = self._place_for(width, height)
            self._brought += width * height if texture.page else 0
        page.write(texture.image.tobytes(), viewport=(x, y, width, height))
        across, down = page.size
        texture.page, texture.is_fixed = page, is_large or not self._gathers
        texture.region = x / across, (y + height) / down, (x + width) / across, y / down
        return page

    def _place_for(self, width: int, height: int) -> tuple[Texture2D, tuple[int, int]]:
        try:
            if self.page:
                return self.page, self._room.alloc(width, height)
        except AllocatorException:
            # Pages grow only if much of the last one went on pictures that were still in use.
            if self._brought > self._side**2 // 4:
                self._side = min(self._side * 2, LARGEST_PAGE)
        self.page, self._brought = self._ctx.texture((self._side, self._side)), 0
        self._room = Allocator(self._side, self._side)
        return self.page, self._room.alloc(width, height)
