"""Pictures on their way to the graphics card.

Arcade's own atlas uploads everything again whenever it fills, which stalls a frame. Here a full page is just
left behind, and is freed once nothing draws from it.
"""

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL.Image import Image

Region = tuple[float, float, float, float]
"""Left, bottom, right and top, as shares of a page."""
NOWHERE = (0, 0, 0, 0)
LARGEST_PAGE = 4096
SHELF_STEP = 16
"""A page is filled in shelves, whose heights are multiples of this."""


class Texture:
    """A picture, and where it was last uploaded."""

    __slots__ = ("height", "image", "is_fixed", "page", "region", "size", "width")

    def __init__(self, image: Image) -> None:
        self.image, self.size = image, image.size
        self.width, self.height = image.size
        self.page: Texture2D | None = None
        self.region: Region = NOWHERE
        self.is_fixed = False
        """It stays on its page for good."""


class Atlas:
    def __init__(self, ctx: ArcadeContext, side: int, *, gathers: bool = False) -> None:
        """One that `gathers` brings each picture along to its newest page, so that one call draws them.

        Any other uploads a picture once, and lets go of its image.
        """
        self._ctx, self._side, self._gathers = ctx, side, gathers
        self.page: Texture2D | None = None
        self._shelves: dict[int, tuple[int, int]] = {}
        """For each height, where the next picture of it would go."""
        self._filled = self._brought = 0
        self._gathered: list[Texture] = []

    def upload(self, texture: Texture) -> Texture2D:
        """A large picture gets a page to itself."""
        width, height = texture.size
        is_large = max(width, height) > self._side // 2
        if is_large:
            page, (x, y) = self._ctx.texture(texture.size), (0, 0)
        else:
            page, (x, y) = self._place_for(width, height)
            self._brought += width * height if texture.region != NOWHERE else 0
            self._gathered += [texture] * self._gathers
        page.write(texture.image.tobytes(), viewport=(x, y, width, height))
        if not self._gathers:
            texture.image = Image()
        across, down = page.size
        texture.page, texture.is_fixed = page, is_large or not self._gathers
        texture.region = x / across, (y + height) / down, (x + width) / across, y / down
        return page

    def _place_for(self, width: int, height: int) -> tuple[Texture2D, tuple[int, int]]:
        height = -(-height // SHELF_STEP) * SHELF_STEP
        x, y = self._shelves.get(height, (self._side, 0))
        if self.page is None or x + width > self._side:
            if self.page is None or self._filled + height > self._side:
                self.page = self._new_page()
            x, y = 0, self._filled
            self._filled += height
        self._shelves[height] = x + width, y
        return self.page, (x, y)

    def _new_page(self) -> Texture2D:
        # Pages grow only if much of the last one went on pictures that were still in use.
        if self._brought > self._side**2 // 3:
            self._side = min(self._side * 2, LARGEST_PAGE)
        for texture in self._gathered:
            texture.page = None
        self._shelves, self._filled, self._brought, self._gathered = {}, 0, 0, []
        return self._ctx.texture((self._side, self._side))
