"""Pictures on their way to the graphics card.

Arcade's own atlas uploads everything again whenever it fills, which stalls a frame. Here a full page is just
left behind, and is freed once nothing draws from it.
"""

from dataclasses import dataclass

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL.Image import Image

Region = tuple[float, float, float, float]
"""A region is its left, bottom, right and top, as shares of a page."""
NOWHERE = (0, 0, 0, 0)
LARGEST_PAGE = 4096
SHELF_STEP = 16
"""A page is filled in shelves, whose heights are multiples of this."""
FRAMES_TO_MOVE = 3
"""All that is in use comes over to a new page within this many frames."""


class Texture:
    """A picture, and where it was last uploaded."""

    __slots__ = ("height", "image", "is_fixed", "page", "region", "size", "width")

    def __init__(self, image: Image) -> None:
        self.image, self.size = image, image.size
        self.width, self.height = image.size
        self.page: Texture2D | None = None
        self.region: Region = NOWHERE
        self.is_fixed = False
        """A fixed texture stays on its page for good."""


@dataclass(slots=True)
class Shelf:
    """A row of pictures of about the same height, on a page of an atlas."""

    y: int
    height: int
    filled: int = 0


class Atlas:
    """Packs small pictures onto large pages on the graphics card."""

    def __init__(self, ctx: ArcadeContext, side: int, *, gathers: bool = False) -> None:
        """An atlas that `gathers` brings each picture along to its newest page, so that one call draws them.

        Any other uploads a picture once, and lets go of its image.
        """
        self._ctx, self._side, self._gathers = ctx, side, gathers
        self.page: Texture2D | None = None
        self.pages = 0
        """This counts the pages that were ever begun."""
        self.age = 0
        """The newest page is this many frames old."""
        self._shelves: list[Shelf] = []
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
            if texture.region != NOWHERE and self.age < FRAMES_TO_MOVE:
                self._brought += width * height
            self._gathered += [texture] * self._gathers
        page.write(texture.image.tobytes(), viewport=(x, y, width, height))
        if not self._gathers:
            texture.image = Image()
        across, down = page.size
        texture.page, texture.is_fixed = page, is_large or not self._gathers
        texture.region = x / across, (y + height) / down, (x + width) / across, y / down
        return page

    def _place_for(self, width: int, height: int) -> tuple[Texture2D, tuple[int, int]]:
        """Find room on a shelf of the same height, or else a new shelf, a taller one or a new page."""
        height = -(-height // SHELF_STEP) * SHELF_STEP
        roomy = [one for one in self._shelves if one.height >= height and one.filled + width <= self._side]
        shelf = min(roomy, key=lambda one: one.height, default=None)
        is_full = self._filled + height > self._side
        if self.page is None or (is_full and shelf is None):
            self.page, is_full = self._new_page(), False
        if shelf is None or (shelf.height > height and not is_full):
            shelf = Shelf(self._filled, height)
            self._shelves.append(shelf)
            self._filled += height
        shelf.filled += width
        return self.page, (shelf.filled - width, shelf.y)

    def _new_page(self) -> Texture2D:
        # Pages grow only if much of the last one went on pictures that were still in use.
        if self._brought > self._side**2 // 3:
            self._side = min(self._side * 2, LARGEST_PAGE)
        for texture in self._gathered:
            texture.page = None
        self._shelves, self._filled, self._brought, self._gathered = [], 0, 0, []
        self.pages, self.age = self.pages + 1, 0
        return self._ctx.texture((self._side, self._side))
