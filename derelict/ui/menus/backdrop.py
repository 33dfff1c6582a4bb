"""The title picture behind the menus. It takes seconds to paint, so it is kept on disk."""

from pathlib import Path

from PIL import Image, ImageOps

from derelict.core.disk_cache import DiskCache
from derelict.session.home import home
from derelict.ui import art
from derelict.ui.art.palette import VOID
from derelict.ui.kit import Ui

SMALL, LARGE = (1280, 720), (1920, 1080)
_pictures: dict[tuple[int, int], Image.Image] = {}


def _paint(size: tuple[int, int], folder: Path) -> None:
    if size not in _pictures:
        pixels = DiskCache(folder / f"title {size[1]}").get(lambda: art.title_picture(*size).tobytes())
        _pictures[size] = Image.frombytes("RGBA", size, pixels)


def _covering(source: tuple[int, int], size: tuple[int, int]) -> Image.Image:
    return ImageOps.fit(_pictures[source], size, centering=(0.3, 0.5))


def backdrop(ui: Ui, dim: float = 0) -> None:
    """Cover the window with the title picture. The small one stands in until the large one is ready."""
    share = min(ui.scale, LARGE[0] / ui.width)
    size = round(ui.width * share), round(ui.height * share)
    shown = None
    for source in (SMALL, LARGE) if size[1] > SMALL[1] else (SMALL,):
        is_painted = ui.textures.paint_aside(_paint, source, home() / "cache")
        if not (is_painted and ui.textures.get(_covering, source, size)):
            ui.incomplete = True
            break
        shown = source
    if shown:
        ui.image(_covering, shown, size, at=(ui.box.cx, ui.box.cy), size=(ui.width, ui.height))
    if dim:
        ui.fill(ui.box, VOID, dim)
